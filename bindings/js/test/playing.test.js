import { deepEqual, equal, notDeepEqual, notEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { DigitSet } from "killer-sudoku-wasm";
import { broken, entries, fails, loose, marks, SOLUTION, small } from "./fixtures.js";

test("check", () => {
  deepEqual(small().check(SOLUTION), { finished: true, violations: [] });
  const { finished, violations } = small().check(entries({ 0: 1, 12: 1 }));
  const repeat = violations.find(({ kind }) => kind === "repeat_in_house");
  deepEqual(
    [finished, repeat.cells, repeat.houses],
    [false, [0, 12], [{ kind: "column", index: 0 }]],
  );
  deepEqual(small().check(entries({ 0: 2 })).violations, []);
  deepEqual(small().wrongEntries(entries({ 0: 2 })).value, [0]);
});

test("combinations", () => {
  const listed = (sets) => sets.map((set) => set.join("")).join(" ");
  equal(listed(small().sumCombinations(2, 5)), "14 23");
  equal(listed(small().cageCombinations(0, entries({ 2: 2 }))), "14");
  equal(listed(small().cageCombinations(0, entries(), marks({ 0: [2] }))), "23");
});

test("digit sets", () => {
  const set = [1, 4];
  deepEqual(DigitSet.with(set, 2), [1, 2, 4]);
  deepEqual(DigitSet.without(set, 4), [1]);
  deepEqual(DigitSet.toggle(set, 1), [4]);
  deepEqual(DigitSet.without(DigitSet.with(set, 4), 3), [1, 4]);
});

test("pencil marks", () => {
  const sets = small().pencilMarks(entries({ 0: 1 }));
  deepEqual([sets[0], sets[1], sets[15]], [[], [2, 3, 4], [1, 2, 3, 4]]);
});

test("hint", () => {
  const grid = entries();
  for (const step of small().hint(grid, { mode: "path" }).value) {
    for (const { cell, digit } of step.placements) grid[cell] = digit;
  }
  deepEqual(grid, SOLUTION);
  deepEqual(small().hint(SOLUTION.with(15, 0)).value[0].placements, [{ cell: 15, digit: 1 }]);
  equal(small().hint(entries({ 0: 2 })).value[0].technique, "wrong_entry");
  equal(loose().hint(entries()).status, "multiple_solutions");
});

test("partial marks", () => {
  const first = (partialMarks) =>
    small().hint(entries(), { marks: marks({ 0: [2] }), partialMarks }).value[0].technique;
  equal(first(false), "wrong_marks");
  notEqual(first(true), "wrong_marks");
});

test("messages", () => {
  const puzzle = small();
  const lastStep = () => puzzle.hint(entries(), { cell: 15 }).value.at(-1);
  const { placements, roles, messages } = lastStep();
  deepEqual(placements, [{ cell: 15, digit: 1 }]);
  equal(roles.find(({ cell }) => cell === 15).role, "target");
  for (const depth of ["nudge", "answer"]) ok(messages.find((it) => it.depth === depth).key);
  ok(messages.flatMap((it) => it.arguments).some((it) => it.name && it.kind && it.values.length));
  ok(puzzle.check(entries({ 0: 1, 12: 1 })).violations[0].messages.length);
  ok(broken().conflict().messages.length);
  puzzle.setLanguage("zh-Hans");
  const each = (field) => [messages, lastStep().messages].map((all) => all.map((it) => it[field]));
  deepEqual(...each("key"));
  notDeepEqual(...each("sentence"));
  fails(() => puzzle.setLanguage("xx"), "bad_argument");
});

test("apply", () => {
  const [puzzle, start] = [small(), { entries: entries({ 0: 2 }) }];
  const [mistake] = puzzle.hint(start.entries).value;
  deepEqual(mistake.erasures, [0]);
  let position = start;
  for (let turn = 0; turn < 80; turn++) {
    const steps = puzzle.hint(position.entries, { mode: "step", marks: position.marks }).value;
    for (const step of steps) position = puzzle.applyStep(step, position);
  }
  deepEqual(position, { entries: SOLUTION, marks: marks() });
  deepEqual(start, { entries: entries({ 0: 2 }) });
  fails(() => puzzle.applyStep({ ...mistake, erasures: [16] }, start), "bad_argument");
  fails(() => puzzle.applyStep(start, mistake), "bad_argument");
});

test("tutorial", async () => {
  const puzzle = small();
  const [{ technique, title, explanation }] = puzzle.techniques();
  deepEqual([technique, title], ["last_cell", "Last cell of a cage"]);
  ok(explanation.includes("one empty cell"));
  const [start] = (await puzzle.inWorker().practice(technique)).value;
  const [step] = puzzle.hint(start.entries, { technique, marks: start.marks }).value;
  equal(step.technique, technique);
  deepEqual(puzzle.hint(entries(), { technique }).value, []);
  deepEqual(puzzle.practice("trial").value, []);
  fails(() => puzzle.hint(entries(), { technique, mode: "path" }), "bad_argument");
  fails(() => puzzle.hint(entries(), { technique, cell: 0 }), "bad_argument");
});

test("translation", async () => {
  const puzzle = small();
  const file = 'msgctxt "last_cell"\nmsgid "last cell of a cage"\nmsgstr "dernière case"\n';
  puzzle.setTranslation(new TextEncoder().encode(file));
  fails(() => puzzle.setTranslation(`${file}oops`), "bad_text", { message: /^line 4: / });
  const [first, second] = puzzle.clone().techniques();
  deepEqual([first.title, second.title], ["Dernière case", "Naked single"]);
  puzzle.setTranslation('msgctxt "sentence"\nmsgid "{text}."\nmsgstr "{text}!"');
  ok((await puzzle.inWorker().hint(entries())).value[0].text.endsWith("!"));
});

test("grade", () => {
  const { score, steps } = small().grade().value;
  ok(score < 100 && Object.keys(steps).length > 0 && !steps.trial);
  equal(loose().grade().status, "multiple_solutions");
});
