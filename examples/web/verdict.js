// What the library makes of a draft. Each finding is reported as it comes, the plainest first.

/** @import { DigitSet, PuzzleInWorker } from "killer-sudoku-wasm" */
/** @import { Draft } from "./draft.js" */
import { Puzzle } from "killer-sudoku-wasm";
import { withNames } from "./names.js";
import { words } from "./words.js";

/**
 * @typedef {object} Verdict
 * @property {"ok" | "no_solution" | "multiple_solutions"} [status]
 * @property {import("./dom.js").Child[]} [details] What follows the status, in words.
 * @property {number} [count] Of the solutions, up to one more than MOST_COUNTED.
 * @property {number[]} [suspects] The cells of the clues that may be at fault.
 * @property {DigitSet[]} [candidates]
 * @property {{ text: string, puzzle: Puzzle }} [repair]
 */

export const MOST_COUNTED = 1000;
/** A conflict of more clues is easier to see than to read. */
const MOST_NAMED = 3;

/**
 * @param {Puzzle} puzzle
 * @param {PuzzleInWorker} worker
 * @returns {AsyncGenerator<Verdict>}
 */
async function* gradeIt(puzzle, worker) {
  const { value: grade } = await worker.grade();
  if (!grade) return;
  const needed = puzzle.techniques().filter(({ technique }) => technique in grade.steps);
  const names = needed.map(({ title }) => title);
  yield { details: [words.grade(words.levels[grade.difficulty], Math.round(grade.score), names)] };
}

/**
 * @param {Draft} draft
 * @param {PuzzleInWorker} worker
 * @returns {AsyncGenerator<Verdict>}
 */
async function* findDoubts({ puzzle, uncaged }, worker) {
  const count = await worker.count(MOST_COUNTED + 1);
  yield { count };
  // Nearly every cell of an unfinished drawing is in doubt, and saying so would only clutter it.
  const isUnfinished = uncaged.length || puzzle.cages().some(({ sum }) => !sum);
  if (count > MOST_COUNTED && isUnfinished) return;
  const { value: candidates = [] } = await worker.candidates();
  const doubts = candidates.filter((digits) => digits.length > 1).length;
  yield { candidates, details: [words.doubts(doubts)] };
}

/**
 * @param {Puzzle} puzzle
 * @param {PuzzleInWorker} worker
 * @returns {AsyncGenerator<Verdict>}
 */
async function* findFault(puzzle, worker) {
  const [best] = (await worker.repair(0)).suggestions;
  const repaired = best && Puzzle.parse(best.json);
  const clues = (/** @type {Puzzle} */ it) =>
    it.cages().length + it.givens().filter(Boolean).length;
  // To make a half-copied puzzle unique, a repair would also invent the rest of it.
  if (repaired && clues(repaired) <= clues(puzzle)) {
    yield { suspects: best.cells, repair: { text: best.text, puzzle: repaired } };
    return;
  }
  const conflict = await worker.conflict();
  if (!conflict) return;
  const [cages, rules] = [puzzle.cages(), puzzle.rules()];
  const atFault = [
    ...conflict.cells.map((cell) => [cell]),
    ...conflict.cages.map((cage) => cages[cage].cells),
    ...conflict.rules.map((rule) => rules[rule].cells),
  ];
  const isShort = atFault.length <= MOST_NAMED;
  const details = isShort ? withNames(conflict.messages) : [words.faultIsShaded];
  yield { suspects: atFault.flat(), details };
}

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Verdict>}
 */
export async function* judge(draft, signal) {
  const worker = draft.puzzle.inWorker(signal);
  const { status } = await worker.solveUnique();
  yield { status };
  if (status === "ok") yield* gradeIt(draft.puzzle, worker);
  else if (status === "no_solution") yield* findFault(draft.puzzle, worker);
  else yield* findDoubts(draft, worker);
}
