/** The caption over the map. It takes no taps, and lingers once the animation is over. */

import { box } from "./elements.js";
import { drawnEntry, drawnLine } from "./entries.js";

/** @import {Line, Shell} from "./types.js" */

const LINGER_MS = 1400;
/** With no animation, this is all the time that there is to read it. */
const STILL_LINGER_MS = 5000;
const MOST_LINES = 4;

export class Notice {
  root = box("sf-notice");
  /** @type {HTMLElement | undefined} */
  #entry;
  #timer = 0;
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    shell.root.addEventListener("pointerdown", () => this.#timer && this.clear(), true);
  }

  /**
   * With no animation, the last entry of each teller stays, so that the turns that follow at once
   * do not take a player's own roll away unseen.
   * @param {Line[]} lines
   * @param {"mine" | "party" | "monsters"} teller
   */
  open(lines, teller) {
    if (teller === "mine" || !this.#shell.isHurried()) this.clear();
    this.#hold();
    this.root.querySelector(`[data-teller=${teller}]`)?.remove();
    this.#entry = drawnEntry(this.#shell, lines);
    this.#entry.dataset.teller = teller;
    this.root.append(this.#entry);
    return this.#entry;
  }

  /** @param {Line} line */
  add(line) {
    if (this.#entry?.childElementCount === MOST_LINES) this.#entry.children[1]?.remove();
    this.#entry?.append(drawnLine(this.#shell, line));
  }

  linger() {
    if (this.#timer || !this.root.hasChildNodes()) return;
    const ms = this.#shell.isHurried() ? STILL_LINGER_MS : LINGER_MS;
    this.#timer = setTimeout(() => this.clear(), ms);
  }

  clear() {
    this.#hold();
    this.root.replaceChildren();
  }

  #hold() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
