// The cage that is being drawn: its cells are marked, and then its sum is typed.

/** @import { Cage, Puzzle } from "killer-sudoku-wasm" */
/** @import { Draft } from "./draft.js" */

export class Pen {
  /** @type {Set<number>} */
  cells = new Set();
  typed = "";
  /** @type {Cage | undefined} The cage that it is changing, unless it draws a new one. */
  cage;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  /** What is typed, or else the sum that the cage had. A 0 stands for no sum. */
  get sum() {
    return this.typed ? Number(this.typed) || null : (this.cage?.sum ?? null);
  }

  get allowsRepeats() {
    return this.cage?.options.includes("repeats");
  }

  /** Whether no further figure could make a sum that fits, so that there is no need to wait. */
  get isSumWhole() {
    const { puzzle } = this.draft;
    // If a cell is missing, the complaint should be of the whole sum, not of its first figure.
    if (this.sum && this.typed.length === 1 && !this.canTotal(this.sum)) return false;
    const sums = [...Array((puzzle.side * (puzzle.side + 1)) / 2 + 1).keys()].map(String);
    const longer = sums.filter((sum) => sum !== this.typed && sum.startsWith(this.typed));
    return !longer.some((sum) => this.canTotal(Number(sum)));
  }

  canTotal(/** @type {number} */ sum) {
    return this.allowsRepeats || this.draft.puzzle.sumCombinations(this.cells.size, sum).length > 0;
  }

  /** Marks or unmarks a cell. One in another cage takes up that cage instead. */
  tap(/** @type {number} */ cell) {
    const other = this.#otherCageAt(cell);
    if (other) [this.cage, this.cells] = [other, new Set(other.cells)];
    else if (!this.cells.delete(cell)) this.cells.add(cell);
  }

  /** Marks a cell that a drag passes, but never takes one from another cage. */
  pass(/** @type {number} */ cell) {
    if (!this.#otherCageAt(cell)) this.cells.add(cell);
  }

  /** Puts the cage into the draft, or throws if the library refuses it. */
  close() {
    this.draft.edit((puzzle) => {
      const rules = puzzle.rules();
      this.#removeCage(puzzle);
      if (!this.cells.size) return;
      puzzle.addCage(this.sum, [...this.cells], this.cage?.options);
      // The signs beside the old cage went with it.
      const kept = new Set(puzzle.rules().map((rule) => JSON.stringify(rule)));
      const signs = rules.filter((rule) => !kept.has(JSON.stringify(rule)));
      for (const { kind, cells, value } of signs) puzzle.addRule(kind, cells, value);
    });
  }

  erase() {
    if (this.cage) this.draft.edit((puzzle) => this.#removeCage(puzzle));
  }

  #otherCageAt(/** @type {number} */ cell) {
    if (this.cage?.cells.includes(cell)) return undefined;
    return this.draft.puzzle.cages().find(({ cells }) => cells.includes(cell));
  }

  #removeCage(/** @type {Puzzle} */ puzzle) {
    const cages = puzzle.cages().map((cage) => JSON.stringify(cage));
    if (this.cage) puzzle.removeCage(cages.indexOf(JSON.stringify(this.cage)));
  }
}
