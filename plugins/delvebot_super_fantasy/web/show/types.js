/**
 * @typedef {import("../../../delvebot_web/static/types.js").Shell} Shell
 * @typedef {import("../../../delvebot_web/static/types.js").Note} Note
 * @typedef {[x: number, y: number]} Point In squares.
 */

/**
 * @template {Fact["kind"]} Kind
 * @typedef {Fact & {kind: Kind}} Of
 */

/**
 * @typedef {object} Line A fact in words. An entry is a line, and the lines of what came of it.
 * @property {string} art
 * @property {string} text
 * @property {boolean} [leads] It begins an entry, even if another is open.
 * @property {Roll} [roll]
 * @property {string} [means] The art of what it is rolled with: shields, or a weapon.
 * @property {Fate} [fate]
 * @property {string} [verdict]
 * @property {"good" | "bad"} [tone] For the party.
 */

/**
 * @typedef {object} Cue What an act is told besides its fact.
 * @property {Scene} scene Before the fact.
 * @property {Fact[]} earlier The move's facts so far.
 * @property {Fact} [next]
 * @property {HTMLElement} [entry] The caption, if the fact began it.
 * @property {() => void} land Shows the scene after the fact. Otherwise that follows the act.
 */

/** @import {Scene} from "../parts.js" */
/** @import {Fact, Fate, Roll} from "../types.js" */

export {};
