/** Makes the elements that are around the map. */

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @typedef {Node | string | false | 0 | null | undefined} Child The empty are left out. */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();
/** @type {WeakMap<Element, HTMLElement>} What a screen reader says in place of what is drawn. */
const names = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes Each gets the prefix "sf-".
 * @param {Child[]} children
 */
export function make(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes.replace(/\S+/g, "sf-$&");
  made.append(...present(children));
  return made;
}

/** @param {string} classes @param {() => void} action @param {Child[]} children */
export function button(classes, action, ...children) {
  const made = make("button", classes, ...children);
  made.addEventListener("click", action);
  return made;
}

/** @param {Shell} shell @param {string} name */
export function drawing(shell, name, classes = "") {
  return make("span", `emblem ${classes}`, shell.art(name));
}

/** @param {Shell} shell @param {string} name @param {number} count */
export function tally(shell, name, count) {
  return make("span", "counter", drawing(shell, name), make("b", "", String(count)));
}

/**
 * For a screen reader, and for a mouse that rests on it.
 * @template {HTMLElement} E @param {E} element @param {Child[]} phrases
 */
export function named(element, ...phrases) {
  element.title = present(phrases).join(", ");
  if (!names.has(element)) {
    const name = document.createElement("span");
    name.className = "for-readers";
    names.set(element, name);
    showToEyesOnly(element);
  }
  names.get(element)?.replaceChildren(element.title);
  return element;
}

/** @param {Element} element @param {Record<string, unknown>} states By class, without "sf-". */
export function setStates(element, states) {
  for (const [name, isOn] of Object.entries(states)) {
    element.classList.toggle(`sf-${name}`, Boolean(isOn));
  }
}

/**
 * Leaves the children alone while `source` is the same.
 * @param {Element} element @param {unknown} source @param {() => Child[]} children
 * @returns {boolean} Whether it made them anew.
 */
export function fill(element, source, children) {
  const key = JSON.stringify(source) ?? "";
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  element.replaceChildren(...present(children()));
  showToEyesOnly(element);
  return true;
}

/** @param {Element} element */
export function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }) {
  return scrollWidth > clientWidth || scrollHeight > clientHeight + 1;
}

/**
 * Writes the first of the texts that fits on the line, or nothing.
 * @param {HTMLElement} line @param {(string | undefined)[]} texts
 */
export function writeFitting(line, texts) {
  for (const text of [...present(texts), ""]) {
    line.replaceChildren(text);
    if (line.scrollWidth <= line.clientWidth) return;
  }
}

/** @param {Element} element */
function showToEyesOnly(element) {
  const name = names.get(element);
  if (!name) return;
  for (const child of element.children) child.setAttribute("aria-hidden", "true");
  element.prepend(name);
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}
