/**
 * What the bot sends. `_encoding.py` makes it, and `_requests.py` reads what goes the other way.
 *
 * @typedef {[text: string, style: string]} Span
 * @typedef {[label: string, move: string]} Choice
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 *
 * @typedef {["shape", path: string, fill: string, stroke: string, width: number]} Shape
 * @typedef {["stamp", art: string, x: number, y: number, size: number, degrees: number]} Stamp
 * @typedef {["label", text: string, x: number, y: number, size: number, colour: string,
 *   outline: string, width: number]} Label
 * @typedef {Shape | Stamp | Label} Part
 */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {Box} box
 * @property {Part[]} parts
 * @property {number} layer
 * @property {string} name
 * @property {string} move
 * @property {string} effect
 */

/**
 * @typedef {object} StageChange The difference from the last stage, so none may be left out.
 * @property {[number, number]} size
 * @property {string} ground
 * @property {Box | null} focus
 * @property {Piece[]} changed
 * @property {string[]} gone
 */

/**
 * @typedef {object} Frame
 * @property {"frame"} type
 * @property {string} table
 * @property {number} step
 * @property {string} title
 * @property {Span[]} text
 * @property {Choice[][]} choices
 * @property {[label: string, verb: string][]} blanks
 * @property {Choice[]} commands
 * @property {string} page
 * @property {{stage: StageChange, caption: Span[], seconds: number}[]} beats
 * @property {StageChange | null} stage
 * @property {Record<string, Part[]>} art
 * @property {{png: string | null, text: string} | null} picture
 * @property {Span[]} hand
 * @property {Span[][]} story
 * @property {boolean} awaited
 * @property {number | null} seconds
 * @property {number} length
 * @property {number | null} reviewed
 * @property {string} [language] With `words`, in a connection's first frame and on a change.
 * @property {Record<string, string>} [words]
 */

/**
 * @typedef {{text: Span[], choices: Choice[], file: [name: string, data: string] | null}} Reply
 * @typedef {{type: "answer", id: string, replies: Reply[]}} Answer
 * @typedef {Frame | Answer | {type: "key", key: string} | {type: "denied", text: string}
 *   | {type: "pong"}} Received
 */

export {};
