import { deepEqual, equal, rejects } from "node:assert/strict";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";
import { entries, SOLUTION, small } from "./fixtures.js";

const CAP = Math.min(Math.max(availableParallelism(), 2), 8);

test("many calls share a few workers", async () => {
  let started = 0;
  process.on("worker", () => started++);
  const solving = Array.from({ length: 100 }, () => small().inWorker().onlySolution());
  deepEqual(await Promise.all(solving), Array(100).fill(SOLUTION));
  equal(started, CAP);
});

test("a call that waits keeps what it was given, and can be aborted", async () => {
  const [endless, queued] = [new AbortController(), new AbortController()];
  const counting = Array.from({ length: CAP }, () => new Puzzle().inWorker(endless.signal).count());
  const [puzzle, position] = [small(), entries({ 0: 2 })];
  const dropped = puzzle.inWorker(queued.signal).solve();
  const checking = puzzle.inWorker().wrongEntries(position);
  position[0] = 1;
  puzzle.setTimeLimit(0);
  queued.abort();
  await rejects(dropped, { name: "AbortError" });
  endless.abort();
  await Promise.all(counting.map((count) => rejects(count, { name: "AbortError" })));
  deepEqual((await checking).value, [0]);
});
