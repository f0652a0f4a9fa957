/** The shell's line icons, each in a square of 24. */

import { button, svgElement, withAttributes } from "./elements.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  board: "M4 4h16v16H4zM4 12h16M12 4v16",
  cleared: "M4 13l5 5L20 7",
  close: "M6 6l12 12M18 6L6 18",
  computer:
    "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  crown: "M3 8l5 4 4-7 4 7 5-4-2 11H5z",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  locked: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  mistake: "M12 4v10M12 20v.1",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  replay: "M11 6l-8 6 8 6zM21 6l-8 6 8 6z",
  review: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6",
  send: "M21 3L3 10l7 4 4 7zM21 3L10 14",
  skip: "M5 5l10 7-10 7zM19 5v14",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  story: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  talk: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  undo: "M8 4L3 9l5 5M3 9h12a5 5 0 0 1 0 11h-4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const made = svgElement("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  made.append(svgElement("path", { d: PATHS[name] }));
  return made;
}

/**
 * @param {IconName} name
 * @param {string} label For a screen reader, and for a mouse that rests on it.
 * @param {() => void} action
 */
export function iconButton(name, label, action) {
  const made = button(icon(name), action, "quiet round");
  return withAttributes(made, { "aria-label": label, title: label });
}
