import { deepEqual, equal, match, notDeepEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { DigitSet, ExactCover, Puzzle, version } from "killer-sudoku-wasm";
import {
  broken,
  empty,
  entries,
  fails,
  LOOSE_SOLUTIONS,
  loose,
  SOLUTION,
  small,
} from "./fixtures.js";

test("version", () => equal(version(), process.env.VERSION));

test("solve", () => {
  deepEqual(small().solve().value, SOLUTION);
  deepEqual(small().solveTwice(), [SOLUTION]);
  equal(loose().solveUnique().status, "multiple_solutions");
  const [one, other] = loose().solveTwice();
  notDeepEqual(one, other);
  ok([one, other].every((grid) => LOOSE_SOLUTIONS.includes(grid.join(""))));
  equal(broken().solve().status, "no_solution");
  deepEqual(broken().solveTwice(), []);
});

test("only solution", () => {
  deepEqual(small().onlySolution(), SOLUTION);
  equal(loose().solveUnique().value, undefined);
  fails(() => loose().onlySolution(), "multiple_solutions");
  fails(() => broken().onlySolution(), "no_solution");
});

test("count", () => {
  deepEqual([small().count(), loose().count(), broken().count(), loose().count(2)], [1, 3, 0, 2]);
  const [given, crossed, striped] = [empty(), empty(), empty()];
  given.setCell(0, 1);
  crossed.setDiagonals(["main", "anti"]);
  striped.setRegions(entries().map((_, cell) => cell >> 2));
  const counts = [empty(), given, crossed, new Puzzle(1, 4), striped].map((it) => it.count());
  deepEqual(counts, [288, 72, 48, 576, 576]);
  deepEqual(empty().estimate(), { count: 288, standardError: 0 });
});

test("step", () => {
  const puzzle = loose();
  for (let round = 0; round < 2; round++) {
    deepEqual([1, 2, 3].map(() => puzzle.nextSolution().join("")).sort(), LOOSE_SOLUTIONS);
    equal(puzzle.nextSolution(), undefined);
    puzzle.rewind();
  }
});

test("read back", () => {
  const [puzzle, other] = [small(), empty()];
  deepEqual([puzzle.side, puzzle.cages().length], [4, 6]);
  deepEqual(puzzle.cages()[1], { sum: 9, cells: [2, 3, 7], options: [] });
  const rows = entries().map((_, cell) => cell >> 2);
  other.addCage(null, Int32Array.of(0, 15), ["repeats", "overlaps"]);
  other.setCell(3, 2);
  other.setRegions(rows);
  other.setDiagonals(["anti"]);
  deepEqual(other.cages(), [{ sum: null, cells: [0, 15], options: ["repeats", "overlaps"] }]);
  deepEqual([other.givens(), other.regions()], [entries({ 3: 2 }), rows]);
  deepEqual(other.diagonals(), ["anti"]);
  const copy = puzzle.clone();
  for (const cage of [5, 4, 3]) copy.removeCage(cage);
  deepEqual([copy.count(), puzzle.count()], [3, 1]);
});

test("errors", () => {
  const puzzle = small();
  fails(() => puzzle.addCage(4, [0, 1]), "bad_cage", { message: /r1c1/ });
  fails(() => Puzzle.parse("not a puzzle"), "bad_text");
  fails(() => new Puzzle(5, 5), "bad_argument");
  fails(() => puzzle.check([0, 0, 0]), "bad_argument");
  deepEqual(puzzle.onlySolution(), SOLUTION);
});

test("a value that WebAssembly would round or wrap is refused by name", () => {
  const puzzle = empty();
  const calls = [
    [() => puzzle.addCage(3.5, [0, 1]), /the sum .* 3\.5/],
    [() => puzzle.addCage(3, [0, 2 ** 32 + 1]), /cells\[1\]/],
    [() => puzzle.addCage([0, 1], 3), /the sum/],
    [() => puzzle.addCage(3, "01"), /cells must be an array/],
    [() => puzzle.setCell("0", 1), /the cell .* "0"/],
    [() => puzzle.check(entries({ 5: 257 })), /entries\[5\]/],
    [() => puzzle.check(entries({ 5: null })), /entries\[5\]/],
    [() => puzzle.count(-1), /the limit/],
    [() => puzzle.generate({}, 2 ** 60), /bigint/],
    [() => puzzle.generate({ difficulty: "Hard" }), /one of easy, medium/],
    [() => puzzle.generate({ level: "easy" }), /one of difficulty/],
    [() => puzzle.generate("easy"), /an object/],
    [() => puzzle.generate({ jigsaw: "false" }), /true or false/],
    [() => puzzle.hint(entries(), "step"), /an object/],
    [() => puzzle.hint(entries(), { mark: [] }), /one of mode/],
    [() => puzzle.renderSvg(SOLUTION), /an object/],
    [() => puzzle.setGuessBudget(5n), /not 5n/],
    [() => puzzle.write("toString"), /the format/],
    [() => puzzle.setDeadline(new Date("never")), /the deadline/],
    [() => Puzzle.parse(undefined), /a string/],
    [() => new Puzzle(6), /columns/],
    [() => DigitSet.with([], 33), /a digit/],
  ];
  for (const [call, message] of calls) fails(call, "bad_argument", { message });
  equal(puzzle.count(), 288);
});

test("a subclass may have any field that the types allow", () => {
  class Mine extends Puzzle {
    text = "";
    limits = 0;
    handle = 0;
  }
  equal(Puzzle.parse(new Mine(2, 2).write("json")).count(), new Mine(2, 2).count());
});

test("exact cover", () => {
  const cover = new ExactCover(3, 1);
  for (const option of ["03", "12", "01", "2", "123"]) cover.addOption([...option].map(Number));
  match(cover.solve().value.join(""), /^(01|23)$/);
  equal(cover.count(), 2);
  for (let round = 0; round < 2; round++) {
    deepEqual([1, 2].map(() => cover.nextSolution().join("")).sort(), ["01", "23"]);
    equal(cover.nextSolution(), undefined);
    cover.rewind();
  }
  fails(() => cover.addOption([4]), "bad_argument");
  fails(() => new ExactCover(-1), "bad_argument");
  deepEqual(new ExactCover(0).solve().value, []);
  cover.setGuessBudget(0);
  fails(() => cover.count(), "stopped", { stop: "guess_budget" });
  cover.setDeadline(0);
  fails(() => cover.count(), "stopped", { stop: "time_limit" });
});
