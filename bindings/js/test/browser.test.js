import { deepEqual, equal, match, ok } from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";
import { build, createServer, preview } from "vite";
import { onPage } from "./browser.js";
import { broken, loose, SMALL_TEXT } from "./fixtures.js";
import {
  button,
  cell,
  hintToItsEnd,
  inGame,
  label,
  pageUrl,
  quiet,
  reload,
  reloadWith,
  saved,
  urlOf,
  verdict,
} from "./page.js";

test("a game is played by keyboard, and survives a reload", () =>
  inGame(async (page, puzzle) => {
    match(await label(page, 10), /^Row 2, column 2, cage \d+: \d+ in \d cells, empty$/);
    await page.keyboard.type("p58p");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("5");
    match(await label(page, 0), /pencil marks 8$/);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("5");
    match(await label(page, 10), /5, mistake$/);
    await page.selectOption("#language", "zh-Hans");
    await reload(page);
    match(await label(page, 10), /5, mistake$/);
    equal(await page.inputValue("#language"), "zh-Hans");
    match(await page.textContent("#advice"), /\p{Script=Han}/u);
    await page.keyboard.type("uu");
    match(await label(page, 0), /pencil marks 5 8$/);
    const cage = puzzle.cages().findIndex(({ cells }) => cells.includes(0));
    const sets = puzzle.cageCombinations(cage, puzzle.givens()).map((set) => set.join("+"));
    deepEqual(await page.locator("#combinations span").allTextContents(), sets);
    await page.keyboard.press("Delete");
    match(await label(page, 0), /empty$/);
  }));

test("hints go from nudge to answer, mend a mistake and finish the game", () =>
  inGame(async (page, puzzle) => {
    const solution = puzzle.onlySolution();
    await page.keyboard.press("h");
    await button(page, "More").waitFor();
    match(await page.textContent("#advice"), /^Look /);
    ok(await page.locator("#game .area").count());
    equal(await page.locator("#game .target").count(), 0);
    await page.selectOption("#language", "zh-Hans");
    await cell(page, 0).click();
    await page.keyboard.press(`${(solution[0] % 9) + 1}`);
    await hintToItsEnd(page);
    match(await page.textContent("#advice p[lang=zh-Hans]"), /\p{Script=Han}/u);
    match(await label(page, 0), /hint target$/);
    await page.keyboard.press("h");
    match(await label(page, 0), /empty$/);
    await page.evaluate((digits) => {
      for (const [at, element] of document.querySelectorAll("#game [role=gridcell]").entries()) {
        element.click();
        if (at >= 3) document.querySelectorAll("#digits button")[digits[at] - 1].click();
      }
    }, solution);
    for (let left = 3; left > 0; left--) {
      await hintToItsEnd(page);
      await page.keyboard.press("h");
    }
    deepEqual((await saved(page)).history.at(-1).entries, solution);
    match(await page.textContent("#advice"), /^Solved/);
  }));

test("a phone plays by touch, at any level", () =>
  inGame(
    async (page) => {
      await cell(page, 80).tap();
      await button(page, "7").tap();
      match(await label(page, 80), /, 7/);
      ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
      const { y, height } = await button(page, "Hint").boundingBox();
      ok(y + height <= 640);
      await page.selectOption("#level", "expert");
      page.once("dialog", (dialog) => dialog.accept());
      await button(page, "New game").tap();
      await page.locator("#game [aria-label^='Row 9, column 9'][aria-label$=empty]").waitFor();
      equal(Puzzle.parse((await saved(page)).json).grade().value.difficulty, "expert");
    },
    { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  ));

test("a hint of many steps takes three presses", () =>
  inGame(async (page) => {
    const long = new Puzzle();
    for (let seed = 0; !(long.hint(long.givens()).value?.length > 5); seed++) {
      long.generate({ difficulty: "expert" }, seed);
    }
    const history = [{ entries: long.givens(), marks: Array(81).fill([]) }];
    await reloadWith(page, JSON.stringify({ json: long.write("json"), language: "en", history }));
    await cell(page, 0).click();
    await hintToItsEnd(page);
    const steps = long.hint(long.givens()).value;
    equal(await page.locator("#advice p").count(), steps.length);
    match(await label(page, steps.at(-1).placements[0].cell), /hint target$/);
  }));

const shaded = (page, name) =>
  page.$$eval(
    "#draft [role=cell]",
    (cells, wanted) =>
      cells.flatMap((element, index) => (element.className === wanted ? [index] : [])),
    name,
  );

test("a pasted puzzle gets its grade, its doubts, its conflict or its error", () =>
  onPage(pageUrl("#check"), async (page) => {
    const [puzzle, title] = [Puzzle.parse(SMALL_TEXT), "<img src=x> & </text><b>"];
    puzzle.setInfo("title", title);
    await verdict(page, puzzle.write("sudokupad"), "one solution, and is easy");
    equal(await page.textContent("#title"), title);
    equal(await page.locator("#check-view img, #check-view b").count(), 0);
    await verdict(page, loose().write("text"), "in the 7 shaded cells");
    deepEqual(await shaded(page, "doubt"), [2, 3, 9, 10, 11, 13, 15]);
    await verdict(page, broken().write("json"), broken().conflict().text);
    deepEqual(await shaded(page, "mistake"), [0, 1, 2, 3]);
    await verdict(page, "size: 4\n5: r1c1 r9c9", "line 2");
  }));

test("a pasted puzzle is judged with its rules, which are named and may be at fault", () =>
  onPage(pageUrl("#check"), async (page) => {
    const puzzle = loose();
    puzzle.addRule("little_killer", [8, 13], 5);
    await verdict(page, puzzle.write("json"), "It has one solution");
    match(await page.textContent("#notes"), /in force: little killer\./);
    const described = page.locator("#draft [role=cell]").nth(13);
    match(await described.getAttribute("aria-label"), /rule 1: little killer 5, cell 2 of 2$/);
    for (const kind of ["odd", "even"]) puzzle.addRule(kind, [15]);
    await verdict(page, puzzle.write("json"), "cannot hold together");
    deepEqual(await shaded(page, "mistake"), [15]);
  }));

test("a verdict of none or several says that rules in words were not used", () =>
  onPage(pageUrl("#check"), async (page) => {
    for (const [puzzle, ending] of [
      [loose(), "shaded cells"],
      [broken(), "cannot hold"],
    ]) {
      puzzle.setInfo("meta", JSON.stringify({ ruleset: "Knights differ." }));
      await verdict(page, puzzle.write("sudokupad"), ending);
      match(await page.textContent("#verdict"), /rules in words were not used/);
    }
    await page.selectOption("#language", "zh-Hans");
    await page.locator("#verdict", { hasText: "结论可能因此不同" }).waitFor();
  }));

test("a puzzle that takes many seconds leaves the page free, and can be stopped", () =>
  onPage(pageUrl("#check"), async (page) => {
    const slow = new Puzzle(4, 4);
    const digit = (at) => ((((at >> 4) % 4) * 4 + (at >> 6) + at) % 16) + 1;
    for (let top = 0; top < 256; top += top % 16 === 15 ? 49 : 1) {
      const cells = [top, top + 16, top + 32, top + 48];
      slow.addCage(
        cells.reduce((sum, at) => sum + digit(at), 0),
        cells,
      );
    }
    await verdict(page, slow.write("text"), "…");
    await button(page, "Stop").click();
    match(await page.textContent("#verdict"), /Stopped\.$/);
    await verdict(page, SMALL_TEXT, "one solution");
  }));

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
