/** Whether a plan may go on, once its walk has been made. */

import { has, split } from "../squares.js";
import { offerOf, withDice } from "./reading.js";

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Square} from "../types.js" */
/** @import {Plan, Reading} from "./content.js" */
/** @import {Selection} from "./subjects.js" */

/**
 * @typedef {object} Sent A move that has been made, and how things stood before it.
 * @property {string} sign
 * @property {number} [dice]
 * @property {Selection} [selection]
 * @property {Plan} [plan]
 */

const STORED = "plan-under-way";

/** @param {Reading} before @param {Selection} [selection] @param {Plan} [plan] @returns {Sent} */
export function sentFrom(before, selection, plan) {
  return { sign: signOf(before), dice: before.scene.view.turn?.dice, selection, plan };
}

/** So that it outlasts a reload. @param {Shell} shell @param {Sent} [sent] None forgets it. */
export function rememberPlan(shell, sent) {
  shell.remember(STORED, sent ? JSON.stringify(sent) : "");
}

/**
 * One whose walk has been made in this very turn.
 * @param {Shell} shell @param {Reading} reading @returns {Sent | undefined}
 */
export function recallPlan(shell, reading) {
  const stored = reading.scene.options.pace && shell.recall(STORED);
  if (!stored) return undefined;
  rememberPlan(shell);
  const sent = JSON.parse(stored);
  return wentWell(sent, reading) ? sent : undefined;
}

/**
 * @param {Plan} plan @param {Sent} sent @param {Reading} after
 * @returns {{move: string} | {stop: string}} The next move, or the word for why there is none.
 */
export function nextOf(plan, sent, after) {
  if (!wentWell(sent, after)) return { stop: "card-plan-stopped" };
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

/** Dice have been rolled, and no harm done. @param {Sent} sent @param {Reading} after */
function wentWell({ sign, dice }, after) {
  return dice !== after.scene.view.turn?.dice && sign === signOf(after);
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
