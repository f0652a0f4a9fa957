/** The window: which place it is in, and which screen gets each message. */

import { Connection } from "./connection.js";
import { button, byId, element } from "./elements.js";
import {
  forgetKey,
  hello,
  onDenied,
  onPlaceChange,
  onWelcome,
  readAddress,
  setPlace,
} from "./entry.js";
import { noteMove, noteShift } from "./guard.js";
import { showHome } from "./home/home.js";
import { forgetLayers } from "./layers.js";
import { showNotice } from "./notice.js";
import { followPresence, isAway } from "./presence.js";
import { showReplies } from "./replies.js";
import { closeSheet } from "./sheet.js";
import { Table } from "./table/table.js";
import { speak, word } from "./words.js";

/** @import {Answer, App, Frame, Home, Received, Welcome} from "./types.js" */

const root = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {string | null} The table that the window is at, or "" for home. */
let place = null;
let chat = "";
let isWatching = false;
/** Whether the next frame is the first since `enter`. */
let isEntering = false;
/** Whoever leaves a lobby goes home once that is answered, and is shown no end of a game. */
let isLeavingLobby = false;
/** @type {Table | null} */
let table = null;
/** Messages are taken in order, though some must wait for a file. */
let taken = Promise.resolve();

/** @type {App} */
const app = { act, enter, goHome, signOut };

readAddress();
const connection = new Connection(receive, onLost);
onPlaceChange((/** @type {string} */ wanted) => (wanted ? enter(wanted) : goHome()));
followPresence(() => connection.send({ type: "away", away: isAway() }));

/** @type {App["act"]} */
function act(fields) {
  if (!connection.act(fields)) return false;
  noteMove();
  isLeavingLobby = fields.move === "leave" && root.dataset.screen === "lobby";
  document.body.classList.add("sending");
  return true;
}

/** @param {string} wanted */
function enter(wanted) {
  moveTo(wanted);
  isEntering = true;
  connection.send({ type: "enter", table: wanted });
}

/** @param {string} [wanted] */
function goHome(wanted = chat) {
  moveTo("");
  chat = wanted;
  connection.send({ type: "home", chat });
}

/** @param {string} wanted */
function moveTo(wanted) {
  if (wanted === place) return;
  place = wanted;
  isLeavingLobby = false;
  noteShift();
  leaveTable();
  root.setAttribute("aria-busy", "true");
  setPlace(place);
}

function leaveTable() {
  closeSheet();
  forgetLayers();
  table?.close();
  table = null;
}

/** @param {boolean} everywhere */
function signOut(everywhere) {
  connection.send({ type: "sign_out", everywhere });
  forgetKey();
}

/** @param {Received} message */
function receive(message) {
  taken = taken
    .then(() => take(message))
    .catch((error) => {
      console.error(error);
      connection.retry();
    });
}

/** @param {Received} message */
async function take(message) {
  if (message.type === "welcome") await takeWelcome(message);
  else if (message.type === "home") await takeHome(message);
  else if (message.type === "frame") await takeFrame(message);
  else if (message.type === "answer") takeAnswer(message);
  else if (message.type === "signal" && message.table === place) table?.takeSignal(message);
  else if (message.type === "closed" && message.table === place) takeClosed(message.text);
  else if (message.type === "denied") await takeDenied(message.text);
}

/** @param {Welcome} welcome */
async function takeWelcome(welcome) {
  const first = onWelcome(welcome);
  const wanted = place ?? first;
  isWatching = Boolean(welcome.watching);
  byId("offline").textContent = "";
  if (isAway()) connection.send({ type: "away", away: true });
  if (wanted) enter(wanted);
  else goHome();
  if (!table) await speak(welcome.language);
}

/** @param {Home} home */
async function takeHome(home) {
  await speak(home.language);
  if (place !== "") return;
  chat = home.chat;
  setScreen("home");
  showHome(root, home, app);
}

/** @param {Frame} frame */
async function takeFrame(frame) {
  if (frame.table === place && frame.info) await speak(frame.info.language);
  // One without an info was on its way before `enter`.
  if (frame.table !== place || isLeavingLobby || (isEntering && !frame.info)) return;
  const isFirst = isEntering;
  isEntering = false;
  table ??= new Table(root, { ...app, send: (request) => connection.send(request), isWatching });
  await table.add(frame, isFirst);
}

/** @param {Answer} answer */
function takeAnswer(answer) {
  if (isLeavingLobby) goHome();
  else if (answer.table && answer.table !== place) enter(answer.table);
  else if (place === "") goHome(); // A command may have changed what is listed.
  const isShown = table?.takeAnswer(answer);
  if (answer.replies?.length && !isShown) showReplies(answer, app);
  document.body.classList.remove("sending");
}

/** @param {string} text */
function takeClosed(text) {
  if (isLeavingLobby) return;
  leaveTable();
  setScreen("notice");
  const home = button(word("home"), () => goHome(), "main");
  showNotice(root, text, isWatching ? element("p", word("askForLink")) : home);
}

/** @param {string} text */
async function takeDenied(text) {
  if (onDenied()) return connection.restart();
  leaveTable();
  document.body.classList.remove("sending");
  byId("offline").textContent = "";
  await speak(hello().language ?? "en").catch(() => speak("en"));
  setScreen("notice");
  // A new link may have signed this browser in since, in another tab.
  showNotice(
    root,
    text,
    button(word("tryAgain"), () => location.reload()),
  );
}

function onLost() {
  byId("offline").textContent = root.dataset.screen ? word("offline") : "…";
}

/** @param {string} screen */
function setScreen(screen) {
  if (root.dataset.screen !== screen) root.replaceChildren();
  root.dataset.screen = screen;
  delete root.dataset.step;
  root.setAttribute("aria-busy", "false");
}
