/** The table screen. It shows each frame in turn, once what led to it has been played. */

import { Changes } from "../board/changes.js";
import { DefaultBoard } from "../board/default.js";
import { loadOwnBoard } from "../board/own.js";
import { element, unstyled } from "../elements.js";
import { isMeant, noteShift } from "../guard.js";
import { setLayer } from "../layers.js";
import { isSheetOpen } from "../sheet.js";
import { sound } from "../sound.js";
import { Foot } from "./foot.js";
import { Header } from "./header.js";
import { Lobby } from "./lobby.js";
import { Pace } from "./pace.js";
import { isAwaited, Prompt } from "./prompt.js";
import { Replay } from "./replay.js";
import { Result, soundResult } from "./result.js";
import { Seats } from "./seats.js";
import { signal } from "./signal.js";
import { Story } from "./story.js";
import { Talk } from "./talk.js";

/** @import {Answer, App, Frame, Info, Request, Signal} from "../types.js" */
/** @import {Controls, Drawing} from "./controls.js" */
/** @typedef {App & {send: (request: Request) => void, isWatching: boolean}} Site */
/** @typedef {{frame: Frame, info: Info, isFirst: boolean}} Update */

/** With more frames than this waiting, animations are skipped, to keep up with the table. */
const MOST_BEHIND = 12;

export class Table {
  #screen = element("div.table");
  #board = element("div#board");

  #changes = new Changes();
  #pace = new Pace();
  #seats = new Seats();
  #story = new Story(() => this.#seats.list, this.#screen);
  #closing = new AbortController();
  /** @type {Drawing | null} */
  #drawing = null;
  /** @type {Update[]} */
  #waiting = [];
  /** @type {Update | null} */
  #newest = null;
  /** @type {Update | null} */
  #shown = null;
  #isPlaying = false;
  #isResultAside = false;

  #lastAct = "";
  /** @type {number | null} The step that the board's last move leads to. */
  #expectedStep = null;
  #answered = Promise.resolve();
  #noteAnswer = () => {};
  #root;
  #site;
  #controls;
  #header;
  #prompt;
  #talk;
  #foot;
  #lobby;
  #replay;
  #result;

