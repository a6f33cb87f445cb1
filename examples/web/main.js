// Sets the language and the theme, and then loads the rest, so that it can say how that goes.

import { button, byId, english, say } from "./dom.js";
import { remember, settings } from "./settings.js";
import { language, translatePage, words } from "./words.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (settings.theme ? settings.theme === "dark" : prefersDark.matches);

/** @type {typeof import("./app.js") | undefined} */
let app;
/** @type {Error | undefined} */
let failure;

function showTheme() {
  document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
  byId("theme").ariaPressed = `${isDark()}`;
}

function showLanguage() {
  translatePage();
  byId("language").value = language;
  say("loading", app || failure ? "" : words.loading);
  if (!failure) return;
  const retry = button(words.tryAgain, () => location.reload());
  say("failure", words.cannotLoad, english(failure.message), retry);
}

byId("theme").onclick = () => {
  remember({ theme: isDark() ? "light" : "dark" });
  showTheme();
};
byId("language").onchange = () => {
  remember({ language: byId("language").value });
  showLanguage();
  app?.showView();
};
prefersDark.onchange = showTheme;
showTheme();
showLanguage();

try {
  app = await import("./app.js");
} catch (error) {
  failure = /** @type {Error} */ (error);
  // A browser does not try a failed module again until the page is reloaded.
  addEventListener("online", () => location.reload());
}
app?.start();
showLanguage();
