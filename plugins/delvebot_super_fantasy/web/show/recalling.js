/** Finds the last Monster Phase in the story, for a window that has not seen it played. */

/** @import {Setting} from "../types.js" */
/** @import {Line, Shell} from "./types.js" */

const HEADING = /^🥁 [^·\n]*(?:· |\n)/mu;
const UNDO = "↩";
/** @type {Record<string, string>} The signs that begin a phase's lines, besides the monsters'. */
const SIGNS = {
  "⏰": "warning",
  "💤": "zz",
  "🌀": "thing-portal",
  "👣": "warning",
  "💫": "stun",
  "🩹": "heart",
  "⚔": "warning",
  "💥": "heart",
  "🤢": "poison",
};

/** @param {Shell} shell @param {Setting} setting @returns {Line[]} None if nothing happened. */
export function recalledPhase(shell, { monsters }) {
  const icons = Object.entries(monsters).map(([kind, { icon }]) => [icon, `monster-${kind}`]);
  const arts = { ...Object.fromEntries(icons), ...SIGNS };
  /** @type {Line[]} */
  const lines = [];
  for (const text of fromLastPhase(shell.story())) {
    const [sign = "", ...words] = text.split(" ");
    if (Object.hasOwn(arts, sign)) lines.push({ art: arts[sign], text: words.join(" ") });
    else if (!lines.length && text !== shell.word("show-quiet"))
      lines.push({ art: "warning", text });
    else break;
  }
  return lines;
}

/**
 * The lines from its heading to the end of its passage. None if it may have been taken back.
 * @param {string[]} passages
 */
function fromLastPhase(passages) {
  let undone = 0;
  for (const passage of [...passages].reverse()) {
    const [, ...phases] = passage.split(HEADING);
    if (phases.length) return undone ? [] : (phases.at(-1) ?? "").split("\n");
    undone = Math.max(0, undone + (passage.startsWith(UNDO) ? 1 : -1));
  }
  return [];
}
