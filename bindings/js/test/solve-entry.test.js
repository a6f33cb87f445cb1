import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { KillerError, Puzzle } from "killer-sudoku-wasm/solve";
import { SOLUTION, small } from "./fixtures.js";

test("the solving entry works beside the whole one", () => {
  const [whole, puzzle] = [small(), new Puzzle(2, 2)];
  equal(puzzle.count(), 288);
  for (const { sum, cells } of whole.cages()) puzzle.addCage(sum, cells);
  deepEqual([puzzle.onlySolution(), puzzle.solveTwice()], [SOLUTION, [whole.onlySolution()]]);
  throws(() => puzzle.addCage(99, [15]), KillerError);
  puzzle.addRule("even", [0]);
  equal(puzzle.count(), 0);
  puzzle.setTimeLimit(0);
  throws(() => puzzle.solve(), { stop: "time_limit" });
});

test("the solving entry's module is at most 153 KB to download", () => {
  const module = readFileSync("node_modules/killer-sudoku-wasm/dist/solve/killer.wasm");
  ok(gzipSync(module, { level: 9 }).length <= 153_000);
});
