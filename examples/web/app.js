// Joins the two views, and takes a puzzle from wherever it comes to the one that suits it.

import { toggleZoom } from "./board.js";
import { all, byId, make, say } from "./dom.js";
import { Draft } from "./draft.js";
import { beginDraft, draft, draw, finishSum, resumeDraft } from "./draw.js";
import { Game } from "./game.js";
import { listen } from "./input.js";
import { play, playPuzzle, resumeGame } from "./play.js";
import { showSaved } from "./saved.js";
import { remember, settings } from "./settings.js";
import {
  copy,
  isTooLong,
  linkTo,
  PUZZLE_HASH,
  refuse,
  textInAddress,
  textOfFile,
} from "./sharing.js";
import { Save } from "./storage.js";
import { translatePage, words } from "./words.js";
import { cancelWork } from "./work.js";

let view = play;

function showSettings() {
  for (const id of ["level", "fill-level"]) {
    const levels = Object.entries(words.levels);
    say(id, ...levels.map(([value, name]) => make("option", { value }, name)));
    byId(id).value = settings.level;
  }
  byId("kind").value = settings.kind;
  byId("partial-marks").checked = settings.partialMarks;
}

/** Shows the view that the address names. Release 0.2.0 called Draw "Check". */
export function showView() {
  const name = ["#draw", "#check"].includes(location.hash) ? "draw" : "play";
  view = { play, draw }[name];
  document.body.dataset.view = name;
  for (const link of all("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }
  say("failure");
  cancelWork();
  showSettings();
  view.open();
  Save.flush();
}

/** The puzzle leaves the address, so that a reload comes back to whatever is open by then. */
function goTo(/** @type {"play" | "draw"} */ name) {
  history.replaceState(null, "", `#${name}`);
  showView();
  scrollTo(0, 0);
}

function resume(/** @type {Save} */ save) {
  goTo(save.kind === "game" ? "play" : "draw");
  (save.kind === "game" ? resumeGame : resumeDraft)(save);
  listSaves();
}

function listSaves() {
  if (byId("saved").hasAttribute("open")) showSaved(resume);
}

/** Opens a text in Draw, which says what is wrong with it or how hard it is. */
function openText(/** @type {string} */ text) {
  if (isTooLong(text)) return;
  goTo("draw");
  beginDraft(text);
}

function playDraft(/** @type {Draft} */ { puzzle, notes }) {
  const copied = puzzle.clone();
  goTo("play");
  const texts = notes.map(({ text }) => text);
  playPuzzle(copied, texts);
}

function followAddress() {
  if (!location.hash.startsWith(PUZZLE_HASH)) return showView();
  const text = textInAddress();
  goTo("play");
  if (!text.trim()) return refuse(words.badAddress);
  if (isTooLong(text)) return;
  const shared = new Draft(text);
  if (shared.error) openText(text);
  else playDraft(shared);
}

async function openFile() {
  const [file] = byId("file").files ?? [];
  if (file) openText(await textOfFile(file));
  byId("file").value = "";
}

/** A paste starts a new draft, unless it goes among the words of this one. */
function onPaste(/** @type {ClipboardEvent} */ event) {
  const text = event.clipboardData?.getData("text") ?? "";
  const { selectionStart, selectionEnd, value } = byId("source");
  const replacesAll = selectionStart === 0 && selectionEnd === value.length;
  if (event.target === byId("source") && !replacesAll) return;
  event.preventDefault();
  if (text.trim()) openText(text);
}

/** Release 0.2.0 saved one game, with the language in it. That game opens first. */
function adoptReleasedGame() {
  const save = new Save("game", "killer-sudoku-game");
  const game = Game.parse(save.read());
  const language = game && JSON.parse(save.read()).language;
  if (!game || !language) return;
  const { difficulty: level = settings.level } = JSON.parse(game.puzzle.info("meta") || "{}");
  remember({ game: save.key, language, level });
  translatePage();
  save.write(game.write());
}

function listenToSettings() {
  const choose = (/** @type {Partial<typeof settings>} */ changes) => {
    remember(changes);
    showSettings();
  };
  for (const id of ["level", "fill-level"]) {
    byId(id).onchange = () => choose({ level: byId(id).value });
  }
  byId("kind").onchange = () => choose({ kind: byId("kind").value });
  byId("partial-marks").onchange = () => choose({ partialMarks: byId("partial-marks").checked });
}

export function start() {
  for (let side = 4; side <= 16; side++) {
    byId("side").append(new Option(`${side}×${side}`, `${side}`, false, side === 9));
  }
  listen(() => view, {
    zoom: toggleZoom,
    playDraft: () => finishSum() && playDraft(draft),
    editGame: () => openText(`${view.puzzle().write("text")}\n`),
    openFile: () => byId("file").click(),
    copyText: () => copy(draft.text),
    copyLink: () => copy(linkTo(view.puzzle())),
  });
  listenToSettings();
  byId("file").onchange = openFile;
  byId("saved").ontoggle = listSaves;
  for (const event of ["saved", "storage"]) addEventListener(event, listSaves);
  document.addEventListener("paste", onPaste);
  addEventListener("hashchange", followAddress);
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => view.follow());
  all("main")[0].hidden = false;
  adoptReleasedGame();
  followAddress();
  // This finds any damaged save.
  showSaved(resume);
}
