/** Plays facts, one after another. */

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Around, DungeonMap, Show} from "../parts.js" */
/** @import {Fact} from "../types.js" */

/** @implements {Show} */
export class ShowView {
  root = document.createElement("div");
  #shell;
  #map;
  #around;

  /** @param {Shell} shell @param {DungeonMap} map @param {Around} around */
  constructor(shell, map, around) {
    this.#shell = shell;
    this.#map = map;
    this.#around = around;
    this.root.className = "sf-show";
  }

  /** @param {Fact[]} facts */
  async animate(facts) {
    for (const fact of facts) {
      if (fact.kind === "tip") this.#around.tip(fact.topic);
      if (fact.kind !== "moved") continue;
      for (const at of fact.path ?? [fact.to]) {
        this.#map.slide(fact.who, at, this.#shell.isHurried() ? 0 : 90);
        await this.#shell.wait(90);
      }
    }
  }
}
