/** Steps through a game that is over. */

import { element, refill, withAttributes } from "../elements.js";
import { icon, iconButton } from "../icons.js";
import { word } from "../words.js";

/** @import {Controls} from "./controls.js" */

const PAUSE_MS = 900;

export class Replay {
  root = withAttributes(element("div.replay"), { hidden: "" });
  #slider = withAttributes(document.createElement("input"), { type: "range", min: 0 });
  #toggle = iconButton("play", "", () => this.#setRunning(!this.#isRunning));
  #isRunning = false;
  /** One request at a time, however fast the slider is dragged. */
  #isAsking = false;
  /** @type {number | undefined} */
  #shown;
  #timer = 0;
  #controls;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    this.#slider.addEventListener("change", () => this.#stepBy(0));
  }

  /**
   * @param {number | undefined} reviewed
   * @param {number} length
   */
  show(reviewed, length) {
    const wasHidden = this.root.hidden;
    const hasMovedOn = this.#isAsking && this.#slider.valueAsNumber !== this.#shown;
    this.#isAsking = false;
    this.#shown = reviewed;
    this.root.hidden = reviewed === undefined;
    if (reviewed === undefined) return this.stop();
    refill(this.root, "", () => this.#parts());
    this.#slider.max = String(length);
    if (hasMovedOn) return this.#ask();
    this.#slider.valueAsNumber = reviewed;
    this.#setRunning(this.#isRunning && reviewed < length);
    if (wasHidden) this.#toggle.focus();
  }

  stop() {
    this.#setRunning(false);
  }

  close() {
    this.stop();
    this.#controls.pace.skip();
    this.#controls.review(null);
  }

  #parts() {
    return [
      iconButton("back", word("previousMove"), () => this.#stepBy(-1)),
      this.#toggle,
      iconButton("next", word("nextMove"), () => this.#stepBy(1)),
      withAttributes(this.#slider, { "aria-label": word("move") }),
      iconButton("close", word("backToEnd"), () => this.close()),
    ];
  }

  /** @param {number} moves */
  #stepBy(moves) {
    this.stop();
    this.#controls.pace.skip();
    this.#slider.valueAsNumber += moves;
    this.#ask();
  }

  #ask() {
    if (this.#isAsking || this.#slider.valueAsNumber === this.#shown) return;
    this.#isAsking = true;
    this.#shown = this.#slider.valueAsNumber;
    this.#controls.review(this.#shown);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    const name = isRunning ? "pause" : "play";
    const pause = this.#isRunning ? PAUSE_MS : 0;
    this.#isRunning = isRunning;
    this.#toggle.replaceChildren(icon(name));
    withAttributes(this.#toggle, { "aria-label": word(name), title: word(name) });
    clearTimeout(this.#timer);
    if (isRunning) this.#timer = setTimeout(() => this.#runOn(), pause);
  }

  #runOn() {
    const next = this.#slider.valueAsNumber + 1;
    this.#slider.valueAsNumber = next > Number(this.#slider.max) ? 0 : next;
    this.#ask();
  }
}
