// The page loses none of a player's work, and says so when it cannot save it.

import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";
import { onPage } from "./browser.js";
import { SMALL_TEXT } from "./fixtures.js";
import {
  button,
  cell,
  hintToItsEnd,
  inGame,
  label,
  pageUrl,
  reload,
  reloadWith,
  saved,
  verdict,
} from "./page.js";

const RELEASED_TEXT = readFileSync(
  `${process.env.KILLER_ROOT}/tests/release/0.2/saved-game.json`,
  "utf8",
);
const RELEASED = JSON.parse(RELEASED_TEXT);
const SOLUTION = Puzzle.parse(RELEASED.json).onlySolution();

const grid = (digits = {}) => Object.assign(Array(81).fill(0), digits);
const noMarks = Array(81).fill([]);
const saveOf = (changes) => JSON.stringify({ ...RELEASED, ...changes });
const saveAt = (entries, marks = noMarks) => saveOf({ history: [{ entries, marks }] });

const board = (page) => page.locator("#game [role=gridcell]").allTextContents();
const digits = async (page) => (await board(page)).map(Number);
const warnings = async (page) =>
  (await page.locator("[role=alert]:visible").allTextContents()).join(" ");

async function type(page, index, keys) {
  await cell(page, index).click();
  await page.keyboard.type(keys);
}

async function openTab(page, prepare) {
  const tab = await page.context().newPage();
  if (prepare) await tab.addInitScript(prepare);
  await tab.goto(page.url());
  await tab.locator("#digits button").last().waitFor({ state: "attached" });
  return tab;
}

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

async function downloaded(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download it").click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}

test("a game that 0.2.0 saved opens whole", () =>
  inGame(async (page) => {
    await reloadWith(page, RELEASED_TEXT);
    equal(await warnings(page), "");
    deepEqual(
      [await page.inputValue("#level"), await page.inputValue("#language")],
      ["hard", "en"],
    );
    for (const [index, { sum, cells }] of JSON.parse(RELEASED.json).cages.entries()) {
      for (const at of cells) match(await label(page, at), RegExp(`cage ${index + 1}: ${sum} in`));
    }
    for (const entries of [{ 6: 2, 33: 3, 56: 7 }, { 6: 2, 56: 7 }, { 6: 2 }, {}]) {
      deepEqual(await digits(page), grid(entries));
      await page.keyboard.press("u");
    }
    await reloadWith(page, saveAt(grid({ 0: 5 }), noMarks.with(1, [5, 8])));
    await type(page, 80, "5");
    match(await label(page, 1), /pencil marks 5 8$/);
  }));

test("Apply erases the wrong digits alone, as one move", () =>
  inGame(async (page) => {
    // The first wrong digit spoils a cage of six, and each repeats a right one.
    const entries = SOLUTION.with(40, 0).with(63, SOLUTION[64]).with(2, SOLUTION[8]);
    await reloadWith(page, saveAt(entries));
    await hintToItsEnd(page);
    equal(await page.locator("#game .target").count(), 2);
    for (const at of [2, 63]) match(await label(page, at), /hint target$/);
    await button(page, "Apply").click();
    deepEqual(await digits(page), entries.with(63, 0).with(2, 0));
    await page.keyboard.press("u");
    deepEqual(await digits(page), entries);
  }));

test("pencil marks come back when the digit that ruled them out is gone", () =>
  inGame(async (page) => {
    const firstTwo = async () => (await board(page)).slice(0, 2);
    const wrong = SOLUTION[1];
    const all = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    const without = (digit) => all.join("").replace(digit, "");
    await reloadWith(page, saveAt(grid(), noMarks.with(0, [1, 2]).with(1, all)));
    await type(page, 0, "5");
    deepEqual(await firstTwo(), ["5", without(5)]);
    await type(page, 0, "6");
    deepEqual(await firstTwo(), ["6", without(6)]);
    await type(page, 73, "6");
    await reload(page);
    await page.keyboard.press("Delete");
    deepEqual(await firstTwo(), ["12", without(6)]);
    await cell(page, 73).click();
    await page.keyboard.press("Delete");
    deepEqual(await firstTwo(), ["12", all.join("")]);

    await type(page, 0, `${wrong}`);
    await hintToItsEnd(page);
    await button(page, "Apply").click();
    deepEqual(await firstTwo(), ["12", all.join("")]);

    // Marks that the player erased stay erased.
    await type(page, 0, "5");
    for (const at of [1, 0]) {
      await cell(page, at).click();
      await page.keyboard.press("Delete");
    }
    deepEqual(await firstTwo(), ["12", ""]);
  }));

test("a tab follows the newer game, and a sleeping one does not overwrite it", () =>
  inGame(async (page) => {
    const [awake, asleep] = [await openTab(page), await openTab(page, missStorageEvents)];
    await type(page, 0, "1");
    await cell(awake, 0).getByText("1").waitFor();
    await type(awake, 40, "2");
    await asleep.waitForFunction(() => JSON.parse(localStorage["killer-sudoku-game"]).history[2]);
    await type(asleep, 80, "3");
    match(await asleep.textContent("#advice"), /another tab/);
    deepEqual(await digits(asleep), grid({ 0: 1, 40: 2 }));
    await type(asleep, 80, "3");
    await cell(page, 80).getByText("3").waitFor();
    await reload(page);
    deepEqual(await digits(page), grid({ 0: 1, 40: 2, 80: 3 }));
  }));

test("New game asks before it replaces moves that were made meanwhile, or in another tab", () =>
  inGame(async (page) => {
    const { json } = await saved(page);
    const asleep = await openTab(page, missStorageEvents);
    const answer = async (tab, reply, press) => {
      await Promise.all([tab.waitForEvent("dialog").then((dialog) => dialog[reply]()), press()]);
    };
    const moveMeanwhile = () =>
      page.evaluate(() => {
        for (const selector of ["#new-game", "#digits button"])
          document.querySelector(selector).click();
      });
    await answer(page, "dismiss", moveMeanwhile);
    await asleep.waitForFunction(() => JSON.parse(localStorage["killer-sudoku-game"]).history[1]);
    await answer(asleep, "dismiss", () => button(asleep, "New game").click());
    for (const tab of [page, asleep]) deepEqual(await digits(tab), grid({ 0: 1 }));
    equal((await saved(page)).json, json);
    await page.keyboard.press("u");
    await answer(page, "accept", moveMeanwhile);
    await page.locator("#game [aria-label^='Row 1, column 1'][aria-label$=empty]").waitFor();
    notEqual((await saved(page)).json, json);
  }));

test("the text in Check outlives a reload and its tab, and each tab keeps its own", () =>
  onPage(pageUrl("#check"), async (page) => {
    await verdict(page, SMALL_TEXT, "one solution");
    const second = await openTab(page);
    await second.locator("#verdict", { hasText: "one solution" }).waitFor();
    await page.fill("#source", "17: r1c1 r1");
    for (const tab of [page, second]) await tab.reload();
    equal(await page.inputValue("#source"), "17: r1c1 r1");
    equal(await second.inputValue("#source"), SMALL_TEXT);
    await page.close();
    equal(await (await openTab(second)).inputValue("#source"), "17: r1c1 r1");
    await second.getByRole("link", { name: "Play" }).click();
    await reload(second);
    await second.getByRole("link", { name: "Check" }).click();
    await second.locator("#verdict", { hasText: "one solution" }).waitFor();
  }));

test("a save that fails is reported until one succeeds, and leaving asks first", () =>
  inGame(async (page) => {
    await fillStorage(page);
    await type(page, 0, "1");
    match(await warnings(page), /This game is not saved/);
    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    equal((await asked).type(), "beforeunload");
    await (await asked).dismiss();
    await page.getByRole("link", { name: "Check" }).click();
    await page.fill("#source", SMALL_TEXT);
    match(await warnings(page), /The text in Check is not saved/);
    await freeStorage(page);
    await page.fill("#source", "size: 4");
    await page.getByRole("link", { name: "Play" }).click();
    await type(page, 40, "2");
    equal(await warnings(page), "");
    await reload(page);
    deepEqual(await digits(page), grid({ 0: 1, 40: 2 }));
  }));

test("unsaved moves and another tab's game do not replace each other", () =>
  inGame(async (page) => {
    const other = await openTab(page);
    await fillStorage(page);
    await type(page, 0, "1");
    await freeStorage(other);
    await type(other, 40, "2");
    await page.waitForFunction(() => JSON.parse(localStorage["killer-sudoku-game"]).history[1]);
    await type(page, 80, "3");
    match(await warnings(page), /not saved\. Another tab/);
    deepEqual(await digits(page), grid({ 0: 1, 80: 3 }));
    await reload(page);
    deepEqual(await digits(page), grid({ 40: 2 }));
  }));

test("with storage turned off the game is played, under a warning", () =>
  inGame(async (page) => {
    const tab = await openTab(page, () => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get });
    });
    await type(tab, 0, "1");
    deepEqual(await digits(tab), grid({ 0: 1 }));
    match(await warnings(tab), /This game is not saved/);
  }));

