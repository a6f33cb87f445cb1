// The Draw view: which draft is open, and what the setter does to it.

/** @import { Difficulty, Puzzle } from "killer-sudoku-wasm" */
/** @import { Child } from "./dom.js" */
/** @import { View } from "./input.js" */
/** @import { Verdict } from "./verdict.js" */
import { KillerError } from "killer-sudoku-wasm";
import { cells, pickCells } from "./board.js";
import { byId, enable, english } from "./dom.js";
import { Draft } from "./draft.js";
import { showCells, showDraft, showPrompt, showVerdict } from "./draw-display.js";
import { showKeypad } from "./input.js";
import { Pen } from "./pen.js";
import { remember, settings } from "./settings.js";
import { isTooLong } from "./sharing.js";
import { Save } from "./storage.js";
import { judge } from "./verdict.js";
import { language, words } from "./words.js";
import { cancelWork, work } from "./work.js";

/** The verdict waits for so many milliseconds of rest, so that not every key starts a search. */
const REST = 200;

export let draft = new Draft("");
/** @type {Save | undefined} */
let save;
let pen = new Pen(draft);
let cursor = 0;
/** @type {Verdict} */
let verdict = {};
/** Whether the last change was a key in the text, which the next one joins. */
let isTyping = false;
/** @type {Child[]} Why the last thing that was tried did not happen. */
let complaint = [];

/** @param {Child[]} nextComplaint */
function show(...nextComplaint) {
  complaint = nextComplaint;
  showCells(pen, cursor, verdict);
  showVerdict(draft, verdict, () => adopt(verdict.repair?.puzzle));
  showPrompt(pen, verdict, complaint);
  enable("undo", draft.past.length || pen.cells.size);
  enable("redo", draft.undone.length);
}

function refresh() {
  [pen, verdict] = [new Pen(draft), {}];
  if (cursor >= draft.puzzle.side ** 2) cursor = 0;
  draft.puzzle.setLanguage(language);
  showDraft(draft);
  showKeypad([1, 2, 3, 4, 5, 6, 7, 8, 9, 0]);
  pickCells([]);
  show();
  if (draft.error || draft.isBlank) return cancelWork();
  work(words.checking, async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, REST));
    for await (const finding of judge(draft, signal)) {
      Object.assign(verdict, finding);
      show(...complaint);
    }
  });
}

/** Opens a saved draft, and says whether it could. */
export function resumeDraft(/** @type {Save} */ saved) {
  const next = Draft.parse(saved.read());
  if (!next) return false;
  [save, draft, isTyping] = [saved, next, false];
  remember({ draft: save.key });
  refresh();
  return true;
}

/** Opens a text as a new draft. The one that was open stays saved, unless it is a bare grid. */
export function beginDraft(/** @type {string} */ text) {
  const isBare = /^(size: \d+)?\s*$/.test(draft.text);
  if (isBare && !save?.isOutdated) save?.remove();
  [save, draft, cursor] = [undefined, new Draft(text), 0];
  change(() => {});
}

/** Takes up what another tab has drawn. */
function follow() {
  // A damaged save is left for the player to download.
  if (save?.isOutdated && !resumeDraft(save)) save = undefined;
}

/** If a sleeping tab has missed another's changes, its own are saved beside them. */
function change(/** @type {() => void} */ edit) {
  edit();
  isTyping = false;
  save ??= new Save("draft");
  remember({ draft: save.key });
  save.write(draft.write());
  refresh();
}

/** Makes an edit on the board, and says whether it could. Half-typed text is never replaced. */
function tryTo(/** @type {() => void} */ edit) {
  try {
    if (draft.error) show(words.mendText);
    else change(edit);
    return !draft.error;
  } catch (error) {
    if (!(error instanceof KillerError)) throw error;
    const { sum, cells } = pen;
    pen.typed = "";
    show(sum && !pen.canTotal(sum) ? words.cannotTotal(cells.size, sum) : english(error.message));
    return false;
  }
}

/** Takes a puzzle that the library has made of the draft. */
function adopt(/** @type {Puzzle | undefined} */ puzzle) {
  if (!puzzle) return;
  puzzle.setInfo("solution", "");
  change(() => draft.setPuzzle(puzzle));
}

/** Closes the cage, and goes on to the first cell that has none. */
function closeCage() {
  if (!(pen.cells.size || pen.cage) || !tryTo(() => pen.close())) return;
  moveTo(draft.uncaged[0] ?? cursor);
  if (byId("grid").contains(document.activeElement)) cells[cursor].focus({ preventScroll: true });
}

/** Going on closes a cage whose sum could have had another figure. Says whether that went well. */
export const finishSum = () => !pen.typed || tryTo(() => pen.close());

function moveTo(/** @type {number} */ cell) {
  if (!finishSum()) return;
  cursor = cell;
  show();
}

function type(/** @type {number} */ figure) {
  if (!pen.cells.size) pen.tap(cursor);
  pen.typed += figure;
  if (pen.isSumWhole) closeCage();
  else show();
}

function tap(/** @type {number} */ cell) {
  if (!finishSum()) return;
  pen.tap(cell);
  moveTo(cell);
}

/** @type {NonNullable<View["drag"]>} */
function drag(from, to, isStart) {
  if (!finishSum()) return false;
  if (isStart && pen.cage && !pen.cells.has(from)) pen = new Pen(draft);
  for (const cell of [from, to]) pen.pass(cell);
  moveTo(to);
  return true;
}

function dismiss() {
  pen = new Pen(draft);
  show();
}

/** Erases the last figure that was typed, or else the marks, or else a cage. */
function erase() {
  if (pen.typed) {
    pen.typed = pen.typed.slice(0, -1);
    return show();
  }
  if (!pen.cells.size) pen.tap(cursor);
  if (pen.cage) tryTo(() => pen.erase());
  else dismiss();
}

function fillSums() {
  const puzzle = draft.puzzle.clone();
  work(words.filling, async (signal) => {
    const difficulty = /** @type {Difficulty} */ (settings.level);
    const { status } = await puzzle.inWorker(signal).fill({ difficulty });
    if (status === "ok") adopt(puzzle);
    else show(words.verdicts[status]);
  });
}

byId("source").oninput = (event) => {
  if (isTooLong(byId("source").value)) return refresh();
  const isKey = !`${/** @type {InputEvent} */ (event).inputType}`.startsWith("insertFrom");
  change(() => draft.setText(byId("source").value, isTyping && isKey));
  isTyping = isKey;
};

byId("diagonals").onclick = () => {
  const diagonals = byId("diagonals").checked ? /** @type {const} */ (["main", "anti"]) : [];
  return tryTo(() => draft.edit((puzzle) => puzzle.setDiagonals(diagonals)));
};

/** @type {View} */
export const draw = {
  open() {
    if (save) follow();
    else Save.openFirst("draft").some(resumeDraft);
    refresh();
  },
  follow,
  puzzle: () => draft.puzzle,
  cursor: () => cursor,
  moveTo,
  tap,
  drag,
  press: type,
  type,
  actions: {
    closeCage,
    erase,
    dismiss,
    undo: () => (pen.cells.size ? dismiss() : change(() => draft.undo())),
    redo: () => change(() => draft.redo()),
    fillSums,
    newDraft: () => beginDraft(`size: ${byId("side").value}\n`),
  },
  keys: { enter: closeCage, " ": () => tap(cursor) },
};
