/** Tells a tap from a hold, a drag and a pinch. */

import { clamp } from "./camera.js";

/** @import {Camera} from "./camera.js" */
/**
 * @typedef {object} GestureListener Points are in pixels from the window's corner.
 * @property {(x: number, y: number) => void} tapped
 * @property {(x: number, y: number) => void} held
 * @property {() => void} moved The player has moved the camera.
 */

const DRAG_PIXELS = 9;
const HOLD_MS = 550;
/** A map that is let go while it moves goes as far again as it would in this time. */
const COAST_MS = 110;

export class Gestures {
  /** @type {Map<number, {x: number, y: number}>} */
  #fingers = new Map();
  /** @type {"tap" | "hold" | "drag"} What the last gesture has turned out to be. */
  #kind = "tap";
  #speed = { x: 0, y: 0, at: 0 };
  #corner = { left: 0, top: 0 };
  #hold = 0;
  #window;
  #camera;
  #listener;

  /** @param {HTMLElement} window @param {Camera} camera @param {GestureListener} listener */
  constructor(window, camera, listener) {
    this.#window = window;
    this.#camera = camera;
    this.#listener = listener;
    window.addEventListener("pointerdown", (event) => this.#press(event));
    window.addEventListener("pointermove", (event) => this.#drag(event));
    window.addEventListener("pointerup", (event) => this.#lift(event));
    window.addEventListener("pointercancel", (event) => this.#lift(event));
    window.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    const keepDrag = (/** @type {Event} */ event) =>
      this.#kind === "drag" && event.preventDefault();
    window.addEventListener("touchmove", keepDrag, { passive: false });
    // Not on lifting, or the click that follows would land on the card that has just opened.
    window.addEventListener("click", (event) => {
      if (this.#kind === "tap") listener.tapped(...this.#pointOf(event));
    });
    window.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.#held(event);
    });
  }

  get isTouching() {
    return this.#fingers.size > 0;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    clearTimeout(this.#hold);
    if (event.isPrimary) this.#fingers.clear();
    this.#kind = this.isTouching ? "drag" : "tap";
    this.#corner = this.#window.getBoundingClientRect();
    if (event.button) return;
    const [x, y] = this.#pointOf(event);
    this.#fingers.set(event.pointerId, { x, y });
    this.#speed = { x: 0, y: 0, at: event.timeStamp };
    this.#window.setPointerCapture(event.pointerId);
    this.#camera.stop();
    this.#hold = setTimeout(() => this.#held(event), HOLD_MS);
  }

  /** Some phones also send `contextmenu` for a hold, and it counts once. @param {MouseEvent} event */
  #held(event) {
    if (this.#kind !== "tap") return;
    this.#kind = "hold";
    this.#listener.held(...this.#pointOf(event));
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#fingers.get(event.pointerId);
    if (!last) return;
    const [x, y] = this.#pointOf(event);
    const [across, down] = [x - last.x, y - last.y];
    if (this.#kind !== "drag" && Math.hypot(across, down) < DRAG_PIXELS) return;
    this.#kind = "drag";
    const other = [...this.#fingers.values()].find((finger) => finger !== last);
    this.#fingers.set(event.pointerId, { x, y });
    this.#listener.moved();
    if (other) {
      /** @param {{x: number, y: number}} finger */
      const apart = (finger) => Math.max(1, Math.hypot(finger.x - other.x, finger.y - other.y));
      this.#camera.zoomBy(
        apart({ x, y }) / apart(last),
        (last.x + other.x) / 2,
        (last.y + other.y) / 2,
      );
      this.#camera.panBy(across / 2, down / 2);
    } else {
      const ms = Math.max(8, event.timeStamp - this.#speed.at);
      this.#speed = { x: across / ms, y: down / ms, at: event.timeStamp };
      this.#camera.panBy(across, down);
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    clearTimeout(this.#hold);
    if (!this.#fingers.delete(event.pointerId) || this.isTouching) return;
    const { x, y, at } = this.#speed;
    const isMoving = this.#kind === "drag" && event.timeStamp - at < COAST_MS / 2;
    if (isMoving) this.#camera.coastBy(x * COAST_MS, y * COAST_MS);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    this.#corner = this.#window.getBoundingClientRect();
    const pixels = event.deltaMode ? event.deltaY * 30 : event.deltaY;
    // A touchpad's pinch comes as small turns of the wheel with Control.
    const turn = clamp(pixels * (event.ctrlKey ? 4 : 1), -100, 100);
    this.#listener.moved();
    this.#camera.zoomBy(Math.exp(-turn / 500), ...this.#pointOf(event));
  }

  /** @param {MouseEvent} event @returns {[number, number]} */
  #pointOf({ clientX, clientY }) {
    return [clientX - this.#corner.left, clientY - this.#corner.top];
  }
}
