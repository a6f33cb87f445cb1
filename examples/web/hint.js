// A hint that gives away a little more each time it is asked.

/** @import { Depth, Step } from "killer-sudoku-wasm" */

/** @type {Depth[]} */
const DEPTHS = ["nudge", "reason", "answer"];

export class Hint {
  /** @param {Step[]} steps The last one places a digit, unless they name mistakes. */
  constructor(steps) {
    this.steps = steps;
    this.last = steps[steps.length - 1];
    const messages = steps.flatMap((step) => step.messages);
    // A mistake has no reason, for one.
    this.depths = DEPTHS.filter((depth) => messages.some((it) => it.depth === depth));
  }

  get isSpent() {
    return this.depths.length === 1;
  }

  /** Its digit, or a 0 for each wrong one. A broken rule has right digits among its cells too. */
  get changes() {
    return this.steps.flatMap(({ technique, cells, placements }) =>
      technique === "wrong_entry" ? cells.map((cell) => ({ cell, digit: 0 })) : placements,
    );
  }

  deepen() {
    this.depths.shift();
  }

  /** Where to start; then a paragraph for each step, but for the last one's answer; then that too. */
  sentences() {
    const [depth] = this.depths;
    return (depth === "nudge" ? this.steps.slice(0, 1) : this.steps).map((step) => {
      const limit = depth === "reason" && step !== this.last ? "answer" : depth;
      const shown = step.messages.filter((it) => DEPTHS.indexOf(it.depth) <= DEPTHS.indexOf(limit));
      return shown.map(({ sentence }) => sentence).join(" ");
    });
  }

  /**
   * The part that a cell plays. A nudge shows only where to look, and a target waits for the answer.
   * @param {number} cell
   */
  roleOf(cell) {
    const [depth] = this.depths;
    const roleIn = (/** @type {Step} */ step) => step.roles.find((it) => it.cell === cell)?.role;
    if (depth === "nudge") return roleIn(this.steps[0]) && "area";
    if (depth === "answer" && this.changes.some((it) => it.cell === cell)) return "target";
    const role = this.last.placements.length ? roleIn(this.last) : undefined;
    if (role && role !== "target") return role;
    return this.steps.some(roleIn) ? "area" : undefined;
  }
}
