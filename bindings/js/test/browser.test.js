// The package in a bundled app.

import { equal } from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { build, createServer, preview } from "vite";
import { onPage, quiet, urlOf } from "./browser.js";
import { SMALL_TEXT } from "./fixtures.js";

const APP = `import { Puzzle } from "killer-sudoku-wasm";
const puzzle = Puzzle.parse(${JSON.stringify(SMALL_TEXT)});
const lean = new (await import("killer-sudoku-wasm/solve")).Puzzle(2, 2);
for (const { sum, cells } of puzzle.cages()) lean.addCage(sum, cells);
const grids = [lean.solve().value, await puzzle.inWorker().onlySolution()];
document.body.innerHTML = "<output>" + grids.map((grid) => grid.join("")) + "</output>";`;

test("Vite serves and builds an app with no settings", async () => {
  mkdirSync("app");
  writeFileSync("app/index.html", '<script type="module" src="main.js"></script>');
  writeFileSync("app/main.js", APP);
  const settings = { ...quiet, root: "app" };
  await build(settings);
  for (const start of [
    async () => (await createServer(settings)).listen(),
    () => preview(settings),
  ]) {
    const server = await start();
    await onPage(urlOf(server), async (page) => {
      equal(await page.textContent("output"), "1423321441322341,1423321441322341");
    }).finally(() => server.close());
  }
});
