/** What is on the map, in words for a screen reader. */

import { has, split, xy } from "../squares.js";
import { targetsAt } from "./targets.js";

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Scene} from "../parts.js" */
/** @import {Square, Target} from "../types.js" */

/** @type {Record<string, string>} */
const GROUND = { " ": "wall", "#": "wall" };

/** @param {Shell} shell @param {Scene} scene @param {Target} target */
export function nameOf({ word }, { setting, view }, target) {
  const [sort, id] = split(target);
  if (sort === "hero") return setting.heroes[view.heroes[id]?.kind ?? ""]?.name ?? "";
  if (sort === "monster") {
    const monster = setting.monsters[view.monsters[id]?.kind ?? ""]?.name ?? "";
    return word("map.monster", { monster, letter: id });
  }
  const thing = setting.things[id];
  if (thing && view.things[id]?.done) return word(`map.done.${thing.sort}`);
  return thing?.sort === "exit" && view.isBarred ? word("map.barred") : (thing?.name ?? "");
}

/** @param {Shell} shell @param {Scene} scene @param {Square} at @param {boolean} isChoice */
export function describe(shell, scene, at, isChoice) {
  const { word } = shell;
  const { setting, view } = scene;
  const [x, y] = xy(at);
  const pieces = targetsAt(scene, at)
    .slice(0, -1)
    .map((target) => [nameOf(shell, scene, target), ...details(shell, scene, target)]);
  const sign = setting.map[y]?.[x] ?? " ";
  const ground = at === setting.entrance ? "entrance" : GROUND[sign];
  const scenery = ground || pieces.length ? undefined : setting.scenery[sign];
  const square = [
    !pieces.length && (scenery?.name ?? word(`map.${ground ?? "floor"}`)),
    has(view.zones, at) && word("map.zone"),
    isChoice && word("map.choice"),
  ];
  const sentences = [...pieces, square].map((parts) => parts.filter(Boolean).join(", "));
  return [...sentences, scenery?.about].filter(Boolean).join(". ");
}

/** @param {Shell} shell @param {Scene} scene @param {Target} target */
function details({ word }, { view, mine }, target) {
  const [sort, id] = split(target);
  if (sort === "thing") {
    const trap = view.things[id]?.trap;
    return [trap && word(`map.${trap}`)];
  }
  const monster = sort === "monster" ? view.monsters[id] : undefined;
  const figure = monster ?? view.heroes[id];
  return [
    !monster && mine.includes(Number(id)) && word("map.you"),
    word("map.hearts", { n: figure?.hearts ?? 0 }),
    monster && word(`map.${monster.facing}`),
    monster?.asleep && word(has(view.stirred, monster.at) ? "map.stirred" : "map.asleep"),
    figure?.poison && word("map.poisoned"),
    figure?.stunned && word("map.stunned"),
  ];
}
