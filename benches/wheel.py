"""Times the Python package on files of 9x9 puzzles. Install it, and run: python wheel.py FILE...

Two processes share no GIL, so their gain is the most that two threads could have.
"""

import sys
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from statistics import median
from time import perf_counter

from killer_sudoku import Puzzle

Cages = list[tuple[int | None, tuple[int, ...]]]


def seconds_to_prove_unique(cages: Cages) -> float:
    start = perf_counter()
    with Puzzle() as puzzle:
        for total, cells in cages:
            puzzle.add_cage(total, cells)
        puzzle.solve_unique()
    return perf_counter() - start


def times_of(puzzles: list[Cages]) -> list[float]:
    return list(map(seconds_to_prove_unique, puzzles))


def seconds_on(pool: Executor, workers: int, puzzles: list[Cages]) -> float:
    """The best of three rounds, in which each worker proves all the puzzles."""
    rounds = []
    for _ in range(3):
        start = perf_counter()
        list(pool.map(times_of, [puzzles] * workers))
        rounds.append(perf_counter() - start)
    return min(rounds)


def gain(pool: Executor, puzzles: list[Cages]) -> float:
    with pool:
        return 2 * seconds_on(pool, 1, puzzles) / seconds_on(pool, 2, puzzles)


if __name__ == "__main__":
    for file in sys.argv[1:]:
        puzzles = [[(it.sum, it.cells) for it in each.cages] for each in Puzzle.read_file(file)]
        times = [times_of(puzzles) for _ in range(2)][-1]
        print(f"{file}: median {median(times) * 1e3:.3f} ms, total {sum(times) * 1e3:.1f} ms")
        print(f"  two threads gain {gain(ThreadPoolExecutor(2), puzzles):.2f}x")
        print(f"  two processes gain {gain(ProcessPoolExecutor(2), puzzles):.2f}x")
