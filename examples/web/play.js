// The Play view.

/** @import { Difficulty } from "killer-sudoku-wasm" */
/** @import { Position } from "./game.js" */
import { Puzzle } from "killer-sudoku-wasm";
import { describeCells, drawBoard } from "./board.js";
import { byId, make, say } from "./dom.js";
import { Game, SIDE } from "./game.js";
import { Hint } from "./hint.js";
import { loadGame, loadNewerGame, saveGame } from "./storage.js";

/** @type {Game} */
let game;
/** @type {HTMLElement[]} */
let cells = [];
/** @type {Hint | undefined} */
let hint;
let selected = 0;
let isPencil = false;
let hinting = new AbortController();
let generating = new AbortController();

function showCells(/** @type {number[]} */ mistakes) {
  const { entries, marks } = game.position;
  const labels = describeCells(game.puzzle);
  for (const [cell, element] of cells.entries()) {
    const [digit, notes, role] = [entries[cell], marks[cell], hint?.roleOf(cell)];
    const isMistake = mistakes.includes(cell);
    const small = notes.map((note) => make("small", { className: `mark-${note}` }, `${note}`));
    element.replaceChildren(...(digit ? [`${digit}`] : small));
    element.className = `${role ?? ""} ${isMistake ? "mistake" : ""}`;
    element.tabIndex = cell === selected ? 0 : -1;
    element.ariaSelected = `${cell === selected}`;
    const contents = digit || (notes.length ? `pencil marks ${notes.join(" ")}` : "empty");
    const phrases = [labels[cell], contents, isMistake && "mistake", role && `hint ${role}`];
    element.ariaLabel = phrases.filter(Boolean).join(", ");
  }
}

function showCombinations() {
  const cages = game.puzzle.cages();
  const cage = cages.findIndex(({ cells }) => cells.includes(selected));
  const sets = game.puzzle.cageCombinations(cage, game.position.entries);
  const chips = sets.map((set) => make("span", {}, set.join("+")));
  const heading = make("b", {}, `Cage of ${cages[cage].sum}:`);
  byId("combinations").replaceChildren(heading, ...(sets.length ? chips : ["nothing fits"]));
}

function show() {
  const { finished, violations } = game.puzzle.check(game.position.entries);
  showCells(violations.flatMap(({ cells }) => cells));
  showCombinations();
  if (finished) say("advice", ["Solved. Well done!"]);
  else say("advice", hint?.sentences() ?? violations.map(({ text }) => text), game.language);
  byId("hint").textContent = hint ? (hint.isSpent ? "Apply" : "More") : "Hint";
  byId("pencil").ariaPressed = `${isPencil}`;
}

function dropHint() {
  hinting.abort();
  hinting = new AbortController();
  hint = undefined;
}

/** Takes up the game that another tab has saved, and says whether there was one. */
function followOtherTab() {
  const newer = loadNewerGame();
  if (newer) start(newer);
  return Boolean(newer);
}

/** A change outdates any hint. */
function change(/** @type {() => void} */ move) {
  // A tab that was asleep gets no storage events, and the move was meant for the older board.
  if (followOtherTab()) {
    return say("advice", ["The game went on in another tab. Here it is, without your last move."]);
  }
  dropHint();
  move();
  saveGame(game);
  show();
}

function press(/** @type {number} */ digit) {
  const cell = selected;
  change(() => (isPencil ? game.toggleMark(cell, digit) : game.enter([{ cell, digit }])));
}

function select(/** @type {number} */ cell) {
  selected = cell;
  show();
  cells[cell].focus();
}

function move(/** @type {number} */ down, /** @type {number} */ right) {
  const row = (Math.floor(selected / SIDE) + down + SIDE) % SIDE;
  select(row * SIDE + ((selected + right + SIDE) % SIDE));
}

async function askForHint() {
  const current = hint;
  if (current?.isSpent) return change(() => game.enter(current.changes));
  if (current) {
    current.deepen();
  } else {
    dropHint();
    say("advice", ["Thinking…"]);
    const { value: steps } = await game.puzzle.inWorker(hinting.signal).hint(game.position.entries);
    hint = steps?.length ? new Hint(steps) : undefined;
  }
  show();
}

function start(/** @type {Game} */ next) {
  dropHint();
  game?.puzzle.close();
  game = next;
  byId("level").value = JSON.parse(game.puzzle.info("meta") || "{}").difficulty ?? "easy";
  byId("language").value = game.language;
  cells = drawBoard(byId("game"), game.puzzle, "grid");
  for (const [cell, element] of cells.entries()) element.onclick = () => select(cell);
  show();
}

/** Asks before a game is lost, unless the player has already agreed to lose this position. */
function mayGiveUp(/** @type {Position | undefined} */ agreed = undefined) {
  followOtherTab();
  return !game?.isUnderWay || game.position === agreed || confirm("Give up this game?");
}

async function newGame() {
  const difficulty = /** @type {Difficulty} */ (byId("level").value);
  if (!mayGiveUp()) return;
  const agreed = game?.position;
  generating.abort();
  generating = new AbortController();
  say("advice", ["Making a puzzle…"]);
  const puzzle = new Puzzle();
  await puzzle.inWorker(generating.signal).generate({ difficulty });
  puzzle.setInfo("solution", "");
  puzzle.setInfo("meta", JSON.stringify({ difficulty }));
  // Play may have gone on meanwhile.
  if (!mayGiveUp(agreed)) return show();
  start(new Game(puzzle, byId("language").value));
  saveGame(game);
}

/** @type {Record<string, () => void>} */
const actions = {
  pencil() {
    isPencil = !isPencil;
    show();
  },
  erase: () => change(() => game.erase(selected)),
  undo: () => change(() => game.undo()),
  hint: askForHint,
  "new-game": newGame,
};

/** @type {Record<string, () => void>} */
const keys = {
  arrowup: () => move(-1, 0),
  arrowdown: () => move(1, 0),
  arrowleft: () => move(0, -1),
  arrowright: () => move(0, 1),
  backspace: actions.erase,
  delete: actions.erase,
  p: actions.pencil,
  u: actions.undo,
  h: actions.hint,
};

function onKey(/** @type {KeyboardEvent} */ event) {
  const action = keys[event.key.toLowerCase()];
  const isForUs = !byId("play-view").hidden && !(event.target instanceof HTMLSelectElement);
  if (!action || !isForUs || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat || event.key.startsWith("Arrow")) action();
}

export async function setUpPlay() {
  const saved = loadGame();
  if (saved) start(saved);
  else await newGame();
  for (let digit = 1; digit <= SIDE; digit++) {
    keys[digit] = () => press(digit);
    byId("digits").append(make("button", { type: "button", onclick: keys[digit] }, `${digit}`));
  }
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  byId("language").addEventListener("change", () =>
    change(() => game.setLanguage(byId("language").value)),
  );
  document.addEventListener("keydown", onKey);
  for (const event of ["storage", "pageshow"]) addEventListener(event, followOtherTab);
}
