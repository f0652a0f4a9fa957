/**
 * What `_web/data.py` and `_web/outcomes.py` send. A monster is its strength.
 *
 * @typedef {import("../../delvebot_web/static/types.js").Shell} Shell
 *
 * @typedef {[id: string, isHeld: boolean, bonus: number, beats: number[]]} Tile
 * @typedef {[monster: number, copies: number, beatenBy: string | null, id: string]} Kind
 * @typedef {[seat: number, monster: number | null, tile: string | null]} Bid
 * @typedef {[monster: number, tile: string | null, hp: number, revived: boolean]} Clash
 * @typedef {[stars: number, skulls: number, isOut: boolean]} Score
 */

/**
 * @typedef {object} Hero
 * @property {string} id
 * @property {number} hp
 * @property {number} own The hit points without equipment.
 * @property {Tile[]} tiles
 * @property {Kind[]} monsters
 * @property {number | null} named
 * @property {boolean} repeated Omnipotence is broken.
 */

/**
 * @typedef {object} Result
 * @property {number} runner
 * @property {string} adventurer
 * @property {boolean} survived
 * @property {number} hp
 * @property {Bid[]} bids
 */

/**
 * @typedef {object} View
 * @property {"bid" | "place" | "name" | "fight" | "choose" | "over"} phase
 * @property {number} turn
 * @property {Score[]} scores
 * @property {number[]} bidders
 * @property {Hero} hero
 * @property {number} deck
 * @property {Bid[]} bids
 * @property {number[]} unseen
 * @property {number | null} held
 * @property {number | null} facing
 * @property {Clash[]} clashes
 * @property {Result[]} [results] Between rounds the last one, and at the end all.
 * @property {Result} [previous] The last round's, until everyone has had a turn in this one.
 * @property {Hero[]} [adventurers] To choose from.
 * @property {[round: number, seat: number, monster: number, tile: string | null]} [bluff]
 */

/**
 * @typedef {{kind: "ran", entered: Hero, left: Hero, clashes: Clash[], result: Result}} Ran
 * @typedef {Ran
 *   | {kind: "drew", monster: number}
 *   | {kind: "added", seat: number}
 *   | {kind: "opened" | "chose", seat: number}
 *   | {kind: "discarded", seat: number, tile: string}
 *   | {kind: "passed", seat: number, forced: boolean}} Fact
 */

/**
 * @typedef {object} Outcome What a move would do.
 * @property {boolean} [last] It draws the last card.
 * @property {boolean} [forced] The card could not be discarded.
 * @property {number | null} [runner] Who runs after this pass.
 * @property {number} [hp]
 * @property {number[]} [freed] The monsters that would get through.
 * @property {string} [ending] Of a fight.
 */

/**
 * @typedef {object} Scene All that the table is drawn from.
 * @property {View} view During an animation, one that is on its way to the next.
 * @property {number | null} seat
 * @property {string[]} moves
 * @property {Record<string, Outcome>} odds
 * @property {string} open The piece that is being explained, such as "deck" or "tile torch".
 * @property {string} candidate Between rounds, the adventurer whose equipment is laid out.
 * @property {string} hint A move.
 * @property {string} caption What has just happened.
 * @property {boolean} isGuided
 * @property {boolean} isReview Every card that has been drawn is face up.
 */

/**
 * @typedef {object} Note What is said in the middle of the table.
 * @property {string[]} lines
 * @property {string} [about] The piece that it points at.
 * @property {string} [art] Shown before the lines.
 * @property {number[]} [monsters] Shown after the last line.
 * @property {{label: string, move: string, isDanger?: boolean}} [action]
 * @property {string} [tip] The name that it is learnt by.
 */

export {};
