/** The socket. It reconnects by itself, and sends a choice again until it has been answered. */

import { hello, keepKey } from "./entry.js";

/** @import {Frame, Received, Reply} from "./types.js" */

const PING_MS = 10_000;
const LONGEST_PAUSE_MS = 5000;
/** A page that is hidden for this long hands its player back to the chat. */
const HIDDEN_MS = 20_000;

/**
 * @typedef {object} Listener
 * @property {(frame: Frame, isFirst: boolean) => void} onFrame
 * @property {(replies: Reply[]) => void} onAnswer
 * @property {(text: string) => void} onDenied
 * @property {() => void} onLost
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{type: "act", id: string, table: string, step: number, move: string} | null} */
  #unanswered = null;
  #listener;
  #failures = 0;
  #frames = 0;
  #isSilent = false;
  #isDenied = false;
  #timer = 0;
  #hiddenTimer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#ping(), PING_MS);
    document.addEventListener("visibilitychange", () => this.#followVisibility());
    addEventListener("online", () => this.#open());
    this.#open();
  }

  /**
   * One at a time, so that a double tap makes one move. False if this one was not taken.
   * @param {Frame} frame
   * @param {string} move
   */
  act({ table, step }, move) {
    if (this.#unanswered) return false;
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.#unanswered = { type: "act", id, table, step, move };
    if (this.#frames) this.send(this.#unanswered);
    return true;
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open() {
    if (this.#socket || this.#isDenied) return;
    clearTimeout(this.#timer);
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#isSilent = false;
    this.#socket.onopen = () => this.send(hello());
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#retry();
  }

  #close() {
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#frames = 0;
  }

  #retry() {
    this.#close();
    this.#listener.onLost();
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++);
    // At random, so that the pages of a process that has died do not all return at once.
    if (!document.hidden)
      this.#timer = setTimeout(() => this.#open(), pause * (0.5 + Math.random()));
  }

  /** @param {Received} message */
  #receive(message) {
    this.#isSilent = false;
    if (message.type === "frame") {
      const isFirst = this.#frames++ === 0;
      this.#failures = 0;
      this.#listener.onFrame(message, isFirst);
      if (isFirst && this.#unanswered) this.send(this.#unanswered);
    } else if (message.type === "answer" && message.id === this.#unanswered?.id) {
      this.#unanswered = null;
      this.#listener.onAnswer(message.replies);
    } else if (message.type === "key") {
      keepKey(message.key);
    } else if (message.type === "denied") {
      this.#isDenied = true;
      this.#close();
      this.#listener.onDenied(message.text);
    }
  }

  #ping() {
    if (this.#socket && this.#isSilent) {
      this.#retry();
    } else {
      this.#isSilent = true;
      if (this.#frames) this.send({ type: "ping" });
    }
  }

  #followVisibility() {
    clearTimeout(this.#hiddenTimer);
    if (document.hidden) {
      this.#hiddenTimer = setTimeout(() => this.#close(), HIDDEN_MS);
    } else {
      this.#open();
    }
  }
}
