/** The small row under the board. */

import { button, element, refill } from "../elements.js";
import { icon } from "../icons.js";
import { word } from "../words.js";

/** @import {IconName} from "../icons.js" */
/** @import {Frame, Info} from "../types.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Story} from "./story.js" */
/** @import {Talk} from "./talk.js" */

export class Foot {
  root = element("div.foot");
  /** A board may fill it. */
  part = element("div.foot-part");
  #controls;
  #story;
  #talk;

  /**
   * @param {Controls} controls
   * @param {Story} story
   * @param {Talk} talk
   */
  constructor(controls, story, talk) {
    this.#controls = controls;
    this.#story = story;
    this.#talk = talk;
  }

  /**
   * @param {Info} info
   * @param {Frame} frame
   */
  show({ lobby, talk, result }, { can_hint, can_undo }) {
    const { command, openResult, pace, review } = this.#controls;
    const moving = (/** @type {"undo" | "hint"} */ move) => {
      const made = tool(move, move, () => command(move));
      made.dataset.move = move;
      return made;
    };
    refill(this.root, [!lobby, talk, can_hint, can_undo, result?.length], () => [
      !lobby && tool("story", "story", () => this.#story.open()),
      talk && tool("talk", "talk", () => this.#story.open(this.#talk.box())),
      element(
        "div.foot-end",
        can_undo && moving("undo"),
        can_hint && moving("hint"),
        Boolean(result?.length) && tool("replay", "replay", () => review(0)),
        result && tool("crown", "result", () => openResult(true)),
        this.part,
      ),
      tool("skip", "skip", () => pace.skip()),
    ]);
  }
}

/**
 * @param {IconName} picture
 * @param {string} name
 * @param {() => void} action
 */
function tool(picture, name, action) {
  return button([icon(picture), element("span", word(name))], action, `quiet tool tool-${name}`);
}
