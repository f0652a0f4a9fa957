/** Each player's chance of winning over a whole game. A tap or a drag picks a move. */

import { element, svgElement, withAttributes } from "../elements.js";
import { icon } from "../icons.js";
import { word } from "../words.js";
import { avatar, coloured } from "./seats.js";

/** @import {Coaching, Lesson, Seat} from "../types.js" */

/** A finger that lands this near to a lesson's mark means that mark. */
const MARK_REACH = 16;

export class Chart {
  #legend = element("div.chart-legend");
  #cursor = element("i.chart-cursor");
  #plot = withAttributes(element("div.chart-plot"), { "aria-hidden": true });
  root = element("div.chart", this.#legend, this.#plot);
  #chances;
  #lessons;
  #seats;

  /**
   * @param {Coaching} coaching
   * @param {Seat[]} seats
   * @param {(moves: number) => void} goTo
   * @param {(lesson: Lesson) => void} openLesson
   */
  constructor({ chances, lessons = [] }, seats, goTo, openLesson) {
    this.#chances = chances;
    this.#lessons = lessons;
    this.#seats = seats;
    this.#plot.append(bands(chances), this.#cursor);
    this.#plot.append(...lessons.map((lesson) => this.#mark(lesson)));
    this.#listen(goTo, openLesson);
  }

  /** @param {number} moves */
  show(moves) {
    this.#cursor.style.left = this.#placeOf(moves);
    const entries = this.#seats.map((seat, place) => {
      const chance = `${this.#chances[moves]?.[place] ?? 0}%`;
      const label = `${seat.name}: ${chance}`;
      const entry = element("strong", avatar(seat, place), chance);
      return withAttributes(entry, { role: "img", "aria-label": label, title: label });
    });
    this.#legend.replaceChildren(element("span.replay-label", word("chances")), ...entries);
  }

  /**
   * @param {(moves: number) => void} goTo
   * @param {(lesson: Lesson) => void} openLesson
   */
  #listen(goTo, openLesson) {
    const plot = this.#plot;
    /** @type {Lesson | undefined} */
    let pressed;
    plot.addEventListener("pointerdown", (event) => {
      plot.setPointerCapture(event.pointerId);
      pressed = this.#lessonNear(event);
      goTo(pressed?.moves ?? Math.round(this.#movesAt(event)));
    });
    plot.addEventListener("pointermove", (event) => {
      if (!plot.hasPointerCapture(event.pointerId)) return;
      if (pressed && pressed === this.#lessonNear(event)) return;
      pressed = undefined;
      goTo(Math.round(this.#movesAt(event)));
    });
    plot.addEventListener("click", () => pressed && openLesson(pressed));
  }

  /** @param {Lesson} lesson */
  #mark(lesson) {
    const made = lessonMark(lesson);
    made.style.left = this.#placeOf(lesson.moves);
    return made;
  }

  /** The marks of mistakes are in the lower half, and the others in the upper. @param {PointerEvent} event */
  #lessonNear(event) {
    const { top, width, height } = this.#plot.getBoundingClientRect();
    const isLow = event.clientY > top + height / 2;
    const pixelsTo = (/** @type {Lesson} */ { moves }) =>
      (Math.abs(moves - this.#movesAt(event)) * width) / this.#length;
    return this.#lessons
      .filter((lesson) => lesson.is_mistake === isLow && pixelsTo(lesson) <= MARK_REACH)
      .sort((one, other) => pixelsTo(one) - pixelsTo(other))[0];
  }

  /** @param {PointerEvent} event */
  #movesAt({ clientX }) {
    const { left, width } = this.#plot.getBoundingClientRect();
    return Math.min(Math.max((clientX - left) / width, 0), 1) * this.#length;
  }

  /** @param {number} moves */
  #placeOf(moves) {
    return `${(100 * moves) / this.#length}%`;
  }

  get #length() {
    return Math.max(this.#chances.length - 1, 1);
  }
}

/** @param {Lesson} lesson */
export function lessonMark({ is_mistake }) {
  const kind = is_mistake ? "mistake" : "praise";
  return element(`span.lesson-mark.${kind}`, icon(is_mistake ? "mistake" : "cleared"));
}

/**
 * A band for each seat, the first on top, as high as its share of all the chances.
 * @param {number[][]} chances
 */
function bands(chances) {
  const end = chances.length - 1;
  const made = svgElement("svg", { viewBox: `0 0 ${end} 1`, preserveAspectRatio: "none" });
  for (const seat of chances[0]?.keys() ?? []) {
    const edge = chances.map((each, moves) => `${moves},${shareAbove(each, seat)}`);
    const band = svgElement("polygon", { points: `${edge.join(" ")} ${end},1 0,1` });
    made.append(coloured(band, seat));
  }
  return made;
}

/**
 * @param {number[]} chances
 * @param {number} seat
 */
function shareAbove(chances, seat) {
  const sum = (/** @type {number[]} */ some) => some.reduce((total, each) => total + each, 0);
  return sum(chances.slice(0, seat)) / (sum(chances) || 1);
}
