/** @typedef {Node | string} Child A string stays text, whatever it holds. */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {Child[]} children */
export const paragraph = (...children) => make("p", {}, ...children);

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const button = (label, onclick) => make("button", { type: "button", onclick }, label);

/** The library's errors and notes are in English, whatever the page's language. */
export const english = (/** @type {string} */ text) =>
  make("span", { lang: "en", className: "from-library" }, text);

/**
 * Fills an element, unless it says that already, which a screen reader would then repeat.
 * @param {string} id
 * @param {Child[]} children
 */
export function say(id, ...children) {
  const next = make("div", {}, ...children);
  if (byId(id).innerHTML !== next.innerHTML) byId(id).replaceChildren(...next.childNodes);
}

/**
 * A button that is really disabled would lose the keyboard's focus.
 * @param {string} id
 * @param {unknown} isOn
 */
export function enable(id, isOn) {
  byId(id).ariaDisabled = `${!isOn}`;
}
