/** The Monster Phase: its bar while it lasts, and its recap until the next. */

import { box, button } from "./elements.js";
import { drawnEntry } from "./entries.js";
import { isHero } from "./names.js";

/** @import {Fact, Target} from "../types.js" */
/** @import {Wording} from "./lines.js" */
/** @import {Speed} from "./speed.js" */
/** @import {Line, Shell} from "./types.js" */

export class Phase {
  isOn = false;
  /** @type {Line[][]} */
  #entries = [];
  /** @type {Map<Target, number>} The hearts that each hero has lost. */
  #losses = new Map();
  /** The monster whose approach is the last entry. */
  #approaching = "";
  #shell;

  /** @param {Shell} shell @param {Speed} speed */
  constructor(shell, speed) {
    this.#shell = shell;
    this.bar = box("sf-phase", box("sf-phase-name", shell.word("show-phase")), speed.control());
    this.recap = button("sf-recap", shell.word("show-recap"), () => this.#openRecap());
    this.recap.setAttribute("aria-haspopup", "dialog");
    this.forget();
  }

  forget() {
    this.isOn = false;
    this.#entries = [];
    this.#losses.clear();
    this.bar.hidden = true;
    this.recap.hidden = true;
  }

  begin() {
    this.forget();
    this.isOn = true;
  }

  /** @param {Fact} fact @param {Line} line */
  note(fact, line) {
    this.bar.hidden = false;
    // An attack says all that its approach did.
    if (fact.kind === "struck" && fact.who === this.#approaching) this.#entries.pop();
    this.#approaching = fact.kind === "moved" ? fact.who : "";
    if (line.leads || !this.#entries.length) this.#entries.push([]);
    this.#entries.at(-1)?.push(line);
    if (fact.kind === "wounded" && isHero(fact.who)) {
      this.#losses.set(fact.who, (this.#losses.get(fact.who) ?? 0) + fact.damage);
    }
  }

  /** @param {Wording} wording @returns {Line[]} What it came to, if anything happened. */
  end(wording) {
    const shell = this.#shell;
    this.isOn = false;
    this.bar.hidden = true;
    const art = this.#entries.at(-1)?.[0]?.art;
    if (!art) return [];
    const lost = [...this.#losses.values()].reduce((sum, hearts) => sum + hearts, 0);
    this.recap.replaceChildren(shell.art(art), box("sf-recap-name", shell.word("show-recap")));
    if (lost) this.recap.append(box("sf-recap-loss", `−${lost}`, shell.art("heart")));
    this.recap.classList.add("sf-fresh");
    this.recap.hidden = false;
    const losses = [...this.#losses].map(([who, hearts]) => wording.loss(who, hearts));
    const unhurt = { art: "shield", text: shell.word("show-unhurt") };
    return [{ art, text: shell.word("show-phase") }, ...(lost ? losses : [unhurt])];
  }

  /** Once play has gone on, the button gives its room back to the map. */
  fold() {
    this.recap.classList.remove("sf-fresh");
  }

  #openRecap() {
    const entries = this.#entries.map((lines) => drawnEntry(this.#shell, lines));
    this.#shell.openSheet(this.#shell.word("show-recap"), entries);
    this.fold();
  }
}
