// A puzzle that is being drawn or typed. Its text is the truth, and the board shows the last
// version that could be read.

/** @import { Note } from "killer-sudoku-wasm" */
import { KillerError, Puzzle } from "killer-sudoku-wasm";

export class Draft {
  text = "";
  /** @type {Note[]} */
  notes = [];
  /** Why the text cannot be read, if it cannot. */
  error = "";
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  undone = [];

  /** @param {string} text */
  constructor(text, puzzle = new Puzzle()) {
    this.puzzle = puzzle;
    this.#read(text);
  }

  /** Reads what `write` gave. Gives undefined if that is damaged. */
  static parse(/** @type {string} */ saved) {
    try {
      const { text, json } = JSON.parse(saved);
      return new Draft(text, Puzzle.parse(json));
    } catch {
      return undefined;
    }
  }

  write() {
    return JSON.stringify({ text: this.text, json: this.puzzle.write("json") });
  }

  get isBlank() {
    const { puzzle } = this;
    const clues = [...puzzle.cages(), ...puzzle.rules(), ...puzzle.givens().filter(Boolean)];
    return !clues.length;
  }

  /** The cells that are in no cage. */
  get uncaged() {
    const caged = new Set(this.puzzle.cages().flatMap(({ cells }) => cells));
    return [...this.puzzle.givens().keys()].filter((cell) => !caged.has(cell));
  }

  /**
   * @param {string} text
   * @param {boolean} joinsLast Whether one undo takes back this change and the last together.
   */
  setText(text, joinsLast = false) {
    if (text === this.text) return;
    if (!joinsLast) this.past.push(this.text);
    this.undone = [];
    this.#read(text);
  }

  /** The text is written afresh, under the comments that it had. */
  setPuzzle(/** @type {Puzzle} */ puzzle) {
    const written = puzzle.write("text");
    const comments = this.text.match(/(?<=^|\s)(#|\/\/ ).*/gm) ?? [];
    // A title may have a # of its own.
    const lost = comments.map((it) => it.trim()).filter((it) => !written.includes(it));
    this.setText([...lost, written, ""].join("\n"));
  }

  /** Changes a copy of the puzzle, so that a change which the library refuses leaves no trace. */
  edit(/** @type {(puzzle: Puzzle) => void} */ change) {
    const copy = this.puzzle.clone();
    try {
      change(copy);
      this.setPuzzle(copy);
    } finally {
      copy.close();
    }
  }

  undo() {
    this.#travel(this.past, this.undone);
  }

  redo() {
    this.#travel(this.undone, this.past);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.#read(text);
  }

  #read(/** @type {string} */ text) {
    this.text = text;
    try {
      // Naming this format admits a map of cages with no sums, beside all the others.
      const { puzzle, notes } = Puzzle.read(text.trim() ? text : "size: 9", "layout");
      this.puzzle.close();
      [this.puzzle, this.error] = [puzzle, ""];
      this.notes = notes.filter(({ kind }) => kind !== "title");
    } catch (error) {
      if (!(error instanceof KillerError)) throw error;
      this.error = error.message;
    }
  }
}
