"""What a puzzle and an exact-cover problem share: a handle, and the limits of its searches."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from ctypes import byref, c_uint64
from typing import TYPE_CHECKING

from ._convert import uint64
from ._handle import Handle
from ._limits import Limits
from ._result import Result
from ._values import Cost

if TYPE_CHECKING:
    from typing_extensions import Self


class Searcher(ABC):
    # With slots, a mistyped attribute is an error and not a limit that is never applied.
    __slots__ = ("_handle", "__weakref__")
    _handle: Handle

    def close(self) -> None:
        """Frees it now, as `with` does. Otherwise it is freed when nothing refers to it."""
        self._handle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @abstractmethod
    def copy(self) -> Self:
        """Makes a copy that has the same limits, and can be changed or searched apart."""

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    @property
    def limits(self) -> Limits:
        """They apply afresh to each search, which raises `StoppedError` if it reaches one."""
        return self._handle.limits

    @limits.setter
    def limits(self, limits: Limits) -> None:
        if not isinstance(limits, Limits):
            raise TypeError(f"the limits must be a Limits, not {type(limits).__name__}")
        self._handle.limits = limits

    @property
    def last_cost(self) -> Cost:
        """The cost of the last call that searched."""
        handle, kind = self._handle, self._handle.kind
        return handle.locked(
            lambda: Cost(handle.get(kind.last_guesses), handle.get(kind.last_microseconds) / 1e6)
        )

    def count(self, limit: int | None = None) -> int:
        """Counts solutions, no further than the limit."""
        most, count = uint64(2**64 - 1 if limit is None else limit, "the limit"), c_uint64()
        count_solutions = self._handle.kind.count_solutions
        self._handle.search(
            lambda handle: count_solutions(handle, most, byref(count)), repeatable=True
        ).expect()
        return count.value

    def solutions(self) -> Iterator[tuple[int, ...]]:
        """Gives each solution once, as it is asked for. Later changes do not affect the iterator.

        The limits apply to each step, and the iterator can go on after a `StoppedError`.
        """
        walker = self.copy()

        def step() -> tuple[int, ...] | None:
            walker.limits = self.limits
            found = walker._next_solution()
            return found.value if found else None

        return iter(step, None)

    @abstractmethod
    def _next_solution(self) -> Result[tuple[int, ...]]: ...
