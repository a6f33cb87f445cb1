"""The puzzle: how one is made, read, copied, compared and pickled."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from ctypes import byref
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _native as C
from . import _reports as reports
from ._convert import NOTHING, Span, int32, seed_of, text_of
from ._enums import Format, Status
from ._errors import InputError, ParseError
from ._handle import Handle, Kind
from ._library import Owned, Pointer
from ._making import Makeable
from ._output import Printable
from ._playing import Playable
from ._rules import Choices
from ._values import Note
from ._wording import Worded

if TYPE_CHECKING:
    from typing_extensions import Self

KIND = Kind(
    "puzzle",
    C.free,
    C.error_message,
    C.set_guess_budget,
    C.set_time_limit,
    C.set_cancel_token,
    C.count_solutions,
    C.last_guesses,
    C.last_microseconds,
    C.last_stop,
)

NO_CHOICES = Choices()

VERDICTS = {
    C.REPAIR_UNIQUE: Status.OK,
    C.REPAIR_NO_SOLUTION: Status.NO_SOLUTION,
    C.REPAIR_MULTIPLE_SOLUTIONS: Status.MULTIPLE_SOLUTIONS,
}


@dataclass(frozen=True)
class Suggestion:
    """A change that makes a draft unique."""

    text: str
    cells: tuple[int, ...]
    """The cells of the clues that change."""
    puzzle: Puzzle


@dataclass(frozen=True)
class Repair:
    status: Status
    """`OK` if the draft needs no repair, or else `NO_SOLUTION` or `MULTIPLE_SOLUTIONS`."""
    text: str
    cells: tuple[int, ...]
    """With several solutions, the cells where they differ."""
    suggestions: tuple[Suggestion, ...]
    """The best first."""


def _format_of(format: str | None) -> Span:
    return NOTHING if format is None else text_of(format, "the format")


class Puzzle(Playable, Makeable, Printable, Worded):
    """A grid's rules, and the limits of the calls made on it. A cell is row * side + column."""

    __slots__ = ("notes",)
    notes: tuple[Note, ...]
    """What its text had that was not used as a rule. Show them if it is not unique."""

    def __init__(self, box: tuple[int, int] | None = None) -> None:
        """Makes an empty 9x9, or a grid with boxes of (rows, columns). (1, side) has no boxes."""
        if box is None:
            self._adopt(C.new())
            return
        rows, columns = (int32(count, "a box's shape") for count in box)
        if not (address := C.new_sized(rows, columns)):
            raise InputError(f"no grid has boxes of {rows} by {columns}: its side is from 4 to 16")
        self._adopt(address)

    def _adopt(self, address: int | None) -> Self:
        self._handle = Handle(KIND, address)
        self._choices, self.notes = NO_CHOICES, ()
        return self

    @classmethod
    def _of(cls, address: int | None) -> Self:
        return cls.__new__(cls)._adopt(address)

    @classmethod
    def parse(cls, text: str | bytes, format: str | None = None) -> Self:
        """Reads one puzzle. Its format is recognised, unless named, as in "json" or "layout"."""
        puzzle = cls._of(C.new())
        puzzle._parse(text, format)
        return puzzle

    @classmethod
    def parse_all(
        cls,
        text: str | bytes,
        format: str | None = None,
        *,
        on_error: Callable[[ParseError], object] | None = None,
    ) -> Iterator[Self]:
        """Reads the puzzles of a text one by one.

        A bad one raises `ParseError`. With `on_error`, that is called instead, and reading goes on.
        """
        reader = Owned(C.reader_free, C.reader_new(*text_of(text, "the text"), *_format_of(format)))
        if not reader:
            raise MemoryError("there is no room for a copy of the text")
        del text
        while True:
            puzzle = cls._of(C.new())
            try:
                if not puzzle._read(lambda handle, report: C.read_next(handle, reader, report)):
                    return
            except ParseError as error:
                if on_error is None:
                    raise
                on_error(error)
            else:
                yield puzzle

    @classmethod
    def read_file(
        cls,
        path: str | os.PathLike[str],
        format: str | None = None,
        *,
        on_error: Callable[[ParseError], object] | None = None,
    ) -> Iterator[Self]:
        """As `parse_all`, for a file in UTF-8 or UTF-16. An error's message names the file."""

        def name_file(error: ParseError) -> None:
            error.args = (f"{os.fspath(path)}: {error}",)
            if on_error is None:
                raise error
            on_error(error)

        return cls.parse_all(Path(path).read_bytes(), format, on_error=name_file)

    def _parse(self, text: str | bytes, format: str | None) -> None:
        source = *text_of(text, "the text"), *_format_of(format)
        self._read(lambda handle, report: C.read(handle, *source, report))

    def _read(self, read: Callable[[Pointer, Pointer], int]) -> bool:
        """Fills a puzzle that no other thread has yet. It is false at the end of the text."""
        report = reports.new_report()
        code = read(self._handle.pointer, byref(report))
        if code == C.END_OF_TEXT:
            return False
        outcome, entries = self._handle.outcome(code), reports.entries_of(report)
        if code and entries:
            line, column = entries[0].numbers(C.LIST_PLACE)
            cage = next(iter(entries[0].numbers(C.LIST_CAGES)), None)
            status, message, _ = outcome
            raise ParseError(message, status=status, line=line, column=column, cage=cage)
        outcome.expect()
        self.notes = tuple(map(reports.note, entries))
        return True

    def repair(self, *, seed: int | None = None) -> Repair:
        """Finds a few small changes that make a draft unique, and leaves it as it is."""

        def suggestion(entry: reports.Entry) -> Suggestion:
            puzzle = Puzzle._of(C.report_puzzle(*entry))
            return Suggestion(entry.text(), entry.numbers(C.LIST_CELLS), puzzle)

        def read(entries: list[reports.Entry]) -> Repair:
            verdict = entries[0]
            changes = tuple(suggestion(it) for it in entries if it.kind() == C.REPAIR_SUGGESTION)
            cells = verdict.numbers(C.LIST_CELLS)
            return Repair(VERDICTS[verdict.kind()], verdict.text(), cells, changes)

        drawn = seed_of(seed)
        return self._search_report(lambda handle, to: C.repair(handle, drawn, to), read).value

    def copy(self) -> Self:
        """Makes a copy with the same description, limits, threads and language."""
        address, choices = self._handle.locked(lambda: (self._handle.get(C.clone), self._choices))
        copy = self._of(address)
        copy._choices, copy.limits, copy.notes = choices, self.limits, self.notes
        return copy

    def __getstate__(self) -> dict[str, Any]:
        # A token cannot reach into another process.
        limits = replace(self.limits, cancel=None)
        text = self.write(Format.JSON)
        return {"json": text, "limits": limits, "notes": self.notes, **self._choices._asdict()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._adopt(C.new())._parse(state["json"], Format.JSON)
        for name in "limits", "notes", "threads", "language":
            setattr(self, name, state[name])
        if state["translation"] is not None:
            self.set_translation(state["translation"])

    def __eq__(self, other: object) -> bool:
        """Puzzles are equal if they have the same grid and clues, in any order."""
        return self._clues() == other._clues() if isinstance(other, Puzzle) else NotImplemented

    def _clues(self) -> object:
        # Which number a region has means nothing.
        first: dict[int, int] = {}
        regions = [first.setdefault(region, cell) for cell, region in enumerate(self.regions)]
        return regions, self.diagonals, self.givens, set(self.cages), set(self.rules)

    def __repr__(self) -> str:
        if not self._handle.pointer:
            return f"<closed {type(self).__name__}>"
        return f"<{type(self).__name__} {self.side}x{self.side}, cages: {len(self.cages)}>"
