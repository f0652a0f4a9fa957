/** The ways in: who this window is, by a link, a stored key or Telegram, and where it is. */

import { closeTopLayer, hasLayer, onLayersChange } from "./layers.js";
import { readStored, store } from "./stored.js";
import { enterTelegram, launchIn, showTelegramBack } from "./telegram.js";

/** @import {Launch} from "./telegram.js" */
/** @import {Hello, Welcome} from "./types.js" */

const LONGEST_KEY = 400;
const MOST_WATCHED = 8;
const WATCHED = "watched";

/** @type {Pick<Hello, "key" | "network" | "proof">[]} What is left to try, the best first. */
let credentials = [];
/** @type {Launch | null} */
let launch = null;
/** The table, or "" for home. */
let place = "";
let isWelcomed = false;
let isWatching = false;
/** Whether the history has an extra entry for this place, which Back spends on a layer. */
let hasSpareEntry = Boolean(history.state?.hasSpareEntry);
/** @type {(table: string) => void} */
let placeChanged = () => {};
/** @type {(away: boolean) => void} */
let awayChanged = () => {};

/** Takes the secret out of the address, so that nobody shares it by mistake. */
export function readAddress() {
  const fragment = location.hash.slice(1);
  const query = new URLSearchParams(location.search);
  place = query.get("table") ?? query.get("watch") ?? "";
  launch = fragment ? launchIn(fragment) : (history.state?.launch ?? null);
  if (launch) {
    readLaunch(launch, !fragment);
  } else {
    isWatching = query.has("watch");
    readLink(fragment || (isWatching ? watchedLink(place) : ""));
  }
  history.replaceState({ launch, hasSpareEntry }, "", address());
  addEventListener("hashchange", () => location.hash && location.reload()); // A new link.
  addEventListener("popstate", followHistory);
  onLayersChange(offerBack);
}

/** @returns {Hello} */
export function hello() {
  const language = navigator.language.toLowerCase().match(/^[a-z]{2}/)?.[0] ?? "en";
  return { type: "hello", language, ...(credentials[0] ?? { key: "" }) };
}

/**
 * @param {Welcome} welcome
 * @returns {string} The table to enter, or "" for home.
 */
export function onWelcome(welcome) {
  const key = welcome.key ?? credentials[0]?.key ?? "";
  credentials = [{ key }];
  isWatching = Boolean(welcome.watching);
  if (isWatching) {
    const others = watchedLinks().filter((link) => link !== key);
    store(WATCHED, [key, ...others].slice(0, MOST_WATCHED).join(" "));
  } else if (welcome.key) {
    store(keyName(), key);
    if (launch) launch.key = key;
  }
  if (!isWelcomed) place = (launch && place) || welcome.table || place;
  isWelcomed = true;
  notePlace("replaceState");
  return place;
}

/** @returns {boolean} Whether there is another key to try. */
export function onDenied() {
  credentials.shift();
  if (!credentials.length) showTelegramBack(false);
  return credentials.length > 0;
}

/** @param {string} table "" is home. */
export function setPlace(table) {
  if (table === place) return;
  // Back leads home from a rematch too. A frame's history is Telegram's, which has its own Back.
  const isSideways = launch || (place && table);
  const how = isSideways || hasSpareEntry ? "replaceState" : "pushState";
  if (!isSideways) hasSpareEntry = false;
  place = table;
  notePlace(how);
}

/** @param {(table: string) => void} callback For Back and Forward. */
export function onPlaceChange(callback) {
  placeChanged = callback;
}

/** @param {(away: boolean) => void} callback For a Mini App that is minimised, or restored. */
export function onAway(callback) {
  awayChanged = callback;
}

export function forgetKey() {
  store(keyName(), "");
  credentials = [];
  place = "";
  if (launch) Object.assign(launch, { proof: "", key: "" });
  notePlace("replaceState");
}

/** @param {string} given A key, an onlooker's `TABLE.KEY`, or nothing. */
function readLink(given) {
  // A link that was copied out of a sentence may have its punctuation.
  const [key = "", table] = given.slice(0, LONGEST_KEY).match(/^(?:([\w-]+)\.)?[\w-]+/) ?? [];
  if (table) {
    place = table;
    isWatching = true;
  }
  credentials = [key, readStored(keyName())].filter(Boolean).map((key) => ({ key }));
}

/**
 * @param {Launch} launched
 * @param {boolean} isReloaded
 */
function readLaunch(launched, isReloaded) {
  const key = readStored(keyName()) || launched.key;
  credentials = launched.proof ? [{ network: "telegram", proof: launched.proof }] : [];
  if (key) credentials.splice(isReloaded ? 0 : 1, 0, { key });
  if (!isReloaded) {
    // Some clients reload by opening the launch's address again.
    const [id, table] = readStored(`place ${launched.user}`).split(" ");
    place = (id === launched.id && table) || launched.table;
  }
  enterTelegram(launched, { onBack: goBack, onAway: (away) => awayChanged(away) });
}

/** Telegram's accounts share one storage, so each has a key of its own. */
function keyName() {
  return launch ? `key ${launch.user}` : "key";
}

function watchedLinks() {
  return readStored(WATCHED).split(" ").filter(Boolean);
}

/** @param {string} table */
function watchedLink(table) {
  return watchedLinks().find((link) => link.startsWith(`${table}.`)) ?? "";
}

function address() {
  const query = new URLSearchParams({ [isWatching ? "watch" : "table"]: place });
  return place ? `${location.pathname}?${query}` : location.pathname;
}

/** @param {"pushState" | "replaceState"} how */
function notePlace(how) {
  history[how]({ launch, hasSpareEntry }, "", address());
  if (launch) {
    store(`place ${launch.user}`, `${launch.id} ${place}`);
    offerBack();
  }
}

/** The spare entry outlives its layer, since going back to drop it would race with the next. */
function offerBack() {
  if (launch) {
    showTelegramBack(place !== "" || hasLayer());
  } else if (hasLayer() && !hasSpareEntry) {
    hasSpareEntry = true;
    notePlace("pushState");
  }
}

function followHistory() {
  const query = new URLSearchParams(location.search);
  if (location.hash) return;
  const wasSpare = hasSpareEntry;
  hasSpareEntry = Boolean(history.state?.hasSpareEntry);
  if (wasSpare) {
    notePlace("replaceState"); // A rematch may have taken the table's place since.
    if (!closeTopLayer()) history.back();
  } else if (query.has("watch") !== isWatching) {
    location.reload(); // That needs another key.
  } else {
    place = query.get("table") ?? query.get("watch") ?? "";
    placeChanged(place);
  }
}

function goBack() {
  if (closeTopLayer() || !place) return;
  setPlace("");
  placeChanged("");
}
