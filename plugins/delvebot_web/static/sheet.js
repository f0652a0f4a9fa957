/** The sheet that slides over a screen: a menu, the story, a reply or a question. */

import { button, byId, element, withAttributes } from "./elements.js";
import { noteShift } from "./guard.js";
import { iconButton } from "./icons.js";
import { setLayer } from "./layers.js";
import { word } from "./words.js";

/** @import {Child} from "./elements.js" */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
sheet.addEventListener("click", (event) => {
  if (event.target === sheet) sheet.close();
});
sheet.addEventListener("close", noteLayer);

/**
 * Takes the place of any that is open.
 * @param {object} parts
 * @param {string} [parts.title]
 * @param {Child[]} [parts.content] It scrolls.
 * @param {HTMLElement[]} [parts.controls] They stay in view. A click on one closes the sheet.
 * @param {Child} [parts.foot] It stays in view too, and leaves the sheet open.
 * @param {boolean} [parts.isLarge]
 */
export function openSheet({ title = "", content = [], controls = [], foot, isLarge = false }) {
  // While capturing, so that the control's own action can open the next sheet.
  const holder = element("div.sheet-controls", ...controls);
  holder.addEventListener("click", ({ target }) => isControl(target) && closeSheet(), true);
  const body = withAttributes(element("div.sheet-body", ...content), { tabindex: 0 });
  const close = iconButton("close", word("close"), closeSheet);
  const head = element("div.sheet-head", title && element("h2", title), close);
  sheet.replaceChildren(element("div.sheet", head, body, holder, foot));
  sheet.classList.toggle("large", isLarge);
  sheet.setAttribute("aria-label", title || document.title);
  if (!sheet.open) sheet.showModal();
  noteLayer();
  noteShift();
  // Not on a control, where a second Enter would use it.
  body.focus({ preventScroll: true });
}

/** @param {EventTarget | null} target */
function isControl(target) {
  return target instanceof Element && target.closest("button, a") !== null;
}

export function closeSheet() {
  sheet.close();
}

function noteLayer() {
  setLayer("sheet", sheet.open, closeSheet);
}

export function isSheetOpen() {
  return sheet.open;
}

/**
 * Asks before something that cannot be undone.
 * @param {{label: string, warning?: string, move?: string}} offer
 * @param {() => void} action
 */
export function confirm({ label, warning, move }, action) {
  const yes = button(label, action, "danger solid");
  if (move) yes.dataset.move = move;
  openSheet({
    title: word("sure"),
    content: [element("p", warning)],
    controls: [yes, button(word("cancel"), () => {})],
  });
}
