// Makes a puzzle, and plays it to the end by hints.

import { Puzzle } from "killer-sudoku-wasm";

const puzzle = new Puzzle();
await puzzle.inWorker(AbortSignal.timeout(60_000)).generate({ difficulty: "medium" }, 1);
console.log(puzzle.render("text"));

const entries = puzzle.givens();
while (!puzzle.check(entries).finished) {
  const hint = puzzle.hint(entries);
  if (hint.status !== "ok") throw new Error(hint.message);
  for (const step of hint.value) {
    console.log(step.text);
    for (const { cell, digit } of step.placements) entries[cell] = digit;
  }
}
puzzle.close();
console.log("Solved by hints.");
