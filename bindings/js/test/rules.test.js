import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { empty, entries, fails, grid, LOOSE_SOLUTIONS, loose, small } from "./fixtures.js";

const GREATER = { kind: "greater_than", cells: [2, 3], value: null };
const LITTLE_KILLER = { kind: "little_killer", cells: [8, 13], value: 5 };

function withRules(puzzle, ...rules) {
  for (const { kind, cells, value } of rules) puzzle.addRule(kind, cells, value);
  return puzzle;
}

function clash() {
  const puzzle = withRules(empty(), { kind: "odd", cells: [15] }, { kind: "v", cells: [0, 1] });
  puzzle.addCage(3, [0, 1]);
  return puzzle;
}

test("rules", () => {
  const puzzle = withRules(loose(), GREATER);
  equal(puzzle.count(), 2);
  equal(withRules(puzzle, LITTLE_KILLER).onlySolution().join(""), LOOSE_SOLUTIONS[2]);
  fails(() => puzzle.addRule("house", [0, 1]), "bad_argument", { message: /rule 3/ });
  fails(() => puzzle.addRule("sandwich"), "bad_argument", { message: /sandwich/ });
  deepEqual(puzzle.clone().rules(), [GREATER, LITTLE_KILLER]);
  puzzle.removeRule(1);
  equal(puzzle.count(), 2);

  const king = { kind: "anti_king", cells: [], value: null };
  const line = { kind: "whisper", cells: grid("01".repeat(10)), value: null };
  deepEqual(withRules(puzzle, king, line).rules(), [GREATER, king, line]);
});

test("rules in reports", () => {
  const { cages, rules, messages } = clash().conflict();
  const [named] = messages[0].arguments;
  deepEqual([cages, rules, named.kind, named.values], [[0], [1], "rules", [1]]);
  const [even] = clash().check(entries({ 15: 2 })).violations;
  deepEqual([even.kind, even.rules], ["rule_broken", [0]]);

  const corners = { kind: "house", cells: [0, 3, 12, 15] };
  const housed = withRules(empty(), { kind: "windoku" }, corners, { kind: "disjoint_groups" });
  const [extra, group] = housed.check(grid("1200000000020001")).violations;
  deepEqual(extra.houses, [{ kind: "extra", index: 1 }]);
  deepEqual(group.houses, [{ kind: "disjoint_group", index: 1 }]);
  const cellsNamed = ({ messages }) =>
    messages[0].arguments.find((it) => it.kind === "houses").cells;
  deepEqual(
    [named.cells, ...[extra, group].map(cellsNamed)],
    [clash().rules()[1].cells, corners.cells, [1, 3, 9, 11]],
  );

  const path = withRules(loose(), LITTLE_KILLER).hint(entries(), { mode: "path" }).value;
  ok(path.some((step) => step.rules.join() === "0"));
  const spare = withRules(small(), { kind: "odd", cells: [0] });
  deepEqual(spare.reduce("extreme", 1).value.redundant.rules, [0]);
});

test("a worker obeys the rules, and gives them back", async () => {
  const puzzle = withRules(loose(), GREATER);
  equal(await puzzle.inWorker().count(), 2);
  withRules(puzzle, LITTLE_KILLER);
  equal((await puzzle.inWorker().onlySolution()).join(""), LOOSE_SOLUTIONS[2]);
  deepEqual((await clash().inWorker().conflict()).rules, [1]);

  const { removed } = (await puzzle.inWorker().reduce("extreme", 1)).value;
  const kept = [GREATER, LITTLE_KILLER].filter((_, rule) => !removed.rules.includes(rule));
  deepEqual([puzzle.rules(), puzzle.onlySolution().join("")], [kept, LOOSE_SOLUTIONS[2]]);
});
