"""examples/dataset.py, which the task copies beside these tests."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import dataset
import pytest
from killer_sudoku import CellDigit, HintMode, Puzzle
from puzzles import SOLUTION, grid, small


def test_the_table_has_each_puzzle_with_its_whole_solution(tmp_path: Path) -> None:
    path = tmp_path / "set.jsonl"
    subprocess.run([sys.executable, dataset.__file__, path, "--count", "2"], check=True)
    rows = dataset.load(path).to_dict("records")
    assert [row["difficulty"] for row in rows] == ["easy"] * 2 + ["medium"] * 2 + ["hard"] * 2
    for row in rows:
        puzzle = Puzzle.parse(row["puzzle"])
        assert puzzle.solve_unique().value == grid(row["solution"])
        assert (puzzle.fingerprint, puzzle.stated_solution) == (row["fingerprint"], ())


def test_unsound_or_unfinished_steps_are_refused() -> None:
    steps = small().hint(mode=HintMode.PATH).value
    unsound = replace(steps[0], eliminations=(CellDigit(0, SOLUTION[0]),))
    for wrong in steps[:-1], (unsound, *steps[1:]):
        with pytest.raises(ValueError):
            dataset.check_steps(small(), wrong, SOLUTION)
