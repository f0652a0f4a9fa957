/** The dungeon's sounds, as notes for the shell to play. */

/** @import {Note} from "./types.js" */

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  dice: [0, 0.07, 0.12, 0.2, 0.26].map((start, place) => knock(start, 2400 - place * 260)),
  count: [["sine", 0, 0.05, 0.06, 880]],
  pass: tune("triangle", 0.06, [659, 988]),
  fail: [["triangle", 0, 0.22, 0.14, 220, 140]],
  step: [["hiss", 0, 0.04, 0.12, 420]],
  swing: [["hiss", 0, 0.16, 0.25, 600, 2600]],
  arrow: [
    ["triangle", 0, 0.08, 0.14, 320, 160],
    ["hiss", 0.02, 0.2, 0.16, 5200, 2200],
  ],
  spell: [
    ["sawtooth", 0, 0.26, 0.05, 300, 1500],
    ["sine", 0.04, 0.26, 0.1, 900, 2200],
  ],
  boom: [
    ["sine", 0, 0.5, 0.45, 110, 32],
    ["hiss", 0, 0.45, 0.45, 700, 120],
  ],
  slain: [["sawtooth", 0, 0.35, 0.07, 520, 90]],
  fall: tune("triangle", 0.12, [294, 247, 196, 131]),
  leap: [["sine", 0, 0.25, 0.12, 260, 900]],
  smash: [["triangle", 0, 0.2, 0.35, 130, 50], knock(0, 700), knock(0.08, 1100), knock(0.17, 850)],
  creak: [knock(0, 3000), ["sawtooth", 0.06, 0.3, 0.035, 170, 290]],
  clunk: [knock(0, 1500), ["square", 0.1, 0.14, 0.09, 110, 60]],
  snap: [knock(0, 4200), ["square", 0.02, 0.18, 0.09, 900, 120]],
  loot: tune("sine", 0.06, [988, 1319, 1568, 1976]),
  charged: tune("sine", 0.05, [784, 1175]),
  level: tune("triangle", 0.09, [523, 659, 784, 1047, 1319]),
  poison: [0, 0.09, 0.2].map((start) => bubble(start)),
  stun: tune("sine", 0.07, [1568, 1319, 1568, 1319]),
  drums: [0, 0.16, 0.32].map((start) => drum(start)),
  growl: [["sawtooth", 0, 0.35, 0.09, 70, 130]],
  snore: [["sawtooth", 0, 0.4, 0.05, 75, 55]],
  portal: [
    ["sine", 0, 0.45, 0.16, 90, 520],
    ["hiss", 0, 0.4, 0.12, 300, 1800],
  ],
};

/** @param {number} start @param {number} hertz @returns {Note} */
function knock(start, hertz) {
  return ["hiss", start, 0.04, 0.35, hertz];
}

/** @param {number} start @returns {Note} */
function bubble(start) {
  return ["sine", start, 0.08, 0.12, 220, 620];
}

/** @param {number} start @returns {Note} */
function drum(start) {
  return ["sine", start, 0.22, 0.4, 120, 48];
}

/** @param {OscillatorType} wave @param {number} beat @param {number[]} pitches @returns {Note[]} */
function tune(wave, beat, pitches) {
  return pitches.map((hertz, place) => [wave, place * beat, beat * 3, 0.1, hertz]);
}
