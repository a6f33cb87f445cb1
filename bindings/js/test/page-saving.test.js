// The page loses none of a player's work, and says so when it cannot save it.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";
import { SMALL_TEXT } from "./fixtures.js";
import {
  alerts,
  at,
  board,
  button,
  cell,
  digits,
  hashOf,
  hintToItsEnd,
  label,
  link,
  pageUrl,
  reload,
  type,
  until,
} from "./page.js";

const RELEASED_KEY = "killer-sudoku-game";
const RELEASED_TEXT = readFileSync(
  `${process.env.KILLER_ROOT}/tests/release/0.2/saved-game.json`,
  "utf8",
);
const RELEASED = JSON.parse(RELEASED_TEXT);
const PUZZLE = Puzzle.parse(RELEASED.json);

const grid = (digits = {}) => Object.assign(Array(81).fill(0), digits);
const saveOf = (changes) => JSON.stringify({ ...RELEASED, ...changes });
const inGame = (body) => at(hashOf(PUZZLE), body);
const store = (page, key, text) => page.evaluate((it) => localStorage.setItem(...it), [key, text]);
const isStored = (page, text) =>
  page.waitForFunction((it) => Object.values(localStorage).join().includes(it), text);

async function openTab(page, prepare) {
  const tab = await page.context().newPage();
  if (prepare) await tab.addInitScript(prepare);
  await tab.goto(page.url());
  await cell(tab, 0).waitFor();
  return tab;
}

async function savedList(page) {
  if ((await page.getAttribute("#saved", "open")) === null) await page.click("#saved summary");
  return page.locator("#saved-list");
}
const resume = async (page, name) => (await savedList(page)).getByRole("button", { name }).click();

/** As a tab that the browser has put to sleep. */
const missStorageEvents = () =>
  addEventListener("storage", (event) => event.stopImmediatePropagation());

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch {}
    }
  });
const freeStorage = (page) => page.evaluate(() => localStorage.removeItem("filler"));

test("a game that 0.2.0 saved opens whole", () =>
  at(hashOf(SMALL_TEXT), async (page) => {
    await store(page, RELEASED_KEY, RELEASED_TEXT);
    await reload(page);
    await reload(page);
    equal(await alerts(page), "");
    equal(await page.inputValue("#level"), "hard");
    for (const [index, { sum, cells }] of JSON.parse(RELEASED.json).cages.entries()) {
      match(
        await label(page, cells.at(-1)),
        RegExp(`cage ${index + 1}: ${sum} in ${cells.length}`),
      );
    }
    for (const entries of [{ 6: 2, 33: 3, 56: 7 }, { 6: 2, 56: 7 }, { 6: 2 }]) {
      deepEqual(await digits(page), grid(entries));
      await page.keyboard.press("u");
    }
    deepEqual(await digits(page), grid());
    equal(await page.getAttribute("#undo", "aria-disabled"), "true");
    const position = { entries: grid({ 0: 5 }), marks: Array(81).fill([]).with(1, [5, 8]) };
    await store(
      page,
      RELEASED_KEY,
      saveOf({ language: "zh-Hans", history: [RELEASED.history[0], position] }),
    );
    await reload(page);
    await type(page, 80, "5");
    match(await label(page, 1), /候选数 5 8$/);
  }));

test("pencil marks come back when the digit that ruled them out is gone", () =>
  inGame(async (page) => {
    const firstTwo = async () => (await board(page)).slice(0, 2);
    const all = "123456789";
    const erase = async (index) => {
      await cell(page, index).click();
      await page.keyboard.press("Delete");
    };
    await type(page, 1, `p${all}`);
    await type(page, 0, "12p5");
    deepEqual(await firstTwo(), ["5", all.replace(5, "")]);
    await type(page, 0, "6");
    deepEqual(await firstTwo(), ["6", all.replace(6, "")]);
    await type(page, 73, "6");
    await reload(page);
    await erase(0);
    deepEqual(await firstTwo(), ["12", all.replace(6, "")]);
    await erase(73);
    deepEqual(await firstTwo(), ["12", all]);

    const first = PUZZLE.onlySolution()[0];
    await type(page, 1, `${first}`);
    await hintToItsEnd(page);
    await page.keyboard.press("h");
    deepEqual((await firstTwo())[1], all);

    // Marks that the player erased stay erased.
    await type(page, 0, "5");
    for (const index of [1, 0]) await erase(index);
    equal((await firstTwo())[1], "");
  }));

