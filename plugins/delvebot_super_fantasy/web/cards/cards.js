/** The card that a tap opens. It makes every move, once the heroes are chosen. */

import { bodyOf } from "../squares.js";
import { Dock } from "./dock.js";
import { Drawing, element } from "./drawing.js";
import { furthest, nextOf } from "./plan.js";
import { allLit, questionCard, turnRow } from "./questions.js";
import { isWalk, offerOf, patternOf, read } from "./reading.js";
import { cardOf } from "./subjects.js";

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Cards, DungeonMap, Marks, Scene, Subject} from "../parts.js" */
/** @import {Square} from "../types.js" */
/** @import {Button, Card, Plan, Reading, Row} from "./content.js" */
/** @import {Look} from "./drawing.js" */
/** @import {Selection} from "./subjects.js" */

const MOST_SUGGESTED = 3;
const NEAR_STEPS = 4;
/** @type {Look} */
const FRESH = { isExpanded: false, notice: "", hint: "" };

/** @implements {Cards} */
export class CardsView {
  root = element("div", "sf-cards");
  #card = element("section", "sf-card");
  #turns = element("div", "sf-turns");

  /** @type {Reading | undefined} */
  #reading;
  /** @type {Selection | undefined} */
  #selection;
  /** @type {Card | undefined} */
  #shown;
  #look = FRESH;
  /** @type {{before: Reading, selection?: Selection, plan?: Plan} | undefined} The last move. */
  #sent;
  /** From a move until its outcome or the next tap, the map is left clear. */
  #isWaiting = false;
  /** @type {Element | null} What had the focus before the card took it. */
  #opener = null;
  /** @type {WeakMap<Element, string>} */
  #contents = new WeakMap();
  #shell;
  #map;
  #dock;
  #drawing;

