/** Squares, sets of them, and what stands on them. */

/** @import {Scene} from "./parts.js" */
/** @import {Square, Squares, Target} from "./types.js" */

export const ROW = 32;

/** @param {Square} at @returns {[x: number, y: number]} */
export function xy(at) {
  return [at % ROW, Math.floor(at / ROW)];
}

/** As in a move: "f7". @param {Square} at */
export function squareName(at) {
  const [x, y] = xy(at);
  return `${String.fromCharCode(97 + x)}${y + 1}`;
}

/** @param {Squares | undefined} squares @param {Square} at */
export function has(squares = "", at) {
  const digit = squares[squares.length - 1 - (at >> 2)] ?? "0";
  return Boolean((Number.parseInt(digit, 16) >> (at & 3)) & 1);
}

/** @param {Squares | undefined} squares */
export function each(squares = "") {
  return Array.from({ length: squares.length * 4 }, (_, at) => at).filter((at) => has(squares, at));
}

/** @param {string} subject @returns {[sort: string, id: string]} */
export function split(subject) {
  const [sort = "", id = ""] = subject.split(" ");
  return [sort, id];
}

/**
 * The squares that it covers. None for a figure that is off the map.
 * @param {Scene} scene @param {Target} target @returns {Square[]}
 */
export function bodyOf({ setting, view }, target) {
  const [sort, id] = split(target);
  if (sort === "square") return [Number(id)];
  if (sort === "thing") return setting.things[id]?.squares ?? [];
  if (sort === "hero") return view.heroes[id]?.where === "on_map" ? [view.heroes[id].at] : [];
  const monster = view.monsters[id];
  if (!monster) return [];
  const offsets = setting.monsters[monster.kind]?.big ? [0, 1, ROW, ROW + 1] : [0];
  return offsets.map((by) => monster.at + by);
}
