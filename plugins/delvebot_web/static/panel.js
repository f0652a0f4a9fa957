/** All beside the stage: the board's text and picture, its choices, and the review's controls. */

import { button, byId, element, styled, words } from "./elements.js";

/** @import {Choice, Frame, Span} from "./types.js" */

/**
 * @typedef {object} Actions
 * @property {(move: string) => void} choose
 * @property {(moves: number | null) => void} review
 * @property {() => void} story
 */

/** These carry the game on, so they stand out among the commands. */
const LEADING = /^(again|begin)\b/;

const LONGEST_MOVE = 40;

export class Panel {
  #actions;
  #slider = /** @type {HTMLInputElement} */ (byId("moves"));
  /** @type {Map<string, string>} What each holder shows, so that an unchanged one keeps its focus. */
  #shown = new Map();

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    const stepBy = (/** @type {number} */ moves) => {
      this.#slider.valueAsNumber += moves;
      actions.review(this.#slider.valueAsNumber);
    };
    byId("previous").addEventListener("click", () => stepBy(-1));
    byId("next").addEventListener("click", () => stepBy(1));
    this.#slider.addEventListener("change", () => stepBy(0));
  }

  /** @param {Span[]} spans */
  showNews(spans) {
    this.#fill("news", spans, () => styled(spans));
  }

  /** @param {Frame} frame */
  show(frame) {
    const hadFocus = byId("panel").contains(document.activeElement);
    this.#fill("text", frame.text, () => styled(frame.text));
    this.#fill("hand", frame.hand, () => styled(frame.hand));
    this.#showPicture(frame.picture);
    this.#showChoices(frame);
    this.#fill("blanks", frame.blanks, () => frame.blanks.map((blank) => this.#field(blank)));
    byId("review").hidden = frame.reviewed === null;
    this.#slider.max = String(frame.length);
    this.#slider.valueAsNumber = frame.reviewed ?? 0;
    // A keyboard player whose button has gone must not be sent back to the top of the page.
    if (hadFocus && !byId("panel").contains(document.activeElement)) {
      const first = byId("choices").querySelector("button") ?? byId("reading");
      first.focus({ preventScroll: true });
    }
  }

  /** @param {Frame} frame */
  #showChoices({ choices, commands, length, reviewed }) {
    const isReviewing = reviewed !== null;
    const leading = isReviewing ? [] : commands.filter(([, move]) => LEADING.test(move));
    const others = commands.filter(([, move]) => !LEADING.test(move));
    const { review, story } = this.#actions;
    this.#fill("choices", [choices, leading, length, isReviewing, words], () => {
      const rows = [...choices, leading].map((row) => row.map((choice) => this.#button(choice)));
      if (isReviewing) {
        rows.push([button(words.back ?? "", () => review(null))]);
      } else if (length) {
        rows.push([button(words.review ?? "", () => review(0))]);
      }
      return rows.filter((row) => row.length).map((row) => element("div", ...row));
    });
    this.#fill("commands", [others, words], () => [
      button(words.storyButton ?? "", story),
      ...others.map((choice) => this.#button(choice)),
    ]);
  }

  /** @param {Choice} choice */
  #button([label, move]) {
    const made = button(label, () => this.#actions.choose(move));
    made.dataset.move = move;
    const isAside = move.startsWith("page ") || move === "leave";
    made.className = LEADING.test(move) ? "leading" : isAside ? "page" : "move";
    return made;
  }

  /** @param {Frame["blanks"][number]} blank */
  #field([label, verb]) {
    const input = document.createElement("input");
    input.maxLength = LONGEST_MOVE - verb.length - 1;
    input.enterKeyHint = "send";
    const form = element(
      "form",
      element("label", label, input),
      element("button", words.send ?? ""),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (input.value.trim()) this.#actions.choose(`${verb} ${input.value.trim()}`);
      input.value = "";
    });
    return form;
  }

  /** @param {Frame["picture"]} picture */
  #showPicture(picture) {
    const holder = byId("picture");
    holder.hidden = !picture;
    if (picture?.png) {
      const image = new Image();
      image.src = `data:image/png;base64,${picture.png}`;
      holder.replaceChildren(image);
    }
    if (picture?.png === "" || (picture && !holder.querySelector("img"))) {
      holder.replaceChildren(element("samp", picture.text));
    }
    holder.querySelector("img")?.setAttribute("alt", picture?.text ?? "");
  }

  /**
   * @param {string} id
   * @param {unknown} content
   * @param {() => (Node | string)[]} make
   */
  #fill(id, content, make) {
    const signature = JSON.stringify(content);
    if (this.#shown.get(id) !== signature) {
      this.#shown.set(id, signature);
      byId(id).replaceChildren(...make());
    }
  }
}
