// The puzzles of bindings/cases.md.

import assert from "node:assert/strict";
import { Puzzle } from "killer-sudoku-wasm";

export const SMALL_TEXT = `size: 4
5: r1c1 r1c2
9: r1c3 r1c4 r2c4
7: r2c1 r3c1
6: r2c2 r2c3 r3c3
6: r3c2 r4c1 r4c2
7: r3c4 r4c3 r4c4`;
export const TITLE = "Größe <4> 🧩";

export const grid = (digits) => [...digits].map(Number);
export const SOLUTION = grid("1423321441322341");
export const LOOSE_SOLUTIONS = ["1423321441322341", "1432321441232341", "1432321443212143"];

function of(...cages) {
  const puzzle = new Puzzle(2, 2);
  for (const [sum, ...cells] of cages) puzzle.addCage(sum, cells);
  return puzzle;
}

export const empty = () => of();
export const loose = () => of([5, 0, 1], [9, 2, 3, 7], [7, 4, 8]);
export const broken = () => of([3, 0, 1], [7, 14, 15], [4, 2, 3]);

export function small() {
  const puzzle = loose();
  puzzle.addCage(6, [5, 6, 10]);
  puzzle.addCage(6, [9, 12, 13]);
  puzzle.addCage(7, [11, 14, 15]);
  return puzzle;
}

export const entries = (digits = {}) => Object.assign(Array(16).fill(0), digits);
export const marks = (sets = {}) => Object.assign(Array(16).fill([]), sets);

export function fails(call, status, more = {}) {
  assert.throws(call, { name: "KillerError", status, ...more });
}
