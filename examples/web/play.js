// The Play view: which game is open, and what the player does to it.

/** @import { Difficulty, Settings } from "killer-sudoku-wasm" */
/** @import { View } from "./input.js" */
import { Puzzle } from "killer-sudoku-wasm";
import { drawPuzzle, pickCells, revealCell } from "./board.js";
import { describePuzzle } from "./describe.js";
import { button, byId, english, paragraph, say } from "./dom.js";
import { Game, marksMade } from "./game.js";
import { Hint } from "./hint.js";
import { showKeypad } from "./input.js";
import { showGame } from "./play-display.js";
import { remember, settings } from "./settings.js";
import { Save } from "./storage.js";
import { language, words } from "./words.js";
import { cancelWork, work } from "./work.js";

/** @type {Record<string, { box?: [number, number], hasDiagonals?: true, wishes?: Settings }>} */
const KINDS = {
  killer: {},
  greaterThan: { wishes: { greaterThan: true } },
  killerX: { hasDiagonals: true },
  small: { box: [2, 3] },
};
/** Two figures that are typed within so many milliseconds make one digit, such as 12. */
const TYPING_TIME = 1000;

/** An empty grid stands in, with no save, until there is a game. */
let game = new Game(new Puzzle());
/** @type {Save | undefined} */
let save;
/** @type {Hint | undefined} */
let hint;
/** @type {(() => HTMLElement)[]} What to tell the player until the next move. */
let notices = [];
/** @type {{ time: number, moves: number } | undefined} A 1 that may be the start of 10 to 16. */
let typedOne;

function show() {
  if (!hint?.holdsIn(game.position)) hint = undefined;
  pickCells([]);
  const told = notices.map((notice) => notice());
  showGame(game, hint, told);
}

function showPuzzle() {
  const { puzzle } = game;
  puzzle.setLanguage(language);
  if (!(settings.selected in game.position.entries)) remember({ selected: 0 });
  say("about", ...describePuzzle(puzzle, [drawPuzzle(puzzle)]));
  showKeypad(Array.from({ length: puzzle.side }, (_, index) => index + 1));
  show();
}

/**
 * @param {Save} nextSave
 * @param {Game} next
 */
function start(nextSave, next) {
  cancelWork();
  game.puzzle.close();
  [save, game, hint, notices, typedOne] = [nextSave, next, undefined, [], undefined];
  remember({ game: save.key });
  showPuzzle();
}

/** Opens a saved game, and says whether it could. */
export function resumeGame(/** @type {Save} */ saved) {
  const next = Game.parse(saved.read());
  if (next) start(saved, next);
  return Boolean(next);
}

/** Takes up the moves that another tab has made, and says whether there were any. */
function follow() {
  if (!save?.isOutdated) return false;
  if (resumeGame(save)) return true;
  // What is there now is damaged, and is left for the player to download.
  save = new Save("game");
  remember({ game: save.key });
  return false;
}

/** Starts a game. The one that was open stays saved, and the player is offered the way back. */
function begin(/** @type {Game} */ next, saved = new Save("game")) {
  const left = save?.key === saved.key ? undefined : save;
  start(saved, next);
  saved.write(game.write());
  if (left) tell(() => [words.gameKept, button(words.goBack, () => resumeGame(left))]);
}

function tell(/** @type {() => import("./dom.js").Child[]} */ notice) {
  notices.unshift(() => paragraph(...notice()));
  show();
}

/**
 * Plays any puzzle, from where the player left it if it is among the saved games. Its verdict
 * follows later, since that may take very long.
 * @param {Puzzle} puzzle
 * @param {string[]} notes
 */
export function playPuzzle(puzzle, notes = []) {
  puzzle.setInfo("solution", "");
  const json = JSON.stringify(puzzle.write("json"));
  const isUnderWay = (/** @type {string} */ text) =>
    text.includes(json) && Game.parse(text)?.isFinished === false;
  const saved = Save.all("game").find((it) => isUnderWay(it.read()));
  begin(Game.parse(saved?.read() ?? "") ?? new Game(puzzle), saved);
  tell(() => notes.map(english));
  work(words.checking, async (signal) => {
    const { status } = await game.puzzle.inWorker(signal).solveUnique();
    if (status !== "ok") tell(() => [words.noHints[status]]);
  });
}

