// Serves examples/web, and works it as a player does.

import { after, before } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";
import { preview } from "vite";
import { onPage, quiet, urlOf } from "./browser.js";

// This serves the page's files as they are, with no bundling.
let host;
before(async () => {
  host = await preview({ ...quiet, build: { outDir: "web" } });
});
after(() => host.close());

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const pageUrl = (hash = "") => urlOf(host) + hash;
export const hashOf = (puzzle) => `#puzzle=${encodeURIComponent(puzzle.write?.("text") ?? puzzle)}`;

export const cell = (page, index) => page.locator("[role=gridcell]").nth(index);
export const label = (page, index) => cell(page, index).getAttribute("aria-label");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const board = (page) => page.locator("[role=gridcell]").allTextContents();
export const digits = async (page) => (await board(page)).map(Number);
export const until = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
export const alerts = async (page) =>
  (await page.locator("[role=alert]:visible").allTextContents()).join(" ");

/** The cells that match a selector. */
export const cellsThat = (page, selector) =>
  page.$$eval(
    "[role=gridcell]",
    (cells, wanted) => cells.flatMap((it, index) => (it.matches(wanted) ? [index] : [])),
    selector,
  );
export const shaded = (page, shade) => cellsThat(page, `[data-shade=${shade}]`);

/** Runs the body once the page at this address has its board. */
export const at = (hash, body, options) =>
  onPage(
    pageUrl(hash),
    async (page) => {
      await cell(page, 0).waitFor();
      await body(page);
    },
    options,
  );

export async function reload(page) {
  await page.reload();
  await cell(page, 0).waitFor();
}

export async function type(page, index, keys) {
  await cell(page, index).click();
  await page.keyboard.type(keys);
}

export async function hintToItsEnd(page) {
  await page.keyboard.press("h");
  await page.locator("#stepper").waitFor();
  while ((await page.getAttribute("#next", "aria-disabled")) === "false") {
    await page.keyboard.press("h");
  }
}

export async function verdict(page, text, wanted) {
  await page.fill("#source", text);
  await until(page, "#verdict", wanted);
}

/** The puzzle of the game that is open, once there is one. */
export async function savedPuzzle(page) {
  const save = await page.waitForFunction(
    () => localStorage[JSON.parse(sessionStorage["killer-sudoku-settings"] ?? "{}").game],
  );
  return Puzzle.parse(JSON.parse(await save.jsonValue()).json);
}

/** The first generated puzzle that suits a test, whatever the seeds give in this release. */
export function generated(settings, box = [3, 3], suits = () => true) {
  const puzzle = new Puzzle(...box);
  for (let seed = 0; ; seed++) {
    puzzle.generate(settings, seed);
    puzzle.setInfo("solution", "");
    if (suits(puzzle)) return puzzle;
  }
}
