// Turns the mouse, touches, keys and buttons into calls on the view that is showing.

import { cells, side } from "./board.js";
import { all, button, byId } from "./dom.js";

/**
 * @typedef {object} View
 * @property {() => void} open Takes over the board. It is called again when the language changes.
 * @property {() => void} follow Takes up what another tab has saved.
 * @property {() => import("killer-sudoku-wasm").Puzzle} puzzle
 * @property {() => number} cursor
 * @property {(cell: number) => void} moveTo
 * @property {(cell: number) => void} tap
 * @property {(from: number, to: number, isStart: boolean) => boolean} [drag] False ends it.
 * @property {(digit: number) => void} press A button of the keypad.
 * @property {(figure: number) => void} type A key from 0 to 9.
 * @property {Record<string, () => void>} actions By the buttons' data-action.
 * @property {Record<string, () => void>} keys By names such as "p" and "shift+h".
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, string>} The keys that name the same action in both views. */
const SHORTCUTS = {
  backspace: "erase",
  delete: "erase",
  u: "undo",
  "ctrl+z": "undo",
  "ctrl+shift+z": "redo",
  "ctrl+y": "redo",
  escape: "dismiss",
};
/** A drag that comes no further into a cell than this share of its width only grazes it. */
const GRAZE = 0.15;

/** @type {() => View} */
let view;

export function showKeypad(/** @type {number[]} */ digits) {
  if (byId("keypad").textContent === digits.join("")) return;
  const keys = digits.map((digit) => button(`${digit}`, () => view().press(digit)));
  byId("keypad").replaceChildren(...keys);
  byId("keypad").style.setProperty("--keys", `${Math.ceil(keys.length / (keys[10] ? 2 : 1))}`);
}

/** Where the pointer is, in cells from the top and from the left. */
function placeOf(/** @type {PointerEvent} */ { clientX, clientY }) {
  const { x, y, width } = byId("grid").getBoundingClientRect();
  return [clientY - y, clientX - x].map((length) => (side * length) / width);
}

/** The cells on a straight way, since a quick pointer leaps over some. */
function cellsBetween(/** @type {number[]} */ from, /** @type {number[]} */ to) {
  const length = Math.ceil(5 * Math.hypot(to[0] - from[0], to[1] - from[1]));
  const isInside = (/** @type {number} */ at) => at < side && at % 1 > GRAZE && at % 1 < 1 - GRAZE;
  return Array.from({ length }, (_, step) => (step + 1) / length)
    .map((share) => from.map((start, axis) => start + share * (to[axis] - start)))
    .filter((place) => place.every(isInside))
    .map(([row, column]) => Math.floor(row) * side + Math.floor(column));
}

function listenToPointer() {
  const grid = byId("grid");
  const cellOf = (/** @type {Event} */ { target }) =>
    cells.indexOf(/** @type {HTMLElement} */ (target));
  let [last, place, hasDragged] = [-1, [0, 0], false];
  grid.onpointerdown = (event) => {
    const pans = event.pointerType === "touch" && grid.closest(".large.zoomed");
    [last, place, hasDragged] = [pans ? -1 : cellOf(event), placeOf(event), false];
  };
  grid.onpointermove = (event) => {
    const { drag } = view();
    if (!drag || last < 0 || event.buttons !== 1 || !event.isPrimary) return;
    for (const cell of cellsBetween(place, placeOf(event))) {
      if (cell === last || last < 0) continue;
      last = drag(last, cell, !hasDragged) ? cell : -1;
      hasDragged = true;
    }
    place = placeOf(event);
  };
  addEventListener("pointerup", () => {
    last = -1;
  });
  // The browser would take a quick drag for a fling, and the next tap for the wish to stop it.
  grid.addEventListener("touchmove", (event) => {
    if (view().drag && last >= 0 && event.touches.length === 1) event.preventDefault();
  });
  // A screen reader clicks with no pointer, and so with a detail of 0.
  grid.onclick = (event) => {
    if (cellOf(event) >= 0 && !(hasDragged && event.detail)) view().tap(cellOf(event));
  };
}

function onArrow(/** @type {KeyboardEvent} */ { key, shiftKey }) {
  const { cursor, drag, moveTo } = view();
  const [down, right] = ARROWS[key];
  const [row, column] = [Math.floor(cursor() / side) + down, (cursor() % side) + right];
  const cell = ((row + side) % side) * side + ((column + side) % side);
  if (!shiftKey || !drag) moveTo(cell);
  else if ([row, column].every((line) => line >= 0 && line < side)) drag(cursor(), cell, false);
  cells[cursor()].focus();
}

function actionOf(/** @type {KeyboardEvent} */ event) {
  const { key, shiftKey, repeat } = event;
  const isControl = event.ctrlKey || event.metaKey;
  const name = `${isControl ? "ctrl+" : ""}${shiftKey ? "shift+" : ""}${key.toLowerCase()}`;
  if (Object.hasOwn(ARROWS, key) && !isControl) return () => onArrow(event);
  if (repeat && !isControl) return undefined;
  if (/^\d$/.test(key) && !isControl) return () => view().type(Number(key));
  return view().keys[name] ?? view().actions[SHORTCUTS[name]];
}

function onKey(/** @type {KeyboardEvent} */ event) {
  const presses = event.key === "Enter" || event.key === " ";
  const owners = presses ? "textarea, select, input, button, a, summary" : "textarea, select";
  if (event.altKey || /** @type {Element} */ (event.target).closest(owners)) return;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}

/**
 * @param {() => View} current
 * @param {View["actions"]} actions Those that belong to neither view.
 */
export function listen(current, actions) {
  view = current;
  listenToPointer();
  document.addEventListener("keydown", onKey);
  for (const element of all("[data-action]")) {
    const name = element.dataset.action ?? "";
    element.onclick = () => {
      if (element.ariaDisabled !== "true") (view().actions[name] ?? actions[name])();
    };
  }
  // A click on one of these leaves the focus on the board, so that Enter does not press it again.
  for (const id of ["keypad", "tools"]) byId(id).onmousedown = (event) => event.preventDefault();
}
