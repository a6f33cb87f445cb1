import { deepEqual, equal, ok, rejects, throws } from "node:assert/strict";
import { test } from "node:test";
import { ExactCover, Puzzle } from "killer-sudoku-wasm";
import { entries, fails, loose, SOLUTION, small } from "./fixtures.js";

const YEAR = 365 * 24 * 3600 * 1000;
const stops = (puzzle, stop) => fails(() => puzzle.count(), "stopped", { stop });

test("limits, and which limit", () => {
  const puzzle = new Puzzle();
  puzzle.setGuessBudget(10);
  stops(puzzle, "guess_budget");
  equal(puzzle.lastCost.guesses, 10);
  puzzle.setGuessBudget(null);
  puzzle.setTimeLimit(1);
  stops(puzzle, "time_limit");
  puzzle.setTimeLimit(null);
  equal(puzzle.solve().status, "ok");
});

test("overrun", () => {
  const [easy, empty, cover] = [small(), new Puzzle(), new ExactCover(1)];
  cover.addOption([0]);
  cover.addOption([0]);
  for (const searcher of [easy, cover]) {
    for (const milliseconds of [0, -1e-6, -0.001, -1, -Infinity]) {
      searcher.setTimeLimit(milliseconds);
      fails(() => searcher.solve(), "stopped", { stop: "time_limit" });
    }
    searcher.setTimeLimit(null);
  }
  for (const guesses of [0, -1, -2, -Infinity]) {
    for (const searcher of [easy, empty, cover]) searcher.setGuessBudget(guesses);
    deepEqual(easy.solve().value, SOLUTION);
    fails(() => empty.solve(), "stopped", { stop: "guess_budget" });
    stops(cover, "guess_budget");
  }
});

test("deadline", () => {
  const [puzzle, endless] = [small(), new Puzzle()];
  for (const past of [1000, 100 * YEAR]) {
    puzzle.setDeadline(new Date(Date.now() - past));
    stops(puzzle, "time_limit");
    stops(puzzle.clone(), "time_limit");
  }
  endless.setDeadline(Date.now() + 1);
  stops(endless, "time_limit");
  endless.setTimeLimit(1);
  for (const deadline of [Date.now() + 1000 * YEAR, null]) {
    puzzle.setDeadline(deadline);
    deepEqual(puzzle.onlySolution(), SOLUTION);
    endless.setDeadline(deadline);
    stops(endless, "time_limit");
  }
});

test("cancel, and busy", async () => {
  const [puzzle, controller] = [new Puzzle(), new AbortController()];
  const counting = puzzle.inWorker(controller.signal).count();
  deepEqual(await small().inWorker().onlySolution(), SOLUTION);
  deepEqual(puzzle.cages(), []);
  controller.abort();
  await rejects(counting, { name: "AbortError" });
  await rejects(puzzle.inWorker(controller.signal).solve(), { name: "AbortError" });
  equal((await puzzle.inWorker().solve()).status, "ok");
});

test("a worker has the puzzle's limits and language, and gives its errors and cost", async () => {
  const [puzzle, endless] = [small(), new Puzzle()];
  puzzle.setLanguage("zh-Hans");
  deepEqual(await puzzle.clone().inWorker().hint(entries()), puzzle.hint(entries()));
  deepEqual(await loose().inWorker().repair(1), loose().repair(1));
  await rejects(puzzle.inWorker().hint([1]), { name: "KillerError", status: "bad_argument" });
  endless.setGuessBudget(10);
  await rejects(endless.inWorker().count(), { name: "KillerError", stop: "guess_budget" });
  equal(endless.lastCost.guesses, 10);
});

test("a change in a worker comes back whole", async () => {
  const [here, there] = [new Puzzle(2, 3), new Puzzle(2, 3)];
  for (const puzzle of [here, there]) puzzle.setDiagonals(["main"]);
  const settings = { jigsaw: true, givens: 2 };
  deepEqual(await there.inWorker().generate(settings, 3), here.generate(settings, 3));
  deepEqual(await there.inWorker().reduce("hard", 3), here.reduce("hard", 3));
  equal(there.write("json"), here.write("json"));
});

test("a change in a worker loses no edit that was made meanwhile", async () => {
  const puzzle = small();
  const reducing = puzzle.inWorker().reduce("extreme", 1);
  puzzle.setCell(0, 1);
  await rejects(reducing, /was changed/);
  deepEqual([puzzle.givens()[0], puzzle.cages().length], [1, 6]);
});

test("close", async () => {
  for (const closed of [small(), new ExactCover(1)]) {
    closed[Symbol.dispose]();
    closed.close();
    throws(() => closed.solve(), /is closed/);
  }
  const puzzle = small();
  const generating = puzzle.inWorker().generate({}, 1);
  puzzle.close();
  deepEqual(await generating, small().generate({}, 1));
  await rejects(puzzle.inWorker().solve(), /is closed/);
});

test("many handles", async () => {
  // The package does not export its module, and only this shows what is freed.
  const { native } = await import("../node_modules/killer-sudoku-wasm/dist/module.js");
  const sizes = [];
  for (let round = 0; round < 40; round++) {
    for (let made = 0; made < 500; made++) {
      const puzzle = small();
      equal(puzzle.solve().status, "ok");
      if (made % 2) puzzle.close();
    }
    Puzzle.readAll(small().write("json") + "\n".repeat(1 << 19)).next();
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 1));
    sizes.push(native.memory.buffer.byteLength);
  }
  ok(sizes.at(-1) < 3 * sizes[1], `memory grew: ${sizes}`);
});
