/** Makes the animations' elements. */

/** @param {string} classes @param {(Node | string | false | undefined)[]} children */
export function box(classes, ...children) {
  const made = document.createElement("div");
  made.className = classes;
  made.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return made;
}

/** @param {string} classes @param {string} label @param {() => void} action */
export function button(classes, label, action) {
  const made = document.createElement("button");
  made.type = "button";
  made.className = classes;
  made.title = label;
  made.setAttribute("aria-label", label);
  made.addEventListener("click", action);
  return made;
}

/** @param {number} count */
export function arrows(count) {
  return box("sf-speed-arrows", ...Array.from({ length: count }, () => box("sf-speed-arrow")));
}
