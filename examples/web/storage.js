// Keeps the game and the text in Check, and tells the player whenever it cannot.

import { byId, make, say } from "./dom.js";
import { Game } from "./game.js";

/** @typedef {"localStorage" | "sessionStorage"} StorageName */

const GAME = "killer-sudoku-game";
/** Saves that could not be read, one on each line. */
const DAMAGED = "killer-sudoku-damaged";
const SOURCE = "killer-sudoku-source";
const REFUSED = "The browser's storage is full or turned off.";

/** @type {string | null} The save as this tab last read or wrote it. */
let lastSeen = null;
/** A damaged save that has yet to be moved out of the game's way. */
let damagedInPlace = "";
/** The ids of the warnings that are up. */
const unsaved = new Set();

/**
 * Where storage is turned off, even naming it throws. The next save tells the player.
 * @param {string} key
 * @param {StorageName} storage
 */
function read(key, storage = "localStorage") {
  try {
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}

/**
 * Shows why some work is not saved or, without a sentence, takes the warning down.
 * @param {string} id
 */
function warn(id, sentence = "") {
  say(id, sentence ? [sentence] : []);
  if (sentence) unsaved.add(id);
  else unsaved.delete(id);
}

const damagedSaves = () => [read(DAMAGED), damagedInPlace].filter(Boolean).join("\n");

function showDamage() {
  byId("damaged").hidden = !damagedSaves();
}

/** Gives undefined if none was saved, or it is damaged. */
export function loadGame() {
  lastSeen = read(GAME);
  damagedInPlace = "";
  try {
    return lastSeen ? Game.parse(lastSeen) : undefined;
  } catch {
    damagedInPlace = lastSeen ?? "";
    return undefined;
  } finally {
    showDamage();
  }
}

/** Gives the game that another tab has saved since, unless it would replace unsaved moves. */
export function loadNewerGame() {
  return read(GAME) === lastSeen || unsaved.has("game-unsaved") ? undefined : loadGame();
}

/** @param {Game} game */
export function saveGame(game) {
  if (read(GAME) && read(GAME) !== lastSeen) {
    const reason = "Another tab has saved its own, which a reload will open.";
    return warn("game-unsaved", `This game is not saved. ${reason}`);
  }
  try {
    if (damagedInPlace) localStorage.setItem(DAMAGED, damagedSaves());
    damagedInPlace = "";
    const text = game.write();
    localStorage.setItem(GAME, text);
    lastSeen = text;
    warn("game-unsaved");
  } catch {
    warn("game-unsaved", `This game is not saved, so keep the page open. ${REFUSED}`);
  }
}

/** Gives this tab's own text, or in a new tab the last that was typed in any. */
export function loadSource() {
  const text = read(SOURCE, "sessionStorage") ?? read(SOURCE) ?? "";
  if (text) saveSource(text, ["sessionStorage"]);
  return text;
}

/**
 * @param {string} text
 * @param {StorageName[]} storages
 */
export function saveSource(text, storages = ["sessionStorage", "localStorage"]) {
  try {
    for (const storage of storages) window[storage].setItem(SOURCE, text);
    warn("source-unsaved");
  } catch {
    warn("source-unsaved", text && `The text in Check is not saved, so keep a copy. ${REFUSED}`);
  }
}

function downloadDamaged() {
  const href = URL.createObjectURL(new Blob([damagedSaves()]));
  make("a", { href, download: "killer-sudoku-damaged.txt" }).click();
}

function discardDamaged() {
  damagedInPlace = "";
  localStorage.removeItem(DAMAGED);
  showDamage();
}

export function setUpStorage() {
  byId("download").onclick = downloadDamaged;
  byId("discard").onclick = discardDamaged;
  addEventListener("storage", showDamage);
  addEventListener("beforeunload", (event) => {
    if (unsaved.size) event.preventDefault();
  });
}
