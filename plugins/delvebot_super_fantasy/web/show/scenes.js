/** The scenes between two that the server sent. What a fact does not say is taken from the later. */

import { each, has, ROW, split } from "../squares.js";

/** @import {Scene} from "../parts.js" */
/** @import {Fact, Hero, Monster, Square, Target, View} from "../types.js" */
/** @import {Of} from "./types.js" */

/**
 * @param {Scene} scene
 * @param {Fact} fact
 * @param {Scene} after
 * @returns {Scene} The same object, if nothing is to be drawn anew.
 */
export function advanced(scene, fact, after) {
  const view = viewAfter(scene.view, fact, after);
  if (view === scene.view) return scene;
  return { ...scene, view, awaited: view.turn ? [view.turn.seat] : [] };
}

/** @param {View} view @param {Target} who @returns {Hero | Monster | undefined} */
export function figureOf(view, who) {
  const [sort, id] = split(who);
  return sort === "hero" ? view.heroes[id] : sort === "monster" ? view.monsters[id] : undefined;
}

/** @param {View} view @param {Fact} fact @param {Scene} after @returns {View} */
function viewAfter(view, fact, after) {
  const last = after.view;
  switch (fact.kind) {
    case "round":
      return newRound(view, fact, last);
    case "turn": {
      const turn = { seat: Number(split(fact.who)[1]), dice: fact.dice };
      return { ...changed(view, fact.who, { hasPlayed: true, stunned: false }), turn };
    }
    case "monsters":
      return { ...view, turn: undefined };
    case "rolled":
      return withDice(view, -fact.roll.faces.length);
    case "used":
    case "handled":
    case "tracked":
      return caughtUp(view, last, fact.who, ["tracks", "focus", "equipped", "backpack"]);
    case "moved": {
      const turned = caughtUp(view, last, fact.who, ["facing", "zone", "rear", "pinnedBy"]);
      return withZones(changed(turned, fact.who, { at: fact.to }));
    }
    case "done":
    case "sprung":
      return withThing(view, fact, after);
    case "gained":
      return gained(view, fact);
    case "wounded":
      return wounded(view, fact);
    case "afflicted": {
      const poison = figureOf(last, fact.who)?.poison ?? 1;
      return changed(view, fact.who, fact.harm === "stun" ? { stunned: true } : { poison });
    }
    case "dazed":
      return changed(view, fact.who, { stunned: false });
    case "struck":
      return struck(caughtUp(view, last, fact.who, ["facing", "rear"]), fact);
    case "escaped":
      return changed(view, fact.who, { where: "escaped" });
    case "returned":
      return caughtUp(view, last, fact.who, ["where", "at", "hearts"]);
    case "levelled":
      return { ...view, level: fact.level, experience: last.experience };
    case "alarm":
      return fact.woke ? woken(view, fact.monsters, last) : view;
    case "spawned":
      return fact.monster ? withNewcomer(view, fact.monster, after) : view;
    default:
      return view;
  }
}

/** @param {View} view @param {Target} who @param {Partial<Hero & Monster>} changes @returns {View} */
function changed(view, who, changes) {
  const figure = figureOf(view, who);
  const [sort, id] = split(who);
  const group = sort === "hero" ? "heroes" : "monsters";
  return figure ? { ...view, [group]: { ...view[group], [id]: { ...figure, ...changes } } } : view;
}

/** @param {View} view @param {View} last @param {Target} who @param {(keyof (Hero & Monster))[]} fields */
function caughtUp(view, last, who, fields) {
  /** @type {Partial<Hero & Monster> | undefined} */
  const later = figureOf(last, who);
  if (!later) return view;
  return changed(view, who, Object.fromEntries(fields.map((field) => [field, later[field]])));
}

/** @param {View} view @param {Of<"round">} fact @param {View} last */
function newRound(view, { round, roundsLeft }, last) {
  if (!view.round) return last;
  let next = { ...view, round, roundsLeft };
  for (const seat of Object.keys(view.heroes)) {
    next = changed(next, `hero ${seat}`, { hasPlayed: false, shields: 0 });
  }
  return next;
}

/** @param {View} view @param {number} more */
function withDice(view, more) {
  const { turn } = view;
  return turn ? { ...view, turn: { ...turn, dice: Math.max(0, turn.dice + more) } } : view;
}

/** @param {View} view */
function withZones(view) {
  const zones = Object.values(view.monsters).map(({ zone }) => BigInt(`0x${zone}`));
  return { ...view, zones: zones.reduce((all, zone) => all | zone, 0n).toString(16) };
}

/** @param {View} view @param {Of<"done" | "sprung">} fact @param {Scene} after */
function withThing(view, { kind, on }, { setting, view: last }) {
  const [, id] = split(on);
  const later = last.things[id] ?? {};
  // A door or a chest is still shut when its trap goes off.
  const isShut = kind === "sprung" && setting.things[id]?.sort !== "trap";
  return { ...view, things: { ...view.things, [id]: isShut ? {} : later }, goals: last.goals };
}

/** @param {View} view @param {Of<"gained">} fact */
function gained(view, { who, what, amount }) {
  if (what === "dice") return who === `hero ${view.turn?.seat}` ? withDice(view, amount) : view;
  /** @type {Partial<Hero>} */
  const figure = figureOf(view, who) ?? {};
  return changed(view, who, { [what]: (figure[what] ?? 0) + amount });
}

/** @param {View} view @param {Of<"wounded">} fact */
function wounded(view, { who, left = 0, cause }) {
  const [sort, id] = split(who);
  if (left) return changed(view, who, { hearts: left, ...(cause === "poison" && { poison: 0 }) });
  if (sort === "hero") {
    const fallen = changed(view, who, { hearts: 0, where: "down", shields: 0, poison: 0 });
    return { ...fallen, roundsLeft: Math.max(0, view.roundsLeft - 1) };
  }
  const { [id]: _slain, ...monsters } = view.monsters;
  return withZones({ ...view, monsters });
}

/** @param {View} view @param {Of<"struck">} fact */
function struck(view, { on, roll, outcome }) {
  const { shields = 0, armour = 0 } = view.heroes[split(on)[1]] ?? {};
  return changed(view, on, {
    shields: shields - roll.faces.length,
    armour: armour - Number(outcome === "armour"),
  });
}

/** The light spreads from the sleepers, so that rooms wake one by one.
 * @param {View} view @param {string[]} letters @param {View} last */
function woken(view, letters, last) {
  const waking = new Set(each(view.asleep).filter((at) => !has(last.asleep, at)));
  const reached = letters.flatMap((letter) => view.monsters[letter]?.at ?? []);
  let asleep = BigInt(`0x${view.asleep}`);
  for (const at of reached) {
    if (!waking.delete(at)) continue;
    asleep ^= 1n << BigInt(at);
    reached.push(at - 1, at + 1, at - ROW, at + ROW);
  }
  let next = { ...view, asleep: asleep.toString(16) };
  for (const letter of letters) next = changed(next, `monster ${letter}`, { asleep: false });
  return next;
}

/** @param {View} view @param {{letter: string, kind: string, at: Square}} newcomer @param {Scene} after */
function withNewcomer(view, { letter, kind, at }, { setting }) {
  const hearts = setting.monsters[kind]?.hearts ?? 1;
  const asleep = has(view.asleep, at);
  /** @type {Monster} */
  const monster = { kind, at, hearts, asleep, facing: "south", zone: "0", rear: "0", reach: "0" };
  return { ...view, monsters: { ...view.monsters, [letter]: monster } };
}
