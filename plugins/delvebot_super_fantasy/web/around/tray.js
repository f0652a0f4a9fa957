/** The tray under the map: the dice that are left, and a hero's abilities and items. */

import { button, drawing, fill, make, named, overflows, setStates } from "./elements.js";

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Cards, Scene} from "../parts.js" */
/** @import {Hero} from "../types.js" */

/** Spent dice leave their places empty. */
const PLACES = 6;

export class Tray {
  abilities = make("div", "abilities");
  #loose = make("div", "loose");
  #bag = button("slot bag", () => this.#setBagOpen(!this.items.matches(".sf-open")));
  items = make("div", "items", this.#bag, this.#loose);
  #shell;
  #cards;

  /** @param {Shell} shell @param {Cards} cards @param {() => void} explainDice */
  constructor(shell, cards, explainDice) {
    this.#shell = shell;
    this.#cards = cards;
    this.dice = button("pool", explainDice);
    this.root = make("div", "tray", this.dice, this.abilities, this.items);
    this.#bag.dataset.dismiss = this.dice.dataset.dismiss = ""; // A second tap would undo the first.
    this.#setBagOpen(false);
    new ResizeObserver(() => this.#fit()).observe(this.root);
    shell.root.addEventListener("pointerdown", ({ target }) => {
      if (!this.items.contains(/** @type {Node} */ (target))) this.#setBagOpen(false);
    });
    this.items.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && this.#setBagOpen(false),
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const { view, mine, seat } = scene;
    const active = view.turn?.seat;
    const isMine = active !== undefined && mine.includes(active);
    const hero = view.heroes[(isMine ? active : seat) ?? active ?? 0];
    this.root.hidden = !view.round;
    if (!hero) return;
    this.#showDice(scene, isMine);
    this.#showAbilities(scene, hero);
    this.#showItems(scene, hero);
  }

  /** @param {Scene} scene @param {boolean} isMine */
  #showDice({ view }, isMine) {
    const left = view.turn?.dice ?? 0;
    const places = Math.max(PLACES, left);
    named(this.dice, this.#shell.word("tray-dice", { n: left }));
    setStates(this.dice, { theirs: !isMine, heaped: places > PLACES });
    this.dice.style.setProperty("--across", String(Math.ceil(places / 2)));
    fill(this.dice, left, () =>
      Array.from({ length: places }, (_, n) =>
        drawing(this.#shell, "die", n < left ? "" : "spent"),
      ),
    );
  }

  /** @param {Scene} scene @param {Hero} hero */
  #showAbilities(scene, hero) {
    const shell = this.#shell;
    const ids = scene.setting.heroes[hero.kind]?.abilities ?? [];
    fill(this.abilities, ids, () => ids.map((id) => this.#slot(`ability ${id}`)));
    for (const [place, slot] of this.abilities.querySelectorAll("button").entries()) {
      const ability = scene.setting.abilities[ids[place] ?? ""];
      const [level = 1, charge = 0] = hero.tracks[place] ?? [];
      const cost = ability?.levels[level - 1]?.cost ?? 1;
      const isFocus = hero.focus === place;
      const charged = shell.word("tray-charge", { n: charge, cost });
      named(slot, ability?.name, charged, isFocus && shell.word("tray-focus"));
      setStates(slot, { full: charge >= cost, usable: isUsable(scene, slot) });
      slot.style.setProperty("--share", `${(100 * charge) / cost}%`);
      fill(slot, slot.title, () => [
        make("span", "gauge", drawing(shell, `effect-${ability?.effect}`)),
        make("span", "slot-name", ability?.name),
        make("b", "slot-count", `${charge}/${cost}`),
        isFocus && drawing(shell, "star", "focus"),
      ]);
    }
  }

  /** @param {Scene} scene @param {Hero} hero */
  #showItems(scene, { equipped, backpack }) {
    const shell = this.#shell;
    const ids = [...equipped, ...backpack];
    const slots = () =>
      ids.map((id, place) => {
        const name = scene.setting.items[id]?.name;
        const slot = this.#slot(`item ${id}`);
        slot.append(drawing(shell, `item-${id}`), make("span", "slot-name", name));
        setStates(slot, { packed: place >= equipped.length });
        return named(slot, name);
      });
    if (fill(this.#loose, [equipped, backpack], slots)) {
      const count = make("b", "slot-count", String(ids.length));
      named(this.#bag, shell.word("tray-items"));
      fill(this.#bag, ids.length, () => [drawing(shell, "bag"), count]);
      this.#fit();
    }
    for (const slot of this.#loose.querySelectorAll("button")) {
      setStates(slot, { usable: isUsable(scene, slot) });
    }
    setStates(this.#bag, { usable: this.#loose.querySelector(".sf-usable") });
  }

  /** @param {string} subject */
  #slot(subject) {
    const slot = button("slot", () => {
      this.#setBagOpen(false);
      this.#cards.open(subject);
    });
    slot.dataset.subject = subject;
    return slot;
  }

  /** @param {boolean} isOpen */
  #setBagOpen(isOpen) {
    setStates(this.items, { open: isOpen });
    this.#bag.setAttribute("aria-expanded", String(isOpen));
  }

  /** Items go into the bag if they do not all fit. */
  #fit() {
    setStates(this.items, { bagged: false });
    setStates(this.items, { bagged: overflows(this.root) });
  }
}

/** @param {Scene} scene @param {HTMLElement} slot */
function isUsable({ options }, slot) {
  return Object.entries(options.offers ?? {}).some(
    ([move, { source }]) => source === slot.dataset.subject && /^(use|improve) /.test(move),
  );
}
