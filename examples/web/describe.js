// A puzzle in words.

/** @import { Difficulty, Puzzle } from "killer-sudoku-wasm" */
import { english, make, paragraph } from "./dom.js";
import { words } from "./words.js";

/** @type {(cell: number, side: number) => string} */
export const cellName = (cell, side) => `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;

/** Says, for a screen reader, where each cell is and what the picture shows there. */
export function describeCells(/** @type {Puzzle} */ puzzle) {
  const { side } = puzzle;
  const regions = puzzle.regions();
  // Nothing numbers a jigsaw's regions, so each goes by its first cell, as it does in a hint.
  const isJigsaw = "regions" in JSON.parse(puzzle.write("json"));
  const nameRegion = (/** @type {number} */ region) =>
    isJigsaw ? words.region(cellName(regions.indexOf(region), side)) : words.box(region + 1);
  const phrases = puzzle.givens().map((given, cell) => {
    const place = words.place(Math.floor(cell / side) + 1, (cell % side) + 1);
    return [place, regions[cell] < 0 ? "" : nameRegion(regions[cell]), words.given(given)];
  });
  for (const [index, { sum, cells }] of puzzle.cages().entries()) {
    for (const cell of cells) phrases[cell].push(words.inCage(index + 1, sum, cells.length));
  }
  for (const [index, { kind, cells, value }] of puzzle.rules().entries()) {
    const name = `${words.rules[kind][0]} ${value ?? ""}`.trim();
    for (const [place, cell] of cells.entries()) {
      phrases[cell].push(words.inRule(index + 1, name, place + 1, cells.length));
    }
  }
  return phrases;
}

/** The title, the author and the level, as far as it states them. */
export function caption(/** @type {Puzzle} */ puzzle) {
  /** @type {Difficulty} */
  const level = JSON.parse(puzzle.info("meta") || "{}").difficulty;
  const isKnown = typeof level === "string" && Object.hasOwn(words.levels, level);
  const names = [puzzle.info("title"), puzzle.info("author")].map((name) => name.slice(0, 160));
  return [...names, isKnown && words.levels[level]].filter(Boolean).join(" · ");
}

/**
 * A paragraph for the caption, for each kind of further rule, and for each of the library's notes.
 * @param {Puzzle} puzzle
 * @param {string[]} notes
 */
export function describePuzzle(puzzle, notes) {
  const rules = [...new Set(puzzle.rules().map(({ kind }) => words.rules[kind]))];
  const title = caption(puzzle);
  const [diagonal, second] = puzzle.diagonals();
  if (diagonal) rules.unshift(words.diagonals[second ? "both" : diagonal]);
  return [
    paragraph(...(title ? [make("b", {}, title)] : [])),
    ...rules.map(([name, meaning]) => paragraph(make("b", {}, name + words.colon), meaning)),
    ...notes.filter(Boolean).map((note) => paragraph(english(note))),
  ];
}
