/**
 * What part of the map is in view. While it moves, only the transform of one composited layer
 * changes. The map is drawn at its new size once a zoom has come to rest.
 */

import { middleOf } from "./targets.js";

/** @import {Box} from "./targets.js" */
/**
 * @typedef {object} Shot In pixels.
 * @property {number} x Where the map's top left corner is in the window.
 * @property {number} y
 * @property {number} side Of a square.
 */

const GLIDE_MS = 320;
const REST_MS = 140;
const LEAST_USUAL_SIDE = 40;
const MOST_USUAL_SIDE = 64;
const MOST_SIDE = 110;
/** Under this, a figure has room for only its main badges. */
const FAR_SIDE = 32;
/** Under this, even its hearts would hide it. */
const TINY_SIDE = 24;

export class Camera {
  /** @type {Shot} */
  shot = { x: 0, y: 0, side: LEAST_USUAL_SIDE };
  width = 0;
  height = 0;
  columns = 1;
  rows = 1;
  /** The pixels that a tip and a card hide. */
  covered = { top: 0, bottom: 0 };
  /** @type {Shot | null} Where a glide will end. */
  #goal = null;
  #drawnSide = 0;
  #glide = 0;
  #rest = 0;
  #world;
  #onMove;

  /** @param {HTMLElement} world @param {() => void} onMove */
  constructor(world, onMove) {
    this.#world = world;
    this.#onMove = onMove;
  }

  get usualSide() {
    const side = Math.round(Math.min(this.width / 8.8, this.height / 10.5));
    return clamp(Math.max(side, this.#wholeSide), LEAST_USUAL_SIDE, MOST_USUAL_SIDE);
  }

  /** Whether it has been zoomed out well beyond the usual. */
  get isFar() {
    return this.shot.side < this.usualSide * 0.85;
  }

  get #wholeSide() {
    return Math.max(1, Math.floor(Math.min(this.width / this.columns, this.height / this.rows)));
  }

  /** The square under a point of the window, in fractions. @param {number} x @param {number} y */
  pointAt(x, y) {
    const { shot } = this;
    return /** @type {const} */ ([(x - shot.x) / shot.side, (y - shot.y) / shot.side]);
  }

  /** As near the middle as it can be without showing more than the map. @param {Box} box */
  framing(box, side = this.usualSide) {
    const [x, y] = middleOf(box);
    const { top, bottom } = this.covered;
    return {
      x: framed(x * side, this.columns * side, 0, this.width),
      y: framed(y * side, this.rows * side, top, this.height - bottom),
      side,
    };
  }

  showWhole() {
    this.glideTo(this.framing([0, 0, this.columns, this.rows], this.#wholeSide));
  }

  /** Pans just enough. @param {Box} box @param {number} margin In squares, if there is room. */
  reveal([left, top, across, down], margin, hiddenBelow = 0) {
    if (!this.width) return;
    const from = this.#goal ?? this.shot;
    const { side } = from;
    /**
     * @param {number} now @param {number} start @param {number} size @param {number} whole
     * @param {number} low @param {number} high
     */
    const along = (now, start, size, whole, low, high) => {
      const spare = clamp((high - low - size * side) / 2, 0, margin * side);
      const before = Math.min(spare, start * side);
      const after = Math.min(spare, (whole - start - size) * side);
      return clamp(now, low + before - start * side, high - after - (start + size) * side);
    };
    const edge = this.height - this.covered.bottom;
    const lowest = edge - clamp(edge - this.covered.top - down * side, 0, hiddenBelow);
    const x = along(from.x, left, across, this.columns, 0, this.width);
    const y = along(from.y, top, down, this.rows, this.covered.top, lowest);
    if (x !== from.x || y !== from.y) this.glideTo({ x, y, side });
  }

  /** Lifts it from under a card, if it is in the window and there is room. @param {Box} box */
  uncover([, top, , down]) {
    const { x, y, side } = this.#goal ?? this.shot;
    const lowest = y + (top + down) * side;
    const hidden = lowest - (this.height - this.covered.bottom);
    const hasRoom = y + top * side - hidden >= this.covered.top;
    if (hidden > 0 && lowest <= this.height && hasRoom) this.glideTo({ x, y: y - hidden, side });
  }

  /** @param {number} across @param {number} down */
  panBy(across, down) {
    this.cut(this.#shifted(across, down));
  }

  /** @param {number} across @param {number} down */
  coastBy(across, down) {
    if (!wantsStillness()) this.glideTo(this.#shifted(across, down));
  }

  /** The given point of the window stays where it is. @param {number} factor */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const old = this.shot;
    const side = clamp(old.side * factor, Math.min(this.#wholeSide, FAR_SIDE), MOST_SIDE);
    const grown = side / old.side;
    this.cut(this.#bounded({ x: x - (x - old.x) * grown, y: y - (y - old.y) * grown, side }));
  }

  stop() {
    cancelAnimationFrame(this.#glide);
    this.#goal = null;
  }

  /** @param {Shot} shot */
  cut(shot) {
    this.stop();
    this.#draw(shot);
  }

  /** Goes there at once, and draws it sharp. @param {Shot} shot */
  settleAt(shot) {
    this.#drawnSide = shot.side;
    this.#world.style.setProperty("--square", `${shot.side}px`);
    this.#world.classList.toggle("sf-far", shot.side < FAR_SIDE);
    this.#world.classList.toggle("sf-tiny", shot.side < TINY_SIDE);
    this.cut(shot);
  }

  /** @param {Shot} to */
  glideTo(to) {
    if (wantsStillness()) return this.settleAt(to);
    this.stop();
    this.#goal = to;
    const from = this.shot;
    let start = 0;
    const step = (/** @type {number} */ now) => {
      start ||= now - 16;
      const done = (now - start) / GLIDE_MS;
      if (done >= 1) return this.settleAt(to);
      const eased = 1 - (1 - done) ** 3;
      /** @param {keyof Shot} name */
      const between = (name) => from[name] + (to[name] - from[name]) * eased;
      this.#draw({ x: between("x"), y: between("y"), side: between("side") });
      this.#glide = requestAnimationFrame(step);
    };
    this.#glide = requestAnimationFrame(step);
  }

  /** @param {number} across @param {number} down */
  #shifted(across, down) {
    const { x, y, side } = this.shot;
    return this.#bounded({ x: x + across, y: y + down, side });
  }

  /** Any square can be brought to the middle of what is not covered. @param {Shot} shot */
  #bounded({ x, y, side }) {
    const middle = this.width / 2;
    const highest = (this.height - this.covered.bottom) / 2;
    const lowest = (this.height + this.covered.top) / 2;
    return {
      x: clamp(x, middle - this.columns * side, middle),
      y: clamp(y, highest - this.rows * side, lowest),
      side,
    };
  }

  /** @param {Shot} shot */
  #draw(shot) {
    const scale = shot.side / this.#drawnSide;
    const [x, y] = [Math.round(shot.x), Math.round(shot.y)];
    this.shot = shot;
    this.#world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    clearTimeout(this.#rest);
    if (scale !== 1) {
      this.#rest = setTimeout(() => this.#goal || this.settleAt(this.shot), REST_MS);
    }
    this.#onMove();
  }
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * Where a length begins whose `point` is to be midway between `low` and `high`.
 * @param {number} point @param {number} length @param {number} low @param {number} high
 */
function framed(point, length, low, high) {
  if (length <= high - low) return (low + high - length) / 2;
  return clamp((low + high) / 2 - point, high - length, low);
}

function wantsStillness() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
