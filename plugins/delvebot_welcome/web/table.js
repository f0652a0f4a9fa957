/** Lays the table out, and draws a scene on it. */

import { drawArena, fitDungeon } from "./arena.js";
import { drawBestiary } from "./bestiary.js";
import { chip } from "./cards.js";
import { art, fill, illustrated, make, mark } from "./elements.js";
import { drawEquipment } from "./equipment.js";
import { tip } from "./guide.js";
import { advice, explanation } from "./notes.js";
import { arrange, Pieces } from "./pieces.js";
import { candidate, missedRun } from "./reading.js";
import { heading, shares } from "./recap.js";
import { drawScores } from "./scores.js";

/** @import { Note, Scene, Shell } from "./types.js" */

const EIGHT_BUTTONS_WIDE = 8 * 44 + 7 * 2;
const ADJACENT = 40;

export class Table {
  pieces = new Pieces();
  /** @type {Note} */
  note = { lines: [] };
  /** The note's one button. */
  action = make("button", "action");
  #equipment = make("div", "equipment");
  #recap = make("div", "recap");
  #words = make("div", "words");
  #note = make("div", "note", this.#words, this.action);
  #arena = make("div", "arena");
  #bestiary = make("div", "bestiary");
  element = make(
    "div",
    "table",
    this.#equipment,
    this.#recap,
    this.#note,
    this.#arena,
    this.#bestiary,
    this.pieces.descriptions,
  );
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.action.type = "button";
    this.#words.setAttribute("aria-live", "polite");
    this.#bestiary.setAttribute("role", "group");
    this.#bestiary.setAttribute("aria-label", shell.word("unseen"));
    shell.root.replaceChildren(this.element);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const shell = this.#shell;
    const { view, moves } = scene;
    const hadFocus = this.element.contains(document.activeElement);
    const isNaming = view.phase === "name" && moves.length > 0;
    const size = sizeOf(this.element);
    this.element.dataset.size = size;
    this.element.dataset.phase = view.phase;
    mark(this.element, "data-naming", isNaming && (size === "small" || size === "medium"));

    const result = candidate(scene) ? undefined : (view.results?.at(-1) ?? missedRun(scene));
    this.#recap.hidden = !result;
    this.#equipment.hidden = Boolean(result);
    fill(this.#recap, result ?? null, () =>
      result ? [heading(shell, "recap"), shares(shell, result)] : [],
    );
    arrange(this.#equipment, drawEquipment(shell, this.pieces, scene));
    arrange(this.#arena, drawArena(shell, this.pieces, scene));
    const hasRoom = isNaming || this.#bestiary.clientWidth >= EIGHT_BUTTONS_WIDE;
    arrange(this.#bestiary, drawBestiary(shell, this.pieces, scene, hasRoom));
    this.#drawNote(scene);
    fitDungeon(this.pieces);
    drawScores(shell, view);

    const focus = document.activeElement;
    const isLost = !this.element.contains(focus) || (focus === this.action && this.action.hidden);
    if (hadFocus && isLost) this.#arena.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Scene} scene */
  #drawNote(scene) {
    const shell = this.#shell;
    const opened = explanation(shell, scene);
    const note = opened ?? tip(shell, scene) ?? advice(shell, scene);
    const { lines, monsters = [], action } = note;
    this.note = note;
    fill(this.#words, [lines, monsters, note.art], () => {
      const paragraphs = lines.map((line) => make("p", "", ...illustrated(shell, line)));
      paragraphs.at(-1)?.append(...monsters.map((monster) => chip(shell, monster)));
      const text = make("div", "", ...paragraphs);
      return note.art ? [art(shell, note.art), text] : [text];
    });
    const kind = note.tip
      ? "tip"
      : opened
        ? "explanation"
        : scene.moves.length
          ? "advice"
          : "story";
    this.#note.dataset.kind = kind;

    const closes = Boolean(opened && !action);
    this.action.hidden = !(action || note.tip || closes);
    this.action.textContent = action?.label ?? (closes ? "×" : shell.word("ok"));
    this.action.dataset.style = action ? (action.isDanger ? "danger" : "main") : "plain";
    mark(this.action, "aria-label", closes && shell.word("close"));
    mark(this.action, "data-dismiss", !action);
    mark(this.action, "data-confirm", Boolean(opened && action));
    this.#pointAt(note);
  }

  /** @param {Note} note */
  #pointAt({ about, tip }) {
    const selector = `[data-piece="${about}"], .w-${about?.split(" ")[0]}:not(button)`;
    const target = about ? this.element.querySelector(selector) : null;
    for (const each of this.element.querySelectorAll("[data-taught]")) {
      if (!(tip && each === target)) mark(each, "data-taught", false);
    }
    mark(this.#note, "data-points", false);
    if (!target) return;
    mark(target, "data-taught", Boolean(tip));
    const from = this.#note.getBoundingClientRect();
    const to = target.getBoundingClientRect();
    const x = to.left + to.width / 2 - from.left;
    const distance = Math.max(from.top - to.bottom, to.top - from.bottom);
    // From further away it would seem to point at the piece between.
    if (x < 0 || x > from.width || distance > ADJACENT) return;
    this.#note.dataset.points = to.top < from.top ? "up" : "down";
    this.#note.style.setProperty("--x", `${x}px`);
  }
}

/** Container queries came only with iOS 16. @param {HTMLElement} element */
function sizeOf({ clientWidth: width, clientHeight: height }) {
  if (width >= 700 && height >= 540) return "large";
  if (width >= 420 && height < 370) return "flat";
  return width >= 350 && height >= 480 ? "medium" : "small";
}
