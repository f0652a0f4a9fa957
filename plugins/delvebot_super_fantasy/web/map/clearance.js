/** The parts of the window that no floating button may cover. */

/** @import {Camera} from "./camera.js" */
/** @import {Box} from "./targets.js" */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Area In pixels. */

/** @param {Camera} camera @param {Box} box @returns {Area[]} None if its middle is out of view. */
export function inView({ shot, width, height, covered }, [column, row, across, down]) {
  const [left, top] = [shot.x + column * shot.side, shot.y + row * shot.side];
  const [right, bottom] = [left + across * shot.side, top + down * shot.side];
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const isSeen = x >= 0 && x <= width && y >= covered.top && y <= height;
  return isSeen ? [[left, top, right, bottom]] : [];
}

/** @param {[x: number, y: number]} middle @param {number} reach @returns {Area} */
export function around([x, y], reach) {
  return [x - reach, y - reach, x + reach, y + reach];
}

/** @param {Area} area @param {Area[]} others */
export function isClear([left, top, right, bottom], others) {
  return others.every(([a, b, c, d]) => right <= a || c <= left || bottom <= b || d <= top);
}