function newGame() {
  const { box = [3, 3], hasDiagonals, wishes } = KINDS[settings.kind] ?? {};
  const difficulty = /** @type {Difficulty} */ (settings.level);
  work(words.generating, async (signal) => {
    const puzzle = new Puzzle(...box);
    if (hasDiagonals) puzzle.setDiagonals(["main", "anti"]);
    await puzzle.inWorker(signal).generate({ ...wishes, difficulty });
    puzzle.setInfo("solution", "");
    puzzle.setInfo("meta", JSON.stringify({ difficulty }));
    follow();
    if (game.isDisposable) {
      save?.remove();
      save = undefined;
    }
    begin(new Game(puzzle, { isGenerated: true }));
  });
}

function change(/** @type {() => void} */ move) {
  // A tab that was asleep gets no storage events, and the move was meant for the older board.
  if (follow()) return tell(() => [words.otherTab]);
  if (!save) return;
  move();
  [notices, typedOne] = [[], undefined];
  save.write(game.write());
  show();
}

function press(/** @type {number} */ digit) {
  const { selected, isPencil } = settings;
  if (digit < 1 || digit > game.puzzle.side) return;
  change(() => (isPencil ? game.toggleMark(selected, digit) : game.enter(selected, digit)));
}

function type(/** @type {number} */ figure) {
  const one = typedOne;
  if (one && performance.now() - one.time < TYPING_TIME && 10 + figure <= game.puzzle.side) {
    if (game.moves.length > one.moves) game.undo();
    return press(10 + figure);
  }
  const moves = game.moves.length;
  press(figure);
  if (figure === 1) typedOne = { time: performance.now(), moves };
}

function select(/** @type {number} */ cell) {
  remember({ selected: cell });
  typedOne = undefined;
  show();
}

/** @param {Hint} [shown] A hint to get again, in whatever the language is now. */
function askForHint(shown) {
  work(words.thinking, async (signal) => {
    const { position } = shown ?? game;
    const options = { marks: marksMade(position), partialMarks: settings.partialMarks };
    const worker = game.puzzle.inWorker(signal);
    const { status, value: steps } = await worker.hint(position.entries, options);
    notices = [];
    if (status !== "ok") return tell(() => [words.noHints[status]]);
    hint = steps.length ? new Hint(steps, position) : undefined;
    turnHint(shown?.page ?? 0);
  });
}

function turnHint(/** @type {number} */ pages) {
  hint?.turn(pages);
  show();
  byId("words").scrollTop = 0;
  const target = hint?.step.roles.find(({ role }) => role === "target");
  if (target) revealCell(target.cell);
}

function applyHint() {
  const steps = hint?.stepsToApply ?? [];
  change(() => game.apply(steps));
  turnHint(1);
}

/** @satisfies {View["actions"]} */
const actions = {
  pencil() {
    remember({ isPencil: !settings.isPencil });
    select(settings.selected);
  },
  fillMarks: () => change(() => game.fillMarks()),
  erase: () => change(() => game.erase(settings.selected)),
  undo: () => change(() => game.undo()),
  redo: () => change(() => game.redo()),
  hint() {
    if (hint?.isAtEnd) applyHint();
    else if (hint) turnHint(1);
    else if (save) askForHint();
  },
  back: () => turnHint(-1),
  next: () => turnHint(1),
  apply: applyHint,
  dismiss() {
    hint = undefined;
    show();
  },
  newGame,
};

/** @type {View} */
export const play = {
  open() {
    if (save) follow();
    else Save.openFirst("game").some(resumeGame);
    showPuzzle();
    if (!save) newGame();
    else if (hint) askForHint(hint);
  },
  follow,
  puzzle: () => game.puzzle,
  cursor: () => settings.selected,
  moveTo: select,
  tap: select,
  press,
  type,
  actions,
  keys: {
    p: actions.pencil,
    m: actions.fillMarks,
    h: actions.hint,
    "shift+h": actions.back,
    ...Object.fromEntries([..."abcdefg"].map((key, index) => [key, () => press(10 + index)])),
  },
};
