// Makes a puzzle, and plays it to the end by hints.

import { Puzzle } from "killer-sudoku-wasm";

const puzzle = new Puzzle();
await puzzle.inWorker(AbortSignal.timeout(60_000)).generate({ difficulty: "medium" }, 1);
console.log(puzzle.render("text"));

let position = { entries: puzzle.givens(), marks: puzzle.pencilMarks(puzzle.givens()) };
while (!puzzle.check(position.entries).finished) {
  const hint = puzzle.hint(position.entries, { mode: "step", marks: position.marks });
  if (hint.status !== "ok") throw new Error(hint.message);
  for (const step of hint.value) {
    console.log(step.text);
    position = puzzle.applyStep(step, position);
  }
}
puzzle.close();
console.log("Solved by hints.");
