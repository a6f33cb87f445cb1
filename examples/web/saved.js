// The list of saved games and drafts. One that is damaged is kept until the player deletes it.

import { caption } from "./describe.js";
import { button, byId, make } from "./dom.js";
import { Draft } from "./draft.js";
import { Game } from "./game.js";
import { settings } from "./settings.js";
import { Save } from "./storage.js";
import { language, words } from "./words.js";

/** Gives undefined for a damaged save. */
function summary(/** @type {Save} */ save) {
  const saved = (save.kind === "game" ? Game : Draft).parse(save.read());
  if (!saved) return undefined;
  const { puzzle } = saved;
  const progress =
    saved instanceof Game
      ? words.filled(saved.position.entries.filter(Boolean).length, puzzle.side ** 2)
      : words.draftOf(puzzle.cages().length);
  const started = save.started?.toLocaleDateString(language, { dateStyle: "medium" });
  const parts = [caption(puzzle), `${puzzle.side}×${puzzle.side}`, progress, started];
  puzzle.close();
  return parts.filter(Boolean).join(" · ");
}

function download(/** @type {Save} */ save) {
  const href = URL.createObjectURL(new Blob([save.read()]));
  make("a", { href, download: "killer-sudoku-damaged.txt" }).click();
}

/** @param {(save: Save) => void} resume */
export function showSaved(resume) {
  const saves = [...Save.all("game"), ...Save.all("draft")];
  const summaries = saves.map(summary);
  const rows = saves.map((save, index) => {
    const label = summaries[index];
    const open = label
      ? button(label, () => resume(save))
      : button(words.downloadDamaged, () => download(save));
    const remove = button(words.remove, () => {
      if (confirm(words.confirmRemove)) save.remove();
    });
    const isOpen = Boolean(label) && save.key === settings[save.kind];
    return make("li", { ariaCurrent: `${isOpen}` }, open, isOpen ? "" : remove);
  });
  byId("saved-list").replaceChildren(...rows);
  byId("damaged").hidden = !summaries.includes(undefined);
}
