// A hint that gives away a little more each time it is asked.

/** @import { Depth, Step } from "killer-sudoku-wasm" */

/** @type {Depth[]} */
const DEPTHS = ["nudge", "reason", "answer"];

export class Hint {
  /** @param {Step[]} steps The last one places a digit, unless they name mistakes. */
  constructor(steps) {
    this.steps = steps;
    // A mistake has no reason, for one, so only the depths that have words are stages.
    this.stages = steps.flatMap((step) =>
      DEPTHS.filter((depth) => step.messages.some((it) => it.depth === depth)).map((depth) => ({
        step,
        depth,
      })),
    );
    this.shown = 0;
  }

  get isSpent() {
    return this.shown === this.stages.length - 1;
  }

  /** A paragraph for each step so far. */
  sentences() {
    const stages = this.stages.slice(0, this.shown + 1);
    return [...new Set(stages.map(({ step }) => step))].map((step) =>
      step.messages
        .filter(({ depth }) => stages.some((it) => it.step === step && it.depth === depth))
        .map(({ sentence }) => sentence)
        .join(" "),
    );
  }

  /**
   * The part that a cell plays. A nudge shows only where to look, and a target waits for the answer.
   * @param {number} cell
   */
  roleOf(cell) {
    const { step, depth } = this.stages[this.shown];
    const role = step.roles.find((it) => it.cell === cell)?.role;
    const isHidden = depth === "nudge" || (depth === "reason" && role === "target");
    return role && isHidden ? "area" : role;
  }
}
