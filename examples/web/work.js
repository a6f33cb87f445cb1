// Long work, which the library does in a worker. It shows its time, and can be stopped.

import { KillerError } from "killer-sudoku-wasm";
import { byId, english, say } from "./dom.js";
import { words } from "./words.js";

/** In milliseconds. Work that ends sooner is never shown. */
const TICK = 300;

let current = new AbortController();

/**
 * @param {import("./dom.js").Child[]} message
 * @param {string} label That of the button.
 * @param {() => void} onclick
 */
function showWork(message, label, onclick, time = "") {
  say("work-label", ...message);
  say("work-time", time);
  say("work-button", label);
  byId("work-button").hidden = !label;
  byId("work-button").onclick = onclick;
}

/** Ends any work, and takes down what was said of it. */
export function cancelWork() {
  current.abort();
  showWork([], "", () => {});
}

/**
 * Runs a job in the place of any other.
 * @param {string} doing
 * @param {(signal: AbortSignal) => Promise<void>} job
 */
export async function work(doing, job) {
  cancelWork();
  current = new AbortController();
  const { signal } = current;
  const started = performance.now();
  const again = () => work(doing, job);
  const stop = () => {
    cancelWork();
    showWork([words.stopped], words.tryAgain, again);
  };
  const timer = setInterval(() => {
    const seconds = Math.floor((performance.now() - started) / 1000);
    if (!signal.aborted) showWork([doing], words.stop, stop, words.seconds(seconds));
  }, TICK);
  try {
    await job(signal);
    if (!signal.aborted) cancelWork();
  } catch (error) {
    if (signal.aborted) return;
    const what = error instanceof KillerError ? words.refused : words.workerFailed;
    showWork([what, english(/** @type {Error} */ (error).message)], words.tryAgain, again);
  } finally {
    clearInterval(timer);
  }
}
