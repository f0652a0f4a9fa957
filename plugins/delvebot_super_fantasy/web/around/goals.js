/** The header's goals and rounds left, which open the whole mission. */

import { button, drawing, fill, make, named, overflows, setStates } from "./elements.js";
import { aimParts, aimsOf, glimpse, terms } from "./mission.js";

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Scene} from "../parts.js" */
/** @import {Target} from "../types.js" */

const FEW_ROUNDS = 2;
/** What is left out of the header, step by step, until it fits. */
const ECONOMIES = ["brief", "briefer", "briefest"];

export class Goals {
  #aims = make("span", "head-aims");
  #rounds = make("span", "rounds");
  root = button("goals", () => this.#openMission(), this.#aims, this.#rounds);
  /** @type {Scene | null} */
  #scene = null;
  /** So that each visit to a goal leads to another of its targets. */
  #visits = 0;
  #shell;
  #visit;

  /** @param {Shell} shell @param {(target: Target) => void} visit */
  constructor(shell, visit) {
    this.#shell = shell;
    this.#visit = visit;
    this.root.setAttribute("aria-haspopup", "dialog");
    new ResizeObserver(() => this.#fit()).observe(this.root);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const shell = this.#shell;
    const aims = aimsOf(scene);
    const due = aims.find((aim) => !aim.isMet) ?? aims.at(-1);
    const left = scene.view.round ? scene.view.roundsLeft : scene.setting.rounds;
    const rounds = shell.word("mission-left", { n: left });
    named(this.root, shell.word("mission"), due?.words, due?.count, rounds);
    fill(this.#rounds, left, () => [drawing(shell, "hourglass"), make("b", "", String(left))]);
    setStates(this.#rounds, { urgent: left <= FEW_ROUNDS });
    const hasChanged = fill(this.#aims, aims, () =>
      aims.map((aim) => {
        const made = make("span", "aim", ...aimParts(shell, aim));
        setStates(made, { met: aim.isMet, later: aim !== due });
        return made;
      }),
    );
    if (hasChanged) this.#fit();
  }

  #fit() {
    this.#aims.className = "sf-head-aims";
    for (const economy of ECONOMIES) {
      if (overflows(this.#aims)) setStates(this.#aims, { [economy]: true });
    }
  }

  #openMission() {
    const shell = this.#shell;
    const scene = this.#scene;
    if (!scene) return;
    const ways = aimsOf(scene).map((aim) => {
      const made = button("aim", () => this.#goTo(aim.targets), ...aimParts(shell, aim));
      setStates(made, { met: aim.isMet });
      return made;
    });
    const briefing = make("p", "briefing", scene.setting.briefing);
    const content = [briefing, terms(shell, scene), level(shell, scene), glimpse(shell, scene)];
    shell.openSheet(scene.setting.title, content, ways);
  }

  /** @param {Target[]} targets */
  #goTo(targets) {
    const target = targets[this.#visits++ % targets.length];
    if (target) this.#visit(target);
  }
}

/** @param {Shell} shell @param {Scene} scene */
function level(shell, { view }) {
  const [has, needs] = view.experience;
  const bar = make("span", "experience");
  bar.style.setProperty("--share", `${(100 * has) / needs}%`);
  return make("p", "terms", shell.word("mission-level", { level: view.level, has, needs }), bar);
}
