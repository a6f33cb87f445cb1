import { setUpCheck } from "./check.js";
import { byId } from "./dom.js";
import { setUpPlay } from "./play.js";
import { setUpStorage } from "./storage.js";

function showView() {
  const current = location.hash === "#check" ? "check" : "play";
  for (const link of document.querySelectorAll("a")) {
    const view = link.hash.slice(1);
    link.ariaCurrent = view === current ? "page" : null;
    byId(`${view}-view`).hidden = view !== current;
  }
}

// Work is aborted only when its answer is no longer wanted.
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
  else byId("failure").textContent = `Something went wrong: ${event.reason?.message}`;
});
addEventListener("hashchange", showView);
showView();
setUpStorage();
// The saved game has the language that Check uses.
setUpPlay();
setUpCheck();
