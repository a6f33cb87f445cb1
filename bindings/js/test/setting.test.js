import { deepEqual, equal, notDeepEqual, notEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";
import { broken, empty, fails, loose, SOLUTION, small } from "./fixtures.js";

function generated(settings, { boxes = [3, 3], index = 0 } = {}) {
  const puzzle = new Puzzle(...boxes);
  deepEqual(puzzle.generate(settings, 7, index).value, puzzle.onlySolution());
  return puzzle;
}

test("candidates", () => {
  const sets = loose().candidates().value;
  deepEqual([sets[0], sets[2], sets[11]], [[1], [2, 3], [1, 2, 3]]);
  equal(broken().candidates().status, "no_solution");
});

test("conflict", () => {
  const { kind, cages } = broken().conflict();
  deepEqual([kind, cages], ["minimal", [0, 2]]);
  equal(small().conflict(), undefined);
});

test("generate", () => {
  const easy = (index) => generated({ difficulty: "easy" }, { boxes: [2, 3], index });
  equal(easy(0).grade().value.difficulty, "easy");
  equal(easy(0).write("text"), easy(0n).write("text"));
  notEqual(easy(0).write("text"), easy(1).write("text"));
  fails(() => generated({ minCageSize: 5, maxCageSize: 3 }), "bad_argument");
  notDeepEqual(new Puzzle().generate().value, new Puzzle().generate().value);
});

test("wishes", () => {
  ok(generated({ beginner: true }).givens().some(Boolean));
  notDeepEqual(
    generated({ jigsaw: true }, { boxes: [2, 3] }).regions(),
    new Puzzle(2, 3).regions(),
  );
  ok(generated({ greaterThan: true }, { boxes: [2, 3] }).rules().length > 0);
  const wishes = { minScore: 40, maxScore: 45, require: ["innie_outie"], forbid: ["virtual_cage"] };
  const { score, steps } = generated(wishes).grade().value;
  ok(score >= 40 && score <= 45 && steps.innie_outie && !steps.virtual_cage);
  equal(generated({ difficulty: "extreme", maxTrials: 1 }).grade().value.steps.trial, 1);
});

test("harden", () => {
  const puzzle = generated({ difficulty: "easy" });
  const [solution, cages] = [puzzle.onlySolution(), puzzle.cages()];
  deepEqual(puzzle.harden({}, 1, 2000).value, solution);
  deepEqual(puzzle.onlySolution(), solution);
  notDeepEqual(puzzle.cages(), cages);
});

test("fill", () => {
  const cells = (puzzle) => puzzle.cages().map((cage) => cage.cells);
  const layout = empty();
  for (const cage of cells(small())) layout.addCage(null, cage);
  deepEqual(layout.fill({ difficulty: "easy" }, 1).value, layout.onlySolution());
  deepEqual([cells(layout), layout.grade().value.difficulty], [cells(small()), "easy"]);
});

test("repair", () => {
  const { status, cells, suggestions } = loose().repair(1);
  deepEqual([status, cells], ["multiple_solutions", [2, 3, 9, 10, 11, 13, 15]]);
  ok(suggestions.length > 0 && suggestions.every(({ json }) => Puzzle.parse(json).count() === 1));
  deepEqual([broken().repair(1).status, small().repair(1).status], ["no_solution", "ok"]);
});

test("reduce", () => {
  const puzzle = small();
  const { cages } = puzzle.reduce("extreme", 1).value.removed;
  ok(cages.length > 0);
  equal(cages.length, 6 - puzzle.cages().length);
  deepEqual(puzzle.onlySolution(), SOLUTION);
  const hidden = small();
  ok(hidden.reduce({ difficulty: "extreme", hideSums: true }, 1).value.removed.cages.length > 0);
  equal(hidden.cages().length, 6);
  equal(loose().reduce("extreme", 1).status, "multiple_solutions");
});
