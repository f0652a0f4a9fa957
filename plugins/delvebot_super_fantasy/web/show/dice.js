/** Dice roll into an entry that is already drawn as they fell, and are counted. */

import { fillMeter } from "./entries.js";

/** @import {Roll} from "../types.js" */
/** @import {Stage} from "./stage.js" */

const FLIGHT_MS = 320;
const COUNT_MS = 300;
const VERDICT_MS = 260;

/**
 * @param {Stage} stage
 * @param {HTMLElement} entry
 * @param {Roll} roll
 * @param {Element | undefined} source What they fly out of.
 */
export async function rollDice(stage, entry, { worths, bonus, total, need }, source) {
  const { motion } = stage;
  const counter = /** @type {HTMLElement} */ (entry.querySelector(".sf-total"));
  /** @type {HTMLElement | null} */
  const meter = entry.querySelector(".sf-meter-fill");
  const count = (/** @type {number} */ sum) => {
    counter.textContent = String(sum);
    if (meter) fillMeter(meter, sum, need);
  };
  const parts = bonus ? [...worths, bonus] : worths;
  const counted = [...entry.querySelectorAll(".sf-cube, .sf-bonus")];
  entry.classList.add("sf-undecided");
  count(0);
  await tumble(stage, entry, source);
  let sum = 0;
  for (const [place, part] of parts.entries()) {
    sum += part;
    count(sum);
    motion.play(counted[place], [{ transform: "translateY(-18%) scale(1.18)", offset: 0.4 }], 200);
    stage.sound("count");
    await motion.wait(Math.min(110, COUNT_MS / parts.length));
  }
  count(total);
  decide(stage, entry);
  await motion.wait(VERDICT_MS);
}

/** @param {Stage} stage @param {HTMLElement} entry @param {Element | undefined} source */
export async function rollFate(stage, entry, source) {
  entry.classList.add("sf-undecided", "sf-fated");
  await tumble(stage, entry, source);
  entry.classList.remove("sf-undecided");
  await stage.motion.wait(VERDICT_MS);
}

/** @param {Stage} stage @param {HTMLElement} entry */
export function decide({ motion }, entry) {
  entry.classList.remove("sf-undecided");
  const frames = [{ transform: "scale(1.7)", opacity: 0, offset: 0 }];
  motion.play(entry.querySelector(".sf-verdict"), frames, 160);
}

/** @param {Stage} stage @param {HTMLElement} entry @param {Element | undefined} source */
async function tumble(stage, entry, source) {
  if (stage.shell.isHurried()) return;
  const [x, y] = middleOf(source ?? entry);
  const dice = [...entry.querySelectorAll(".sf-cube")];
  const places = dice.map(middleOf);
  for (const [place, die] of dice.entries()) {
    const [endX = x, endY = y] = places[place] ?? [];
    const spin = (place % 2 ? 1 : -1) * (400 + 70 * place);
    const frames = [
      { transform: `translate(${x - endX}px, ${y - endY}px) rotate(${spin}deg) scale(0.6)` },
      { transform: `translate(0, -8px) rotate(${spin / 12}deg) scale(1.2)`, offset: 0.8 },
      { transform: "translate(0, 0) rotate(0deg) scale(1)" },
    ];
    stage.motion.play(die, frames, FLIGHT_MS, { delay: (place * 80) / dice.length });
    const hidden = [{ opacity: 0 }, { opacity: 0, offset: 0.9 }, { opacity: 1 }];
    stage.motion.play(die.querySelector(".sf-worth"), hidden, FLIGHT_MS + 60);
  }
  stage.sound("dice");
  await stage.motion.wait(FLIGHT_MS + 60);
}

/** @param {Element} element @returns {[x: number, y: number]} */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
