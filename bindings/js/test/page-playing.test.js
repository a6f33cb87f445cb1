// The page plays any puzzle, on any screen, in either language and theme.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";
import { broken, loose, SMALL_TEXT, SOLUTION, small } from "./fixtures.js";
import {
  alerts,
  at,
  board,
  button,
  cell,
  digits,
  generated,
  hashOf,
  hintToItsEnd,
  label,
  link,
  PHONE,
  reload,
  savedPuzzle,
  shaded,
  type,
  until,
} from "./page.js";

const NINE = generated({ difficulty: "easy" });

/** Takes a hint, which must enter one digit of the solution. */
async function takeHint(page, puzzle) {
  const before = await digits(page);
  await hintToItsEnd(page);
  const placed = await shaded(page, "placed");
  await page.keyboard.press("h");
  const solution = puzzle.onlySolution();
  ok(placed.length);
  deepEqual(
    await digits(page),
    before.map((digit, index) => (placed.includes(index) ? solution[index] : digit)),
  );
}

test("a game is played by keyboard, and the choices outlast a reload", () =>
  at(hashOf(NINE), async (page) => {
    match(await label(page, 10), /^Row 2, column 2, box 1, cage \d+: \d+ in \d cells, empty$/);
    const cage = NINE.cages().findIndex(({ cells }) => cells.includes(0));
    const sets = NINE.cageCombinations(cage, NINE.givens()).map((set) => set.join("+"));
    deepEqual(await page.locator("#combinations span").allTextContents(), sets);
    await page.keyboard.type("p58p");
    for (const key of ["ArrowRight", "5", "ArrowDown", "5", "p"]) await page.keyboard.press(key);
    match(await label(page, 0), /pencil marks 8/);
    await page.selectOption("#level", "expert");
    await page.keyboard.press("Control+z");
    await reload(page);
    equal(await page.inputValue("#level"), "expert");
    equal(await page.getAttribute("#pencil", "aria-pressed"), "true");
    equal(await cell(page, 10).getAttribute("aria-selected"), "true");
    await page.keyboard.press("Control+Shift+z");
    match(await label(page, 10), /, 5, mistake$/);
    await page.keyboard.type("uu");
    match(await label(page, 0), /pencil marks 5 8$/);
    await page.keyboard.press("m");
    deepEqual((await board(page)).slice(0, 2), ["58", "123456789"]);
  }));

test("a phone starts each kind of new game, and plays it by touch", () =>
  at(
    "",
    async (page) => {
      await savedPuzzle(page);
      const kinds = {
        "Greater-Than": (puzzle) => puzzle.rules().some(({ kind }) => kind.startsWith("cage_")),
        "Killer-X": (puzzle) => puzzle.diagonals().length === 2,
        "6×6": (puzzle) => puzzle.side === 6,
      };
      await page.selectOption("#level", "medium");
      for (const [kind, isOfKind] of Object.entries(kinds)) {
        await page.selectOption("#kind", { label: kind });
        await button(page, "1").tap();
        await button(page, "New game").tap();
        await until(page, "#advice", "Your last game is saved");
        const puzzle = await savedPuzzle(page);
        ok(isOfKind(puzzle), kind);
        equal(puzzle.grade().value.difficulty, "medium");
        await takeHint(page, puzzle);
      }
      await cell(page, 35).tap();
      await button(page, "6").tap();
      equal((await digits(page))[35], 6);
      equal(await page.locator("#keypad button").count(), 6);
    },
    PHONE,
  ));

test("a zero killer and a jigsaw with givens are hinted", () =>
  at("#draw", async (page) => {
    const zero = NINE.clone();
    zero.reduce("hard", 1);
    const jigsaw = generated({ difficulty: "easy", jigsaw: true, givens: 2 }, [2, 3]);
    await page.goto(page.url().replace("#draw", hashOf(zero)));
    const bare = zero
      .givens()
      .findIndex((_, at) => !zero.cages().some((it) => it.cells.includes(at)));
    await cell(page, bare).click();
    equal(await page.textContent("#combinations"), "");
    await takeHint(page, zero);
    await page.goto(page.url().replace("#play", hashOf(jigsaw)));
    const given = jigsaw.givens().findIndex(Boolean);
    await type(page, given, `${(jigsaw.givens()[given] % 6) + 1}`);
    equal(await page.getAttribute("#undo", "aria-disabled"), "true");
    const withFirst = jigsaw.regions().lastIndexOf(jigsaw.regions()[0]);
    match(await label(page, withFirst), /^Row \d, column \d, the region at r1c1, /);
    await takeHint(page, jigsaw);
  }));

test("a 16x16 takes digits above 9, is zoomed on a phone, and is hinted", () => {
  const large = generated({ difficulty: "easy" }, [4, 4]);
  return at(
    hashOf(large),
    async (page) => {
      // However slow the machine, the two figures count as typed together.
      await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
      await type(page, 0, "12");
      await type(page, 20, "g");
      await type(page, 40, "1");
      await cell(page, 255).tap();
      await button(page, "10").tap();
      const entered = await digits(page);
      deepEqual(
        [0, 20, 40, 255].map((index) => entered[index]),
        [12, 16, 1, 10],
      );
      await page.keyboard.type("uuuu");
      ok((await digits(page)).every((digit) => !digit));
      await button(page, "Zoom").tap();
      ok((await cell(page, 255).boundingBox()).width > 44);
      ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
      await takeHint(page, large);
    },
    PHONE,
  );
});

