/** A reply's trail: a map of places, the card of the one that is picked, and its button. */

import { addArt, picture } from "../board/art.js";
import { button, element, styled, withAttributes } from "../elements.js";
import { icon } from "../icons.js";
import { offerButton } from "../offers.js";
import { word } from "../words.js";
import { drawLand, layOut } from "./land.js";

/** @import {Offer, Place, Prize, Trail} from "../types.js" */

const WIDE = "(min-width: 760px)";
const ACROSS_A_PHONE = 3;
const ACROSS_A_DESKTOP = 6;

/**
 * @param {Trail} trail
 * @param {(offer: Offer) => void} choose
 */
export function drawTrail({ places, held, art }, choose) {
  addArt(art);
  const isWide = matchMedia(WIDE).matches;
  const land = layOut(places.length, isWide ? ACROSS_A_DESKTOP : ACROSS_A_PHONE);
  const next = places.find(({ progress }) => progress === "next");
  const cleared = places.filter(({ progress }) => progress === "cleared");
  const cards = places.map(card);
  const control = element("div.trail-control");
  const stops = places.map((place, number) => {
    const [x = 0, y = 0] = land.points[number] ?? [];
    const made = stop(place, number, () => pick(place));
    made.style.left = `${(100 * x) / land.width}%`;
    made.style.top = `${(100 * y) / land.height}%`;
    return made;
  });

  /** @param {Place | undefined} picked */
  function pick(picked) {
    for (const [number, place] of places.entries()) {
      stops[number]?.setAttribute("aria-pressed", String(place === picked));
      cards[number]?.classList.toggle("picked", place === picked);
    }
    const offer = picked?.choice ?? next?.choice;
    const style = offer === next?.choice ? "main" : "";
    control.replaceChildren(...(offer ? [offerButton(offer, () => choose(offer), style)] : []));
  }

  pick(next ?? cleared.at(-1) ?? places[0]);
  const map = element("div.trail-map", drawLand(land, cleared.length), ...stops);
  map.style.setProperty("--land-width", String(land.width));
  const root = element(
    isWide ? "div.trail.wide" : "div.trail",
    map,
    withAttributes(element("div.trail-cards", ...cards), { "aria-live": "polite" }),
    prizeList("prizesHeld", held),
  );
  return { root, control };
}

/**
 * @param {Place} place
 * @param {number} number
 * @param {() => void} pick
 */
function stop({ title, art, progress }, number, pick) {
  const parts = [
    element("span.trail-picture", picture(art)),
    element("span.trail-number", String(number + 1)),
    progress !== "next" && element("span.trail-seal", icon(progress)),
  ];
  const made = button(parts, pick, `trail-stop ${progress}`);
  return withAttributes(made, {
    "aria-label": `${number + 1}. ${title}: ${word(`${progress}Place`)}`,
    title,
  });
}

/**
 * @param {Place} place
 * @param {number} number
 */
function card({ title, progress, status, about, prizes }, number) {
  return element(
    `div.trail-card.${progress}`,
    element(
      "div.trail-title",
      element("h3", `${number + 1}. ${title}`),
      element("small", status || word(`${progress}Place`)),
    ),
    element("p", ...styled(about)),
    prizeList(progress === "cleared" ? "prizesWon" : "prizesToWin", prizes),
  );
}

/**
 * @param {string} heading
 * @param {Prize[]} prizes
 */
function prizeList(heading, prizes) {
  if (!prizes.length) return null;
  const items = prizes.map(({ art, text }) => element("li", picture(art), text));
  return element("div.trail-prizes", element("small", word(heading)), element("ul", ...items));
}
