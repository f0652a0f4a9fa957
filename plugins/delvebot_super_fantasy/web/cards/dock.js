/** Where the card lies: at the map's lower edge, unless that puts a move under the finger. */

/** @import {DungeonMap} from "../parts.js" */

const FINGER_PIXELS = 12;
/** Of the map, between a tip and a card: three rows. */
const CLEAR_PIXELS = 120;
/** As long as the shell takes a second tap for a slip. */
export const SLIP_MS = 700;

export class Dock {
  #finger = { x: 0, y: 0, at: Number.NEGATIVE_INFINITY };
  #root;
  #map;

  /** @param {HTMLElement} root @param {DungeonMap} map */
  constructor(root, map) {
    this.#root = root;
    this.#map = map;
    for (const each of [root, map.root]) {
      each.addEventListener("pointerup", (event) => this.#note(event), true);
    }
    new ResizeObserver(() => this.cover()).observe(root);
    new ResizeObserver(() => requestAnimationFrame(() => this.makeRoom())).observe(map.root);
  }

  /** For a card that has just been opened. */
  choose() {
    this.#root.classList.remove("sf-on-top");
    if (!this.#underFinger().length) return;
    this.#root.classList.add("sf-on-top");
    if (this.#underFinger().length) this.#root.classList.remove("sf-on-top");
  }

  /** Where the card cannot keep clear of the finger, such a button comes late. */
  holdBack() {
    for (const button of this.#underFinger()) button.classList.add("sf-late");
  }

  /** A tip that has been seen gives way to a card that needs its room. */
  makeRoom() {
    const stage = this.#root.closest(".sf-field");
    stage?.classList.remove("sf-crowded");
    const spare = (this.#root.parentElement?.clientHeight ?? 0) - this.#root.offsetHeight;
    if (spare >= CLEAR_PIXELS) return;
    stage?.classList.add("sf-crowded");
    // The tip would say that it has gone only after the camera has moved.
    if (!stage?.querySelector(".sf-tip")?.clientHeight) this.#map.cover("tip", 0, 0);
  }

  /** Tells the map what the card hides. */
  cover() {
    const card = this.#root.getBoundingClientRect();
    const map = this.#map.root.getBoundingClientRect();
    const middle = (map.left + map.right) / 2;
    const hides = card.height > 0 && card.left < middle && middle < card.right;
    if (!hides) this.#map.cover("card", 0, 0);
    else if (this.#root.matches(".sf-on-top")) this.#map.cover("card", card.bottom - map.top, 0);
    else this.#map.cover("card", 0, map.bottom - card.top);
  }

  /** @param {PointerEvent} event */
  #note({ clientX: x, clientY: y, timeStamp: at, target }) {
    // The shell guards what follows a move.
    const hasMoved = target instanceof Element && target.closest("[data-move]");
    this.#finger = { x, y, at: hasMoved ? Number.NEGATIVE_INFINITY : at };
  }

  #underFinger() {
    const { x, y, at } = this.#finger;
    if (performance.now() - at > SLIP_MS) return [];
    return [...this.#root.querySelectorAll("[data-move]")].filter((button) => {
      const { left, top, right, bottom } = button.getBoundingClientRect();
      return Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PIXELS;
    });
  }
}
