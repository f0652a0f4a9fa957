/** The sheet that slides over the table: a hint, the rules, the story or a question. */

import { button, byId, element, styled, words } from "./elements.js";

/** @import {Reply, Span} from "./types.js" */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
sheet.addEventListener("click", (event) => {
  if (event.target === sheet) sheet.close();
});

/**
 * @param {Span[][]} passages
 * @param {HTMLElement[]} controls Each closes the sheet.
 * @param {string} [dismissal]
 */
export function openSheet(passages, controls = [], dismissal = words.close) {
  byId("sheet-text").replaceChildren(...passages.map((spans) => element("p", ...styled(spans))));
  const all = [...controls, button(dismissal ?? "✕", () => {})];
  for (const control of all) control.addEventListener("click", () => sheet.close());
  byId("sheet-choices").replaceChildren(...all);
  if (!sheet.open) sheet.showModal();
  byId("sheet-text").scrollTop = 0;
}

/** @param {Span[][]} story */
export function openStory(story) {
  openSheet([[[words.story ?? "", "bold"]], ...(story.length ? story : [plain(words.noStory)])]);
  byId("sheet-text").scrollTop = byId("sheet-text").scrollHeight;
}

/**
 * @param {Reply[]} replies
 * @param {(move: string) => void} choose
 */
export function openReplies(replies, choose) {
  const files = replies.flatMap(({ file }) => (file ? [download(...file)] : []));
  const choices = replies.flatMap((reply) => reply.choices);
  const buttons = choices.map(([label, move]) => button(label, () => choose(move)));
  openSheet(
    replies.map(({ text }) => text),
    [...files, ...buttons],
  );
}

/**
 * @param {string | undefined} text
 * @returns {Span[]}
 */
export function plain(text) {
  return [[text ?? "", "plain"]];
}

/**
 * @param {string} name
 * @param {string} base64
 */
function download(name, base64) {
  const link = element("a", words.download ?? name);
  link.setAttribute("href", `data:application/octet-stream;base64,${base64}`);
  link.setAttribute("download", name);
  return link;
}
