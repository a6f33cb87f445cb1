"""Makes a data set of graded puzzles with checked steps, and loads it in pandas."""

import argparse
import json
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import pandas as pd
from killer_sudoku import Difficulty, Format, Grid, HintMode, Puzzle, Step

LEVELS = Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD


def check_steps(puzzle: Puzzle, steps: Sequence[Step], solution: Grid) -> None:
    """No step may go against the solution, and together they must finish the grid."""
    entries = list(puzzle.givens)
    for step in steps:
        for cell, digit in step.placements:
            entries[cell] = digit
        if any(solution[cell] == digit for cell, digit in step.eliminations):
            raise ValueError(f"{puzzle.id}: a step rules out the solution: {step.text}")
    if tuple(entries) != solution or not puzzle.check(entries).finished:
        raise ValueError(f"{puzzle.id}: the steps do not lead to the solution")


def split_of(fingerprint: str) -> str:
    """Turned and mirrored copies share a fingerprint, so none can leak into another split."""
    return {0: "test", 1: "validation"}.get(int(fingerprint.replace("-", ""), 16) % 10, "train")


def make_row(seed: int, task: tuple[Difficulty, int]) -> dict[str, Any]:
    difficulty, index = task
    puzzle = Puzzle()
    solution = puzzle.generate(difficulty=difficulty, seed=seed, index=index).value
    steps = puzzle.hint(mode=HintMode.PATH).value
    check_steps(puzzle, steps, solution)
    grade = puzzle.grade().value
    # A model that is given the puzzle must not find the answer in it.
    puzzle.stated_solution = ()
    return {
        "fingerprint": puzzle.fingerprint,
        "split": split_of(puzzle.fingerprint),
        "difficulty": grade.difficulty,
        "score": grade.score,
        "puzzle": puzzle.write(Format.TEXT),
        "solution": "".join(map(str, solution)),
        "steps": [
            {
                "technique": step.technique,
                "text": step.text,
                "placements": step.placements,
                "eliminations": step.eliminations,
            }
            for step in steps
        ],
    }


def write(path: Path, count: int, seed: int) -> None:
    seen = set()
    with path.open("x", encoding="utf-8") as file, ProcessPoolExecutor() as pool:
        for row in pool.map(partial(make_row, seed), product(LEVELS, range(count))):
            if row["fingerprint"] not in seen:
                seen.add(row["fingerprint"])
                print(json.dumps(row), file=file)


def load(path: Path) -> pd.DataFrame:
    # Without `dtype=False`, pandas takes a string of 81 digits for a number and rounds it.
    return pd.read_json(path, lines=True, dtype=False, precise_float=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a new file, for a line of JSON per puzzle")
    parser.add_argument("--count", type=int, default=100, help="puzzles of each difficulty")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.count < 1:
        parser.error("--count must be at least 1")
    try:
        write(options.file, options.count, options.seed)
    except OSError as error:
        parser.error(str(error))
    table = load(options.file)
    print(pd.crosstab(table["difficulty"], table["split"]))
    print("The first solution is", table["solution"][0])
