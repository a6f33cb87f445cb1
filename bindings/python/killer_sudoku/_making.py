"""The part of a puzzle that makes or changes its clues. A seed is random if it is left out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _native as C
from . import _reports as reports
from ._convert import seed_of, uint64
from ._enums import Difficulty, Symmetry
from ._result import Result
from ._settings import Settings, settings_of
from ._solving import Solvable
from ._values import Grid, Reduction

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Makeable(Solvable):
    __slots__ = ()

    def generate(
        self, *, seed: int | None = None, index: int = 0, **settings: Unpack[Settings]
    ) -> Result[Grid]:
        """Becomes puzzle number `index` of the seed's series, and gives its only solution.

        The size, the houses, anti-knight and anti-king stay. `Settings` lists the keywords.
        """
        asked = settings_of(settings), seed_of(seed), uint64(index, "the index")
        return self._search_grid(lambda handle, *grid: C.generate(handle, *asked, *grid))

    def harden(
        self, effort: int, *, seed: int | None = None, **settings: Unpack[Settings]
    ) -> Result[Grid]:
        """Changes a unique puzzle's cages so that it takes more guesses, and gives its solution.

        It works for about `effort` guesses, or until it is stopped, and keeps the hardest so far.
        """
        asked = settings_of(settings), seed_of(seed), uint64(effort, "the effort")
        return self._search_grid(lambda handle, *grid: C.harden(handle, *asked, *grid))

    def fill(self, *, seed: int | None = None, **settings: Unpack[Settings]) -> Result[Grid]:
        """Gives a sum to each cage that has none, so that it is unique and grades as asked."""
        asked = settings_of(settings), seed_of(seed)
        return self._search_grid(lambda handle, *grid: C.fill(handle, *asked, *grid))

    def reduce(
        self,
        difficulty: Difficulty,
        *,
        seed: int | None = None,
        hide_sums: bool = False,
        symmetry: Symmetry | None = None,
        max_trials: int | None = None,
    ) -> Result[Reduction]:
        """Removes as many clues as it can while the puzzle stays unique and no harder than this.

        With `hide_sums`, a cage loses only its sum. The layout keeps its own symmetry by default.
        """
        settings = dict(
            difficulty=difficulty, hide_sums=hide_sums, symmetry=symmetry, max_trials=max_trials
        )
        asked = settings_of(settings), seed_of(seed)
        return self._search_report(
            lambda handle, report: C.reduce_with(handle, *asked, report), reports.reduction
        )
