/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Makes an element. A string among its children stays text, whatever it holds.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Fills an element with a paragraph for each sentence.
 * @param {string} id
 * @param {string[]} sentences
 */
export function say(id, sentences, lang = "en") {
  // A screen reader would say it all again.
  if (byId(id).textContent === sentences.join("")) return;
  byId(id).replaceChildren(...sentences.map((sentence) => make("p", { lang }, sentence)));
  byId(id).scrollTop = byId(id).scrollHeight;
}
