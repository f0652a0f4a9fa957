/** The map: its layers, where its camera goes, and what a tap or a key on it means. */

import { bodyOf, ROW, xy } from "../squares.js";
import { Camera } from "./camera.js";
import { Cursor } from "./cursor.js";
import { describe } from "./describing.js";
import { box } from "./drawing.js";
import { Gestures } from "./gestures.js";
import { Ground } from "./ground.js";
import { MarkLayer } from "./marks.js";
import { Pieces } from "./pieces.js";
import { Pointers } from "./pointers.js";
import { boxAround, leadingHero, middleOf, targetsAt } from "./targets.js";
import { ZoomButtons } from "./zoom.js";

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {DungeonMap, MapListener, Marks, Scene} from "../parts.js" */
/** @import {Square, Target} from "../types.js" */
/** @import {Box} from "./targets.js" */

const ZOOM_STEP = 1.3;
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1, "=": 1, "-": -1 };
/** Squares that are kept in view round a figure that is followed. */
const SURROUNDINGS = 2;

/** @implements {DungeonMap} */
export class MapView {
  effects = box("sf-map-effects");
  #world = box("sf-world");
  #window = box("sf-window", this.#world);
  #speech = box("for-readers");
  root = box("sf-map", this.#window, this.#speech);
  #camera = new Camera(this.#world, () => this.#placeButtons());
  #cursor = new Cursor(this.#window);
  #covers = { card: { top: 0, bottom: 0 }, tip: { top: 0, bottom: 0 } };
  /** @type {Scene | null} */
  #scene = null;
  /** The player has moved the camera since their own last move. */
  #isSent = false;
  /** What happens next is the player's own doing. */
  #isOwnTurn = false;
  /** The player has tapped or moved the map, so a change of its size must not shift it. */
  #isHandled = false;
  /** @type {Target} */
  #followed = "";
  #shell;
  #listener;
  #ground;
  #pieces;
  #marks;
  #pointers;
  #zoom;
  #gestures;

  /** @param {Shell} shell @param {MapListener} listener */
  constructor(shell, listener) {
    this.#shell = shell;
    this.#listener = listener;
    this.#ground = new Ground(shell);
    this.#pieces = new Pieces(shell);
    this.#marks = { card: new MarkLayer(shell), tip: new MarkLayer(shell) };
    this.#pointers = new Pointers(shell, (target) => this.#goTo(target));
    this.#zoom = new ZoomButtons(
      shell,
      () => this.#toggleWhole(),
      (steps) => this.#zoomBy(steps),
    );
    this.#gestures = new Gestures(this.#window, this.#camera, {
      tapped: (x, y) => this.#tap(this.#squareAt(x, y)),
      held: (x, y) => this.#hold(this.#squareAt(x, y)),
      moved: () => this.#noteSent(),
    });
    this.#assemble();
    this.#window.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.#fit()).observe(this.#window);
  }

  /** @param {Scene} scene */
  show(scene) {
    const old = this.#scene;
    this.#scene = scene;
    this.#ground.show(scene);
    this.#pieces.show(scene);
    this.#pointers.show(scene);
    for (const layer of Object.values(this.#marks)) layer.show(scene);
    const isNew = !old || old.setting.mission !== scene.setting.mission;
    if (isNew || !old.view.round !== !scene.view.round) this.#begin(scene);
    else if (standing(old) !== standing(scene)) this.#keepUp(scene);
    if (scene.options !== old?.options) {
      this.#isOwnTurn = !scene.isReview && scene.mine.includes(scene.view.turn?.seat ?? -1);
    }
    this.#placeButtons();
  }

  /** @param {"card" | "tip"} layer @param {Marks} marks */
  mark(layer, marks) {
    this.#marks[layer].marks = marks;
    if (this.#scene) this.#marks[layer].show(this.#scene);
  }

  /** @param {Target} target */
  reveal(target) {
    this.#isHandled = true;
    if (!this.#isSent) this.#uncoverPath();
    this.#reveal(target, 0);
  }

  /** @param {Target} target */
  follow(target) {
    const isOwnMove = this.#isOwnTurn;
    this.#isOwnTurn = false;
    if (isOwnMove) this.#isSent = false;
    const isReading = this.#marks.card.marks.selected && !isOwnMove;
    if (this.#isSent || isReading) return;
    this.#followed = target;
    this.#reveal(target, SURROUNDINGS);
  }

  /** @param {"card" | "tip"} layer @param {number} top @param {number} bottom */
  cover(layer, top, bottom) {
    this.#covers[layer] = { top, bottom };
    const { card, tip } = this.#covers;
    const both = { top: Math.max(card.top, tip.top), bottom: Math.max(card.bottom, tip.bottom) };
    this.#camera.covered = both;
    this.root.classList.toggle("sf-covered", both.bottom > 0);
    this.#placeButtons();
  }

  /** @param {Target} target */
  pieceOf(target) {
    return this.#pieces.get(target)?.body;
  }

  /** @param {Target} target */
  centreOf(target) {
    return middleOf(this.#boxOf(target) ?? this.#home());
  }

  /** @param {Target} who @param {Square} at @param {number} ms */
  slide(who, at, ms) {
    this.#pieces.slide(who, at, ms);
    this.#placeButtons();
  }

  #assemble() {
    const { card, tip } = this.#marks;
    const { things, figures } = this.#pieces;
    const low = [this.#ground.root, things, tip.under, card.under];
    this.#world.append(...low, figures, tip.over, card.over, this.#cursor.root, this.effects);
    this.#world.setAttribute("aria-hidden", "true");
    this.#world.dataset.squares = "";
    const keys = box("sf-map-keys", this.#shell.word("map.keys"));
    keys.id = "sf-map-keys";
    this.#window.append(keys);
    this.#window.tabIndex = 0;
    this.#window.dataset.pans = "";
    this.#window.setAttribute("role", "application");
    this.#window.setAttribute("aria-label", this.#shell.word("map.name"));
    this.#window.setAttribute("aria-describedby", keys.id);
    this.#speech.setAttribute("aria-live", "polite");
    this.root.append(this.#pointers.root, this.#zoom.root);
  }

  /** @param {Scene} scene */
  #begin({ setting }) {
    const [columns, rows] = [setting.map[0]?.length ?? 1, setting.map.length];
    Object.assign(this.#camera, { columns, rows });
    this.#world.dataset.columns = String(columns);
    this.#world.style.setProperty("--sf-columns", String(columns));
    this.#world.style.setProperty("--sf-rows", String(rows));
    this.#isSent = this.#isHandled = false;
    this.#followed = "";
    const [x, y] = this.#home();
    this.#cursor.moveTo(y * ROW + x);
    this.#fit();
  }

  /** The viewer's hero has moved, or has come to their turn. @param {Scene} scene */
  #keepUp(scene) {
    const hero = leadingHero(scene);
    if (!hero) return;
    this.follow(hero);
    if (!this.#isSent) this.#cursor.moveTo(bodyOf(scene, hero)[0] ?? this.#cursor.at);
  }

  #fit() {
    const camera = this.#camera;
    const { clientWidth: width, clientHeight: height } = this.#window;
    if (!width || !height) return;
    const isTurned = width !== camera.width && height !== camera.height;
    Object.assign(camera, { width, height });
    if (this.#isHandled && !isTurned) return this.#placeButtons();
    camera.settleAt(camera.framing(this.#home()));
    if (this.#followed) this.#reveal(this.#followed, SURROUNDINGS);
  }

  /** @returns {Box} */
  #home() {
    const hero = this.#scene && leadingHero(this.#scene);
    return (hero && this.#boxOf(hero)) || [...xy(this.#scene?.setting.entrance ?? 0), 1, 1];
  }

  /** @param {Target} target */
  #boxOf(target) {
    const piece = this.#pieces.get(target);
    return piece?.box ?? boxAround(this.#scene ? bodyOf(this.#scene, target) : []);
  }

  #placeButtons() {
    const taken = this.#zoom.place(this.#camera);
    this.#pointers.place(this.#camera, (target) => this.#boxOf(target), taken);
  }

  /** Never under a finger. @param {Target} target @param {number} margin */
  #reveal(target, margin) {
    const where = this.#boxOf(target);
    if (where && !this.#gestures.isTouching) this.#camera.reveal(where, margin);
  }

  /** A card must not hide the walk that it offers. */
  #uncoverPath() {
    const { path = [] } = this.#marks.card.marks;
    const [x, y] = this.#home();
    const where = boxAround([y * ROW + x, ...path]);
    if (path.length && where) this.#camera.uncover(where);
  }

  #noteSent() {
    this.#isSent = this.#isHandled = true;
  }

  /** @param {Target} target */
  #goTo(target) {
    const where = this.#boxOf(target);
    if (!where || !this.#scene) return;
    this.#noteSent();
    this.#isSent = target !== leadingHero(this.#scene);
    this.#camera.glideTo(this.#camera.framing(where, this.#camera.shot.side));
    // The pointer is about to go, and the keyboard's focus must not go with it.
    this.#window.focus({ preventScroll: true });
    this.#point(where[1] * ROW + where[0]);
  }

  #toggleWhole() {
    const camera = this.#camera;
    this.#noteSent();
    this.#isSent = !camera.isFar;
    if (camera.isFar) camera.glideTo(camera.framing(this.#home()));
    else camera.showWhole();
  }

  /** @param {number} steps Inwards. */
  #zoomBy(steps) {
    this.#noteSent();
    this.#camera.zoomBy(ZOOM_STEP ** steps);
  }

  /** @param {number} x @param {number} y */
  #squareAt(x, y) {
    const { columns, rows } = this.#camera;
    const [column, row] = this.#camera.pointAt(x, y);
    const isOnMap = column >= 0 && column < columns && row >= 0 && row < rows;
    return isOnMap ? Math.floor(row) * ROW + Math.floor(column) : undefined;
  }

  /** @param {Square | undefined} at */
  #tap(at) {
    if (at === undefined || !this.#scene) return;
    this.#isHandled = true;
    this.#cursor.moveTo(at);
    const targets = targetsAt(this.#scene, at);
    const chosen = targets.find((target) => this.#marks.card.offers(target));
    this.#listener.tapped(chosen ?? targets[0] ?? `square ${at}`, at);
  }

  /** @param {Square | undefined} at */
  #hold(at) {
    if (at !== undefined) this.#listener.held(at);
  }

  /** Moves the cursor, and says what is under it. @param {Square} at */
  #point(at) {
    if (!this.#scene) return;
    this.#cursor.moveTo(at);
    const isChoice = targetsAt(this.#scene, at).some((target) => this.#marks.card.offers(target));
    // A new node is read out even if its words are the same.
    this.#speech.replaceChildren(box("", describe(this.#shell, this.#scene, at, isChoice)));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const next = this.#cursor.after(event, this.#scene);
    if (next !== undefined) {
      this.#noteSent();
      this.#point(next);
      this.#reveal(`square ${next}`, 1.5);
    } else if (key === "Enter" || key === " ") {
      if (!event.repeat) this.#tap(this.#cursor.at);
    } else if (key.toLowerCase() === "p") {
      if (!event.repeat) this.#hold(this.#cursor.at);
    } else if (key in ZOOM_KEYS) this.#zoomBy(ZOOM_KEYS[key] ?? 0);
    else if (key === "0") this.#toggleWhole();
    else return;
    event.preventDefault();
  }
}

/** It changes when the viewer's hero moves, or comes to their turn. @param {Scene} scene */
function standing(scene) {
  const hero = leadingHero(scene);
  const isActive = hero === `hero ${scene.view.turn?.seat}`;
  return String([hero, hero && bodyOf(scene, hero), isActive && scene.view.round]);
}
