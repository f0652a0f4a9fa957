/** The table's header: the way home, the title, the clock and the menu. */

import { button, element, refill, withAttributes } from "../elements.js";
import { icon, iconButton } from "../icons.js";
import { offerButton } from "../offers.js";
import { openSheet } from "../sheet.js";
import { isMuted, toggleMute } from "../sound.js";
import { word } from "../words.js";
import { Clock } from "./clock.js";

/** @import {Info} from "../types.js" */
/** @import {Controls} from "./controls.js" */

export class Header {
  root = element("header.table-head");
  /** A board may fill it, in place of the title. */
  part = element("div.head-part");
  clock = new Clock();
  #controls;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  /** @param {Info} info */
  show(info) {
    const { goHome } = this.#controls;
    const menu = () => iconButton("menu", word("menu"), () => this.#openMenu(info));
    refill(this.root, [info.title, info.offers], () => [
      goHome && iconButton("home", word("home"), goHome),
      this.part,
      element("h1", info.title),
      this.clock.root,
      withAttributes(menu(), { id: "menu", "aria-haspopup": "dialog" }),
    ]);
  }

  /** @param {Info} info */
  #openMenu({ title, name, offers }) {
    const items = offers.map((offer) => {
      const isGrave = offer.warning || offer.style === "danger";
      return offerButton(offer, this.#controls.command, isGrave ? "item danger" : "item");
    });
    const isHarmless = (/** @type {Element} */ item) => !item.matches(".danger");
    const { menu } = this.#controls;
    const switches = [soundSwitch(), menu.hasChildNodes() && menu];
    openSheet({
      title,
      content: [element("small", word("tableName", { name })), ...switches],
      controls: [...items.filter(isHarmless), ...items.filter((item) => !isHarmless(item))],
    });
  }
}

function soundSwitch() {
  const made = button("", toggleMute, "switch");
  const draw = () => {
    made.replaceChildren(icon(isMuted() ? "muted" : "sound"), word("sound"));
    withAttributes(made, { role: "switch", "aria-checked": !isMuted() });
  };
  made.addEventListener("click", draw);
  draw();
  return made;
}
