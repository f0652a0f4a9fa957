/**
 * What the parts of the table screen may do, and what it asks of a board of either kind.
 *
 * @typedef {object} Controls
 * @property {(move: string) => boolean} choose A game's move, in the position that is shown.
 * @property {(move: string) => Promise<boolean>} carryOn
 * @property {(move: string) => void} command
 * @property {(page: string) => void} turn
 * @property {(moves: number | null) => void} review
 * @property {() => void} askCoach Begins the replay, with the player's review over it.
 * @property {(isOpen: boolean) => void} openResult
 * @property {(text: string) => void} prompt
 * @property {(value: string) => void} signal
 * @property {(table: string) => void} enter
 * @property {(() => void) | null} goHome An onlooker's link has no home.
 * @property {HTMLElement} menu The board's own part of the menu.
 * @property {() => string[]} story As in `Shell`.
 * @property {import("./pace.js").Pace} pace
 *
 * @typedef {object} Drawing
 * @property {boolean} [isCompact]
 * @property {(frame: Frame) => Promise<void>} play What has led to the frame.
 * @property {(frame: Frame, news: Passage[]) => void} show
 * @property {() => void} reset The next frame is drawn afresh.
 * @property {(move: string, reason: string) => boolean | void} point True if it shows the reason.
 * @property {(seat: number, value: string) => void} [signalled]
 * @property {(frame: Frame) => HTMLElement | undefined} summary
 * @property {() => void} close
 */

/** @import {Frame, Passage} from "../types.js" */

export {};
