/** The elements that the map is made of. Lengths in its SVG are hundredths of a square. */

import { each, has, ROW, xy } from "../squares.js";

/** @import {Square, Squares} from "../types.js" */

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/** @param {string} classes @param {(Node | string)[]} children */
export function box(classes, ...children) {
  const made = document.createElement("div");
  made.className = classes;
  made.append(...children);
  return made;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Node[]} children */
export function svg(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} classes @param {() => void} action */
export function button(classes, action) {
  const made = document.createElement("button");
  made.type = "button";
  made.className = classes;
  made.addEventListener("click", action);
  return made;
}

/** @param {HTMLElement} control @param {string} words */
export function label(control, words) {
  control.setAttribute("aria-label", words);
  control.title = words;
}

/**
 * Puts an element of one square's size so many squares from its holder's corner.
 * @param {HTMLElement} element @param {[x: number, y: number]} place
 */
export function placed(element, [x, y]) {
  element.style.transform = `translate(${x * 100}%, ${y * 100}%)`;
  return element;
}

/**
 * Fills a holder only if what it shows has changed.
 * @param {Element} holder @param {unknown} content
 * @param {() => (Node | false | undefined | 0 | "")[]} make
 */
export function refill(holder, content, make) {
  const signature = JSON.stringify(content);
  if (filled.get(holder) === signature) return;
  filled.set(holder, signature);
  holder.replaceChildren(...make().filter((child) => child instanceof Node));
}

/** One shape over all the squares. @param {Square[]} squares @param {string} classes */
export function area(squares, classes) {
  const d = squares.map((at) => `M${corner(at)}h100v100h-100z`).join("");
  return svg("path", { class: classes, d });
}

/** The line round a set. @param {Squares | undefined} squares @param {string} classes */
export function outline(squares, classes) {
  /** @type {[Square, string][]} */
  const sides = [
    [-ROW, "h100"],
    [-1, "v100"],
    [1, "m100 0v100"],
    [ROW, "m0 100h100"],
  ];
  const edges = each(squares).flatMap((at) =>
    sides.filter(([by]) => !has(squares, at + by)).map(([, line]) => `M${corner(at)}${line}`),
  );
  return svg("path", { class: classes, d: edges.join("") });
}

/** @param {Square} at */
function corner(at) {
  const [x, y] = xy(at);
  return `${x * 100} ${y * 100}`;
}
