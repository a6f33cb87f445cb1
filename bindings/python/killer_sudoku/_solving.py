"""The part of a puzzle that solves it, and says why it has no solution."""

from collections.abc import Callable
from ctypes import byref, c_double, c_size_t, c_uint8, c_uint32
from typing import TypeVar

from . import _native as C
from . import _reports as reports
from ._convert import digit_sets, int32, seed_of, uint64
from ._enums import Status
from ._library import Pointer
from ._result import Result
from ._rules import Rules
from ._values import Conflict, DigitSets, Estimate, Grid

T = TypeVar("T")


class Solvable(Rules):
    __slots__ = ()

    @property
    def threads(self) -> int:
        """How many threads, from 1 to 256, a long search or count may use. It is 1 at first."""
        return self._choices.threads

    @threads.setter
    def threads(self, threads: int) -> None:
        count = int32(threads, "the number of threads")
        self._choose(lambda handle: C.set_threads(handle, count), threads=count)

    def solve(self) -> Result[Grid]:
        """Finds a solution, without asking whether there are others."""
        return self._search_grid(C.solve, repeatable=True)

    def solve_unique(self) -> Result[Grid]:
        """Finds the solution, and has a value only if there is exactly one."""
        return self._search_grid(C.solve_unique, repeatable=True)

    def solve_twice(self) -> tuple[Grid, ...]:
        """Lists no solution, the only one, or two of several, to show where they differ."""
        size = self.side**2
        grids = (c_uint8 * size)(), (c_uint8 * size)()
        outcome = self._handle.search(
            lambda handle: C.solve_twice(handle, *grids, c_size_t(size)), repeatable=True
        )
        found = {Status.NO_SOLUTION: 0, Status.OK: 1, Status.MULTIPLE_SOLUTIONS: 2}
        if outcome.status not in found:
            raise outcome.error()
        return tuple(map(tuple, grids[: found[outcome.status]]))

    def estimate(self, samples: int = 1000, *, seed: int | None = None) -> Estimate:
        """Estimates the number of solutions from about so many random paths of the search."""
        sampling = uint64(samples, "the samples"), seed_of(seed)
        count, error = c_double(), c_double()
        self._handle.search(
            lambda handle: C.estimate_solutions(handle, *sampling, byref(count), byref(error))
        ).expect()
        return Estimate(count.value, error.value)

    def candidates(self) -> Result[DigitSets]:
        """Gives, for each cell, exactly the digits that occur there in some solution."""
        masks = (c_uint32 * self.side**2)()
        return self._handle.search(
            lambda handle: C.candidates(handle, masks, c_size_t(len(masks))), repeatable=True
        ).result(lambda: digit_sets(masks))

    def conflict(self) -> Conflict | None:
        """Finds why the puzzle has no solution, or gives `None` if it has one."""
        return self._search_report(
            C.conflict, lambda entries: reports.conflict(entries[0]) if entries else None
        ).value

    def _next_solution(self) -> Result[Grid]:
        return self._search_grid(C.next_solution, repeatable=True)

    def _search_grid(
        self, find: Callable[[Pointer, Pointer, c_size_t], int], *, repeatable: bool = False
    ) -> Result[Grid]:
        size = self.side**2
        grid = (c_uint8 * size)()
        return self._handle.search(
            lambda handle: find(handle, grid, c_size_t(size)), repeatable=repeatable
        ).result(lambda: tuple(bytes(grid)))

    def _search_report(
        self, find: Callable[[Pointer, Pointer], int], read: Callable[[list[reports.Entry]], T]
    ) -> Result[T]:
        report = reports.new_report()
        outcome = self._handle.search(lambda handle: find(handle, byref(report)))
        return outcome.result(lambda: read(reports.entries_of(report)))
