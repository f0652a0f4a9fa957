/** What has happened and been said, in order. A wide screen keeps it in sight. */

import { element, styled, unstyled, withAttributes } from "../elements.js";
import { openSheet } from "../sheet.js";
import { word } from "../words.js";
import { coloured } from "./seats.js";

/** @import {Passage, Seat} from "../types.js" */

const MOST_PASSAGES = 500;
const MOST_NEWS = 4;
/** A reader who is this near the end is following it. */
const NEAR_PIXELS = 60;

export class Story {
  #aside = element("div.passages");
  #inSheet = element("div.passages");
  #announcer = withAttributes(element("div.for-readers"), { "aria-live": "polite" });
  root = withAttributes(element("section.story", this.#aside), { tabindex: 0 });
  /** @type {Passage[]} */
  #passages = [];
  /** @type {Passage[]} */
  #news = [];
  #isNewsRead = false;
  #isSheetForTalk = false;
  #seats;

  /**
   * @param {() => Seat[]} seats
   * @param {HTMLElement} screen
   */
  constructor(seats, screen) {
    this.#seats = seats;
    screen.append(this.#announcer);
  }

  /** What has happened since the viewer last moved. */
  get news() {
    return this.#news;
  }

  get remarks() {
    return this.#passages.filter(({ kind }) => kind === "remark");
  }

  get texts() {
    return this.#passages.filter(({ kind }) => kind !== "talk").map(({ words }) => unstyled(words));
  }

  markRead() {
    this.#isNewsRead = true;
  }

  /**
   * @param {Passage[]} passages
   * @param {boolean} isWhole They take the place of what there was.
   */
  add(passages, isWhole) {
    this.root.setAttribute("aria-label", word("storySoFar"));
    this.#passages = [...(isWhole ? [] : this.#passages), ...passages].slice(-MOST_PASSAGES);
    const events = passages.filter(({ kind }) => kind === "story" || kind === "secret");
    if (isWhole) {
      this.#news = events.slice(-1);
    } else if (events.length) {
      this.#news = [...(this.#isNewsRead ? [] : this.#news), ...events].slice(-MOST_NEWS);
      this.#isNewsRead = false;
    }
    if (!(isWhole || passages.length)) return;
    if (!isWhole) this.#announcer.replaceChildren(...this.#drawn(passages));
    this.#aside.dataset.empty = word("noStory");
    this.#extend(this.#aside, passages, isWhole);
    if (this.#inSheet.isConnected) this.#extend(this.#inSheet, this.#forSheet(passages), isWhole);
  }

  /** @param {HTMLElement} [talkBox] With one, the sheet has the talk alone. */
  open(talkBox) {
    this.#isSheetForTalk = Boolean(talkBox);
    this.#inSheet.dataset.empty = word(talkBox ? "noTalk" : "noStory");
    const title = word(talkBox ? "talk" : "storySoFar");
    openSheet({ title, content: [this.#inSheet], foot: talkBox });
    this.#extend(this.#inSheet, this.#forSheet(this.#passages), true);
  }

  /** @param {Passage[]} passages */
  #forSheet(passages) {
    return passages.filter(({ kind }) => kind === "talk" || !this.#isSheetForTalk);
  }

  /**
   * @param {HTMLElement} list
   * @param {Passage[]} passages
   * @param {boolean} isWhole
   */
  #extend(list, passages, isWhole) {
    const scroller = list.parentElement ?? list;
    const below = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
    if (isWhole) list.replaceChildren();
    list.append(...this.#drawn(passages));
    while (list.childElementCount > MOST_PASSAGES) list.firstElementChild?.remove();
    if (isWhole || below < NEAR_PIXELS) scroller.scrollTop = scroller.scrollHeight;
  }

  /** @param {Passage[]} passages */
  #drawn(passages) {
    return passages.map(({ kind, words, seat }) => {
      const made = element(`p.passage.is-${kind}`, ...styled(words));
      if (seat === undefined) return made;
      made.classList.toggle("mine", Boolean(this.#seats()[seat]?.mine));
      return coloured(made, seat);
    });
  }
}
