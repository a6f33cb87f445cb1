"""The part of a puzzle that checks, hints and grades.

`entries` is a player's grid, which may leave out the givens. `marks` has the pencil marks of each
cell, which are empty where the player has made none.
"""

from collections.abc import Iterable, Iterator
from ctypes import byref, c_double, c_int32, c_size_t, c_uint8, c_uint32

from . import _native as C
from . import _reports as reports
from ._convert import array_of, digit_sets, grid_of, int32, marks_of, writable
from ._enums import Difficulty, HintMode, Technique
from ._errors import InputError
from ._library import Pointer
from ._named import code_of, member_of
from ._result import Result
from ._solving import Solvable
from ._values import Check, DigitSets, Grade, Position, Step

# Every technique's code is below this.
TECHNIQUES = 256


def _mode_of(mode: HintMode | None, technique: Technique | None) -> int:
    if technique is None:
        return code_of(HintMode, HintMode.PLACEMENT if mode is None else mode)
    if mode is not None:
        raise InputError("a hint takes a mode or a technique, not both")
    return C.BY_TECHNIQUE + code_of(Technique, technique)


def _changes_of(step: Step) -> Iterator[int]:
    for cell in step.erasures:
        yield from (cell, 0)
    for cell, digit in step.eliminations:
        yield from (cell, -digit)
    for placement in step.placements:
        yield from placement


class Playable(Solvable):
    __slots__ = ()

    def check(self, entries: Iterable[int]) -> Check:
        """Checks a player's entries against the rules, without solving."""
        report, finished = reports.new_report(), c_int32()
        self._handle.call(C.check_entries, *grid_of(entries), byref(report), byref(finished))
        violations = map(reports.violation, reports.entries_of(report))
        return Check(bool(finished), tuple(violations))

    def wrong_entries(self, entries: Iterable[int]) -> Result[tuple[int, ...]]:
        """Lists the cells whose entries break no rule yet, but differ from the only solution."""
        grid, cells, length = grid_of(entries), (c_int32 * self.side**2)(), c_size_t()
        room = c_size_t(len(cells))
        return self._handle.search(
            lambda handle: C.wrong_entries(handle, *grid, cells, room, byref(length)),
            repeatable=True,
        ).result(lambda: tuple(cells[: length.value]))

    def pencil_marks(self, entries: Iterable[int]) -> DigitSets:
        """Gives, for each empty cell, the digits that stand in no cell that it sees."""
        grid = grid_of(entries)
        return digit_sets(
            self._per_cell(c_uint32, lambda handle, *to: C.pencil_marks(handle, *grid, *to))
        )

    def sum_combinations(self, count: int, sum: int) -> DigitSets:
        """Lists each set of so many different digits of this grid that totals the sum."""
        asked = int32(count, "the count"), int32(sum, "the sum")
        masks = self._handle.listed(
            c_uint32, lambda handle, *to: C.sum_combinations(handle, *asked, *to)
        )
        return digit_sets(masks)

    def cage_combinations(
        self, cage: int, entries: Iterable[int], marks: Iterable[Iterable[int]] | None = None
    ) -> DigitSets:
        """Lists the sets that can fill a cage, given the entries in it and those that it sees."""
        asked = int32(cage, "the cage"), *grid_of(entries), *marks_of(marks)
        masks = self._handle.listed(
            c_uint32, lambda handle, *to: C.cage_combinations(handle, *asked, *to)
        )
        return digit_sets(masks)

    def hint(
        self,
        entries: Iterable[int] | None = None,
        marks: Iterable[Iterable[int]] | None = None,
        *,
        mode: HintMode | None = None,
        cell: int | None = None,
        technique: Technique | None = None,
        partial_marks: bool = False,
    ) -> Result[tuple[Step, ...]]:
        """Gives the next steps from a position, or from the start. Mistakes are named alone.

        The default mode goes as far as a placement, and `cell` is one whose digit is wanted. In the
        place of both, `technique` asks for a step by it, if the position has one. Partial marks are
        only notes, which prove nothing and are never a mistake.
        """
        code = _mode_of(mode, technique) | (C.PARTIAL_MARKS if partial_marks else 0)
        asked = *grid_of(self.givens if entries is None else entries), *marks_of(marks), code

        def find(handle: Pointer, report: Pointer) -> int:
            if cell is None:
                return C.hint(handle, *asked, report)
            return C.hint_for_cell(handle, *asked, int32(cell, "the cell"), report)

        return self._search_report(find, lambda steps: tuple(map(reports.step, steps)))

    def apply_step(
        self, step: Step, entries: Iterable[int], marks: Iterable[Iterable[int]] | None = None
    ) -> Position:
        """Gives the position after a step, and leaves the old one as it was.

        A placed digit leaves the marks that see it, an unmarked cell that loses a candidate gets
        its others, and a mistake is erased.
        """
        changes = array_of("i", _changes_of(step), "the step's changes")
        grid = writable(c_uint8, grid_of(entries))
        masks = writable(c_uint32, marks_of([()] * len(grid) if marks is None else marks))
        cells, sets = c_size_t(len(grid)), c_size_t(len(masks))
        self._handle.call(C.apply_step, *changes, grid, cells, masks, sets)
        return Position(tuple(grid), digit_sets(masks))

    def practice(self, technique: Technique) -> Result[tuple[Position, ...]]:
        """Lists the positions on the easiest path in which a technique is the easiest way on."""
        code = code_of(Technique, technique)
        return self._search_report(
            lambda handle, report: C.practice(handle, code, report),
            lambda entries: tuple(map(reports.position, entries)),
        )

    def grade(self) -> Result[Grade]:
        """Says how hard a puzzle with one solution is for a person."""
        level, score, counts = c_int32(), c_double(), (c_uint32 * TECHNIQUES)()

        def read() -> Grade:
            steps = {member_of(Technique, code): n for code, n in enumerate(counts[:]) if n}
            return Grade(member_of(Difficulty, level.value), score.value, steps)

        to = byref(level), byref(score), counts, c_size_t(TECHNIQUES)
        return self._handle.search(lambda handle: C.grade(handle, *to), repeatable=True).result(
            read
        )
