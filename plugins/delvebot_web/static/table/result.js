/** How the game ended, and the ways on. */

import { button, element, refill, styled, withAttributes } from "../elements.js";
import { icon } from "../icons.js";
import { offerButton } from "../offers.js";
import { sound } from "../sound.js";
import { word } from "../words.js";
import { avatar } from "./seats.js";

/** @import {Info, Offer, Passage, Result as Outcome} from "../types.js" */
/** @import {Controls} from "./controls.js" */

const EMBERS = 14;

export class Result {
  #banner = element("div.result-banner");
  #summary = element("div.result-summary");
  #remarks = element("div.result-remarks");
  #body = withAttributes(element("div.result-body"), { tabindex: 0 });
  #actions = element("div.result-actions");
  root = withAttributes(element("section.result", this.#body, this.#actions), { hidden: "" });
  #controls;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    this.#body.append(this.#banner, this.#remarks, this.#summary);
  }

  /**
   * @param {Info} info
   * @param {Outcome} result
   * @param {Passage[]} remarks
   * @param {() => HTMLElement | undefined} summary The board's.
   */
  show(info, result, remarks, summary) {
    const { text, verdict, winners, rematch } = result;
    this.root.classList.toggle("won", isWon(info));
    refill(this.#banner, [verdict, winners], () => banner(info, result));
    refill(this.#summary, [text, winners], () => [
      summary() ?? (text.length > 0 && element("p.last-words", ...styled(text))),
    ]);
    refill(this.#remarks, remarks, () =>
      remarks.map(({ words }) => element("p", ...styled(words))),
    );
    refill(this.#actions, [info.offers, rematch], () => this.#waysOn(info.offers, result));
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    const opens = isOpen && this.root.hidden;
    this.root.hidden = !isOpen;
    if (opens) this.#body.focus({ preventScroll: true });
  }

  /**
   * @param {Offer[]} offers
   * @param {Outcome} result
   */
  #waysOn(offers, { rematch, length, has_review }) {
    const { askCoach, command, enter, goHome, openResult, review } = this.#controls;
    const onward = offers.filter(({ style, move }) => style === "main" || move === "again");
    const leading =
      rematch && goHome
        ? [button(word("joinRematch"), () => enter(rematch), "main")]
        : onward.map((offer, place) => offerButton(offer, command, place ? "" : "main"));
    const small = [
      length > 0 &&
        button([icon("board"), word("seeBoard")], () => openResult(false), "quiet tool"),
      length > 0 && button([icon("replay"), word("replay")], () => review(0), "quiet tool"),
      goHome &&
        button([icon("home"), word("home")], goHome, leading.length ? "quiet tool" : "main"),
    ];
    const coach = has_review && button([icon("review"), word("review")], askCoach);
    return [
      element("div.result-leading", ...leading, coach),
      element("div.result-small", ...small),
    ];
  }
}

/** @param {Info} info */
export function soundResult(info) {
  if (info.phase !== "finished") return;
  sound(isWon(info) || !info.seats.some(({ mine }) => mine) ? "win" : "lose");
}

/** @param {Info} info */
function isWon({ seats, result }) {
  return Boolean(result?.winners.some((seat) => seats[seat]?.mine));
}

/**
 * @param {Info} info
 * @param {Outcome} result
 */
function banner(info, { winners, verdict }) {
  const faces = winners.map((seat) => avatar(info.seats[seat] ?? { name: "" }, seat));
  const candle = withAttributes(element("img"), { src: "icon.svg", alt: "" });
  return [
    isWon(info) && element("div.embers", ...Array.from({ length: EMBERS }, ember)),
    faces.length ? element("div.winners", icon("crown"), element("div", ...faces)) : candle,
    element("h2", word(isWon(info) ? "victory" : "gameOver")),
    element("p.verdict", ...styled(verdict)),
  ];
}

function ember() {
  const made = element("i");
  made.style.left = `${5 + Math.random() * 90}%`;
  made.style.top = `${20 + Math.random() * 70}%`;
  made.style.animationDelay = `${-Math.random() * 3}s`;
  return made;
}