  /** @param {Shell} shell @param {DungeonMap} map */
  constructor(shell, map) {
    this.#shell = shell;
    this.#map = map;
    this.#dock = new Dock(this.root, map);
    this.#drawing = new Drawing(shell, {
      press: (button) => this.#press(button),
      consider: (row) => this.#mark(row),
      toggle: () => this.#change({ isExpanded: !this.#look.isExpanded }),
      cancel: () => this.#change({ asking: undefined }),
      close: () => this.#select(undefined),
    });
    this.#card.tabIndex = -1;
    this.root.dataset.dismiss = ""; // Any tap on it changes what lies under the finger.
    this.root.append(this.#card, this.#turns);
    shell.root.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.#select(undefined);
      if (this.root.contains(document.activeElement)) this.#giveFocusBack();
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const hasMoved = scene.view !== this.#reading?.scene.view;
    const reading = read(this.#shell, scene);
    const sent = this.#sent;
    // A reload loses the plan, and leaves only what it was about.
    const lost = !this.#reading && scene.options.pace && this.#shell.recall("plan");
    this.#reading = reading;
    if (hasMoved) {
      if (lost || sent?.plan) this.#shell.remember("plan", "");
      this.#look = { ...FRESH, isExpanded: this.#look.isExpanded };
      this.#sent = undefined;
      this.#isWaiting = false;
      if (questionCard(reading)) this.#selection = undefined;
    }
    if (lost) this.#select({ subject: lost }, { notice: this.#shell.word("card-plan-stopped") });
    else if (hasMoved && sent?.plan) this.#carryOn(sent.plan, sent.before, reading, sent.selection);
    else if (hasMoved && !this.#selection && isAtHand(reading, sent?.selection)) {
      this.#select(sent?.selection);
    } else this.#draw();
  }

  /** @param {Subject} subject @param {Square} [at] */
  open(subject, at) {
    const isOpen = subject === this.#selection?.subject;
    const isOnMap = this.#reading && bodyOf(this.#reading.scene, subject).length > 0;
    if (isOpen && !isOnMap) return this.#select(undefined);
    if (!this.root.contains(document.activeElement)) this.#opener = document.activeElement;
    const isAimedAt = ["choice", "trap"].includes(this.#shown?.marks.lit?.[subject] ?? "");
    const aim = isAimedAt ? (this.#selection?.aim ?? this.#selection?.subject) : undefined;
    this.#select({ subject, at, aim });
    this.#card.focus({ preventScroll: true });
  }

  /** @param {string} move */
  point(move) {
    const offer = this.#reading && offerOf(this.#reading, patternOf(move));
    if (!(this.#reading && offer)) return;
    const { verb, on, source } = offer;
    const own = verb === "move" ? this.#reading.me : verb === "end" ? "end" : undefined;
    const subject = verb === "give" ? source : (on ?? source ?? own);
    this.#select(subject ? { subject } : undefined, { hint: move });
    const row = this.#shown?.rows.find((each) => isHinted(each, move));
    if (row?.isRare) this.#change({ isExpanded: true });
    this.#mark(row);
  }

  /** @param {Button} button */
  #press(button) {
    if (button.question) return this.#change({ asking: button });
    if (!(this.#reading && this.#shell.choose(button.move))) return;
    this.#sent = { before: this.#reading, selection: this.#selection, plan: button.plan };
    if (button.plan) this.#shell.remember("plan", this.#selection?.subject ?? "");
    this.#isWaiting = true;
    this.#select(undefined);
  }

  /** @param {Plan} plan @param {Reading} before @param {Reading} after @param {Selection} [selection] */
  async #carryOn(plan, before, after, selection) {
    const next = nextOf(plan, before, after);
    if ("move" in next) {
      this.#sent = { before: after, selection };
      this.#isWaiting = true;
      this.#draw();
      if (await this.#shell.carryOn(next.move)) return;
      this.#sent = undefined;
    }
    const notice = this.#shell.word("stop" in next ? next.stop : "card-plan-stopped");
    const end = furthest(plan, after);
    this.#select(end === undefined ? selection : { subject: `square ${end}` }, { notice });
  }

  /** @param {Selection | undefined} selection @param {Partial<Look>} [look] */
  #select(selection, look) {
    this.#selection = selection;
    this.#look = { ...FRESH, ...look };
    if (selection) this.#isWaiting = false;
    this.#draw(true);
  }

  /** @param {Partial<Look>} look */
  #change(look) {
    this.#look = { ...this.#look, ...look };
    this.#draw();
    this.#reveal();
  }

  #draw(isNew = false) {
    const reading = this.#reading;
    if (!reading) return;
    const selected = this.#selection && cardOf(reading, this.#selection);
    if (!selected) this.#selection = undefined;
    const card = selected ?? (this.#isWaiting ? undefined : questionCard(reading));
    const turns = turnRow(reading);
    const look = this.#look;
    const hadCard = Boolean(this.#shown);
    this.#shown = card;
    this.#card.setAttribute("aria-label", card?.title ?? "");
    this.#card.dataset.subject = this.#selection?.subject ?? "";
    this.#card.classList.toggle("sf-expanded", look.isExpanded);
    this.#fill(this.#card, card, (shown) => this.#drawing.card(shown, look));
    this.#fill(this.#turns, turns, (row) => [this.#drawing.row(row, look, true)]);
    this.#dock.makeRoom();
    if (isNew || !card) this.#dock.choose();
    this.#dock.holdBack();
    this.#dock.cover();
    this.#mark();
    if (isNew || (card && !hadCard)) this.#reveal();
    else if (turns && !card) this.#map.follow(reading.me);
  }

  /**
   * Only if it has changed, so that no button is taken from under a finger.
   * @template Content
   * @param {HTMLElement} holder @param {Content | undefined} content
   * @param {(content: Content) => Node[]} make
   */
  #fill(holder, content, make) {
    const signature = JSON.stringify([content, content && this.#look]);
    if (this.#contents.get(holder) === signature) return;
    this.#contents.set(holder, signature);
    const focused = holder.contains(document.activeElement) && document.activeElement;
    holder.replaceChildren(...(content ? make(content) : []));
    holder.hidden = !content;
    if (!(focused instanceof HTMLElement)) return;
    if (!content) return this.#giveFocusBack();
    const buttons = [...holder.querySelectorAll("button")];
    const same = buttons.find(({ dataset }) => dataset.key === focused.dataset.key);
    (same ?? this.#card).focus({ preventScroll: true });
  }

  #giveFocusBack() {
    const opener = this.#opener;
    const isThere = opener instanceof HTMLElement && opener.isConnected && opener !== document.body;
    const fallback = /** @type {HTMLElement | null} */ (this.#map.root.querySelector("[tabindex]"));
    (isThere ? opener : (fallback ?? this.#map.root)).focus({ preventScroll: true });
  }

  /** @param {Row} [row] The one whose path is shown. */
  #mark(row = this.#shown?.rows.find(({ isRare }) => !isRare)) {
    if (!this.#reading) return;
    const card = this.#shown;
    if (!card) return this.#map.mark("card", this.#isWaiting ? {} : suggestions(this.#reading));
    const { selected } = card.marks;
    const culprits = allLit(card.reason?.culprits ?? [], "suggested");
    const hinted = allLit(selected && this.#look.hint ? [selected] : [], "hint");
    const lit = { ...card.marks.lit, ...culprits, ...hinted };
    this.#map.mark("card", { ...card.marks, lit, path: row?.path });
  }

  /** The target stays in view, and so does the hero, where there is room for both. */
  #reveal() {
    if (!(this.#reading && this.#shown)) return;
    const { marks, rows } = this.#shown;
    const isNear = rows.some(({ path = [], isRare }) => !isRare && path.length <= NEAR_STEPS);
    const isAiming = !marks.selected && Object.values(marks.lit ?? {}).includes("choice");
    if (isNear || isAiming) this.#map.reveal(this.#reading.me);
    if (marks.selected) this.#map.reveal(marks.selected);
  }
}

/** Whether there is more to do to it from here. @param {Reading} reading @param {Selection} [selection] */
function isAtHand({ offers }, selection) {
  return offers.some((offer) => {
    const isDeed = !(isWalk(offer) || ["use", "give", "go"].includes(offer.verb));
    return isDeed && offer.on !== undefined && offer.on === selection?.subject;
  });
}

/** @param {Row} row @param {string} move */
function isHinted({ buttons }, move) {
  return buttons.some((button) => button.move === move && !button.plan);
}

/** @param {Reading} reading @returns {Marks} */
function suggestions({ scene: { options } }) {
  const targets = (options.suggested ?? []).flatMap(
    (pattern) => options.offers?.[pattern]?.on ?? [],
  );
  const pieces = new Set(targets.filter((target) => !target.startsWith("square")));
  return { lit: allLit([...pieces].slice(0, MOST_SUGGESTED), "suggested") };
}
