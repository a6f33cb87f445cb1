"""An independent Killer Sudoku solver on OR-Tools CP-SAT, to check and time the library against.

It reads a puzzle a line in the project's JSON, and prints a JSON line for each.
"""

import argparse
import json
import math
import time
from collections.abc import Callable
from itertools import combinations, pairwise
from typing import Any

from ortools.sat.python import cp_model

Puzzle = dict[str, Any]
Rule = dict[str, Any]
Grid = list[int]
Pair = tuple[int, int]

DIGITS = ".123456789ABCDEFG"


def box_shape(puzzle: Puzzle) -> list[int]:
    return list(puzzle.get("box", [math.isqrt(puzzle.get("size", 9))] * 2))


def houses(puzzle: Puzzle) -> list[list[int]]:
    side = puzzle.get("size", 9)
    cells = range(side * side)
    rows, cols = box_shape(puzzle)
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


def rule_houses(puzzle: Puzzle, rule: Rule) -> list[list[int]]:
    side = puzzle.get("size", 9)
    rows, cols = box_shape(puzzle)
    if rule["kind"] == "house":
        return [rule["cells"]]
    if rule["kind"] == "windoku":
        return [
            [(top + row) * side + left + col for row in range(rows) for col in range(cols)]
            for top in range(1, side - rows, rows + 1)
            for left in range(1, side - cols, cols + 1)
        ]
    return [
        [row * side + col for row in range(top, side, rows) for col in range(left, side, cols)]
        for top in range(rows)
        for left in range(cols)
    ]


def pairs_apart(side: int, short: int, long: int) -> list[Pair]:
    return [
        (a, b)
        for a, b in combinations(range(side * side), 2)
        if sorted([abs(a // side - b // side), abs(a % side - b % side)]) == [short, long]
    ]


def related_pairs(puzzle: Puzzle, rule: Rule) -> tuple[list[Pair], Callable[[int, int], bool]]:
    """The pairs of cells that a rule is about, and what it asks of the digits of each."""
    side, cells = puzzle.get("size", 9), rule.get("cells", [])
    steps = list(pairwise(cells))

    def marked(*kinds: str) -> list[list[int]]:
        return [sorted(other["cells"]) for other in puzzle["rules"] if other["kind"] in kinds]

    def borders_without(*kinds: str) -> list[Pair]:
        marks = marked(*kinds)
        return [border for border in pairs_apart(side, 0, 1) if list(border) not in marks]

    def around(cell: int) -> list[Pair]:
        others = [sum(border) - cell for border in borders_without() if cell in border]
        return [(cell, other) for other in others if [other] not in marked(rule["kind"])]

    match rule["kind"]:
        case "anti_knight":
            return pairs_apart(side, 1, 2), lambda a, b: a != b
        case "anti_king":
            return pairs_apart(side, 1, 1), lambda a, b: a != b
        case "thermometer":
            return steps, lambda a, b: a < b
        case "greater_than":
            return steps, lambda a, b: a > b
        case "minimum":
            return around(cells[0]), lambda a, b: a < b
        case "maximum":
            return around(cells[0]), lambda a, b: a > b
        case "white_dot":
            return steps, lambda a, b: abs(a - b) == rule.get("value", 1)
        case "black_dot":
            return steps, lambda a, b: max(a, b) == min(a, b) * rule.get("value", 2)
        case "x":
            return steps, lambda a, b: a + b == 10
        case "v":
            return steps, lambda a, b: a + b == 5
        case "whisper":
            return steps, lambda a, b: abs(a - b) >= rule.get("value", math.ceil(side / 2))
        case "palindrome":
            return list(zip(cells, reversed(cells), strict=True)), lambda a, b: a == b
        case "non_consecutive":
            return borders_without(), lambda a, b: abs(a - b) != 1
        case "all_white_dots":
            return borders_without("white_dot", "black_dot"), lambda a, b: abs(a - b) != 1
        case "all_black_dots":
            return borders_without("white_dot", "black_dot"), lambda a, b: a != 2 * b and b != 2 * a
        case "all_xv":
            return borders_without("x", "v"), lambda a, b: a + b not in (5, 10)
        case unknown:
            raise ValueError(f"{unknown!r} is not a kind of rule that this solver knows")


def cage_beside_sign(puzzle: Puzzle, cell: int) -> list[int]:
    there = [cage for cage in puzzle["cages"] if cell in cage["cells"]]
    (cage,) = [cage for cage in there if not cage.get("overlaps")] or there
    return list(cage["cells"])


def add_rule(
    model: cp_model.CpModel, digits: list[cp_model.IntVar], puzzle: Puzzle, rule: Rule
) -> None:
    side, cells = puzzle.get("size", 9), rule.get("cells", [])
    values = range(1, side + 1)

    def total(group: list[int]) -> cp_model.LinearExpr:
        return cp_model.LinearExpr.sum([digits[cell] for cell in group])

    match rule["kind"]:
        case "house" | "windoku" | "disjoint_groups":
            for house in rule_houses(puzzle, rule):
                model.add_all_different(digits[cell] for cell in house)
        case "cage_greater" | "cage_equal":
            first, second = (total(cage_beside_sign(puzzle, cell)) for cell in cells)
            model.add(first > second if rule["kind"] == "cage_greater" else first == second)
        case "odd" | "even":
            for value in values[rule["kind"] == "odd" :: 2]:
                model.add(digits[cells[0]] != value)
        case "little_killer" | "weighted_sum":
            model.add(total(cells) == rule["value"])
        case "arrow":
            model.add(total(cells[1:]) == digits[cells[0]])
        case "renban":
            line, lowest = [digits[cell] for cell in set(cells)], model.new_int_var(1, side, "")
            model.add_all_different(line)
            model.add_min_equality(lowest, line)
            model.add_max_equality(lowest + len(line) - 1, line)
        case _:
            pairs, allows = related_pairs(puzzle, rule)
            banned = [(a, b) for a in values for b in values if not allows(a, b)]
            for a, b in pairs:
                model.add_forbidden_assignments([digits[a], digits[b]], banned)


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
    for rule in puzzle.get("rules", []):
        add_rule(model, digits, puzzle, rule)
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
