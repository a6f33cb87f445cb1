// The library's picture of a puzzle, over a grid of cells to fill and to highlight.

/** @import { Puzzle } from "killer-sudoku-wasm" */
import { make } from "./dom.js";

/**
 * Draws the puzzle in an element, and gives its cells.
 * @param {HTMLElement} board
 * @param {Puzzle} puzzle
 * @param {"grid" | "table"} role A grid's cells take the focus, and a table's are only read.
 */
export function drawBoard(board, puzzle, role) {
  // The library escapes all the text that it draws.
  board.innerHTML = puzzle.renderSvg();
  const picture = /** @type {SVGSVGElement} */ (board.firstElementChild);
  picture.ariaHidden = "true";

  const cellRole = role === "grid" ? "gridcell" : "cell";
  const indices = [...Array(puzzle.side).keys()];
  const rows = indices.map(() => indices.map(() => make("div", { role: cellRole })));
  const lines = rows.map((row) => make("div", { role: "row" }, ...row));
  const grid = make("div", { role, className: "grid", ariaLabel: "Killer Sudoku" }, ...lines);

  // In the picture, a cell is 60 units wide and the grid starts at 0, 0.
  const { x, y, width, height } = picture.viewBox.baseVal;
  grid.style.left = `${(-100 * x) / width}%`;
  grid.style.top = `${(-100 * y) / height}%`;
  grid.style.width = `${(6000 * puzzle.side) / width}%`;
  board.prepend(grid);
  return rows.flat();
}

/**
 * Says, for a screen reader, where each cell is and what the picture shows there.
 * @param {Puzzle} puzzle
 */
export function describeCells(puzzle) {
  const { side } = puzzle;
  const phrases = puzzle.givens().map((given, cell) => {
    const place = `Row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;
    return given ? [place, `given ${given}`] : [place];
  });
  for (const [index, { sum, cells }] of puzzle.cages().entries()) {
    const cage = `cage ${index + 1}: ${sum ?? "no sum"} in ${cells.length}`;
    for (const cell of cells) phrases[cell].push(`${cage} ${cells.length > 1 ? "cells" : "cell"}`);
  }
  for (const [index, { kind, cells, value }] of puzzle.rules().entries()) {
    const rule = `rule ${index + 1}: ${inWords(kind)}${value ? ` ${value}` : ""}`;
    for (const [place, cell] of cells.entries()) {
      phrases[cell].push(`${rule}, cell ${place + 1} of ${cells.length}`);
    }
  }
  return phrases.map((parts) => parts.join(", "));
}

/**
 * Names the kinds of rule in force, if there are any. Some, such as anti-knight, mark no cell.
 * @param {Puzzle} puzzle
 */
export function describeRules(puzzle) {
  const kinds = new Set(puzzle.rules().map(({ kind }) => inWords(kind)));
  return kinds.size ? [`Further rules in force: ${[...kinds].join(", ")}.`] : [];
}

/** @param {string} kind */
const inWords = (kind) => kind.replaceAll("_", " ");
