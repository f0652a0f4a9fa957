/** The table before its game: seats, computers, options, the invitation and Begin. */

import { button, element, refill, styled, withAttributes } from "../elements.js";
import { icon } from "../icons.js";
import { moveButton, offerButton } from "../offers.js";
import { openSheet } from "../sheet.js";
import { word } from "../words.js";
import { avatar } from "./seats.js";

/** @import {Info, Lobby as LobbyInfo, Offer, Seat} from "../types.js" */

/** The first of these that is offered is the main button. */
const LEADING = ["join", "begin"];
const BESIDE = ["invite", "rules"];
/** Empty chairs are drawn up to this many seats, and the last stands for all the rest. */
const MOST_CHAIRS = 4;

export class Lobby {
  #body = withAttributes(element("div.lobby-body"), { tabindex: 0 });
  #seats = element("ul.lobby-seats");
  #about = element("p.lobby-about");
  #joining = element("p.lobby-joining");
  #computers = element("div.lobby-computers");
  #options = element("div.lobby-options");
  #actions = element("div.lobby-actions");
  root = element("section.lobby", this.#body, this.#actions);
  #command;

  /** @param {(move: string) => void} command */
  constructor(command) {
    this.#command = command;
    this.#body.append(this.#about, this.#seats, this.#joining, this.#computers, this.#options);
  }

  /** @param {Info} info */
  show({ lobby, seats, offers }) {
    this.root.hidden = !lobby;
    if (!lobby) return this.#empty();
    const { about, computers, options, fewest, most, joining = [] } = lobby;
    const chairs = Math.min(most, Math.max(fewest + 1, MOST_CHAIRS, seats.length + 1));
    refill(this.#about, about, () => styled(about));
    refill(this.#seats, [seats, chairs], () =>
      Array.from({ length: chairs }, (_none, place) =>
        this.#chair(seats[place], place, fewest, place === chairs - 1 ? most - place : 1),
      ),
    );
    refill(this.#joining, joining, () => styled(joining));
    refill(this.#computers, computers, () => this.#levels(computers));
    refill(this.#options, options, () => options.map((option) => this.#option(option)));
    refill(this.#actions, offers, () => this.#buttons(offers));
  }

  #empty() {
    for (const holder of [this.#seats, this.#computers, this.#options, this.#actions]) {
      refill(holder, null, () => []);
    }
  }

  /**
   * @param {Seat | undefined} seat
   * @param {number} place
   * @param {number} fewest
   * @param {number} n How many seats an empty chair stands for.
   */
  #chair(seat, place, fewest, n) {
    if (!seat) {
      const free = n > 1 ? word("seatsFree", { n }) : word("seatFree");
      const text = place < fewest ? word("seatNeeded") : free;
      return element("li.chair.empty", element("span.avatar"), element("span", text));
    }
    const name = element("span", element("bdi", seat.name));
    if (seat.mine) name.append(element("small", word("you")));
    const made = element("li.chair", avatar(seat, place), name);
    made.classList.toggle("mine", Boolean(seat.mine));
    if (seat.remove) {
      const label = word("removeSeat", { player: seat.name });
      const warning = seat.computer ? "" : word("removing", { player: seat.name });
      const remove = offerButton(
        { label, move: seat.remove, warning },
        this.#command,
        "quiet round",
      );
      remove.replaceChildren(icon("close"));
      made.append(withAttributes(remove, { "aria-label": label, title: label }));
    }
    return made;
  }

  /** @param {Offer[]} computers */
  #levels(computers) {
    if (!computers.length) return [];
    const levels = computers.map(({ label, move }) => moveButton(label, move, this.#command));
    const title = word("addComputer");
    const group = element("div.segments", ...levels);
    return [element("h2", title), withAttributes(group, { role: "group", "aria-label": title })];
  }

  /** @param {LobbyInfo["options"][number]} option */
  #option({ title, chosen, choices }) {
    const label = [element("small", title), element("span", chosen)];
    if (!choices.length) return element("div.option", ...label);
    const open = () => openSheet({ title, controls: choices.map((each) => this.#value(each)) });
    return button([...label, icon("next")], open, "option");
  }

  /** @param {Offer} offer */
  #value({ label, move, style, warning }) {
    const parts = [element("span", label), warning && element("small", warning)];
    const made = moveButton(parts, move, this.#command, "item value");
    return withAttributes(made, { "aria-current": style === "main" });
  }

  /** @param {Offer[]} offers */
  #buttons(offers) {
    const named = (/** @type {string[]} */ verbs) =>
      verbs.flatMap((verb) => offers.find(({ move }) => move.split(" ")[0] === verb) ?? []);
    const [leading] = named(LEADING);
    return [
      ...named(BESIDE).map((offer) => offerButton(offer, this.#command, "")),
      leading && offerButton(leading, this.#command, "main"),
    ];
  }
}
