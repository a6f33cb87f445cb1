// WebAssembly has 32-bit pointers and vector code of its own, so it is held to the native program.

import { deepEqual, equal, ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";

function killer(command, input) {
  const printed = execFileSync(process.env.KILLER, command.split(" "), { input, stdio: "pipe" });
  return `${printed}`.trim().split("\n").map(JSON.parse);
}

function ownSet(name, count) {
  const text = readFileSync(`${process.env.KILLER_ROOT}/benches/puzzles/${name}.jsonl`, "utf8");
  return text.trim().split("\n").slice(0, count);
}

test("the same solutions in the same number of guesses", () => {
  const lines = [...ownSet("ordinary", 50), ...ownSet("hard", 6)];
  const answers = killer("solve --json --threads 1", lines.join("\n"));
  ok(answers.some(({ guesses }) => guesses > 320));
  for (const [index, line] of lines.entries()) {
    const puzzle = Puzzle.parse(line);
    equal(puzzle.onlySolution().join(""), answers[index].solution);
    equal(puzzle.lastCost.guesses, answers[index].guesses);
  }
});

test("the same puzzles from a seed, with the same grades", () => {
  const levels = ["easy", "medium", "hard", "expert", "extreme"].map((it) => [3, 3, it, ""]);
  const others = [
    [2, 3, "medium", " --jigsaw"],
    [3, 4, "medium", ""],
    [4, 4, "easy", ""],
  ];
  for (const [rows, columns, difficulty, flag] of [...levels, ...others]) {
    const wishes = `--size ${rows * columns} --difficulty ${difficulty}${flag}`;
    const made = killer(`generate ${wishes} --seed 18446744073709551615 --count 2 --to json`);
    for (const [index, theirs] of made.entries()) {
      const puzzle = new Puzzle(rows, columns);
      puzzle.generate({ difficulty, jigsaw: flag !== "" }, 2n ** 64n - 1n, index);
      deepEqual({ ...JSON.parse(puzzle.write("json")), id: theirs.id, meta: theirs.meta }, theirs);
      equal(puzzle.grade().value.difficulty, theirs.meta.difficulty);
    }
  }
});

test("the same hints", () => {
  for (const line of ownSet("ordinary", Infinity).filter((_, index) => index % 20 === 0)) {
    const [puzzle, [theirs]] = [Puzzle.parse(line), killer("hint --walkthrough --json", line)];
    const ours = puzzle.hint(puzzle.givens(), { mode: "walkthrough" }).value;
    deepEqual(
      ours.map(({ technique, text }) => [technique, text]),
      theirs.steps.map(({ technique, message }) => [technique, message]),
    );
  }
});
