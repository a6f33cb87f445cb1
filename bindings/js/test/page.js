// Serves examples/web, and works it as a player does.

import { equal } from "node:assert/strict";
import { after, before } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";
import { preview } from "vite";
import { onPage } from "./browser.js";

const LOCAL = { host: "127.0.0.1", port: 0 };
export const quiet = { logLevel: "warn", server: LOCAL, preview: LOCAL };
export const urlOf = (server) => server.resolvedUrls.local[0];

// This serves the page's files as they are, with no bundling.
let host;
before(async () => {
  host = await preview({ ...quiet, build: { outDir: "web" } });
});
after(() => host.close());

export const pageUrl = (hash = "") => urlOf(host) + hash;
export const cell = (page, index) => page.locator("#game [role=gridcell]").nth(index);
export const label = (page, index) => cell(page, index).getAttribute("aria-label");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const saved = (page) => page.evaluate(() => JSON.parse(localStorage["killer-sudoku-game"]));

export const inGame = (body, options) =>
  onPage(
    pageUrl(),
    async (page) => {
      await button(page, "9").waitFor();
      await body(page, Puzzle.parse((await saved(page)).json));
    },
    options,
  );

export async function reload(page) {
  await page.reload();
  await button(page, "9").waitFor();
}

export async function reloadWith(page, save) {
  await page.evaluate((text) => localStorage.setItem("killer-sudoku-game", text), save);
  await reload(page);
}

export async function hintToItsEnd(page) {
  await page.keyboard.press("h");
  await page.locator("#hint", { hasText: /More|Apply/ }).waitFor();
  for (let depth = 0; depth < 2 && (await page.textContent("#hint")) === "More"; depth++) {
    await page.keyboard.press("h");
  }
  equal(await page.textContent("#hint"), "Apply");
}

export async function verdict(page, text, wanted) {
  await page.fill("#source", text);
  await page.locator("#verdict", { hasText: wanted }).waitFor();
}
