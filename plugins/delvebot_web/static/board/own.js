/** A game's own board: loads it, and gives it its `Shell`. */

import { load, loadStyles } from "../files.js";
import { openSheet } from "../sheet.js";
import { sound } from "../sound.js";
import { readStored, store } from "../stored.js";
import { filledIn } from "../words.js";
import { addArt, picture } from "./art.js";

/** @import {Controls, Drawing} from "../table/controls.js" */
/** @import {Seats} from "../table/seats.js" */
/** @import {Board, BoardModule, Frame, Info, Shell} from "../types.js" */

/** @type {Set<string>} For a browser that keeps nothing. */
const learnt = new Set();

/**
 * @param {Info} info
 * @param {Pick<Shell, "root" | "head" | "foot">} places
 * @param {Seats} seats
 * @param {Controls} controls
 * @returns {Promise<Drawing>}
 */
export async function loadOwnBoard({ game, language }, places, seats, controls) {
  const { carryOn, choose, menu, pace, prompt } = controls;
  const folder = new URL(`games/${encodeURIComponent(game)}/`, location.href);
  /** @type {[BoardModule, Record<string, string>, any, HTMLElement]} */
  const [module, words, { names, art }, mainStyles] = await Promise.all([
    import(`${folder}board.js`),
    load(`${folder}words/${language}.json`),
    load(`${folder}art.json`),
    loadStyles(`${folder}board.css`),
  ]);
  const moreStyles = await Promise.all((module.styles ?? []).map((at) => loadStyles(folder + at)));
  addArt(art);
  const lesson = (/** @type {string} */ name) => `learnt ${game} ${name}`;
  /** @type {Shell} */
  const shell = {
    ...places,
    seats: () => seats.list,
    panel: (seat) => seats.partOf(seat),
    word: (name, values) => filledIn(words[name] ?? name, values),
    art: (name) => picture(names[name]),
    prompt,
    choose,
    carryOn,
    signal: controls.signal,
    sound: (wanted) => pace.isSkipping || sound(wanted),
    wait: (ms) => pace.wait(ms),
    isHurried: () => pace.isHurried(),
    isNew: (name) => !(learnt.has(lesson(name)) || readStored(lesson(name))),
    learn(name) {
      learnt.add(lesson(name));
      store(lesson(name), "yes");
    },
    recall: (name) => readStored(`choice ${game} ${name}`),
    remember: (name, value) => store(`choice ${game} ${name}`, value),
    story: controls.story,
    menu,
    openSheet: (title, content, controls) => openSheet({ title, content, controls }),
  };
  const board = new OwnBoard(
    () => module.default(shell),
    seats,
    [mainStyles, ...moreStyles],
    names,
  );
  board.isCompact = Boolean(module.isCompact);
  return board;
}

/** @implements {Drawing} */
class OwnBoard {
  isCompact = false;
  /** @type {Board | null} It is made once there is something to draw, and every seat is known. */
  #board = null;
  /** What it shows. Talk alone must not redraw it under a player's finger. */
  #signature = "";
  #make;
  #seats;
  #styles;
  #names;
  /** @type {unknown} */
  #setting;

  /**
   * @param {() => Board} make
   * @param {Seats} seats
   * @param {HTMLElement[]} styles
   * @param {Record<string, string>} names Of its art.
   */
  constructor(make, seats, styles, names) {
    this.#make = make;
    this.#seats = seats;
    this.#styles = styles;
    this.#names = names;
  }

  /** @param {Frame} frame */
  async play({ steps = [], view: last }) {
    if (!this.#board || !steps.length) return;
    this.reset();
    for (const { facts, view = last } of steps) await this.#board.animate(facts, view);
  }

  /** @param {Frame} frame */
  show({ view, seat, awaited = [], moves = [], odds = {}, reviewed, setting }) {
    if (view === undefined) return;
    if (setting) {
      addArt(setting.art);
      Object.assign(this.#names, setting.names);
      this.#setting = setting.data;
      this.reset();
    }
    const isReview = reviewed !== undefined;
    const position = { view, seat: seat ?? null, awaited, moves, odds, isReview };
    const signature = JSON.stringify([position, this.#seats.list]);
    if (signature === this.#signature) return;
    this.#signature = signature;
    this.#board ??= this.#make();
    this.#board.show({ ...position, setting: this.#setting });
  }

  reset() {
    this.#signature = "";
  }

  /**
   * @param {string} move
   * @param {string} reason
   */
  point(move, reason) {
    return this.#board?.point?.(move, reason);
  }

  /**
   * @param {number} seat
   * @param {string} value
   */
  signalled(seat, value) {
    this.#board?.signalled?.(seat, value);
  }

  /** @param {Frame} frame */
  summary({ view }) {
    return view === undefined ? undefined : this.#board?.summary?.(view);
  }

  close() {
    for (const link of this.#styles) link.remove();
  }
}
