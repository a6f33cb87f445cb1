// The board that both views use: the library's picture, over a grid of cells to fill and to shade.

/** @import { DigitSet, Puzzle } from "killer-sudoku-wasm" */
import { describeCells } from "./describe.js";
import { byId, make } from "./dom.js";
import { words } from "./words.js";

/**
 * @typedef {object} Look What a cell shows, beside the puzzle's clues.
 * @property {number | string} [digit]
 * @property {DigitSet} [marks]
 * @property {DigitSet} [struck] Those of the marks that a hint rules out.
 * @property {keyof typeof words.shades} [shade]
 * @property {string} [spoken] What a screen reader says for the digit or the marks.
 */

/** In the picture, a cell is this wide and the grid starts at 0, 0. */
const CELL = 60;
/** So much of the picture's margin is blank. */
const BLANK = 10;

/** @type {HTMLElement[]} */
export let cells = [];
export let side = 0;
/** @type {string[][]} */
let descriptions = [];

/** The cells outlive a change of puzzle, and with them the focus and any drag. */
function makeCells() {
  const numbers = Array.from({ length: side }, (_, index) => `${index + 1}`);
  const rows = numbers.map(() => numbers.map(() => make("div", { role: "gridcell" })));
  cells = rows.flat();
  byId("grid").role = "grid";
  byId("grid").replaceChildren(...rows.map((row) => make("div", { role: "row" }, ...row)));
  for (const id of ["rows", "columns"]) {
    byId(id).replaceChildren(...numbers.map((number) => make("span", {}, number)));
  }
  byId("board").style.setProperty("--side", `${side}`);
  byId("board").classList.toggle("large", side > 9);
  byId("zoom").hidden = side <= 9;
}

/** The page explains the rules that mark no cell, so the picture need not spell them out. */
function pictureOf(/** @type {Puzzle} */ puzzle) {
  const drawn = puzzle.clone();
  for (const [index, { kind, cells }] of [...puzzle.rules().entries()].reverse()) {
    if (!cells.length && kind !== "windoku") drawn.removeRule(index);
  }
  const svg = drawn.renderSvg();
  drawn.close();
  return svg;
}

/** Draws a puzzle's clues, and gives the notes from under its picture, too small to read there. */
export function drawPuzzle(/** @type {Puzzle} */ puzzle) {
  if (side !== puzzle.side) {
    side = puzzle.side;
    makeCells();
  }
  descriptions = describeCells(puzzle);
  // The library escapes all the text that it draws.
  byId("picture").innerHTML = pictureOf(puzzle);
  const picture = /** @type {SVGSVGElement} */ (byId("picture").firstElementChild);
  const notes = [...picture.querySelectorAll(".notes")].map((line) => line.textContent);
  for (const line of picture.querySelectorAll("title, .heading, .notes")) line.remove();

  const margin = -picture.viewBox.baseVal.x - BLANK;
  const width = side * CELL + 2 * margin;
  picture.setAttribute("viewBox", `${-margin} ${-margin} ${width} ${width}`);
  byId("board").style.setProperty("--margin", `${margin / width}`);
  return notes.join(" ");
}

/**
 * @param {number} cursor
 * @param {(cell: number) => Look} lookOf
 */
export function paintCells(cursor, lookOf) {
  for (const [cell, element] of cells.entries()) {
    const { digit, marks = [], struck = [], shade, spoken } = lookOf(cell);
    const small = marks.map((mark) => make(struck.includes(mark) ? "s" : "span", {}, `${mark}`));
    const contents = digit
      ? make("div", { className: "digit" }, `${digit}`)
      : make("div", { className: `marks ${marks.length > 4 ? "many" : ""}` }, ...small);
    contents.style.setProperty("--across", `${Math.ceil(marks.length / 2)}`);
    // A touch whose element is replaced under it is lost.
    if (element.innerHTML !== contents.outerHTML) element.replaceChildren(contents);
    element.dataset.shade = shade ?? "";
    element.tabIndex = cell === cursor ? 0 : -1;
    element.ariaSelected = `${cell === cursor}`;
    const phrases = [...descriptions[cell], spoken, shade && words.shades[shade]];
    element.ariaLabel = phrases.filter(Boolean).join(words.comma);
  }
}

/** Picks out some cells, over whatever they show. */
export function pickCells(/** @type {number[]} */ picked) {
  for (const [cell, element] of cells.entries()) {
    element.classList.toggle("picked", picked.includes(cell));
  }
  if (picked.length) revealCell(picked[0]);
}

/** Brings a cell to the middle of a zoomed board, and leaves the page where it is. */
export function revealCell(/** @type {number} */ cell) {
  const [from, to] = [byId("board"), cells[cell]].map((it) => it.getBoundingClientRect());
  byId("board").scrollBy(to.x - from.x - from.width / 2, to.y - from.y - from.height / 2);
}

export function toggleZoom() {
  byId("zoom").ariaPressed = `${byId("board").classList.toggle("zoomed")}`;
  revealCell(cells.findIndex((cell) => cell.tabIndex === 0));
}
