// A hint on the page can be followed. The library says what each step should show.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import { SMALL_TEXT, SOLUTION } from "./fixtures.js";
import {
  at,
  board,
  button,
  cell,
  cellsThat,
  digits,
  generated,
  hashOf,
  hintToItsEnd,
  PHONE,
  shaded,
  type,
  until,
} from "./page.js";

const firstHint = (puzzle) => puzzle.hint(puzzle.givens()).value;
const PUZZLE = generated({ difficulty: "expert" }, [3, 3], (it) => firstHint(it).length > 2);
const STEPS = firstHint(PUZZLE);

const sorted = (cells) => [...new Set(cells)].sort((one, other) => one - other);
const advice = (page) => page.locator("#advice p").first().textContent();

async function openHint(page) {
  await button(page, "Hint").click();
  await until(page, "#step-number", `Step 1 of ${STEPS.length}`);
}

test("a hint shows one step at a time, with its own cells, beside the board", async () => {
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    await at(
      hashOf(PUZZLE),
      async (page) => {
        const isInView = async (selector) => {
          const { x, y, width, height } = await page.locator(selector).boundingBox();
          return y >= 0 && x + width <= viewport.width && y + height <= viewport.height;
        };
        ok(await isInView("#hint"));
        ok((await page.locator("#grid").boundingBox()).width > 320);
        await openHint(page);
        deepEqual(await cellsThat(page, "[data-shade=placed], [data-shade=narrowed]"), []);
        for (const { text, roles } of STEPS) {
          await button(page, "Next").tap();
          equal(await advice(page), text);
          deepEqual(
            await cellsThat(page, ":not([data-shade=''])"),
            sorted(roles.map((it) => it.cell)),
          );
          ok((await isInView("#board")) && (await isInView("#card")));
        }
        await button(page, "Back").tap();
        equal(await advice(page), STEPS.at(-2).text);
        equal(await page.textContent("#rows"), "123456789");
      },
      { ...PHONE, viewport },
    );
  }
});

test("a name picks out its cells when it is pointed at, tapped or focused, in each language", () =>
  at(
    hashOf(PUZZLE),
    async (page) => {
      await openHint(page);
      const seen = new Set();
      for (const language of ["en", "zh-Hans"]) {
        const puzzle = PUZZLE.clone();
        puzzle.setLanguage(language);
        await page.selectOption("#language", language);
        await until(page, "#advice", language === "en" ? /^\P{Script=Han}+$/u : /\p{Script=Han}/u);
        for (const { text, messages } of firstHint(puzzle).slice(0, 3)) {
          await page.click("#next");
          for (const { kind, words, values } of messages.flatMap((it) => it.arguments)) {
            const [value] = values;
            const inHouse = (at) =>
              [Math.floor(at / 9), 100 + (at % 9), 200 + puzzle.regions()[at]].includes(value);
            const cells = {
              cells: () => values,
              cages: () => puzzle.cages()[value].cells,
              houses: () => [...Array(81).keys()].filter(inHouse),
            }[kind];
            const name = page.locator("#advice .name", { hasText: RegExp(`^${words}$`, "i") });
            const isSaid = text.toLowerCase().includes(words);
            if (!cells || values.length > 1 || !isSaid || seen.has(language + kind)) continue;
            if (kind === "cells" && !(await name.count())) continue;
            await name.first()[{ cells: "hover", cages: "tap", houses: "focus" }[kind]]();
            deepEqual(await cellsThat(page, ".picked"), cells());
            seen.add(language + kind);
          }
        }
        for (let step = 0; step < 3; step++) await page.click("#back");
        deepEqual(await cellsThat(page, ".picked"), []);
      }
      ok(seen.size >= 4, [...seen].join());
    },
    { hasTouch: true },
  ));

test("a hint stays while its steps are pencilled in, and the next one uses the marks", () =>
  at(hashOf(PUZZLE), async (page) => {
    await openHint(page);
    await button(page, "Next").click();
    const [{ cell: narrowed, digit }] = STEPS[0].eliminations;
    await page.keyboard.press("m");
    await type(page, narrowed, `p${digit}`);
    equal((await board(page))[narrowed], "123456789".replace(digit, ""));
    equal(await advice(page), STEPS[0].text);
    await button(page, "Pencil it in").click();
    equal(await advice(page), STEPS[1].text);
    const marks = (await board(page)).map((text) => [...text].map(Number));
    ok(STEPS[0].eliminations.every((it) => !marks[it.cell].includes(it.digit)));
    await button(page, "Close the hint").click();
    await button(page, "Hint").click();
    await button(page, "Next").click();
    const [next] = PUZZLE.hint(PUZZLE.givens(), { marks }).value;
    equal(await advice(page), next.text);
    ok(next.text !== STEPS[0].text);
  }));

test("wrong digits are red, and Apply erases them alone, as one move", () =>
  at(hashOf(SMALL_TEXT), async (page) => {
    // Each wrong digit repeats a right one.
    const entries = SOLUTION.with(15, 0).with(1, 1).with(8, 2);
    for (const [index, digit] of entries.entries()) if (digit) await type(page, index, `${digit}`);
    await hintToItsEnd(page);
    ok((await shaded(page, "mistake")).length);
    deepEqual(await shaded(page, "placed"), []);
    await page.click("#apply");
    deepEqual(await digits(page), entries.with(1, 0).with(8, 0));
    await page.keyboard.press("u");
    deepEqual(await digits(page), entries);
  }));

test("marks that lack their cell's digit are a mistake, unless they are only notes", () =>
  at(hashOf(SMALL_TEXT), async (page) => {
    await type(page, 0, "p23");
    await hintToItsEnd(page);
    deepEqual(await shaded(page, "mistake"), [0]);
    await page.keyboard.press("Escape");
    await page.check("#partial-marks");
    await cell(page, 0).click();
    await hintToItsEnd(page);
    deepEqual(await shaded(page, "mistake"), []);
    match(await page.textContent("#hint"), /Apply/);
  }));
