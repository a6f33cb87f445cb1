// A hint, shown one step at a time. It opens with only where to look, which gives nothing away.

/** @import { Step } from "killer-sudoku-wasm" */
/** @import { Look } from "./board.js" */
/** @import { Position } from "./game.js" */
import { paragraph } from "./dom.js";
import { withNames } from "./names.js";

export class Hint {
  /** 0 is the first step's nudge, and the whole steps follow from 1. */
  page = 0;

  /**
   * @param {Step[]} steps The last one places a digit, unless they name mistakes.
   * @param {Position} position The one for which it was asked.
   */
  constructor(steps, position) {
    this.steps = steps;
    this.position = position;
    this.namesMistakes = steps.every((it) => !it.placements.length && !it.eliminations.length);
  }

  get number() {
    return Math.max(this.page, 1);
  }

  get step() {
    return this.steps[this.number - 1];
  }

  get isAtEnd() {
    return this.page === this.steps.length;
  }

  /** A player who asks only for the digit gets no pencil marks with it. */
  get stepsToApply() {
    if (this.namesMistakes) return this.steps;
    return this.isAtEnd ? [this.step] : this.steps.slice(0, this.page);
  }

  /** @param {number} pages */
  turn(pages) {
    this.page = Math.min(Math.max(this.page + pages, 0), this.steps.length);
  }

  /** It stays while the player pencils, and enters its own digits, until the last is in. */
  holdsIn(/** @type {Position} */ { entries, marks }) {
    const asked = this.position;
    if (this.namesMistakes) {
      return JSON.stringify([entries, marks]) === JSON.stringify([asked.entries, asked.marks]);
    }
    const placements = this.steps.flatMap((step) => step.placements);
    const made = placements.filter(({ cell, digit }) => entries[cell] === digit);
    const changed = entries.filter((digit, cell) => digit !== asked.entries[cell]);
    return changed.length === made.length && made.length < placements.length;
  }

  paragraph() {
    const { text, messages } = this.step;
    return paragraph(...(this.page ? withNames(messages, text) : withNames(this.#nudges)));
  }

  /**
   * The part that a cell plays in this step alone.
   * @param {number} cell
   * @returns {Look["shade"]}
   */
  shadeOf(cell) {
    if (!this.page) {
      const named = this.#nudges.flatMap((nudge) => nudge.arguments);
      return named.some(({ cells }) => cells.includes(cell)) ? "area" : undefined;
    }
    const role = this.step.roles.find((it) => it.cell === cell)?.role;
    if (role !== "target") return role;
    if (this.namesMistakes) return "mistake";
    return this.step.placements.some((it) => it.cell === cell) ? "placed" : "narrowed";
  }

  /** The digits that this step takes from a cell. */
  struckIn(/** @type {number} */ cell) {
    const eliminations = this.page ? this.step.eliminations : [];
    return eliminations.filter((it) => it.cell === cell).map(({ digit }) => digit);
  }

  get #nudges() {
    return this.step.messages.filter(({ depth }) => depth === "nudge");
  }
}
