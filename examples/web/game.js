// A game in progress. All but the puzzle is plain data, so it is saved as JSON.

import { DigitSet, Puzzle } from "killer-sudoku-wasm";

export const SIDE = 9;
/** Far more than any generated puzzle takes, and too few for a damaged one to freeze the page. */
const MOST_GUESSES = 100_000;

/**
 * @typedef {object} Position
 * @property {number[]} entries
 * @property {DigitSet[]} marks
 * @property {DigitSet[]} [hidden] The marks that entries have ruled out. A save may lack them.
 */

export class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {string} language That of hints and mistakes.
   * @param {Position[]} history Every position so far, for undoing.
   */
  constructor(
    puzzle,
    language,
    history = [{ entries: puzzle.givens(), marks: puzzle.givens().map(() => []) }],
  ) {
    this.puzzle = puzzle;
    this.history = history;
    this.language = language;
    puzzle.setLanguage(language);
  }

  /**
   * Reads what `write` gave, and throws if it is damaged.
   * @param {string} text
   */
  static parse(text) {
    const { json, language, history } = JSON.parse(text);
    const puzzle = Puzzle.parse(json);
    const caged = new Set(puzzle.cages().flatMap(({ cells }) => cells));
    if (puzzle.side !== SIDE || caged.size !== SIDE ** 2 || !history.length) {
      throw new Error("This is not a whole game.");
    }
    // The library refuses a position of the wrong shape, and a puzzle without one solution.
    for (const { entries, marks, hidden = marks } of history) {
      for (const sets of [marks, hidden]) puzzle.cageCombinations(0, entries, [...sets]);
    }
    puzzle.setGuessBudget(MOST_GUESSES);
    puzzle.onlySolution();
    puzzle.setGuessBudget(null);
    return new Game(puzzle, language, history);
  }

  write() {
    const { puzzle, language, history } = this;
    return JSON.stringify({ json: puzzle.write("json"), language, history });
  }

  /** @param {string} language */
  setLanguage(language) {
    this.puzzle.setLanguage(language);
    this.language = language;
  }

  get position() {
    return this.history[this.history.length - 1];
  }

  get isUnderWay() {
    return this.history.length > 1 && !this.puzzle.check(this.position.entries).finished;
  }

  /**
   * Enters digits as one move, where 0 empties a cell. The marks that they rule out are hidden, and
   * come back when no entry rules them out, so that a mistyped digit costs none.
   * @param {{ cell: number, digit: number }[]} changes
   */
  enter(changes) {
    const entries = [...this.position.entries];
    const entered = entries.map(() => 0);
    for (const { cell, digit } of changes) entries[cell] = entered[cell] = digit;
    const [allowed, spared] = [entries, entered].map((grid) => this.puzzle.pencilMarks(grid));
    const { marks: shown, hidden: before } = this.position;
    const all = shown.map((set, cell) => (before?.[cell] ?? []).reduce(DigitSet.with, set));
    // A mark that the player made in spite of an earlier entry stays.
    const marks = all.map((set, cell) =>
      set.filter((it) => (shown[cell].includes(it) ? spared : allowed)[cell].includes(it)),
    );
    const hidden = all.map((set, cell) => marks[cell].reduce(DigitSet.without, set));
    this.#play({ entries, marks, hidden });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleMark(cell, digit) {
    const { entries, marks, hidden } = this.position;
    if (entries[cell]) return;
    this.#play({
      entries,
      marks: marks.with(cell, DigitSet.toggle(marks[cell], digit)),
      hidden: hidden?.with(cell, DigitSet.without(hidden[cell], digit)),
    });
  }

  /**
   * Erases a cell's digit or, if it has none, its marks.
   * @param {number} cell
   */
  erase(cell) {
    const { entries, marks, hidden } = this.position;
    if (entries[cell]) this.enter([{ cell, digit: 0 }]);
    else this.#play({ entries, marks: marks.with(cell, []), hidden: hidden?.with(cell, []) });
  }

  undo() {
    if (this.history.length > 1) this.history.pop();
  }

  /** @param {Position} position */
  #play(position) {
    const look = (/** @type {Position} */ { entries, marks }) => JSON.stringify([entries, marks]);
    if (look(position) !== look(this.position)) this.history.push(position);
  }
}
