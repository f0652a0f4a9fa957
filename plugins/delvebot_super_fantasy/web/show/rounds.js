/** Acts that mark the course of a game. */

/** @import {Stage} from "./stage.js" */
/** @import {Cue, Of} from "./types.js" */

/** @param {Stage} stage @param {Of<"round">} fact */
export async function round(stage, { round, roundsLeft }) {
  const { shell } = stage;
  const left = shell.word(roundsLeft > 1 ? "show-rounds-left" : "show-last-round", {
    n: roundsLeft,
  });
  stage.banner(roundsLeft > 1 ? "gold" : "red", shell.word("show-round", { n: round }), left);
  await stage.motion.wait(350);
}

/** @param {Stage} stage @param {Of<"monsters">} _fact @param {Cue} cue */
export async function monsters(stage, _fact, { next, land }) {
  const { shell } = stage;
  const isQuiet = !next || ["round", "ended", "tip"].includes(next.kind);
  land();
  stage.banner("red", shell.word("show-phase"), isQuiet ? shell.word("show-quiet") : undefined);
  stage.sound(isQuiet ? "snore" : "drums");
  await stage.motion.wait(750);
}

/** The shell shows the result, once the last blow has been seen. @param {Stage} stage */
export function ended(stage) {
  return stage.motion.wait(600);
}

/** @param {Stage} stage */
export function chose(stage) {
  stage.sound("charged");
}
