// The library's sentences, in which the name of a cell, a cage, a house or a rule picks it out.

/** @import { Message, MessageArgument } from "killer-sudoku-wasm" */
import { pickCells, side } from "./board.js";
import { cellName } from "./describe.js";
import { make } from "./dom.js";

/** @type {WeakMap<EventTarget, number[]>} */
const cellsByName = new WeakMap();

/**
 * Each cell of a list has a name of its own.
 * @param {MessageArgument} argument
 * @returns {[string, number[]][]}
 */
function namesIn({ kind, words, cells }) {
  if (kind === "cells" || kind === "placements") {
    return cells.map((it) => [cellName(it, side), [it]]);
  }
  return cells.length ? [[words.toLowerCase(), cells]] : [];
}

/** A tap gives a name the focus, and so picks out its cells until something else is tapped. */
function pick(/** @type {Event} */ { type, target }) {
  const name = type === "mouseenter" ? target : document.activeElement;
  pickCells((name && cellsByName.get(name)) ?? []);
}

/**
 * @param {string} name
 * @param {number[]} cells
 */
function pointer(name, cells) {
  const handlers = { onmouseenter: pick, onmouseleave: pick, onfocus: pick, onblur: pick };
  const element = make("span", { className: "name", tabIndex: 0, ...handlers }, name);
  cellsByName.set(element, cells);
  return element;
}

/**
 * @param {Message[]} messages
 * @param {string} text What they say, if it is not a sentence for each.
 */
export function withNames(messages, text = messages.map((it) => it.sentence).join(" ")) {
  /** @type {Map<string, number[]>} */
  const named = new Map();
  for (const [name, cells] of messages.flatMap((it) => it.arguments).flatMap(namesIn)) {
    named.set(name, [...(named.get(name) ?? []), ...cells]);
  }
  if (!named.size) return [text];
  // The longest go first, because a cage's name has a cell's inside it.
  const names = [...named.keys()].sort((one, other) => other.length - one.length);
  const choices = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return text
    .split(RegExp(`(${choices.join("|")})(?!\\d)`, "i"))
    .map((part, index) => (index % 2 ? pointer(part, named.get(part.toLowerCase()) ?? []) : part));
}
