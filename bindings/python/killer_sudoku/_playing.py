"""The part of a puzzle that checks, hints and grades.

`entries` is a player's grid, which may leave out the givens. `marks` has the pencil marks of each
cell, which are empty where the player has made none.
"""

from collections.abc import Iterable
from ctypes import byref, c_double, c_int32, c_size_t, c_uint32

from . import _native as C
from . import _reports as reports
from ._convert import digit_sets, grid_of, int32, marks_of, text_of
from ._enums import Difficulty, HintMode, Technique
from ._library import Pointer
from ._named import code_of, member_of
from ._result import Result
from ._solving import Solvable
from ._values import Check, DigitSets, Grade, Step

# Every technique's code is below this.
TECHNIQUES = 256


class Playable(Solvable):
    __slots__ = ("_language",)
    _language: str

    @property
    def language(self) -> str:
        """The language of hints, violations and conflicts, as a tag such as "zh-Hans"."""
        return self._language

    @language.setter
    def language(self, tag: str) -> None:
        self._handle.call(C.set_language, *text_of(tag, "the language"))
        self._language = tag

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
        mode: HintMode = HintMode.PLACEMENT,
        cell: int | None = None,
        partial_marks: bool = False,
    ) -> Result[tuple[Step, ...]]:
        """Gives the next steps from a position, or from the start. Mistakes are named alone.

        `cell` is one whose digit is wanted. Partial marks are only notes, which prove nothing and
        are never a mistake.
        """
        code = code_of(HintMode, mode) | (C.PARTIAL_MARKS if partial_marks else 0)
        asked = *grid_of(self.givens if entries is None else entries), *marks_of(marks), code

        def find(handle: Pointer, report: Pointer) -> int:
            if cell is None:
                return C.hint(handle, *asked, report)
            return C.hint_for_cell(handle, *asked, int32(cell, "the cell"), report)

        return self._search_report(find, lambda steps: tuple(map(reports.step, steps)))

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
