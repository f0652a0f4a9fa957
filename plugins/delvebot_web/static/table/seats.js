/** A panel for each seat. */

import { element, refill, withAttributes } from "../elements.js";
import { icon } from "../icons.js";
import { word } from "../words.js";

/** @import {Seat} from "../types.js" */

const COLOURS = 6;
/** More than these do not fit across a phone, so they take more rows. */
const MOST_ACROSS = 4;
const BUBBLE_MS = 4500;
const LONGEST_BUBBLE = 60;

export class Seats {
  root = element("ul.seats");
  /** @type {Seat[]} */
  list = [];
  /** @type {HTMLElement[]} They outlast the panels, since a board draws in them. */
  #parts = [];
  #resizes = new ResizeObserver(() => this.#fit());

  constructor() {
    this.#resizes.observe(document.body);
  }

  close() {
    this.#resizes.disconnect();
  }

  /** @param {number} seat */
  partOf(seat) {
    this.#parts[seat] ??= element("div.seat-part");
    return this.#parts[seat];
  }

  /** @param {Seat[]} seats */
  seat(seats) {
    this.list = seats;
    const isMany = seats.length > MOST_ACROSS;
    this.root.classList.toggle("few", seats.length <= 2);
    this.root.classList.toggle("many", isMany);
    if (isMany) this.root.tabIndex = 0; // Very many of them scroll.
    this.root.setAttribute("aria-label", word("players"));
    refill(this.root, seats, () => seats.map((seat, place) => this.#panel(seat, place)));
    this.#fit();
  }

  /** @param {number[]} awaited */
  light(awaited) {
    for (const [place, panel] of [...this.root.children].entries()) {
      panel.classList.toggle("awaited", awaited.includes(place));
      panel.setAttribute("aria-current", String(awaited.includes(place)));
    }
  }

  /**
   * Above the panel, where it hides nothing of the game.
   * @param {number} seat
   * @param {string} text
   */
  bubble(seat, text) {
    const own = this.root.children[seat]?.getBoundingClientRect();
    // The lobby shows no panels.
    const panel = own?.width ? own : new DOMRect(0, 0, innerWidth, 0);
    const letters = [...text];
    const cut = letters.length > LONGEST_BUBBLE ? "…" : "";
    const made = element("p.bubble", letters.slice(0, LONGEST_BUBBLE).join(""), cut);
    made.classList.toggle("emote", letters.length <= 2);
    this.root.after(coloured(withAttributes(made, { "aria-hidden": true }), seat));
    const middle = panel.left + panel.width / 2;
    const room = innerWidth - made.offsetWidth - 4;
    const left = Math.max(4, Math.min(room, middle - made.offsetWidth / 2));
    made.style.left = `${left}px`;
    made.style.top = `${Math.max(2, panel.top - made.offsetHeight - 4)}px`;
    made.style.setProperty("--tail", `${middle - left}px`);
    setTimeout(() => made.remove(), BUBBLE_MS);
  }

  #fit() {
    const { classList } = this.root;
    classList.remove("paired");
    const isTooWide = this.root.scrollWidth > this.root.clientWidth;
    classList.toggle("paired", isTooWide && !classList.contains("many"));
  }

  /**
   * @param {Seat} seat
   * @param {number} place
   */
  #panel(seat, place) {
    const tag = seat.away ? word("away") : seat.mine && word("you");
    const made = element(
      "li.seat",
      avatar(seat, place),
      element("div.seat-name", seat.computer && icon("computer"), element("bdi", seat.name)),
      tag && element("span.seat-tag", tag),
      this.partOf(place),
    );
    made.classList.toggle("mine", Boolean(seat.mine));
    made.classList.toggle("away", Boolean(seat.away));
    return coloured(made, place);
  }
}

/**
 * @param {Seat} seat
 * @param {number} place
 */
export function avatar({ name, computer }, place) {
  const made = element("span.avatar", computer ? icon("computer") : [...name][0]?.toUpperCase());
  return coloured(withAttributes(made, { "aria-hidden": true }), place);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} target
 * @param {number} seat
 */
export function coloured(target, seat) {
  target.style.setProperty("--seat", `var(--seat-${seat % COLOURS})`);
  return target;
}
