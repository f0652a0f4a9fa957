/** What each tip points at. */

import { bodyOf, xy } from "../squares.js";

/** @import {Scene} from "../parts.js" */
/** @import {Monster, Sort, Target} from "../types.js" */

/** @type {Record<string, [place: string, art: string]>} Those that are about nothing on the map. */
export const PLACES = {
  order: ["", "flag"],
  pointing: ["", "flag"],
  clock: ["goals", "hourglass"],
  dice: ["dice", "die"],
  odds: ["", "die"],
  stars: ["dice", "star"],
  moving: ["dice", "die"],
  shields: ["end", "shield"],
  armour: ["", "armour"],
  charging: ["abilities", "star"],
  ability: ["abilities", "star"],
  recharge: ["abilities", "star"],
  levels: ["abilities", "star"],
  items: ["items", "bag"],
  statuses: ["", "poison"],
  down: ["", "heart"],
};

/** What is within this many squares of a hero is on the screen with them. */
const NEAR = 4;

/** @type {Record<string, Sort>} */
const SORTS = { doors: "door", barrels: "barrel", chests: "chest", portals: "portal" };

/** @type {Record<string, (monster: Monster) => unknown>} */
const MONSTERS = {
  sleepers: (monster) => monster.asleep,
  ambush: (monster) => monster.asleep,
  noise: (monster) => monster.asleep,
  multiples: (monster) => monster.hearts > 1,
  zones: () => true,
  attack: () => true,
  ranges: () => true,
  facing: () => true,
};

/** @param {Scene} scene @param {string} topic @returns {Target | undefined} */
export function targetOf(scene, topic) {
  const { setting, view, options } = scene;
  if (topic === "tap") {
    const suggested = (options.suggested ?? []).flatMap((move) => options.offers?.[move]?.on ?? []);
    const near = suggested.find((on) => !on.startsWith("square") && distance(scene, on) <= NEAR);
    return near ?? `hero ${scene.seat}`;
  }
  const things = Object.entries(view.things).filter(([id, { done, trap }]) =>
    topic === "traps" ? trap : !done && setting.things[id]?.sort === SORTS[topic],
  );
  const monsters = Object.entries(view.monsters).filter(([, each]) => MONSTERS[topic]?.(each));
  const targets = [
    ...things.map(([id]) => `thing ${id}`),
    ...monsters.map(([id]) => `monster ${id}`),
  ];
  return targets.sort((a, b) => distance(scene, a) - distance(scene, b))[0];
}

/** From the hero whose turn it is. @param {Scene} scene @param {Target} target */
function distance(scene, target) {
  const { view, seat } = scene;
  const [x, y] = xy(view.heroes[view.turn?.seat ?? seat ?? 0]?.at ?? 0);
  const squares = bodyOf(scene, target).map(xy);
  return Math.min(...squares.map(([across, down]) => Math.hypot(across - x, down - y)));
}
