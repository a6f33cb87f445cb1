import math
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import datetime, timedelta, timezone
from threading import Timer

import pytest
from killer_sudoku import CancelToken, InputError, Limits, Puzzle, Stop, StoppedError
from puzzles import SOLUTION, small, stops, two_covers

YEAR = timedelta(days=365)


def from_now(time: timedelta) -> datetime:
    return datetime.now(timezone.utc) + time


def test_limits_and_which_limit() -> None:
    puzzle = Puzzle()
    puzzle.limits = Limits(guesses=10)
    with stops(Stop.GUESS_BUDGET):
        puzzle.count()
    assert puzzle.last_cost.guesses == 10
    for seconds in 0.001, 0.02:
        puzzle.limits = Limits(seconds=seconds)
        with stops(Stop.TIME_LIMIT):
            puzzle.count()
    puzzle.limits = Limits()
    assert puzzle.solve()
    empty = Puzzle(box=(2, 2))
    empty.threads = 2
    assert empty.count() == 288


def test_a_long_search_has_its_whole_budget_and_its_right_answer() -> None:
    puzzle = Puzzle()
    assert puzzle.count(10_000) == 10_000
    puzzle.limits = Limits(guesses=10_000)
    with stops(Stop.GUESS_BUDGET):
        puzzle.count()
    assert puzzle.last_cost.guesses == 10_000


def test_overrun() -> None:
    easy, empty, cover = small(), Puzzle(), two_covers()
    for searcher in easy, cover:
        for seconds in 0, -1e-6, -1, -math.inf:
            searcher.limits = Limits(seconds=seconds)
            with stops(Stop.TIME_LIMIT):
                searcher.solve()
    for guesses in 0, -1, -(2**70):
        easy.limits = empty.limits = cover.limits = Limits(guesses=guesses)
        assert easy.solve().value == SOLUTION
        for search in empty.solve, cover.count:
            with stops(Stop.GUESS_BUDGET):
                search()
    with pytest.raises(InputError):
        Limits(seconds=math.nan)


def test_deadline() -> None:
    puzzle, cover, endless = small(), two_covers(), Puzzle()
    for past in timedelta(seconds=1), 100 * YEAR:
        puzzle.limits = cover.limits = Limits(deadline=from_now(-past))
        for searcher in puzzle, puzzle.copy(), cover:
            with stops(Stop.TIME_LIMIT):
                searcher.solve()
    endless.limits = Limits(deadline=from_now(timedelta(milliseconds=1)))
    with stops(Stop.TIME_LIMIT):
        endless.count()
    for deadline in from_now(1000 * YEAR), None:
        puzzle.limits = Limits(deadline=deadline)
        assert puzzle.solve().value == SOLUTION
        endless.limits = Limits(deadline=deadline, seconds=0.001)
        with stops(Stop.TIME_LIMIT):
            endless.count()


def test_cancel() -> None:
    puzzle, cover, token = Puzzle(), two_covers(), CancelToken()
    puzzle.limits = cover.limits = Limits(cancel=token)
    Timer(0.05, token.cancel).start()
    for search in puzzle.count, puzzle.solve, puzzle.generate, cover.solve:
        with stops(Stop.CANCELLED):
            search()
    puzzle.limits = Limits()
    assert puzzle.solve()


def test_busy() -> None:
    puzzle, token = Puzzle(), CancelToken()
    puzzle.limits = Limits(cancel=token)
    with ThreadPoolExecutor() as pool:
        counting = pool.submit(puzzle.copy().count)
        assert not wait([counting], timeout=0.05).done
        assert puzzle.cages == ()
        token.cancel()
        with stops(Stop.CANCELLED):
            counting.result()


def test_an_iterator_goes_on_after_a_stop() -> None:
    puzzle = Puzzle(box=(2, 2))
    solutions = puzzle.solutions()
    first = next(solutions)
    puzzle.limits = Limits(seconds=0)
    with pytest.raises(StoppedError):
        next(solutions)
    puzzle.limits = Limits()
    rest = list(solutions)
    assert len(rest) == 287 and len({first, *rest}) == 288
