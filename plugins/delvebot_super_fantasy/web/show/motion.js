/** Runs animations at the show's tempo, and sees that none leaves anything behind. */

/** @import {Speed} from "./speed.js" */
/** @import {Shell} from "./types.js" */

export class Motion {
  /** Below 1 for what is to go by more briskly. */
  length = 1;
  /** @type {Map<Animation, () => void>} Each with what tidies up after it. */
  #running = new Map();
  #shell;
  #speed;

  /** @param {Shell} shell @param {Speed} speed */
  constructor(shell, speed) {
    this.#shell = shell;
    this.#speed = speed;
  }

  /** @param {number} ms Before the speed is applied. */
  scaled(ms) {
    return this.#shell.isHurried() ? 0 : ms * this.length * this.#speed.length;
  }

  /** @param {number} ms */
  async wait(ms) {
    await this.#shell.wait(this.scaled(ms));
    if (this.#shell.isHurried()) this.#stop();
  }

  /**
   * @param {Element | null | undefined} element
   * @param {Keyframe[]} frames
   * @param {number} ms
   * @param {{delay?: number, easing?: string, fill?: FillMode}} [how]
   */
  play(element, frames, ms, { delay = 0, easing = "ease-out", fill = "backwards" } = {}) {
    if (!element || this.#shell.isHurried()) return undefined;
    const timing = { duration: this.scaled(ms), delay: this.scaled(delay), easing, fill };
    const animation = element.animate(frames, timing);
    this.#track(animation, () => {});
    return animation;
  }

  /**
   * Shows an element only for as long as it moves.
   * @param {Element} holder
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {number} ms
   * @param {{delay?: number, easing?: string}} [how]
   */
  pass(holder, element, frames, ms, how) {
    const animation = this.play(element, frames, ms, { ...how, fill: "both" });
    if (!animation) return;
    holder.append(element);
    this.#track(animation, () => element.remove());
  }

  /** @param {Animation} animation @param {() => void} tidy */
  #track(animation, tidy) {
    this.#running.set(animation, tidy);
    animation.onfinish = () => {
      this.#running.delete(animation);
      tidy();
    };
  }

  #stop() {
    for (const [animation, tidy] of this.#running) {
      animation.cancel();
      tidy();
    }
    this.#running.clear();
  }
}
