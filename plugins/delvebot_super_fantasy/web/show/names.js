/** What the things in a fact are called, and which art shows them. */

import { split } from "../squares.js";
import { figureOf } from "./scenes.js";

/** @import {Scene} from "../parts.js" */
/** @import {Target} from "../types.js" */
/** @import {Shell} from "./types.js" */

/** @param {Shell} shell @param {Scene} scene @param {string} subject A `Target` or a source. */
export function nameOf(shell, { setting, view }, subject) {
  const [sort, id] = split(subject);
  const kind = figureOf(view, subject)?.kind ?? "";
  if (sort === "monster") {
    const { name = "", boss } = setting.monsters[kind] ?? {};
    return boss ? name : shell.word("show-monster", { monster: name, letter: id });
  }
  const named = {
    hero: setting.heroes[kind],
    thing: setting.things[id],
    item: setting.items[id],
    ability: setting.abilities[id],
  }[sort];
  return named?.name ?? "";
}

/** @param {Scene} scene @param {string} subject */
export function artOf({ setting, view }, subject) {
  const [sort, id] = split(subject);
  if (sort === "item") return `item-${id}`;
  if (sort === "ability") return `effect-${setting.abilities[id]?.effect}`;
  if (sort === "thing") return setting.things[id]?.art ?? "";
  return `${sort}-${figureOf(view, subject)?.kind}`;
}

/** @param {Scene} scene @param {string} source */
export function effectOf({ setting }, source) {
  const [sort, id] = split(source);
  return (sort === "item" ? setting.items[id] : setting.abilities[id])?.effect ?? "";
}

/** @param {Target} who */
export function isHero(who) {
  return split(who)[0] === "hero";
}

/** @param {Scene} scene @param {Target} who */
export function shoots({ setting, view }, who) {
  return (setting.monsters[figureOf(view, who)?.kind ?? ""]?.reach ?? 1) > 1;
}
