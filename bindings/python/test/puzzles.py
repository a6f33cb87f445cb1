"""The puzzles of bindings/cases.md."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest
from killer_sudoku import ExactCover, KillerError, Puzzle, Status, Stop, StoppedError

SMALL_TEXT = """size: 4
5: r1c1 r1c2
9: r1c3 r1c4 r2c4
7: r2c1 r3c1
6: r2c2 r2c3 r3c3
6: r3c2 r4c1 r4c2
7: r3c4 r4c3 r4c4"""
SMALL_CAGES = [
    (5, (0, 1)),
    (9, (2, 3, 7)),
    (7, (4, 8)),
    (6, (5, 6, 10)),
    (6, (9, 12, 13)),
    (7, (11, 14, 15)),
]
TITLE = "Größe <4> 🧩"


def grid(digits: str) -> tuple[int, ...]:
    return tuple(map(int, digits))


SOLUTION = grid("1423321441322341")
LOOSE_SOLUTIONS = [SOLUTION, grid("1432321441232341"), grid("1432321443212143")]


def of(*cages: tuple[int | None, tuple[int, ...]]) -> Puzzle:
    puzzle = Puzzle(box=(2, 2))
    for total, cells in cages:
        puzzle.add_cage(total, cells)
    return puzzle


def small() -> Puzzle:
    return of(*SMALL_CAGES)


def loose() -> Puzzle:
    return of(*SMALL_CAGES[:3])


def broken() -> Puzzle:
    return of((3, (0, 1)), (7, (14, 15)), (4, (2, 3)))


def two_covers() -> ExactCover:
    cover = ExactCover(3, 1)
    for items in [0, 3], [1, 2], [0, 1], [2], [1, 2, 3]:
        cover.add_option(items)
    return cover


def entries(digits: dict[int, int]) -> list[int]:
    return [digits.get(cell, 0) for cell in range(16)]


def marks(sets: dict[int, set[int]]) -> list[set[int]]:
    return [sets.get(cell, set()) for cell in range(16)]


@contextmanager
def fails(status: Status, match: str | None = None) -> Iterator[None]:
    with pytest.raises(KillerError, match=match) as raised:
        yield
    assert raised.value.status is status


@contextmanager
def stops(stop: Stop) -> Iterator[None]:
    with pytest.raises(StoppedError) as raised:
        yield
    assert (raised.value.status, raised.value.stop) == (Status.STOPPED, stop)
