// A puzzle is drawn, typed or opened on the page, judged, and played.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";
import { loose, SMALL_TEXT, small } from "./fixtures.js";
import {
  at,
  board,
  button,
  cell,
  digits,
  generated,
  hintToItsEnd,
  label,
  PHONE,
  shaded,
  type,
  until,
  verdict,
} from "./page.js";

const NINE = generated({ difficulty: "medium" });
/** At a second each, these fit in two minutes. A key takes about half as long. */
const [MOST_GESTURES, MOST_KEYS] = [120, 180];

const drawn = async (page) => Puzzle.parse(await page.inputValue("#source"));
const cagesOf = (puzzle) =>
  puzzle
    .cages()
    .map(({ sum, cells }) => `${sum}: ${cells}`)
    .sort();

/** A way through all of a cage's cells from its first, which doubles back where it branches. */
function walk(cells, side) {
  const [path, left] = [[], new Set(cells)];
  const visit = (from) => {
    path.push(from);
    left.delete(from);
    for (const to of [
      from % side ? from - 1 : -1,
      (from + 1) % side ? from + 1 : -1,
      from + side,
      from - side,
    ]) {
      if (!left.has(to)) continue;
      visit(to);
      if (left.size) path.push(from);
    }
  };
  visit(cells[0]);
  return path;
}

const middles = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements
      .map((it) => it.getBoundingClientRect())
      .map((it) => ({ x: it.x + it.width / 2, y: it.y + it.height / 2 })),
  );

/** Each hand marks a cage and types its sum, and gives the number of actions that this took. */
const HANDS = {
  async mouse(page) {
    const places = await middles(page, "[role=gridcell]");
    return async (path, sum) => {
      for (const [step, { x, y }] of path.map((index) => places[index]).entries()) {
        await page.mouse.move(x, y);
        if (!step) await page.mouse.down();
      }
      await page.mouse.up();
      await page.keyboard.type(sum);
      return 1 + sum.length;
    };
  },
  async touch(page) {
    const [places, keys] = [
      await middles(page, "[role=gridcell]"),
      await middles(page, "#keypad *"),
    ];
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    return async (path, sum) => {
      const [first, ...rest] = path.map((index) => places[index]);
      await touch("touchStart", first);
      // A finger wavers before it sets out.
      for (const place of [{ ...first, x: first.x + 17 }, ...rest]) await touch("touchMove", place);
      await touch("touchEnd");
      for (const { x, y } of [...sum].map((figure) => keys.at(figure - 1)))
        await page.touchscreen.tap(x, y);
      return 1 + sum.length;
    };
  },
  keyboard: (page) => async (path, sum) => {
    const arrow = (step) => (Math.abs(step) > 1 ? ["Up", "Down"] : ["Left", "Right"])[+(step > 0)];
    const keys = [
      ...path.slice(1).map((to, step) => `Shift+Arrow${arrow(to - path[step])}`),
      ...sum,
    ];
    for (const key of keys) await page.keyboard.press(key);
    return keys.length;
  },
};

async function copy(page, hand, puzzle) {
  const drawCage = await HANDS[hand](page);
  let actions = 0;
  for (const { sum, cells } of puzzle.cages().sort((one, other) => one.cells[0] - other.cells[0])) {
    actions += await drawCage(walk(cells, puzzle.side), `${sum}`);
  }
  return actions;
}

for (const hand of Object.keys(HANDS)) {
  test(`a whole 9x9 is copied by ${hand} in few actions`, (context) =>
    at(
      "#draw",
      async (page) => {
        const actions = await copy(page, hand, NINE);
        context.diagnostic(`${actions} actions for ${NINE.cages().length} cages`);
        ok(actions <= (hand === "keyboard" ? MOST_KEYS : MOST_GESTURES));
        deepEqual(cagesOf(await drawn(page)), cagesOf(NINE));
        equal(await page.textContent("#tally"), "Total 405 of 405 · all caged");
        await until(page, "#verdict", "It has one solution. Medium");
      },
      hand === "touch" ? PHONE : {},
    ));
}

test("a drawn 6x6 is played, and hinted", () =>
  at("#draw", async (page) => {
    const six = generated({ difficulty: "easy" }, [2, 3]);
    await page.selectOption("#side", "6");
    await button(page, "New grid").click();
    await page.evaluate(() => scrollTo(0, 0));
    await copy(page, "mouse", six);
    await button(page, "Play it").click();
    await hintToItsEnd(page);
    const [placed] = await shaded(page, "placed");
    await page.keyboard.press("h");
    equal((await digits(page))[placed], six.onlySolution()[placed]);
  }));

test("a cage is tapped out, refused, changed, erased and brought back, and keeps its sign", () =>
  at("#draw", async (page) => {
    const cages = async () => cagesOf(await drawn(page));
    await page.fill("#source", "?: r2c1 r2c2\n9: r3c1 r3c2\ncage_greater: r2c1 r3c1");
    await cell(page, 0).click();
    await type(page, 1, "21");
    await until(page, "#verdict", "over 1,000 solutions");
    match(await page.textContent("#pen"), /2 cells cannot total 21/);
    await type(page, 2, "21");
    equal(await page.textContent("#tally"), "Total 30 of 405 · 74 cells uncaged");
    equal((await shaded(page, "uncaged")).length, 74);
    await type(page, 18, "8");
    await cell(page, 0).click();
    await cell(page, 3).click();
    await page.keyboard.press("Enter");
    deepEqual(await cages(), ["21: 0,1,2,3", "8: 18,19", "null: 9,10"]);
    equal((await drawn(page)).rules().length, 1);
    await cell(page, 2).click();
    await page.keyboard.press("Delete");
    deepEqual(await cages(), ["8: 18,19", "null: 9,10"]);
    for (const key of ["z", "z", "z", "y"]) await page.keyboard.press(`Control+${key}`);
    deepEqual(await cages(), ["21: 0,1,2", "8: 18,19", "null: 9,10"]);
  }));