  /**
   * @param {HTMLElement} root
   * @param {Site} site
   */
  constructor(root, site) {
    this.#root = root;
    this.#site = site;
    this.#controls = this.#makeControls();
    this.#header = new Header(this.#controls);
    this.#prompt = new Prompt(this.#controls.command);
    this.#talk = new Talk(this.#controls.command);
    this.#foot = new Foot(this.#controls, this.#story, this.#talk);
    this.#lobby = new Lobby(this.#controls.command);
    this.#replay = new Replay(this.#controls);
    this.#result = new Result(this.#controls);
    this.#screen.append(this.#header.root, this.#seats.root, this.#prompt.root, this.#lobby.root);
    this.#screen.append(this.#board, this.#result.root, this.#story.root);
    this.#screen.append(this.#foot.root, this.#replay.root);
    addEventListener("keydown", (event) => this.#press(event), { signal: this.#closing.signal });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isFirst Since `enter`.
   */
  async add(frame, isFirst) {
    const info = frame.info ?? this.#newest?.info;
    if (!info) return;
    const places = { root: this.#board, head: this.#header.part, foot: this.#foot.part };
    this.#drawing ??= info.own_board
      ? await loadOwnBoard(info, places, this.#seats, this.#controls)
      : new DefaultBoard(this.#board, this.#controls);
    if (this.#closing.signal.aborted) return this.#drawing.close();
    this.#newest = { frame: this.#changes.whole(frame), info, isFirst };
    this.#waiting.push(this.#newest);
    this.#header.clock.set(frame.seconds);
    if (!isFirst) this.#bubble(frame);
    if (isFirst || this.#waiting.length > MOST_BEHIND) this.#pace.skip();
    if (!this.#isPlaying) this.#playOn(this.#drawing);
  }

  /**
   * @param {Answer} answer
   * @returns {boolean} Whether its replies have been shown.
   */
  takeAnswer({ replies = [] }) {
    const wasTalk = this.#lastAct.startsWith("say ");
    const hint = this.#lastAct === "hint" ? replies[0] : undefined;
    this.#lastAct = "";
    this.#noteAnswer();
    if (hint?.choices?.[0]) {
      const [_nameOfMove, ...reason] = unstyled(hint.words).split("\n");
      return Boolean(this.#drawing?.point(hint.choices[0].move, reason.join(" ")));
    }
    return wasTalk && this.#talk.takeAnswer(replies);
  }

  /** @param {Signal} signal It does not wait for an animation. */
  takeSignal({ seat, value }) {
    this.#drawing?.signalled?.(seat, value);
  }

  close() {
    this.#closing.abort();
    this.#waiting = [];
    this.#pace.skip();
    this.#header.clock.set();
    this.#replay.stop();
    this.#seats.close();
    this.#drawing?.close();
    this.#screen.remove();
    signal();
  }

  /** @returns {Controls} */
  #makeControls() {
    const { enter, goHome, isWatching, send } = this.#site;
    return {
      choose: (move) => this.#choose(move),
      carryOn: (move) => this.#carryOn(move),
      command: (move) => {
        noteShift();
        this.#act(move, this.#newest);
      },
      turn: (page) => {
        noteShift();
        send({ type: "turn", page });
      },
      review: (moves) => send({ type: "review", moves }),
      askCoach: () => this.#replay.askCoach(),
      signal: (value) => send({ type: "signal", value }),
      openResult: (isOpen) => {
        this.#isResultAside = !isOpen;
        this.#showScreen();
        if (!isOpen) this.#foot.root.querySelector("button")?.focus();
      },
      prompt: (text) => {
        this.#prompt.boardText = text;
        this.#showPrompt();
      },
      story: () => this.#story.texts,
      enter,
      goHome: isWatching ? null : () => goHome(),
      menu: element("div"),
      pace: this.#pace,
    };
  }

  /** @param {string} move */
  #choose(move) {
    if (!isMeant()) return false;
    if (this.#isPlaying) {
      this.#pace.skip(); // The choice was for a position that has passed.
      return false;
    }
    this.#story.markRead();
    return this.#move(move);
  }

  /** @param {string} move */
  async #carryOn(move) {
    await this.#answered; // A move's frame may come before its answer.
    const isExpected = (/** @type {Update | null} */ update) =>
      update?.frame.step === this.#expectedStep && !update.isFirst;
    const isUnbroken = isExpected(this.#shown) && isExpected(this.#newest);
    return isUnbroken && !this.#closing.signal.aborted && this.#move(move);
  }

  /** @param {string} move */
  #move(move) {
    if (!(this.#shown && this.#act(move, this.#shown))) return false;
    this.#expectedStep = this.#shown.frame.step + 1;
    this.#answered = new Promise((resolve) => {
      this.#noteAnswer = resolve;
    });
    return true;
  }

  /**
   * @param {string} move
   * @param {Update | null} update The one that offered it.
   */
  #act(move, update) {
    if (!update) return false;
    const { table, step } = update.frame;
    const isTaken = this.#site.act({ table, step, move });
    if (isTaken) this.#lastAct = move;
    return isTaken;
  }

  /** @param {KeyboardEvent} event */
  #press({ key }) {
    if (key !== "Escape" || isSheetOpen()) return;
    if (this.#isPlaying) this.#pace.skip();
    else if (this.#shown?.frame.screen?.page) this.#controls.turn("");
  }

  /** @param {Frame} frame Talk does not wait for an animation. */
  #bubble({ story = [] }) {
    for (const { kind, seat, words } of story) {
      if (kind !== "talk") continue;
      if (seat !== undefined) this.#seats.bubble(seat, words.at(-1)?.[0] ?? "");
      sound("talk");
    }
  }

  /** @param {Drawing} drawing */
  async #playOn(drawing) {
    this.#setPlaying(true);
    if (!this.#waiting[0]?.isFirst) this.#pace.settle();
    for (let update = this.#waiting.shift(); update; update = this.#waiting.shift()) {
      if (update.isFirst) drawing.reset();
      // A board's fault must not keep the later frames from the screen.
      await drawing.play(update.frame).catch(reportError);
      if (this.#closing.signal.aborted) return;
      try {
        this.#show(update, drawing);
      } catch (error) {
        reportError(error);
      }
    }
    this.#pace.settle();
    this.#setPlaying(false);
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    this.#root.setAttribute("aria-busy", String(isPlaying));
    this.#showPrompt();
  }

  /**
   * @param {Update} update
   * @param {Drawing} drawing
   */
  #show(update, drawing) {
    const { frame, info, isFirst } = update;
    const hasJustEnded = info.result && this.#shown && !this.#shown.info.result;
    const isLive = frame.reviewed === undefined;
    this.#shown = update;
    if (!this.#screen.isConnected) this.#root.replaceChildren(this.#screen);
    this.#root.dataset.step = String(frame.step);
    this.#screen.classList.toggle("compact", Boolean(drawing.isCompact) && !info.lobby);
    this.#header.show(info);

    this.#lobby.show(info);
    this.#foot.show(info, frame);
    this.#replay.show(info, frame);
    this.#showScreen();
    this.#seats.seat(info.seats);
    this.#seats.light(frame.awaited ?? []);
    this.#story.add(frame.story ?? [], isFirst);
    signal(info.title, isAwaited(info, frame));
    drawing.show(frame, isLive ? this.#story.news : []);
    if (info.result && isLive) {
      this.#result.show(info, info.result, this.#story.remarks, () => drawing.summary(frame));
    }
    if (hasJustEnded) soundResult(info);
    this.#showPrompt();
  }

  #showScreen() {
    if (!this.#shown) return;
    const { info, frame } = this.#shown;
    const hasResult = Boolean(info.result) && !this.#isResultAside && frame.reviewed === undefined;
    this.#root.dataset.screen = info.lobby ? "lobby" : hasResult ? "result" : "table";
    this.#screen.classList.toggle("reviewing", frame.reviewed !== undefined);
    this.#result.setOpen(hasResult);
    setLayer("board", this.#isResultAside, () => this.#controls.openResult(true));
    setLayer("replay", frame.reviewed !== undefined, () => this.#replay.close());
    setLayer("page", Boolean(frame.screen?.page), () => this.#controls.turn(""));
  }

  #showPrompt() {
    if (this.#shown) this.#prompt.show(this.#shown.info, this.#shown.frame, this.#isPlaying);
  }
}
