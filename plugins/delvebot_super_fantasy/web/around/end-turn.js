/** The foot's End turn, which opens the card that tells the danger. */

import { button, drawing, fill, make, named, setStates, tally } from "./elements.js";

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Cards, Scene} from "../parts.js" */

export class EndTurn {
  #isSpent = false;
  #isCardOpen = false;
  #shell;

  /** @param {Shell} shell @param {Cards} cards */
  constructor(shell, cards) {
    this.#shell = shell;
    this.root = button("end-turn", () => cards.open("end"));
    this.root.dataset.subject = "end";
    cards.onDrawn = (isOpen) => {
      this.#isCardOpen = isOpen;
      this.#gild();
    };
  }

  /** @param {Scene} scene */
  show({ view, options }) {
    const shell = this.#shell;
    const words = shell.word("turn-end");
    const kept = view.turn?.dice ?? 0;
    const hurt = options.danger?.hurt ?? 0;
    const shields = kept && shell.word("party-shields", { n: kept });
    named(this.root, words, shields, hurt && shell.word("turn-risk", { percent: hurt }));
    this.root.hidden = !options.offers?.end;
    this.#isSpent = !kept;
    this.#gild();
    setStates(this.root, { risky: hurt });
    fill(this.root, this.root.title, () => [
      hurt && drawing(shell, "warning"),
      make("span", "", words),
      kept && tally(shell, "shield", kept),
    ]);
  }

  /** An open card has the one gold button. */
  #gild() {
    this.root.classList.toggle("main", this.#isSpent && !this.#isCardOpen);
  }
}
