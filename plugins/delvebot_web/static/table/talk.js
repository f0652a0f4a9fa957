/** Where a player says something to the table. */

import { element, refill, styled, withAttributes } from "../elements.js";
import { lineForm } from "../line-form.js";
import { moveButton } from "../offers.js";
import { closeSheet } from "../sheet.js";
import { word } from "../words.js";

/** @import {Reply} from "../types.js" */

const EMOTES = ["👋", "👍", "😂", "😱", "🤔", "😈"];
const LONGEST_LINE = 140;

/** It keeps a draft until the table has taken it. */
export class Talk {
  #box = element("div.talk-box");
  #refusal = withAttributes(element("p.talk-refusal"), { role: "alert" });
  #said = "";
  #command;

  /** @param {(move: string) => void} command */
  constructor(command) {
    this.#command = command;
  }

  box() {
    this.#refusal.replaceChildren();
    refill(this.#box, "", () => this.#parts());
    return this.#box;
  }

  /**
   * @param {Reply[]} replies Only a refusal has any.
   * @returns {boolean} Whether they have been shown.
   */
  takeAnswer(replies) {
    const isInView = Boolean(this.#box.closest("dialog[open]"));
    this.#refusal.replaceChildren(...replies.flatMap(({ words }) => styled(words)));
    if (replies.length) return isInView;
    const input = this.#box.querySelector("input");
    if (input && this.#said === `say ${input.value.trim()}`) input.value = "";
    if (isInView) closeSheet();
    return true;
  }

  #parts() {
    const say = (/** @type {string} */ move) => {
      this.#said = move;
      this.#command(move);
      return false;
    };
    const emotes = EMOTES.map((emote) => moveButton(emote, `say ${emote}`, say, "quiet round"));
    const row = withAttributes(element("div.emotes", ...emotes), { role: "group" });
    return [this.#refusal, row, lineForm(word("saySomething"), "say", LONGEST_LINE, say)];
  }
}
