/** Puts the board's drawings in the place of the emoji in a text that the chat has too. */

import { drawing } from "./elements.js";

/** @import {Shell} from "../../../delvebot_web/static/types.js" */

/** @type {Record<string, string>} */
const ARTS = {
  "⭐": "star",
  "❤": "heart",
  "🛡": "shield",
  "🔩": "armour",
  "💤": "zz",
  "🤢": "poison",
  "💫": "stun",
  "🎲": "die",
};

/** @param {Shell} shell @param {string} text */
export function withSigns(shell, text) {
  return text.split(/(\p{Extended_Pictographic})\uFE0F?/u).map((part, place) => {
    if (place % 2 === 0) return part;
    const art = ARTS[part];
    if (!art) return "";
    const sign = drawing(shell, art);
    sign.setAttribute("role", "img");
    sign.setAttribute("aria-label", part);
    return sign;
  });
}
