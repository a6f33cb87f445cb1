"""An independent Killer Sudoku solver on OR-Tools CP-SAT, to check and time the library against.

It reads a puzzle a line in the project's JSON, and prints a JSON line for each.
"""

import argparse
import json
import math
import time
from typing import Any

from ortools.sat.python import cp_model

Puzzle = dict[str, Any]
Grid = list[int]

DIGITS = ".123456789ABCDEFG"


def houses(puzzle: Puzzle) -> list[list[int]]:
    side = puzzle.get("size", 9)
    cells = range(side * side)
    rows, cols = puzzle.get("box", [math.isqrt(side)] * 2)
    boxes = [cell // side // rows * rows + cell % side // cols for cell in cells]
    partitions = [
        [cell // side for cell in cells],
        [cell % side for cell in cells],
        puzzle.get("regions", boxes),
    ]
    found = [
        [cell for cell in cells if labels[cell] == label]
        for labels in partitions
        for label in sorted(set(labels))
    ]
    if puzzle.get("diagonals") in (True, "main"):
        found.append([row * side + row for row in range(side)])
    if puzzle.get("diagonals") in (True, "anti"):
        found.append([row * side + side - 1 - row for row in range(side)])
    return found


def build(puzzle: Puzzle) -> tuple[cp_model.CpModel, list[cp_model.IntVar]]:
    side = puzzle.get("size", 9)
    model = cp_model.CpModel()
    digits = [model.new_int_var(1, side, "") for _ in range(side * side)]
    for house in houses(puzzle):
        model.add_all_different(digits[cell] for cell in house)
        model.add(sum(digits[cell] for cell in house) == side * (side + 1) // 2)
    for cage in puzzle["cages"]:
        if not cage.get("repeats"):
            model.add_all_different(digits[cell] for cell in cage["cells"])
        if cage.get("sum"):
            model.add(sum(digits[cell] for cell in cage["cells"]) == cage["sum"])
    for digit, given in zip(digits, puzzle.get("givens", ""), strict=False):
        if given not in ".0":
            model.add(digit == DIGITS.index(given))
    return model, digits


class Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, digits: list[cp_model.IntVar], limit: int) -> None:
        super().__init__()
        self.digits = digits
        self.limit = limit
        self.grids: list[Grid] = []

    def on_solution_callback(self) -> None:
        self.grids.append([self.value(digit) for digit in self.digits])
        if len(self.grids) >= self.limit:
            self.stop_search()


def answer(puzzle: Puzzle, limit: int, seconds: float, work: float) -> dict[str, Any]:
    """The verdict, the count up to `limit`, and the candidates if that count is whole."""
    start = time.perf_counter()
    model, digits = build(puzzle)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.max_deterministic_time = work
    collector = Collector(digits, limit)
    finished = solver.solve(model, collector) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    grids = collector.grids
    result = {"id": puzzle.get("id"), "status": "stopped"}
    if finished or len(grids) >= limit:
        result["status"] = ["none", "unique", "multiple"][min(len(grids), 2)]
        result["count"] = len(grids)
    if finished and 0 < len(grids) < limit:
        columns = zip(*grids, strict=True)
        result["candidates"] = ["".join(DIGITS[d] for d in sorted(set(c))) for c in columns]
    result["micros"] = round((time.perf_counter() - start) * 1e6)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=argparse.FileType())
    parser.add_argument("--limit", type=int, default=2, help="count no further; at least 2")
    parser.add_argument("--seconds", type=float, default=60, help="give up on a puzzle after this")
    parser.add_argument(
        "--work", type=float, default=math.inf, help="the same, in CP-SAT's deterministic time"
    )
    arguments = parser.parse_args()
    for line in arguments.file:
        result = answer(json.loads(line), arguments.limit, arguments.seconds, arguments.work)
        print(json.dumps(result), flush=True)


if __name__ == "__main__":
    main()
