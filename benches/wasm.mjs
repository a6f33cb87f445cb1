// Times the npm package on files of puzzles, from `new Puzzle` to `close`, once it is warm.
// Copy this into a project that has the package, and run: node wasm.mjs FILE...

import { readFileSync } from "node:fs";
import { Puzzle } from "killer-sudoku-wasm";

/** @param {import("killer-sudoku-wasm").Cage[]} cages */
function millisecondsToProveUnique(cages) {
  const start = performance.now();
  const puzzle = new Puzzle();
  for (const { sum, cells } of cages) puzzle.addCage(sum, cells);
  puzzle.solveUnique();
  puzzle.close();
  return performance.now() - start;
}

for (const file of process.argv.slice(2)) {
  const puzzles = [...Puzzle.readAll(readFileSync(file, "utf8"))].map(({ puzzle, error }) => {
    if (error) throw error;
    return puzzle.cages();
  });
  for (const start = Date.now(); Date.now() - start < 2000; )
    puzzles.map(millisecondsToProveUnique);
  const times = puzzles.map(millisecondsToProveUnique).sort((a, b) => a - b);
  const [median, total] = [times[times.length >> 1], times.reduce((sum, time) => sum + time)];
  console.log(`${file}: median ${median.toFixed(3)} ms, total ${total.toFixed(1)} ms`);
}
