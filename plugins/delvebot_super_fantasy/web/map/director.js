/** Where the camera goes. It follows the action, but never against the player's wish. */

import { ROW } from "../squares.js";
import { boxAround } from "./targets.js";

/** @import {Square} from "../types.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Box} from "./targets.js" */

const ZOOM_STEP = 1.3;
/** Squares that are kept in view round what is followed. */
const SURROUNDINGS = 2;

export class Director {
  /** The player has moved the camera since their own last move. */
  isSent = false;
  /** What happens next is the player's own doing. */
  isOwnTurn = false;
  /** The player has used the map, so a change of its size must not shift it. */
  #isHandled = false;
  /** @type {Box | undefined} */
  #followed;
  #camera;
  #home;

  /** @param {Camera} camera @param {() => Box} home Where the player's hero is. */
  constructor(camera, home) {
    this.#camera = camera;
    this.#home = home;
  }

  startAfresh() {
    this.isSent = this.#isHandled = false;
    this.#followed = undefined;
  }

  noteSent() {
    this.isSent = this.#isHandled = true;
  }

  /** @param {number} width @param {number} height @returns {boolean} Whether it framed anew. */
  resize(width, height) {
    const camera = this.#camera;
    if (!width || !height) return false;
    const isTurned = width !== camera.width && height !== camera.height;
    Object.assign(camera, { width, height });
    if (this.#isHandled && !isTurned) return false;
    this.reframe();
    return true;
  }

  /** @param {Box} [selected] What an open card is about. */
  reframe(selected) {
    const camera = this.#camera;
    camera.settleAt(camera.framing(this.#home()));
    if (selected) camera.reveal(selected, 0);
    else if (this.#followed) camera.reveal(this.#followed, SURROUNDINGS);
  }

  /** @param {Box} where @param {boolean} isReading A card about something on the map is open. */
  follow(where, isReading, hiddenBelow = 0) {
    const isOwnMove = this.isOwnTurn;
    this.isOwnTurn = false;
    if (isOwnMove) this.isSent = false;
    if (this.isSent || (isReading && !isOwnMove)) return;
    this.#followed = where;
    this.#camera.reveal(where, SURROUNDINGS, hiddenBelow);
  }

  /** @param {Box} where @param {Square[]} path A card must not hide the walk that it offers. */
  reveal(where, path) {
    this.#isHandled = true;
    const [x, y] = this.#home();
    const walk = path.length && boxAround([y * ROW + x, ...path]);
    if (walk && !this.isSent) this.#camera.uncover(walk);
    this.#camera.reveal(where, 0);
  }

  /** @param {Box} where */
  goTo(where) {
    this.noteSent();
    this.isSent = String(where) !== String(this.#home());
    this.#camera.glideTo(this.#camera.framing(where, this.#camera.shot.side));
  }

  toggleWhole() {
    const camera = this.#camera;
    this.noteSent();
    this.isSent = !camera.isFar;
    if (camera.isFar) camera.glideTo(camera.framing(this.#home()));
    else camera.showWhole();
  }

  /** @param {number} steps Inwards. */
  zoomBy(steps) {
    this.noteSent();
    this.#camera.zoomBy(ZOOM_STEP ** steps);
  }
}
