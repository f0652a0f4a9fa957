/** Super Fantasy's board: joins the map, the cards, what is around them and the animations. */

import { AroundView } from "./around/around.js";
import { CardsView } from "./cards/cards.js";
import { MapView } from "./map/map.js";
import { ShowView } from "./show/show.js";

/** @import {Board, Position, Shell} from "../../delvebot_web/static/types.js" */
/** @import {Scene} from "./parts.js" */
/** @import {Fact, View} from "./types.js" */

export const isCompact = true;
export const styles = [
  "around/mission.css",
  "around/party.css",
  "around/tray.css",
  "around/chooser.css",
  "map/map.css",
  "map/pieces.css",
  "map/marks.css",
  "map/pings.css",
  "cards/cards.css",
  "cards/rows.css",
  "show/show.css",
  "show/entries.css",
  "show/effects.css",
];

/** @implements {Board} */
class SuperFantasyBoard {
  /** @type {Scene | null} */
  #scene = null;
  #shell;
  #map;
  #cards;
  #around;
  #show;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#map = new MapView(shell, {
      tapped: (target, at) => {
        this.#around.noteTap();
        this.#cards.open(target, at);
      },
      held: (at) => {
        this.#around.notePointing();
        shell.signal(String(at));
      },
    });
    this.#cards = new CardsView(shell, this.#map);
    this.#around = new AroundView(shell, this.#map, this.#cards);
    this.#show = new ShowView(shell, this.#map, this.#around);
    this.#map.overlay.append(this.#show.root);
  }

  /** @param {Position} position */
  show({ setting, view, odds, seat, awaited, isReview }) {
    const mine = this.#shell.seats().flatMap((each, place) => (each.mine ? [place] : []));
    const scene = { setting, view, options: odds, seat, mine, awaited, isReview };
    this.#draw(scene);
    this.#cards.show(scene);
    this.#show.show(scene);
  }

  /** @param {Fact[]} facts @param {View} view */
  async animate(facts, view) {
    const before = this.#scene;
    if (!before) return;
    const after = { ...before, view, options: {}, awaited: view.turn ? [view.turn.seat] : [] };
    this.#around.noteMove(facts);
    try {
      await this.#show.animate(facts, before, after);
    } finally {
      for (const fact of facts) if (fact.kind === "tip") this.#around.tip(fact.topic);
    }
    // The cards wait for `show`, which brings the next options.
    this.#draw(after);
  }

  /** @param {string} move @param {string} reason */
  point(move, reason) {
    if (this.#scene?.view.round) return this.#cards.point(move, reason);
    this.#around.pointAtHero(move, reason);
    return true;
  }

  /** @param {number} seat @param {string} value */
  signalled(seat, value) {
    this.#map.ping(seat, Number(value));
  }

  summary() {
    return this.#around.summary();
  }

  /** @param {Scene} scene */
  #draw(scene) {
    this.#scene = scene;
    this.#map.show(scene);
    this.#around.show(scene);
  }
}

/** @param {Shell} shell */
export default function makeBoard(shell) {
  return new SuperFantasyBoard(shell);
}
