/** Steps through a game that is over. */

import { button, element, refill, withAttributes } from "../elements.js";
import { icon, iconButton } from "../icons.js";
import { word } from "../words.js";
import { Chart, lessonMark } from "./chart.js";
import { openLesson, openReview } from "./lessons.js";

/** @import {Coaching, Frame, Info} from "../types.js" */
/** @import {Controls} from "./controls.js" */

const PAUSE_MS = 900;

export class Replay {
  root = withAttributes(element("div.replay"), { hidden: "" });
  #slider = withAttributes(document.createElement("input"), { type: "range", min: 0 });
  #toggle = iconButton("play", "", () => this.#setRunning(!this.#isRunning));
  #coachButton = element("div.replay-coach");
  /** @type {Coaching | undefined} */
  #coaching;
  /** @type {Chart | undefined} */
  #chart;
  #wantsReview = false;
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
    this.#toggle.classList.add("replay-toggle");
    this.#slider.addEventListener("change", () => this.#stepBy(0));
  }

  /**
   * @param {Info} info
   * @param {Frame} frame
   */
  show({ result, seats }, { reviewed, coaching }) {
    const length = result?.length ?? 0;
    const wasHidden = this.root.hidden;
    const hasMovedOn = this.#isAsking && this.#slider.valueAsNumber !== this.#shown;
    this.#isAsking = false;
    this.#shown = reviewed;
    this.root.hidden = reviewed === undefined;
    if (reviewed === undefined) return this.stop();
    if (coaching) {
      this.#coaching = coaching;
      this.#chart = new Chart(coaching, seats, (moves) => this.#goTo(moves), openLesson);
      this.root.classList.add("charted");
    }
    if (wasHidden || coaching) this.root.replaceChildren(...this.#parts());
    this.#slider.max = String(length);
    this.#showCoach(reviewed, Boolean(result?.has_review));
    if (hasMovedOn) return this.#ask();
    this.#slider.valueAsNumber = reviewed;
    this.#setRunning(this.#isRunning && reviewed < length);
    if (wasHidden) this.#toggle.focus();
    if (this.#wantsReview) this.#openReview();
  }

  askCoach() {
    this.#wantsReview = true;
    this.#controls.review(0);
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
      ...(this.#chart ? [this.#chart.root, this.#coachButton] : []),
      iconButton("close", word("backToEnd"), () => this.close()),
    ];
  }

  /**
   * @param {number} moves
   * @param {boolean} hasReview
   */
  #showCoach(moves, hasReview) {
    this.#chart?.show(moves);
    const lesson = this.#coaching?.lessons?.find((each) => each.moves === moves);
    refill(this.#coachButton, [lesson, hasReview], () => [
      lesson
        ? coachButton(lessonMark(lesson), "why", () => openLesson(lesson))
        : hasReview && coachButton(icon("review"), "review", () => this.#openReview()),
    ]);
  }

  #openReview() {
    this.#wantsReview = false;
    this.stop();
    openReview(this.#coaching ?? { chances: [], remark: word("noReview") }, (moves) =>
      this.#goTo(moves),
    );
  }

  /** @param {number} moves */
  #stepBy(moves) {
    this.#goTo(this.#slider.valueAsNumber + moves);
  }

  /** @param {number} moves */
  #goTo(moves) {
    this.stop();
    this.#controls.pace.skip();
    this.#slider.valueAsNumber = moves;
    this.#chart?.show(this.#slider.valueAsNumber);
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

/**
 * A phone on its side has room only for its picture.
 * @param {Element} picture
 * @param {string} name
 * @param {() => void} action
 */
function coachButton(picture, name, action) {
  const made = button([picture, element("span.replay-label", word(name))], action, "quiet");
  return withAttributes(made, { "aria-label": word(name) });
}
