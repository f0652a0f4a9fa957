/**
 * What a card says, as plain data. `drawing.js` turns it into elements.
 *
 * @typedef {object} Card
 * @property {string} [art]
 * @property {string} title
 * @property {string} [place] The name of its square, by which the story knows it.
 * @property {[art: string, label: string, value: string][]} [tokens] Beside the title.
 * @property {[label: string, value: string | number][]} [numbers]
 * @property {string[]} [lines]
 * @property {string} [warning] Of a trap or another danger.
 * @property {string[]} [details] Behind "more", unless there is nothing to do.
 * @property {Reason} [reason] Why it cannot be acted on yet.
 * @property {Row[]} rows
 * @property {Marks} marks
 * @property {boolean} [isQuestion] It must be answered, so it cannot be closed.
 *
 * @typedef {object} Reason
 * @property {string} text
 * @property {Target[]} [culprits] They are lit on the map.
 *
 * @typedef {object} Row One thing to do.
 * @property {string} [title] Above its buttons.
 * @property {string} [note]
 * @property {Button[]} buttons
 * @property {Square[]} [path]
 * @property {string} [source] The ability or item that it takes.
 * @property {boolean} [isTrapped]
 * @property {boolean} [isRare] Behind "more".
 *
 * @typedef {object} Button
 * @property {string} move
 * @property {string} label For a roll, its dice.
 * @property {string} [art]
 * @property {string} [note]
 * @property {boolean} [isRoll]
 * @property {number} [percent]
 * @property {number[]} [harder] The percentages for 2 hearts and 3.
 * @property {boolean} [isBest]
 * @property {boolean} [isPoor] It has no chance, or fewer dice would be as sure.
 * @property {string} [question] Asked before it is made.
 * @property {Plan} [plan]
 *
 * @typedef {object} Plan What follows a button's move by itself.
 * @property {string} walk The offer of that move.
 * @property {string} offer The offer of the next.
 * @property {number} dice For the next.
 * @property {string} [source]
 * @property {boolean} isTrapped The player has been warned of the next move's trap.
 * @property {Square[]} path
 *
 * @typedef {object} Reading What a card is made from.
 * @property {Scene} scene
 * @property {Shell["word"]} word
 * @property {Hero} [hero] The viewer's, or for an onlooker the one whose turn it is.
 * @property {Target} me That hero.
 * @property {Listed[]} offers
 * @property {(seat: number) => string} playerOf
 *
 * @typedef {Offer & {pattern: string, verb: string}} Listed
 */

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Marks, Scene} from "../parts.js" */
/** @import {Hero, Offer, Square, Target} from "../types.js" */

export {};
