/** Draws a game's art, and the parts of its pieces. */

import { svgElement } from "../elements.js";

/** @import {Label, Part} from "../types.js" */

const FONT = "system-ui, sans-serif";

const ruler = document.createElement("canvas").getContext("2d");

/** Each drawing is here once, and is stamped wherever it is wanted. */
const library = svgElement("defs");
document.body.appendChild(svgElement("svg", { id: "art", "aria-hidden": "true" })).append(library);

/** @param {Record<string, Part[]>} art */
export function addArt(art) {
  for (const [id, parts] of Object.entries(art)) {
    const group = svgElement("g", { id: `art-${id}` });
    group.append(...parts.map(drawn));
    const old = document.getElementById(group.id);
    if (old) old.replaceWith(group);
    else library.append(group);
  }
}

/** @param {string} id */
export function picture(id) {
  const made = svgElement("svg", { class: "art", viewBox: "0 0 100 100", "aria-hidden": "true" });
  made.append(drawn(["stamp", id, 0, 0, 100, 0]));
  return /** @type {SVGSVGElement} */ (made);
}

/** @param {Part} part */
export function drawn(part) {
  if (part[0] === "shape") {
    const [, d, fill, stroke, width] = part;
    return svgElement("path", { d, fill, stroke, "stroke-width": width });
  }
  if (part[0] === "stamp") {
    const [, art, x, y, size, degrees] = part;
    const transform = `translate(${x} ${y}) scale(${size / 100}) rotate(${degrees} 50 50)`;
    return svgElement("use", { href: `#art-${art}`, transform });
  }
  return lettered(part);
}

/** @param {Label} label */
function lettered([, text, x, y, size, fill, stroke, width]) {
  const made = svgElement("text", {
    x,
    y,
    fill,
    stroke,
    "dominant-baseline": "central",
    "font-size": size,
    "font-weight": "bold",
    "paint-order": "stroke",
    "text-anchor": "middle",
    "stroke-width": size / 4,
  });
  made.textContent = text;
  if (width && ruler) {
    ruler.font = `bold ${size}px ${FONT}`;
    if (ruler.measureText(text).width > width) {
      made.setAttribute("textLength", String(width));
      made.setAttribute("lengthAdjust", "spacingAndGlyphs");
    }
  }
  return made;
}
