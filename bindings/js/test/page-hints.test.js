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
/** A step's last argument that names just one thing of a kind. */
const named = ({ messages }, kind) =>
  messages
    .filter((it) => it.depth !== "nudge")
    .flatMap((it) => it.arguments)
    .findLast((it) => it.kind === kind && it.values.length === 1);

const PUZZLE = generated({ difficulty: "hard" }, [3, 3], (puzzle) => {
  const steps = firstHint(puzzle);
  return steps.length > 2 && named(steps[0], "cages") && named(steps[0], "cells");
});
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

test("a name picks out its cells when it is tapped or pointed at, in each language", () =>
  at(
    hashOf(PUZZLE),
    async (page) => {
      await openHint(page);
      await page.click("#next");
      const picked = async (words, how) => {
        await page
          .locator("#advice .name", { hasText: RegExp(`^${words}$`, "i") })
          .first()
          [how]();
        return cellsThat(page, ".picked");
      };
      for (const language of ["en", "zh-Hans"]) {
        const puzzle = PUZZLE.clone();
        puzzle.setLanguage(language);
        const [step] = firstHint(puzzle);
        await page.selectOption("#language", language);
        await until(page, "#advice", step.text);
        const [cage, single] = [named(step, "cages"), named(step, "cells")];
        deepEqual(await picked(cage.words, "tap"), puzzle.cages()[cage.values[0]].cells);
        deepEqual(await picked(single.words, "hover"), single.values);
        await page.mouse.move(0, 0);
        deepEqual(await cellsThat(page, ".picked"), puzzle.cages()[cage.values[0]].cells);
      }
      await page.click("#next");
      deepEqual(await cellsThat(page, ".picked"), []);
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

test("a mark that a wrong digit hides is no mistake, and comes back with the others", () =>
  at(hashOf(SMALL_TEXT), async (page) => {
    const marks = [SOLUTION[0], SOLUTION[2]].sort().join("");
    await type(page, 0, `p${marks}p`);
    await type(page, 1, `${SOLUTION[0]}`);
    equal((await board(page))[0], `${SOLUTION[2]}`);
    await hintToItsEnd(page);
    await page.click("#apply");
    deepEqual((await board(page)).slice(0, 2), [marks, ""]);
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
