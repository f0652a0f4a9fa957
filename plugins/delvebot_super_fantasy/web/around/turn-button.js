/** The foot's button, which takes the turn, and later leads to ending it. */

import { button, drawing, fill, make, named, setStates, tally } from "./elements.js";

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Cards, Scene} from "../parts.js" */

export class TurnButton {
  root = button("turn-button", () => this.#press());
  #shell;
  #cards;

  /** @param {Shell} shell @param {Cards} cards */
  constructor(shell, cards) {
    this.#shell = shell;
    this.#cards = cards;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { offers = {} } = scene.options;
    const claim = Object.keys(offers).find((move) => move.startsWith("turn "));
    const isDone = offers.end && !scene.view.turn?.dice;
    this.root.hidden = !(claim || offers.end);
    this.root.classList.toggle("main", Boolean(claim || isDone));
    delete this.root.dataset.move;
    delete this.root.dataset.subject;
    if (claim) this.#showClaim(claim);
    else if (offers.end) this.#showEnd(scene);
  }

  /** @param {string} move */
  #showClaim(move) {
    const words = this.#shell.word("turn-take");
    named(this.root, words).dataset.move = move;
    setStates(this.root, { risky: false });
    fill(this.root, move, () => [drawing(this.#shell, move.replace("turn ", "hero-")), words]);
  }

  /** @param {Scene} scene */
  #showEnd({ view, options }) {
    const shell = this.#shell;
    const words = shell.word("turn-end");
    const kept = view.turn?.dice ?? 0;
    const hurt = options.danger?.hurt ?? 0;
    const shields = kept && shell.word("party-shields", { n: kept });
    named(this.root, words, shields, hurt && shell.word("turn-risk", { percent: hurt }));
    this.root.dataset.subject = "end";
    setStates(this.root, { risky: hurt });
    fill(this.root, this.root.title, () => [
      hurt && drawing(shell, "warning"),
      make("span", "", words),
      kept && tally(shell, "shield", kept),
    ]);
  }

  #press() {
    const { move } = this.root.dataset;
    if (move) this.#shell.choose(move);
    else this.#cards.open("end");
  }
}
