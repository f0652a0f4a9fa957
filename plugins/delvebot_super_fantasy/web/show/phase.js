/** The Monster Phase: its bar while it lasts, and its recap until the next. */

import { arrows, box, button } from "./elements.js";
import { drawnEntry } from "./entries.js";
import { isHero } from "./names.js";

/** @import {DungeonMap} from "../parts.js" */
/** @import {Fact, Target} from "../types.js" */
/** @import {Wording} from "./lines.js" */
/** @import {Speed} from "./speed.js" */
/** @import {Line, Shell} from "./types.js" */

/** How often a player who has never opened the recap is told where it is. */
const REMINDERS = 2;

export class Phase {
  isOn = false;
  /** @type {Line[][]} */
  #entries = [];
  /** @type {Map<Target, number>} The hearts that each hero has lost. */
  #losses = new Map();
  /** The monster whose approach is the last entry. */
  #approaching = "";
  #reminders = REMINDERS;
  #shell;
  #map;
  #recap;

  /** @param {Shell} shell @param {DungeonMap} map @param {Speed} speed */
  constructor(shell, map, speed) {
    this.#shell = shell;
    this.#map = map;
    this.bar = box("sf-phase", box("sf-phase-name", shell.word("show-phase")), speed.control());
    this.#recap = button("sf-recap", shell.word("show-recap"), () => this.#openRecap());
    this.#recap.setAttribute("aria-haspopup", "dialog");
    this.#recap.append(box("sf-recap-arrows", arrows(2)));
    this.bar.hidden = true;
  }

  begin() {
    this.isOn = true;
    this.#entries = [];
    this.#losses.clear();
    this.#approaching = "";
    this.#recap.remove();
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
    this.#map.addButton(this.#recap);
    const losses = [...this.#losses].map(([who, hearts]) => wording.loss(who, hearts));
    const unhurt = { art: "shield", text: shell.word("show-unhurt") };
    const lines = [{ art, text: shell.word("show-phase") }, ...(losses.length ? losses : [unhurt])];
    if (!shell.isNew("recap") || !this.#reminders) return lines;
    this.#reminders -= 1;
    return [...lines, { art: "hourglass", text: shell.word("show-recap-tip") }];
  }

  #openRecap() {
    const entries = this.#entries.map((lines) => drawnEntry(this.#shell, lines));
    this.#shell.openSheet(this.#shell.word("show-recap"), entries);
    this.#shell.learn("recap");
  }
}
