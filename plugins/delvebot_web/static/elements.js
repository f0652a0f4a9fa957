/** Makes elements. Text only ever becomes a text node. */

/** @import {Span} from "./types.js" */

/** @type {Record<string, string>} */
const TAGS = {
  bold: "strong",
  italic: "em",
  code: "code",
  block: "samp",
  name: "bdi",
  mention: "bdi",
};

/**
 * The page's own words, in its table's language.
 * @type {Record<string, string>}
 */
export const words = {};

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function svgElement(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  return /** @type {SVGGraphicsElement} */ (made);
}

/** @param {Span[]} spans */
export function styled(spans) {
  return spans.map(([text, style]) => (TAGS[style] ? element(TAGS[style], text) : text));
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const made = element("button", label);
  made.addEventListener("click", action);
  return made;
}
