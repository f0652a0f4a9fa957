/** Plays steps one after another, each for its time, unless the viewer skips them. */

/** With more than this waiting, steps are hurried, so that the page keeps up with the table. */
const MOST_SECONDS_BEHIND = 15;

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Player {
  /** @type {{show: () => void, seconds: number}[]} */
  #steps = [];
  #timer = 0;

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** @param {{show: () => void, seconds: number}[]} steps */
  add(steps) {
    this.#steps.push(...steps);
    if (prefersStillness() || document.hidden) {
      this.skip();
    } else if (!this.isPlaying) {
      this.#playOn();
    }
  }

  /** Each step is still shown, since it holds only what has changed. */
  skip() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const { show } of this.#steps.splice(0)) show();
  }

  #playOn() {
    this.#timer = 0;
    for (let step = this.#steps.shift(); step; step = this.#steps.shift()) {
      step.show();
      if (step.seconds) {
        const behind = this.#steps.reduce((sum, { seconds }) => sum + seconds, 0);
        const pace = Math.min(1, MOST_SECONDS_BEHIND / behind);
        this.#timer = setTimeout(() => this.#playOn(), 1000 * step.seconds * pace);
        return;
      }
    }
  }
}
