// Each game and each draft is saved under a key of its own, so opening one never replaces another.

import { say } from "./dom.js";
import { remember, settings } from "./settings.js";
import { words } from "./words.js";

/** @typedef {"game" | "draft"} Kind */

/** @type {Map<Save, string>} What the browser has refused so far. */
const unsaved = new Map();

/** Where storage is turned off, even naming it throws. The next write tells the player. */
function readable() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

const prefixOf = (/** @type {Kind} */ kind) => `killer-sudoku-${kind}`;
const newKey = (/** @type {Kind} */ kind) =>
  `${prefixOf(kind)}:${Date.now()}:${crypto.getRandomValues(new Uint32Array(1))}`;

export class Save {
  /** @type {string | null} What was stored when this tab last read or wrote it. */
  #seen = null;

  /** @param {Kind} kind */
  constructor(kind, key = newKey(kind)) {
    this.kind = kind;
    this.key = key;
  }

  /**
   * Lists the saves of a kind, the newest first.
   * @param {Kind} kind
   */
  static all(kind) {
    const waiting = [...unsaved.keys()];
    const keys = new Set([...Object.keys(readable() ?? {}), ...waiting.map(({ key }) => key)]);
    return [...keys]
      .filter((key) => key.startsWith(prefixOf(kind)))
      .sort()
      .reverse()
      .map((key) => waiting.find((save) => save.key === key) ?? new Save(kind, key));
  }

  /** As `all`, but the one that this tab had open comes first. */
  static openFirst(/** @type {Kind} */ kind) {
    const wasOpen = (/** @type {Save} */ { key }) => Number(key === settings[kind]);
    return Save.all(kind).sort((one, other) => wasOpen(other) - wasOpen(one));
  }

  /** Writes all that is waiting, and warns the player for as long as any is left. */
  static flush() {
    for (const [save, text] of unsaved) {
      // Two tabs have gone different ways, and both are kept.
      if (save.#isOverwritten) save.#moveAside();
      try {
        localStorage.setItem(save.key, text);
        save.#seen = text;
        unsaved.delete(save);
      } catch {
        // It is tried again with the next write.
      }
    }
    say("unsaved", unsaved.size ? words.unsaved : "");
    dispatchEvent(new Event("saved"));
  }

  get started() {
    const time = Number(this.key.split(":")[1]);
    return time ? new Date(time) : undefined;
  }

  /** Whether another tab has changed it, and nothing of this tab's would be lost by reading it. */
  get isOutdated() {
    return this.#isOverwritten && !unsaved.has(this);
  }

  read() {
    const waiting = unsaved.get(this);
    if (waiting !== undefined) return waiting;
    this.#seen = this.#stored;
    return this.#seen ?? "";
  }

  /** @param {string} text */
  write(text) {
    unsaved.set(this, text);
    Save.flush();
  }

  remove() {
    unsaved.delete(this);
    readable()?.removeItem(this.key);
    Save.flush();
  }

  get #stored() {
    return readable()?.getItem(this.key) ?? null;
  }

  get #isOverwritten() {
    return this.#stored !== null && this.#stored !== this.#seen;
  }

  #moveAside() {
    const key = newKey(this.kind);
    if (settings[this.kind] === this.key) remember({ [this.kind]: key });
    this.key = key;
  }
}

addEventListener("beforeunload", (event) => {
  Save.flush();
  if (unsaved.size) event.preventDefault();
});
