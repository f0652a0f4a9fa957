/** The page. It knows no game: it shows each frame, and sends each choice. */

import { setClock } from "./clock.js";
import { Connection } from "./connection.js";
import { button, byId, element, words } from "./elements.js";
import { readAddress } from "./entry.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";
import { openReplies, openSheet, openStory, plain } from "./sheet.js";
import { Stage } from "./stage.js";

/** @import {Frame, Reply, Span} from "./types.js" */

/** Each element that is named by one of the page's words. */
const LABELS = {
  clock: "clock",
  moves: "move",
  next: "next",
  previous: "previous",
  stage: "board",
  "zoom-in": "zoomIn",
  "zoom-out": "zoomOut",
};

const MOST_NEWS = 4;

/** @type {Frame | null} The one whose choices are on the screen. */
let shown = null;
/** @type {Frame | null} It is shown once its beats have been played. */
let newest = null;
/** @type {Span[][]} */
let story = [];
/** How much of it the viewer had seen when they last chose. */
let seen = 0;

readAddress();
const player = new Player();
const stage = new Stage(choose);
const panel = new Panel({ choose, review, story: () => openStory(story) });
const connection = new Connection({ onFrame, onAnswer, onDenied, onLost });

byId("skip").addEventListener("click", () => player.skip());
addEventListener("hashchange", () => location.reload()); // A new link, opened in this tab.
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || byId("sheet").hasAttribute("open")) return;
  if (player.isPlaying) {
    player.skip();
  } else if (shown?.page) {
    choose("page ");
  }
});

/**
 * @param {string} move
 * @param {Frame | null} [frame] The one that offered it.
 */
function choose(move, frame = shown) {
  if (player.isPlaying) {
    player.skip(); // The choice was for a position that has passed.
  } else if (move.startsWith("page ")) {
    connection.send({ type: "turn", page: move.slice("page ".length) });
  } else if (move === "leave" && shown?.commands.some(([, offered]) => offered === move)) {
    const [label = ""] = shown.commands.find(([, offered]) => offered === move) ?? [];
    openSheet([plain(words.leaving)], [button(label, () => act(move, shown))], words.cancel);
  } else {
    act(move, frame);
  }
}

/**
 * @param {string} move
 * @param {Frame | null} frame
 */
function act(move, frame) {
  if (frame && connection.act(frame, move)) {
    document.body.classList.add("sending");
    seen = story.length;
  }
}

/** @param {number | null} moves */
function review(moves) {
  player.skip();
  connection.send({ type: "review", moves });
}

/**
 * @param {Frame} frame
 * @param {boolean} isFirst
 */
function onFrame(frame, isFirst) {
  if (isFirst) {
    player.skip();
    stage.clear();
  }
  newest = frame;
  if (frame.words) speak(frame.language ?? "en", frame.words);
  stage.addArt(frame.art);
  setClock(frame.seconds);
  const beats = frame.beats.map(({ stage: change, caption, seconds }) => ({
    seconds,
    show() {
      setPlaying(true);
      stage.show(change);
      if (caption.length) panel.showNews(caption);
    },
  }));
  player.add([...beats, { seconds: 0, show: () => show(frame, isFirst) }]);
}

/**
 * @param {Frame} frame
 * @param {boolean} isFirst
 */
function show(frame, isFirst) {
  if (isFirst || frame.table !== shown?.table) {
    story = [];
    seen = frame.story.length;
  }
  story.push(...frame.story);
  shown = frame;
  setPlaying(false);
  byId("title").textContent = frame.title;
  byId("status").textContent = frame.awaited ? (words.yourMove ?? "") : "";
  byId("status").className = frame.awaited ? "awaited" : "";
  byId("table").dataset.step = String(frame.step);
  document.title = frame.awaited ? `▶ ${frame.title}` : frame.title;
  stage.show(frame.stage);
  panel.showNews(frame.page || frame.reviewed !== null ? [] : news(frame));
  panel.show(frame);
}

/**
 * What has happened since the viewer last chose, the newest first, unless the board says it too.
 * @param {Frame} frame
 * @returns {Span[]}
 */
function news(frame) {
  const wordsOf = (/** @type {Span[]} */ spans) => spans.map(([text]) => text).join("");
  return story
    .slice(Math.min(seen, story.length - 1))
    .slice(-MOST_NEWS)
    .reverse()
    .filter((passage) => !wordsOf(frame.text).includes(wordsOf(passage)))
    .flatMap((passage, place) => (place ? [...plain("\n"), ...passage] : passage));
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  byId("skip").hidden = !isPlaying;
  byId("table").setAttribute("aria-busy", String(isPlaying));
}

/**
 * @param {string} language
 * @param {Record<string, string>} translated
 */
function speak(language, translated) {
  document.documentElement.lang = language;
  Object.assign(words, translated);
  byId("skip").textContent = words.skip ?? "";
  for (const [id, word] of Object.entries(LABELS)) {
    byId(id).setAttribute("aria-label", words[word] ?? "");
  }
}

/** @param {Reply[]} replies */
function onAnswer(replies) {
  document.body.classList.remove("sending");
  // The game may go on behind the sheet, and a hint must not be played in a later position.
  const answered = newest;
  if (replies.length) openReplies(replies, (move) => choose(move, answered));
}

function onLost() {
  byId("status").textContent = words.offline ?? "…";
  byId("status").className = "offline";
}

/** @param {string} text */
function onDenied(text) {
  player.skip();
  setPlaying(false);
  setClock(null);
  byId("status").textContent = "";
  const notice = element("p", text);
  notice.id = "denied";
  notice.setAttribute("role", "alert");
  byId("table").replaceChildren(notice);
}
