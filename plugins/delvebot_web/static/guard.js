/**
 * Keeps a slip of the finger from making a move. A gesture is a slip if it comes straight after a
 * move, or straight after another in the same place, since that one changed what lies there.
 * After one that opened or dismissed something, a slower second tap is a slip too. A slip that
 * follows a move or such a change opens nothing either.
 */

const SLIP_MS = 300;
const SLOW_SLIP_MS = 700;
const FINGER_PIXELS = 32;
/** A click that comes later than this after a gesture is no part of it. */
const CLICK_MS = 500;

/**
 * @typedef {object} Gesture
 * @property {number} start
 * @property {number} end
 * @property {string | [x: number, y: number]} place A key, or a point.
 * @property {boolean} [hasClicked]
 * @property {boolean} [hasShifted] It put something else under the finger.
 * @property {Element | null} [control] The move's control that it clicked.
 * @property {boolean} [isRepeat] The key is being held down.
 * @property {boolean} [wasRefused]
 */

/** @type {Gesture} */
let current = { start: -SLIP_MS, end: -SLIP_MS, place: "" };
let previous = current;
let movedAt = Number.NEGATIVE_INFINITY;

addEventListener("pointerdown", (event) => begin(event, [event.clientX, event.clientY]), true);
addEventListener("pointerup", lift, true);
addEventListener("keydown", press, true);
addEventListener("click", click, true);

/** Whether the gesture in hand may make a move. */
export function isMeant() {
  current.wasRefused = current.start - movedAt < SLIP_MS || isEcho();
  return !current.wasRefused;
}

export function noteMove() {
  movedAt = performance.now();
}

/** The gesture in hand opens, closes or rearranges something. */
export function noteShift() {
  current.hasShifted = true;
}

function isEcho() {
  const [here, there] = [current.place, previous.place];
  const isSamePlace =
    typeof here === "string" || typeof there === "string"
      ? here === there
      : Math.hypot(here[0] - there[0], here[1] - there[1]) < FINGER_PIXELS;
  const isSameControl = current.control && current.control === previous.control;
  const slipMs = previous.hasShifted && !isSameControl ? SLOW_SLIP_MS : SLIP_MS;
  return current.isRepeat || (isSamePlace && current.start - previous.end < slipMs);
}

/**
 * @param {Event} event
 * @param {Gesture["place"]} place
 */
function begin({ timeStamp }, place) {
  // One that was refused changed nothing, so steady tapping still gets through.
  if (!current.wasRefused) previous = current;
  current = { start: timeStamp, end: timeStamp, place };
}

/** @param {PointerEvent} event */
function lift({ timeStamp, clientX, clientY }) {
  current.end = timeStamp;
  current.place = [clientX, clientY];
}

/** @param {KeyboardEvent} event */
function press(event) {
  begin(event, event.key === " " ? "Enter" : event.key);
  current.isRepeat = event.repeat;
  if (event.repeat && event.key === "Enter") event.preventDefault();
  // A button is guarded by its click, which a board's own keys do not make.
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (current.place === "Enter" && !isOnButton && previous.control && isEcho()) refuse(event);
}

/** @param {MouseEvent} event */
function click(event) {
  // A screen reader clicks with no pointer and no key.
  if (current.hasClicked || event.timeStamp - current.end > CLICK_MS) begin(event, "click");
  current.hasClicked = true;
  const target = /** @type {Element} */ (event.target);
  current.control = target.closest("[data-move]");
  const shifts = target.closest("dialog, .lobby, .result, [data-dismiss]");
  if (shifts) noteShift();
  const isGuarded = shifts || previous.control || previous.hasShifted;
  if (current.control ? !isMeant() : isGuarded && isEcho()) refuse(event);
}

/** @param {Event} event */
function refuse(event) {
  current.wasRefused = true;
  event.preventDefault();
  event.stopPropagation();
}
