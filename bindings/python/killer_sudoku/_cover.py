"""Any exact-cover problem."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import byref, c_int32, c_size_t
from typing import final

from . import _native as C
from ._convert import Span, array_of, int32
from ._errors import InputError
from ._handle import Handle, Kind, Writer
from ._result import Result
from ._searcher import Searcher

KIND = Kind(
    "exact-cover problem",
    C.cover_free,
    C.cover_error_message,
    C.cover_set_guess_budget,
    C.cover_set_time_limit,
    C.cover_set_cancel_token,
    C.cover_count_solutions,
    C.cover_last_guesses,
    C.cover_last_microseconds,
    C.cover_last_stop,
)


@final
class ExactCover(Searcher):
    """Chooses options so that each primary item is in one, and each secondary item in at most one.

    Items count from 0, the primary ones first. Options count from 0, as they were added, and a
    solution lists them in rising order.
    """

    __slots__ = ("_items", "_options")

    def __init__(self, primary: int, secondary: int = 0) -> None:
        """Makes a problem with no options, and up to 1,048,576 items in all."""
        self._items = int32(primary, "primary"), int32(secondary, "secondary")
        if not (address := C.cover_new(*self._items)):
            raise InputError(f"no problem has {primary} primary and {secondary} secondary items")
        self._handle = Handle(KIND, address)
        # The library cannot copy a problem, so they are kept here too.
        self._options: list[Span] = []

    def add_option(self, items: Iterable[int]) -> None:
        """Adds the next option, whose items differ and include a primary one."""
        self._add(array_of("i", items, "an option's items"))

    def _add(self, option: Span) -> None:
        def add() -> None:
            self._handle.call(C.cover_add_option, *option)
            self._options.append(option)

        self._handle.locked(add)

    def copy(self) -> ExactCover:
        self._handle.check_open()
        copy = ExactCover(*self._items)
        copy.limits = self.limits
        for option in self._options[:]:
            copy._add(option)
        return copy

    def solve(self) -> Result[tuple[int, ...]]:
        """Finds a cover, without asking whether there are others."""
        return self._search_options(C.cover_solve)

    def _next_solution(self) -> Result[tuple[int, ...]]:
        return self._search_options(C.cover_next_solution)

    def _search_options(self, find: Writer) -> Result[tuple[int, ...]]:
        # A cover has at most an option for each primary item.
        options, length = (c_int32 * self._items[0])(), c_size_t()
        return self._handle.search(
            lambda handle: find(handle, options, c_size_t(len(options)), byref(length)),
            repeatable=True,
        ).result(lambda: tuple(options[: length.value]))
