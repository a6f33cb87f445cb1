// The page's own words, in the chosen language.

import { all } from "./dom.js";
import { en } from "./en.js";
import { settings } from "./settings.js";
import { zhHans } from "./zh-Hans.js";

/** @type {Record<string, typeof en>} By the tags that the library takes. */
const CATALOGUES = { en, "zh-Hans": zhHans };

export let language = "en";
export let words = en;

/** Takes up the chosen language, or else the first of the browser's that the page has. */
export function translatePage() {
  const match = (/** @type {string} */ wish) =>
    Object.keys(CATALOGUES).find((tag) => tag.split("-")[0] === `${wish}`.split("-")[0]);
  language = [settings.language, ...navigator.languages].map(match).find(Boolean) ?? "en";
  words = CATALOGUES[language];
  document.documentElement.lang = language;

  const entry = (key = "") => `${words[/** @type {keyof typeof en} */ (key)]}`;
  for (const element of all("[data-words]")) element.textContent = entry(element.dataset.words);
  for (const element of all("[data-label]")) element.ariaLabel = entry(element.dataset.label);
}