test("an address, a played draft and a new game each keep the game in progress", () =>
  inGame(async (page) => {
    const ways = [
      () => page.goto(pageUrl(hashOf(SMALL_TEXT))),
      async () => {
        await link(page, "Draw").click();
        await page.fill("#source", `title: Mine\n${SMALL_TEXT}`);
        await button(page, "Play it").click();
      },
      () => button(page, "New game").click(),
    ];
    await type(page, 0, "1");
    for (const leave of ways) {
      await leave();
      await button(page, "Go back to it").click();
      deepEqual(await digits(page), grid({ 0: 1 }));
    }
    await page.goto(pageUrl(hashOf(SMALL_TEXT)));
    await type(page, 1, "4");
    await reload(page);
    equal((await digits(page))[1], 4);
    await resume(page, /1 of 81 filled/);
    deepEqual(await digits(page), grid({ 0: 1 }));
    await page.goto(pageUrl(hashOf(SMALL_TEXT)));
    await cell(page, 1).getByText("4").waitFor();
  }));

test("a tab follows the same game, and a sleeping one does not overwrite it", () =>
  inGame(async (page) => {
    const [awake, asleep] = [await openTab(page), await openTab(page, missStorageEvents)];
    await type(page, 0, "1");
    await cell(awake, 0).getByText("1").waitFor();
    await type(awake, 40, "2");
    await isStored(asleep, '"40":2');
    await type(asleep, 80, "3");
    match(await asleep.textContent("#advice"), /another tab/);
    deepEqual(await digits(asleep), grid({ 0: 1, 40: 2 }));
    await type(asleep, 80, "3");
    await cell(page, 80).getByText("3").waitFor();
    await awake.goto(pageUrl(hashOf(SMALL_TEXT)));
    await type(awake, 0, "4");
    await reload(page);
    deepEqual(await digits(page), grid({ 0: 1, 40: 2, 80: 3 }));
  }));

test("a half-drawn puzzle outlasts a reload, its tab, and the next puzzle that is opened", () =>
  at("#draw", async (page) => {
    await cell(page, 0).click();
    await type(page, 1, "17");
    await page.focus("#source");
    await page.keyboard.press("Control+End");
    await page.keyboard.type("6: r1");
    const half = await page.inputValue("#source");
    await reload(page);
    equal(await page.inputValue("#source"), half);
    match(await label(page, 1), /cage 1: 17 in 2 cells/);
    const next = await openTab(page);
    await page.close();
    equal(await next.inputValue("#source"), half);
    await next.goto(pageUrl(hashOf("no puzzle")));
    await until(next, "#verdict", "cannot be read");
    await resume(next, /draft of 1 cage/);
    equal(await next.inputValue("#source"), half);
  }));

test("a save that fails is reported until one succeeds, and leaving asks first", () =>
  inGame(async (page) => {
    await fillStorage(page);
    await type(page, 0, "1");
    match(await alerts(page), /not saved/);
    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    equal((await asked).type(), "beforeunload");
    await (await asked).dismiss();
    await link(page, "Draw").click();
    await freeStorage(page);
    await page.fill("#source", "size: 4");
    equal(await alerts(page), "");
    await reload(page);
    await link(page, "Play").click();
    await cell(page, 0).getByText("1").waitFor();
  }));

test("unsaved moves and another tab's moves are both kept", () =>
  inGame(async (page) => {
    const other = await openTab(page);
    await fillStorage(page);
    await type(page, 0, "1");
    await freeStorage(other);
    await type(other, 40, "2");
    await isStored(page, '"40":2');
    await type(page, 80, "3");
    for (const tab of [page, other]) await reload(tab);
    deepEqual(await digits(page), grid({ 0: 1, 80: 3 }));
    deepEqual(await digits(other), grid({ 40: 2 }));
  }));

test("with storage turned off the games are kept in the page, under a warning", () =>
  at("#draw", async (page) => {
    const tab = await openTab(page, () => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get });
    });
    await tab.goto(pageUrl(hashOf(PUZZLE)));
    await type(tab, 0, "1");
    match(await alerts(tab), /not saved/);
    await tab.goto(pageUrl(hashOf(SMALL_TEXT)));
    await resume(tab, /1 of 81 filled/);
    deepEqual(await digits(tab), grid({ 0: 1 }));
  }));

test("each damaged save is reported, and kept until it is deleted", () =>
  inGame(async (page) => {
    const damaged = [
      RELEASED_TEXT.slice(0, 900),
      "null",
      saveOf({ history: undefined }),
      saveOf({ history: [{ entries: grid({ 0: 10 }) }] }),
      saveOf({ history: [{ entries: grid(), hidden: [[10]] }] }),
      saveOf({ json: SMALL_TEXT }),
    ];
    for (const [index, text] of damaged.entries())
      await store(page, RELEASED_KEY + (index ? `:${index}` : ""), text);
    await reload(page);
    await type(page, 0, "1");
    match(await alerts(page), /A save is damaged/);
    const rows = (await savedList(page)).locator("li", { hasText: "damaged" });
    page.on("dialog", (dialog) => dialog.accept());
    for (const text of damaged) {
      ok(await alerts(page));
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        rows.last().getByText("Download").click(),
      ]);
      equal(readFileSync(await file.path(), "utf8"), text);
      await rows.last().getByText("Delete").click();
    }
    equal(await alerts(page), "");
    await reload(page);
    deepEqual(await digits(page), grid({ 0: 1 }));
  }));