test("the board stays up while text is half typed, and drawing does not replace that text", () =>
  at("#draw", async (page) => {
    const half = "size: 4\n5: r1c1 r1c2\n9: r1c3 r1";
    await verdict(page, half.slice(0, -11), "solutions");
    await verdict(page, half, "line 3");
    match(await label(page, 1), /cage 1: 5 in 2 cells/);
    await type(page, 15, "1");
    match(await page.textContent("#pen"), /Mend the text/);
    equal(await page.inputValue("#source"), half);
    const example = await page.textContent("pre");
    await verdict(page, example, "solutions");
  }));

test("a change on the board keeps the comments of the text", () =>
  at("#draw", async (page) => {
    const text = "# page 12\ntitle: No. #3\n3: r1c1 r1c2 # unsure\n// 17: r5c5 r5c6";
    await verdict(page, text, "solutions");
    await page.check("#diagonals");
    const lines = (await page.inputValue("#source")).split("\n");
    deepEqual(lines.slice(0, 4), ["# page 12", "# unsure", "// 17: r5c5 r5c6", "size: 9"]);
    equal((await drawn(page)).info("title"), "No. #3");
  }));

test("no solution is said first, and the likeliest typo is a button that mends it", () =>
  at("#draw", async (page) => {
    const mistyped = NINE.clone();
    const index = NINE.cages().findIndex(
      ({ sum, cells }) => NINE.sumCombinations(cells.length, sum + 1).length,
    );
    const { sum, cells } = NINE.cages()[index];
    mistyped.removeCage(index);
    mistyped.addCage(sum + 1, cells);
    await verdict(page, mistyped.write("text"), "Likeliest typo");
    match(await page.innerText("#words"), /^It has no solution\./);
    const [best] = mistyped.repair(0).suggestions;
    deepEqual(await shaded(page, "suspect"), best.cells);
    await page.click("#verdict button");
    await until(page, "#verdict", "It has one solution.");
    deepEqual(cagesOf(await drawn(page)), cagesOf(Puzzle.parse(best.json)));

    await verdict(page, "3: r1c1 r1c2\n4: r1c3 r1c4", "It has no solution.");
    await page.locator("#verdict .name").first().waitFor();
    deepEqual(await shaded(page, "suspect"), [0, 1, 2, 3]);
    equal(await page.locator("#verdict button").count(), 0);
  }));

test("several solutions are counted and shown, with the library's notes", () =>
  at("#draw", async (page) => {
    const text = `Rules: Knights differ.\n${loose().write("text")}`;
    await verdict(page, text, "It has 3 solutions. They differ in the 7 yellow cells.");
    deepEqual(await shaded(page, "doubt"), [2, 3, 9, 10, 11, 13, 15]);
    deepEqual((await board(page)).slice(0, 4), ["", "", "23", "23"]);
    match(await page.textContent("#verdict"), /rules in words were not used/);
    ok((await page.textContent("#about")).includes(Puzzle.read(text).notes[0].text.slice(1)));
  }));

test("a setter fills a drawn layout with sums, and copies it as text and as a link", () =>
  at(
    "#draw",
    async (page) => {
      const copied = async (name) => {
        await button(page, name).click();
        return page.evaluate(() => navigator.clipboard.readText());
      };
      await page.fill("#source", "size: 4");
      const drawCage = await HANDS.mouse(page);
      for (const { cells } of small().cages()) await drawCage(walk(cells, 4), "\n");
      await button(page, "Fill in the missing sums").click();
      await until(page, "#verdict", "It has one solution. Easy");
      const filled = Puzzle.parse(await copied("Copy text"));
      const shapes = (puzzle) => puzzle.cages().map(({ cells }) => cells);
      deepEqual(shapes(filled), shapes(small()));
      equal(filled.count(), 1);
      const address = await copied("Copy link");
      const shared = Puzzle.parse(decodeURIComponent(address.split("#puzzle=")[1]));
      deepEqual([shared.cages(), shared.info("solution")], [filled.cages(), ""]);
      await page.goto(address);
      await button(page, "Hint").waitFor();
      match(await label(page, 0), RegExp(`cage 1: ${filled.cages()[0].sum} in 2 cells, empty`));
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("a file opens however Windows saved it, and so does a paste anywhere", () =>
  at(
    "#draw",
    async (page) => {
      const text = `\ufefftitle: 杀手\n${SMALL_TEXT}\n`.replaceAll("\n", "\r\n");
      const utf16 = () => Buffer.from(text, "utf16le");
      for (const buffer of [Buffer.from(text), utf16(), utf16().swap16()]) {
        await button(page, "New grid").click();
        await page.setInputFiles("#file", { name: "a.txt", mimeType: "text/plain", buffer });
        await until(page, "#about", "杀手");
        deepEqual((await drawn(page)).cages(), small().cages());
      }
      await page.evaluate((it) => navigator.clipboard.writeText(it), NINE.write("sudokupad"));
      await page.keyboard.press("Control+v");
      await until(page, "#tally", "Total 405 of 405");
    },
    { permissions: ["clipboard-write"] },
  ));
