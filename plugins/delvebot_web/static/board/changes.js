/** Makes whole the frames of a board that is sent only what has changed. */

/** @import {Frame} from "../types.js" */

export class Changes {
  /** @type {unknown} */
  #view;
  /** @type {any} */
  #odds;

  /**
   * It must get each frame, once and in order.
   * @param {Frame} frame
   * @returns {Frame}
   */
  whole(frame) {
    if (!frame.has_changes) {
      this.#view = frame.view;
      this.#odds = frame.odds;
      return frame;
    }
    const steps = (frame.steps ?? []).map(({ facts, view }) => {
      return view === undefined ? { facts } : { facts, view: this.#nextView(view) };
    });
    const view = this.#nextView(frame.view);
    if (!frame.odds) return { ...frame, steps, view };
    this.#odds = patched(this.#odds, frame.odds);
    return { ...frame, steps, view, odds: this.#odds };
  }

  /** @param {unknown} patch */
  #nextView(patch) {
    this.#view = patched(this.#view, patch);
    return this.#view;
  }
}

/**
 * As in RFC 7386. What has not changed stays the same object.
 * @param {unknown} old
 * @param {unknown} patch
 * @returns {unknown}
 */
function patched(old, patch) {
  if (!isRecord(patch)) return patch;
  const made = isRecord(old) ? { ...old } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete made[key];
    else made[key] = patched(made[key], value);
  }
  return made;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
