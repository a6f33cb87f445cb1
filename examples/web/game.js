// A game in progress: a puzzle, and the moves made in it. docs/page.md has its saved form.

/** @import { CellDigit, Step } from "killer-sudoku-wasm" */
import { DigitSet, Puzzle } from "killer-sudoku-wasm";

/**
 * @typedef {object} Position
 * @property {number[]} entries
 * @property {DigitSet[]} marks
 * @property {DigitSet[]} hidden The marks that entries have ruled out.
 */
/** @typedef {{ [Part in keyof Position]?: Record<number, Position[Part][0]> }} Move By cell. */

const PARTS = /** @type {const} */ (["entries", "marks", "hidden"]);

export class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {{ moves?: Move[], undone?: Move[], isGenerated?: boolean }} progress
   */
  constructor(puzzle, { moves = [], undone = [], isGenerated = false } = {}) {
    this.puzzle = puzzle;
    this.moves = moves;
    this.undone = undone;
    this.isGenerated = isGenerated;
    this.position = this.#replay();
  }

  /** Reads what `write` gave, or what release 0.2.0 saved. Gives undefined if that is damaged. */
  static parse(/** @type {string} */ text) {
    try {
      const { json, history, moves = history, undone = [], isGenerated } = JSON.parse(text);
      const puzzle = Puzzle.parse(json);
      if (!moves.concat(undone).every((/** @type {Move} */ move) => fits(move, puzzle.side)))
        return undefined;
      if (!history) return new Game(puzzle, { moves, undone, isGenerated });
      // Release 0.2.0 kept every position whole.
      const game = new Game(puzzle);
      for (const position of history) game.#play(position);
      return game;
    } catch {
      return undefined;
    }
  }

  write() {
    const { puzzle, moves, undone, isGenerated } = this;
    return JSON.stringify({ json: puzzle.write("json"), moves, undone, isGenerated });
  }

  get isFinished() {
    return this.puzzle.check(this.position.entries).finished;
  }

  /** Whether nothing of the player's would go with it. */
  get isDisposable() {
    const isUntouched = this.moves.length + this.undone.length === 0;
    return this.isGenerated && (isUntouched || this.isFinished);
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  enter(cell, digit) {
    if (!this.puzzle.givens()[cell]) this.#enter([{ cell, digit }], this.position.marks);
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleMark(cell, digit) {
    const { entries, marks, hidden } = this.position;
    if (entries[cell]) return;
    this.#play({
      marks: marks.with(cell, DigitSet.toggle(marks[cell], digit)),
      hidden: hidden.with(cell, DigitSet.without(hidden[cell], digit)),
    });
  }

  /** Gives its candidates to each empty cell that has no marks. */
  fillMarks() {
    const { entries, marks } = this.position;
    const candidates = this.puzzle.pencilMarks(entries);
    this.#play({ marks: marks.map((set, cell) => (set.length ? set : candidates[cell])) });
  }

  /** Erases a cell's digit or, if it has none, its marks. */
  erase(/** @type {number} */ cell) {
    const { entries, marks, hidden } = this.position;
    if (entries[cell]) this.enter(cell, 0);
    else this.#play({ marks: marks.with(cell, []), hidden: hidden.with(cell, []) });
  }

  /** Does what some steps of a hint say, as one move. */
  apply(/** @type {Step[]} */ steps) {
    let { entries, marks } = this.position;
    for (const step of steps)
      ({ entries, marks } = this.puzzle.applyStep(step, { entries, marks }));
    const digits = entries.map((digit, cell) => ({ cell, digit }));
    const changes = digits.filter(({ cell, digit }) => digit !== this.position.entries[cell]);
    // Marks that are wrong go altogether, but those under a wrong digit come back.
    const cleared = steps.flatMap((it) => it.erasures).filter((it) => !this.position.entries[it]);
    const hidden = this.position.hidden.map((set, cell) => (cleared.includes(cell) ? [] : set));
    this.#enter(changes, marks, hidden);
  }

  undo() {
    this.undone.push(...this.moves.splice(-1));
    this.position = this.#replay();
  }

  redo() {
    this.moves.push(...this.undone.splice(-1));
    this.position = this.#replay();
  }

  /**
   * The marks that the new digits rule out are hidden, and come back when no entry rules them out,
   * so that a mistyped digit costs none.
   * @param {CellDigit[]} changes
   * @param {DigitSet[]} shown
   */
  #enter(changes, shown, wasHidden = this.position.hidden) {
    const entries = [...this.position.entries];
    const entered = entries.map(() => 0);
    for (const { cell, digit } of changes) entries[cell] = entered[cell] = digit;
    const [allowed, spared] = [entries, entered].map((grid) => this.puzzle.pencilMarks(grid));
    const made = shown.map((set, cell) => wasHidden[cell].reduce(DigitSet.with, set));
    // A mark that the player made in spite of an earlier entry stays.
    const marks = made.map((set, cell) =>
      set.filter((it) => (shown[cell].includes(it) ? spared : allowed)[cell].includes(it)),
    );
    const hidden = made.map((set, cell) => marks[cell].reduce(DigitSet.without, set));
    this.#play({ entries, marks, hidden });
  }

  /** Records only the cells that change, since a long game would otherwise fill the storage. */
  #play(/** @type {Partial<Position>} */ next) {
    /** @type {Move} */
    const move = {};
    for (const part of PARTS) {
      const values = Object.entries(next[part] ?? []);
      const changed = values.filter(([cell, it]) => `${it}` !== `${this.position[part][+cell]}`);
      if (changed.length) move[part] = Object.fromEntries(changed);
    }
    if (!move.entries && !move.marks) return;
    this.moves.push(move);
    this.undone = [];
    this.position = this.#replay();
  }

  /** @returns {Position} */
  #replay() {
    const entries = this.puzzle.givens();
    const position = { entries, marks: entries.map(() => []), hidden: entries.map(() => []) };
    for (const move of this.moves) {
      for (const part of PARTS) Object.assign(position[part], move[part]);
    }
    return position;
  }
}

/**
 * @param {Move} move
 * @param {number} side
 */
function fits({ entries = {}, marks = {}, hidden = {} }, side) {
  const upTo = (/** @type {number} */ most) => (/** @type {number} */ value) =>
    Number.isInteger(value) && value >= 0 && value <= most;
  const cells = [entries, marks, hidden].flatMap(Object.keys).map(Number);
  const sets = [marks, hidden].flatMap(Object.values);
  return (
    cells.every(upTo(side ** 2 - 1)) &&
    Object.values(entries).every(upTo(side)) &&
    sets.every((set) => set.every(upTo(side)) && !set.includes(0))
  );
}

/** The marks as the player made them. A hint that lacked the hidden ones might call the rest wrong. */
export function marksMade(/** @type {Position} */ { marks, hidden }) {
  return marks.map((set, cell) => (set.length ? hidden[cell].reduce(DigitSet.with, set) : set));
}
