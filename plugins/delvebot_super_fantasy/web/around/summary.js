/** The party and its goals, for the result. */

import { drawing, make, setStates } from "./elements.js";
import { aimList } from "./mission.js";

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Scene} from "../parts.js" */

/** @param {Shell} shell @param {Scene} scene */
export function summary(shell, scene) {
  const { setting, view } = scene;
  const heroes = Object.entries(view.heroes).map(([seat, { kind, where }]) => {
    const name = make("bdi", "", shell.seats()[Number(seat)]?.name);
    const made = make("li", "", drawing(shell, `hero-${kind}`), name);
    setStates(made, { down: where === "down" });
    return made;
  });
  const values = { round: view.round, rounds: setting.rounds, level: view.level };
  const ending = view.result && shell.word(`summary-${view.result}`, values);
  return make(
    "div",
    "summary",
    make("h3", "", `${setting.title} · ${setting.difficulty}`),
    make("ul", "summary-party", ...heroes),
    aimList(shell, scene),
    make("p", "terms", ending, " ", shell.word("summary-level", values)),
  );
}
