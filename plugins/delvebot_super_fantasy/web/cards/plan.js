/** Whether a plan may go on, once its walk has been made. */

import { has, split } from "../squares.js";
import { offerOf, withDice } from "./reading.js";

/** @import {Square} from "../types.js" */
/** @import {Plan, Reading} from "./content.js" */

/**
 * @param {Plan} plan @param {Reading} before @param {Reading} after
 * @returns {{move: string} | {stop: string}} The next move, or the word for why there is none.
 */
export function nextOf(plan, before, after) {
  const hasRolled = after.scene.view.turn?.dice !== before.scene.view.turn?.dice;
  if (!hasRolled || signOf(before) !== signOf(after)) return { stop: "card-plan-stopped" };
  const offer = offerOf(after, plan.offer);
  if (!offer || offer.source !== plan.source || !hasArrived(plan, after, offer.on)) {
    return { stop: "card-fell-short" };
  }
  if (offer.trapped && !plan.isTrapped) return { stop: "card-only-over-trap" };
  if (plan.dice > (after.scene.options.dice ?? 0)) return { stop: "card-plan-stopped" };
  return { move: withDice(plan.offer, plan.dice) };
}

/**
 * How far along its path a rolled move can safely end.
 * @param {Plan} plan @param {Reading} reading @returns {Square | undefined}
 */
export function furthest({ path }, { offers }) {
  const ends = offers.filter(({ verb, trapped }) => verb === "go" && !trapped).map(({ on }) => on);
  return path.filter((at) => ends.includes(`square ${at}`)).at(-1);
}

/** An attack may be on offer from part of the way. @param {Plan} plan @param {Reading} reading */
function hasArrived({ walk }, reading, target = "") {
  const { scene, hero } = reading;
  const verb = split(walk)[0];
  if (verb === "move") return true;
  if (verb === "flank") return has(scene.view.monsters[split(target)[1]]?.rear, hero?.at ?? 0);
  return !offerOf(reading, walk);
}

/** What a walk leaves as it was, unless something has gone wrong. @param {Reading} reading */
function signOf({ scene: { view }, hero }) {
  const health = [hero?.where, hero?.hearts, hero?.poison, hero?.stunned];
  return JSON.stringify([view.round, view.turn?.seat, view.things, health]);
}
