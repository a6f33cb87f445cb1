// Shows a draft, the cage that is being drawn in it, and its verdict.

/** @import { Look } from "./board.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Verdict } from "./verdict.js" */
import { drawPuzzle, paintCells } from "./board.js";
import { describePuzzle } from "./describe.js";
import { button, byId, enable, english, make, paragraph, say } from "./dom.js";
import { MOST_COUNTED } from "./verdict.js";
import { words } from "./words.js";

/** A cell that can take more digits than this shows how many. */
const MOST_DIGITS = 6;

/** The sums so far, against what a whole grid totals. */
function tally(/** @type {Draft} */ { puzzle, uncaged }) {
  const cages = puzzle.cages().filter(({ options }) => !options.includes("overlaps"));
  const total = cages.reduce((sum, cage) => sum + (cage.sum ?? 0), 0);
  return words.tally(total, (puzzle.side ** 2 * (puzzle.side + 1)) / 2, uncaged.length);
}

export function showDraft(/** @type {Draft} */ draft) {
  const { puzzle, text, notes, error } = draft;
  const pictureNotes = drawPuzzle(puzzle);
  say("about", ...describePuzzle(puzzle, [...notes.map((note) => note.text), pictureNotes]));
  say("tally", tally(draft));
  if (byId("source").value !== text) byId("source").value = text;
  byId("source").ariaInvalid = `${Boolean(error)}`;
  say("source-error", error ? english(error) : "");
  byId("diagonals").checked = puzzle.diagonals().length === 2;
  enable("play-draft", !error && !draft.isBlank);
  enable("fill-sums", !error && puzzle.cages().some(({ sum }) => !sum));
}

/**
 * @param {Pen} pen
 * @param {number} cursor
 * @param {Verdict} verdict
 */
export function showCells({ draft, cells, typed }, cursor, { suspects = [], candidates = [] }) {
  const uncaged = new Set(draft.uncaged);
  const head = Math.min(...cells);
  /** @type {(cell: number) => Look} */
  const lookOf = (cell) => {
    if (cells.has(cell)) return { shade: "marked", digit: cell === head ? typed : "" };
    if (suspects.includes(cell)) return { shade: "suspect" };
    const digits = candidates[cell] ?? [];
    if (digits.length < 2) return uncaged.has(cell) ? { shade: "uncaged" } : {};
    const shown = digits.length > MOST_DIGITS ? { digit: `×${digits.length}` } : { marks: digits };
    return { ...shown, shade: "doubt", spoken: words.canBe(digits) };
  };
  paintCells(cursor, lookOf);
}

/**
 * @param {Pen} pen
 * @param {Verdict} verdict
 * @param {import("./dom.js").Child[]} complaint
 */
export function showPrompt({ draft, cells, typed }, { status = "multiple_solutions" }, complaint) {
  const needsCages = draft.uncaged.length && status === "multiple_solutions" && !draft.error;
  if (complaint.length) say("pen", make("span", { className: "bad" }, ...complaint));
  else if (cells.size) say("pen", words.typeSum(cells.size, typed));
  else say("pen", needsCages ? words.markCells : "");
}

/**
 * @param {Draft} draft
 * @param {Verdict} verdict
 * @param {() => void} repairIt
 */
export function showVerdict({ error, notes }, verdict, repairIt) {
  const { status, count, details = [], candidates = [], repair } = verdict;
  if (error)
    return say("verdict", make("p", { className: "bad" }, words.unreadable, english(error)));
  if (!status) return say("verdict");
  const solutions = count && (count > MOST_COUNTED ? words.over(MOST_COUNTED) : words.count(count));
  const className = { ok: "good", no_solution: "bad", multiple_solutions: "" }[status];
  const lines = [
    paragraph(make("b", { className }, solutions || words.verdicts[status]), " ", ...details),
  ];
  if (candidates.some((it) => it.length > MOST_DIGITS)) lines.push(paragraph(words.countedDoubts));
  if (repair) lines.push(paragraph(button(words.likeliestTypo + repair.text, repairIt)));
  const mayLackRules = notes.some(({ kind }) => kind === "rules" || kind === "drawing");
  if (status !== "ok" && mayLackRules) lines.push(paragraph(words.unusedRules));
  say("verdict", ...lines);
}
