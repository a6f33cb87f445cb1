// The player's choices. A tab keeps its own, and a new tab starts with the last that any tab made.

const KEY = "killer-sudoku-settings";

export const settings = {
  /** These two are empty until they are chosen, and the browser's hold. */
  language: "",
  theme: "",
  kind: "killer",
  level: "easy",
  isPencil: false,
  partialMarks: false,
  selected: 0,
  /** The keys of the saves that are open. */
  game: "",
  draft: "",
};

try {
  Object.assign(settings, JSON.parse(sessionStorage[KEY] ?? localStorage[KEY] ?? "{}"));
} catch {
  // The defaults will do.
}

/** @param {Partial<typeof settings>} changes */
export function remember(changes) {
  const text = JSON.stringify(Object.assign(settings, changes));
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, text);
  } catch {
    // The player is warned when work cannot be saved, which matters more.
  }
}