test("hints finish a game", () =>
  at(hashOf(SMALL_TEXT), async (page) => {
    while ((await digits(page)).includes(0)) await takeHint(page, small());
    deepEqual(await digits(page), SOLUTION);
    match(await page.textContent("#advice"), /^Solved/);
  }));

test("a shared puzzle stays text, and one that is faulty says so", () => {
  const [puzzle, title] = [small(), "<img src=x> & </text><b>"];
  puzzle.setInfo("title", title);
  puzzle.setInfo("meta", JSON.stringify({ ruleset: title, difficulty: "constructor" }));
  return at(hashOf(puzzle), async (page) => {
    const open = (hash) => page.goto(page.url().replace(/#.*/, hash));
    equal(await page.textContent("#about b"), title);
    await page.click("#saved summary");
    await until(page, "#saved-list", title);
    equal(await page.locator("img, b b").count(), 0);
    await open(hashOf(loose()));
    await until(page, "#advice", "several solutions");
    await open(hashOf(broken()));
    await until(page, "#advice", "no solution");
    await open("#puzzle=size%3A%204%E4");
    await until(page, "#failure", "damaged or cut short");
    await open(hashOf("a".repeat(500_000)));
    await until(page, "#failure", "100,000 characters");
    await open(hashOf("size: 4\n5: r1c1 r9c9"));
    await until(page, "#verdict", "line 2");
    equal(await alerts(page), "");
  });
});

test("long work shows its time, leaves the page free, and can be stopped", () =>
  at("#draw", async (page) => {
    const silent = (route) => route.fulfill({ contentType: "text/javascript", body: "for (;;);" });
    await page.context().route("**/browser-worker.js", silent);
    await page.goto(page.url().replace("#draw", hashOf(SMALL_TEXT)));
    await until(page, "#work", /Checking the puzzle…\s*[1-9]\d* s/);
    await type(page, 0, "1");
    equal((await digits(page))[0], 1);
    await button(page, "Stop").click();
    await until(page, "#work", "Stopped.");
  }));

test("the page says that it is loading, and that the module or a worker failed, until it recovers", () =>
  at("#draw", async (page) => {
    const context = page.context();
    const held = new Promise((resolve) => context.route("**/killer.wasm", resolve, { times: 1 }));
    await page.reload({ waitUntil: "commit" });
    const request = await held;
    await until(page, "#loading", "Loading…");
    await request.fulfill({ status: 503 });
    await until(page, "#failure", /could not be loaded.*503/);
    await context.route("**/browser-worker.js", (route) => route.abort());
    await button(page, "Try again").click();
    await cell(page, 0).waitFor();
    equal(await page.locator("#alerts p:visible").count(), 0);
    await link(page, "Play").click();
    await until(page, "#work", "The background worker failed.");
    await context.unroute("**/browser-worker.js");
    await button(page, "Try again").click();
    await savedPuzzle(page);
    await page.locator("#work").waitFor({ state: "hidden" });
  }));

test("the whole page starts in the browser's language, and keeps a choice of another", () =>
  at(
    hashOf(SMALL_TEXT),
    async (page) => {
      const english = async () => {
        const labels = await page.$$eval("[aria-label]", (all) => all.map((it) => it.ariaLabel));
        const text = [await page.title(), await page.innerText("body"), ...labels].join(" ");
        return [...new Set(text.match(/[A-Za-z]{3,}/g))].filter((word) => word !== "JSON");
      };
      await hintToItsEnd(page);
      deepEqual(await english(), ["English"]);
      match(await page.innerText("#panel"), /模型翻译/);
      await button(page, "编辑此题").click();
      await until(page, "#verdict", "所用技巧");
      deepEqual(await english(), ["English"]);
      await link(page, "游戏").click();
      await page.selectOption("#language", "en");
      await until(page, "#advice", /^[^\p{Script=Han}]+$/u);
      await reload(page);
      equal(await page.getAttribute("html", "lang"), "en");
    },
    { locale: "zh-CN" },
  ));

test("the dark theme is the browser's at first, and dots keep their colours in it", () => {
  const puzzle = Puzzle.parse("size: 4\n3: r1c1 r1c2\nwhite_dot: r2c1 r2c2\nblack_dot: r3c1 r3c2");
  return at(
    hashOf(puzzle),
    async (page) => {
      const lightness = (selector) =>
        page
          .locator(selector)
          .last()
          .evaluate((it) => Number(getComputedStyle(it).fill.match(/\d+/)[0]));
      deepEqual([await lightness(".white_dot"), await lightness(".black_dot")], [255, 0]);
      ok((await lightness(".sum")) > 200);
      match(await page.textContent("#about"), /White dot: .*Black dot: /);
      match(await label(page, 5), /rule 1: White dot, cell 2 of 2/);
      await button(page, "Dark theme").click();
      await reload(page);
      ok((await lightness(".sum")) < 50);
    },
    { colorScheme: "dark" },
  );
});