test("each damaged save is reported, and kept until it is discarded", () =>
  inGame(async (page) => {
    const damaged = [
      RELEASED_TEXT.slice(0, 900),
      "null",
      saveOf({ history: undefined }),
      saveOf({ history: [] }),
      saveOf({ history: [{ entries: [1] }, ...RELEASED.history] }),
      saveOf({ history: [{ entries: grid(), marks: noMarks, hidden: [[10]] }] }),
      saveOf({ json: RELEASED.json.replace('"sum":21', '"sum":22') }),
      saveOf({ json: RELEASED.json.replace(',{"sum":11,"cells":[79,80]}', "") }),
      saveOf({ json: SMALL_TEXT }),
    ];
    for (const save of damaged) await reloadWith(page, save);
    await type(page, 0, "1");
    await reload(page);
    deepEqual(await digits(page), grid({ 0: 1 }));
    match(await warnings(page), /A saved game is damaged/);
    deepEqual((await downloaded(page)).split("\n"), damaged);
    await button(page, "Discard it").click();
    equal(await warnings(page), "");
    await reload(page);
    equal(await warnings(page), "");
  }));

test("a damaged save stays where it is while there is no room to move it", () =>
  inGame(async (page) => {
    const damaged = RELEASED_TEXT.slice(0, -20);
    await page.evaluate((text) => localStorage.setItem("killer-sudoku-game", text), damaged);
    await fillStorage(page);
    await reload(page);
    await type(page, 0, "1");
    match(await warnings(page), /not saved.*damaged/s);
    equal(await downloaded(page), damaged);
    equal(await page.evaluate(() => localStorage["killer-sudoku-game"]), damaged);
    await button(page, "Discard it").click();
    await freeStorage(page);
    await type(page, 40, "2");
    ok((await saved(page)).history[2]);
    equal(await warnings(page), "");
  }));
