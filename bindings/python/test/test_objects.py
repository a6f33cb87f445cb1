"""Puzzles and what they give, as Python's objects."""

import copy
import gc
import json
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import FrozenInstanceError, asdict, replace
from importlib.metadata import version
from multiprocessing import get_all_start_methods, get_context
from unittest.mock import Mock

import killer_sudoku as ks
import pytest
from killer_sudoku import Difficulty, Limits, Puzzle, RuleKind
from puzzles import SMALL_CAGES, SOLUTION, TITLE, loose, of, small, stops, two_covers


def test_close() -> None:
    for searcher in small(), two_covers():
        with searcher:
            assert searcher.solve()
        searcher.close()
        for call in searcher.solve, searcher.count, searcher.copy:
            with pytest.raises(ValueError, match="is closed"):
                call()


def test_threads() -> None:
    puzzle = small()

    def solve_until_closed() -> None:
        while True:
            assert puzzle.solve().value == SOLUTION

    with ThreadPoolExecutor(4) as pool:
        solvers = [pool.submit(solve_until_closed) for _ in range(4)]
        puzzle.count()
        puzzle.close()
    assert {str(solver.exception()) for solver in solvers} == {"the puzzle is closed"}


def test_many_handles(monkeypatch: pytest.MonkeyPatch) -> None:
    # Only the wrapper's own table shows what is freed.
    from killer_sudoku._puzzle import KIND

    free = Mock(wraps=KIND.free)
    monkeypatch.setattr("killer_sudoku._puzzle.KIND", replace(KIND, free=free))
    for made in range(20_000):
        puzzle = small()
        assert puzzle.solve()
        if made % 2:
            puzzle.close()
    del puzzle
    gc.collect()
    assert free.call_count == 20_000


def test_equal_puzzles_have_the_same_clues_in_any_order() -> None:
    same = of(*reversed(SMALL_CAGES))
    same.title, same.regions = TITLE, [3 - region for region in same.regions]
    assert same == small() != loose()
    given, crossed, ruled = small(), small(), small()
    given.set_cell(0, 1)
    crossed.diagonals = ks.Diagonals.MAIN
    ruled.add_rule(RuleKind.ODD, [0])
    assert small() not in (given, crossed, ruled, SOLUTION)
    assert Puzzle(box=(2, 3)) != Puzzle(box=(3, 2))


def test_copies_and_pickles_keep_everything_and_share_nothing() -> None:
    puzzle = Puzzle(box=(2, 3))
    puzzle.generate(seed=1, jigsaw=True, greater_than=True, givens=1)
    puzzle.title, puzzle.language, puzzle.threads = TITLE, "zh-Hans", 2
    puzzle.limits = Limits(guesses=10**6)
    for twin in copy.copy(puzzle), copy.deepcopy(puzzle), pickle.loads(pickle.dumps(puzzle)):
        assert twin.write(ks.Format.JSON) == puzzle.write(ks.Format.JSON)
        assert (twin.limits, twin.threads, twin.language) == (puzzle.limits, 2, "zh-Hans")
        assert twin.hint() == puzzle.hint()
        twin.remove_cage(0)
        assert twin != puzzle


@pytest.mark.parametrize("method", get_all_start_methods())
def test_puzzles_results_and_errors_cross_a_process_pool(method: str) -> None:
    endless = Puzzle()
    endless.limits = Limits(guesses=10, cancel=ks.CancelToken())
    with ProcessPoolExecutor(1, get_context(method)) as pool:
        assert pool.submit(small().hint).result() == small().hint()
        assert pool.submit(loose().repair, seed=1).result() == loose().repair(seed=1)
        with stops(ks.Stop.GUESS_BUDGET):
            pool.submit(endless.count).result()
        error = pool.submit(Puzzle.parse, "size: 4\n5: r1c1 r9c9").exception()
    assert isinstance(error, ks.ParseError) and error.line == 2


def test_enums_are_names_that_sort_in_their_own_order() -> None:
    assert " ".join(sorted(Difficulty)) == "easy medium hard expert extreme"
    assert Difficulty.MEDIUM < Difficulty.HARD <= "hard" and f"{Difficulty.HARD}" == "hard"
    assert json.loads(json.dumps(asdict(small().grade().value)))["difficulty"] == "easy"


def test_nothing_is_set_by_mistake() -> None:
    with pytest.raises(AttributeError):
        small().time_limit = 1  # type: ignore[attr-defined]
    with pytest.raises(FrozenInstanceError):
        small().cages[0].sum = 1  # type: ignore[misc]


def test_the_package_has_the_version_of_its_library() -> None:
    assert ks.__version__ == version("killer-sudoku")
