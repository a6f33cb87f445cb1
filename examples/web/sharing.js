// A puzzle's text on its way in and out: addresses, files and the clipboard.

/** @import { Puzzle } from "killer-sudoku-wasm" */
import { button, say } from "./dom.js";
import { words } from "./words.js";

export const PUZZLE_HASH = "#puzzle=";
/** Text is read on the page's own thread, which a longer one would hold up. */
const LONGEST_TEXT = 100_000;

export function refuse(/** @type {string} */ reason) {
  say(
    "failure",
    reason,
    button(words.close, () => say("failure")),
  );
  scrollTo(0, 0);
}

/** Tells the player if it is. */
export function isTooLong(/** @type {string} */ text) {
  if (text.length > LONGEST_TEXT) refuse(words.tooLong(LONGEST_TEXT));
  else say("failure");
  return text.length > LONGEST_TEXT;
}

/** Gives an address that opens the puzzle, and does not give its solution away. */
export function linkTo(/** @type {Puzzle} */ puzzle) {
  const copy = puzzle.clone();
  copy.setInfo("solution", "");
  // Chat programs end a link at these, which encodeURIComponent leaves alone.
  const encoded = encodeURIComponent(copy.write("text")).replace(
    /[!'()*.]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  copy.close();
  return new URL(PUZZLE_HASH + encoded, location.href).href;
}

/** Gives "" if the address was cut short or damaged on its way. */
export function textInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(PUZZLE_HASH.length));
  } catch {
    return "";
  }
}

/** Windows programs often save UTF-16, which starts with a byte order mark. */
export async function textOfFile(/** @type {Blob} */ file) {
  // No character takes over four bytes, so this much shows whether the text is too long.
  const bytes = new Uint8Array(await file.slice(0, 4 * LONGEST_TEXT + 8).arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[`${bytes.subarray(0, 2)}`];
  return new TextDecoder(encoding).decode(bytes);
}

export async function copy(/** @type {string} */ text) {
  try {
    await navigator.clipboard.writeText(text);
    say("copied", words.copied);
    setTimeout(() => say("copied"), 3000);
  } catch {
    // A page that is not served over HTTPS has no clipboard.
    prompt(words.copyByHand, text);
  }
}
