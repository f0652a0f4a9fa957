/** Where a trail's places lie, and the country that is drawn under them. */

import { svgElement } from "../elements.js";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{width: number, height: number, points: Point[]}} Land */

/** Each place has a square of this side to itself. */
const PLOT = 100;
const MARGIN = 12;
const SWAY = 8;
/** How far the road swings out where it turns into the next row. */
const BEND = 56;

const SCENERY = [
  "M-7 6l7-15 7 15zM0 6v4M5-1l4-8 6 13H8M10 4v4",
  "M-15 7l10-16 7 11 4-6 8 11M-8-4l3 3 2-3",
  "M-11-2q3-4 6 0t6 0 6 0M-7 5q3-4 6 0t6 0 6 0",
];

/**
 * The rows run left and right in turn.
 * @param {number} places
 * @param {number} mostAcross
 * @returns {Land}
 */
export function layOut(places, mostAcross) {
  const across = Math.min(places, mostAcross);
  const points = Array.from({ length: places }, (_, place) => {
    const row = Math.floor(place / across);
    const column = row % 2 ? across - 1 - (place % across) : place % across;
    const sway = column % 2 ? -SWAY : SWAY;
    return /** @type {Point} */ ([
      MARGIN + PLOT * (column + 0.5),
      MARGIN + PLOT * (row + 0.5) + sway,
    ]);
  });
  const rows = Math.ceil(places / across);
  return { width: across * PLOT + 2 * MARGIN, height: rows * PLOT + 2 * MARGIN, points };
}

/**
 * @param {Land} land
 * @param {number} walked How many stretches of the road lie behind.
 */
export function drawLand({ width, height, points }, walked) {
  const picture = svgElement("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  for (const [place, from] of points.entries()) {
    const to = points[place + 1];
    if (!to) break;
    const d = stretch(from, to, width);
    picture.append(
      svgElement("path", { d, class: "trail-verge" }),
      svgElement("path", { d, class: place < walked ? "trail-road walked" : "trail-road" }),
    );
    if (from[0] !== to[0]) picture.append(...scenery(from, to, place));
  }
  return picture;
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} width
 */
function stretch([x, y], [toX, toY], width) {
  const drop = toY - y;
  if (x !== toX) return `M${x} ${y}C${toX} ${y - drop} ${x} ${toY + drop} ${toX} ${toY}`;
  const out = x + (x > width / 2 ? BEND : -BEND);
  return `M${x} ${y}C${out} ${y + SWAY} ${out} ${toY - SWAY} ${toX} ${toY}`;
}

/**
 * On both sides of a stretch.
 * @param {Point} from
 * @param {Point} to
 * @param {number} place
 */
function scenery([x, y], [toX, toY], place) {
  return [-0.38, 0.36].map((side, which) =>
    svgElement("path", {
      d: SCENERY[(place + which) % SCENERY.length] ?? "",
      class: "trail-scenery",
      transform: `translate(${(x + toX) / 2} ${(y + toY) / 2 + side * PLOT})`,
    }),
  );
}
