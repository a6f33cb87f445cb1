// The Check view. Every search runs in a worker, so that no puzzle can freeze the page.

/** @import { PuzzleInWorker } from "killer-sudoku-wasm" */
import { KillerError, Puzzle } from "killer-sudoku-wasm";
import { describeCells, describeRules, drawBoard } from "./board.js";
import { byId, say } from "./dom.js";
import { loadSource, saveSource } from "./storage.js";

let work = new AbortController();

/**
 * Shows the digits that each cell can take, where there are several.
 * @param {PuzzleInWorker} worker
 * @param {HTMLElement[]} cells
 * @param {string} verdict
 */
async function showDoubts(worker, cells, verdict) {
  say("verdict", [verdict, "Finding where the solutions differ…"]);
  const { value: candidates = [] } = await worker.candidates();
  const doubts = [...candidates.entries()].filter(([, digits]) => digits.length > 1);
  for (const [cell, digits] of doubts) {
    cells[cell].className = "doubt";
    cells[cell].textContent = digits.length <= 4 ? digits.join(" ") : "";
    cells[cell].ariaLabel += `, can be ${digits.join(" or ")}`;
  }
  say("verdict", [verdict, `The solutions differ in the ${doubts.length} shaded cells.`]);
}

/**
 * @param {Puzzle} puzzle
 * @param {PuzzleInWorker} worker
 * @param {HTMLElement[]} cells
 */
async function showConflict(puzzle, worker, cells) {
  const conflict = await worker.conflict();
  if (!conflict) return;
  const [cages, rules] = [puzzle.cages(), puzzle.rules()];
  const atFault = new Set([
    ...conflict.cells,
    ...conflict.cages.flatMap((cage) => cages[cage].cells),
    ...conflict.rules.flatMap((rule) => rules[rule].cells),
  ]);
  for (const cell of atFault) {
    cells[cell].className = "mistake";
    cells[cell].ariaLabel += ", in conflict";
  }
  say("verdict", [conflict.text], byId("language").value);
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function judge(puzzle, signal) {
  const cells = drawBoard(byId("draft"), puzzle, "table");
  for (const [cell, label] of describeCells(puzzle).entries()) cells[cell].ariaLabel = label;
  puzzle.setLanguage(byId("language").value);
  const worker = puzzle.inWorker(signal);
  say("verdict", ["Solving…"]);
  const { status, value: grade, message } = await worker.grade();
  if (!grade) {
    // The library's words say so if the puzzle has drawings or rules in words that were not used.
    const verdict = `${message[0].toUpperCase()}${message.slice(1)}.`;
    if (status === "multiple_solutions") return showDoubts(worker, cells, verdict);
    say("verdict", [verdict, "Finding why…"]);
    return showConflict(puzzle, worker, cells);
  }
  const techniques = Object.keys(grade.steps).join(", ").replaceAll("_", " ");
  say("verdict", [
    `It has one solution, and is ${grade.difficulty}, with a score of ${Math.round(grade.score)}.`,
    `Techniques: ${techniques || "none"}.`,
  ]);
}

async function check() {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  for (const id of ["title", "verdict", "notes", "draft"]) byId(id).replaceChildren();
  const text = byId("source").value;
  byId("stop").disabled = !text.trim();
  if (!text.trim()) return;
  let puzzle;
  try {
    const reading = Puzzle.read(text);
    puzzle = reading.puzzle;
    byId("title").textContent = puzzle.info("title");
    const notes = reading.notes.filter(({ kind }) => kind !== "title");
    say("notes", [...describeRules(puzzle), ...notes.map((note) => note.text)]);
    await judge(puzzle, signal);
  } catch (error) {
    if (!(error instanceof KillerError)) throw error;
    say("verdict", [error.message]);
  } finally {
    puzzle?.close();
    if (!signal.aborted) byId("stop").disabled = true;
  }
}

function stop() {
  work.abort();
  byId("verdict").append("Stopped.");
  byId("stop").disabled = true;
}

export function setUpCheck() {
  byId("source").value = loadSource();
  byId("source").oninput = () => {
    saveSource(byId("source").value);
    return check();
  };
  byId("stop").onclick = stop;
  byId("language").addEventListener("change", check);
  // The restored text may take long, so it waits until its view is shown.
  if (byId("check-view").hidden) addEventListener("hashchange", check, { once: true });
  else check();
}
