// A game in progress. All but the puzzle is plain data, so it is saved as JSON.

import { DigitSet, Puzzle } from "killer-sudoku-wasm";

/** @typedef {{ entries: number[], marks: DigitSet[] }} Position */

const KEY = "killer-sudoku-game";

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

  /** Gives undefined if none was saved, or it is damaged, or the browser allows no storage. */
  static load() {
    try {
      const { json, language, history } = JSON.parse(localStorage.getItem(KEY) ?? "");
      const game = new Game(Puzzle.parse(json), language, history);
      // The library refuses a position of the wrong shape.
      for (const { entries, marks } of [game.position, ...game.history]) {
        game.puzzle.cageCombinations(0, entries, [...marks]);
      }
      return game;
    } catch {
      return undefined;
    }
  }

  save() {
    const saved = {
      json: this.puzzle.write("json"),
      language: this.language,
      history: this.history,
    };
    try {
      localStorage.setItem(KEY, JSON.stringify(saved));
    } catch (error) {
      console.warn("The game cannot be saved.", error);
    }
  }

  /** @param {string} language */
  setLanguage(language) {
    this.puzzle.setLanguage(language);
    this.language = language;
    this.save();
  }

  get position() {
    return this.history[this.history.length - 1];
  }

  /**
   * Enters a digit, and erases the marks that it rules out.
   * @param {number} cell
   * @param {number} digit
   */
  enter(cell, digit) {
    const entries = this.position.entries.with(cell, digit);
    const alone = entries.map((_, other) => (other === cell ? digit : 0));
    const allowed = this.puzzle.pencilMarks(alone);
    const marks = this.position.marks.map((set, at) =>
      set.filter((it) => allowed[at].includes(it)),
    );
    this.#play({ entries, marks });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleMark(cell, digit) {
    const { entries, marks } = this.position;
    if (!entries[cell])
      this.#play({ entries, marks: marks.with(cell, DigitSet.toggle(marks[cell], digit)) });
  }

  /** @param {number} cell */
  erase(cell) {
    const { entries, marks } = this.position;
    this.#play({ entries: entries.with(cell, 0), marks: marks.with(cell, []) });
  }

  undo() {
    if (this.history.length > 1) this.history.pop();
    this.save();
  }

  /** @param {Position} position */
  #play(position) {
    if (JSON.stringify(position) !== JSON.stringify(this.position)) this.history.push(position);
    this.save();
  }
}
