/** The line that says who must do what. */

/** @import {Shell} from "../../../delvebot_web/static/types.js" */
/** @import {Scene} from "../parts.js" */

/** @param {Shell} shell @param {Scene} scene */
export function promptOf(shell, { setting, view, mine, awaited }) {
  const isMine = awaited.some((seat) => mine.includes(seat));
  if (!view.round) return shell.word(isMine ? "prompt-choose" : "prompt-choosing");
  const { turn } = view;
  const hero = turn && view.heroes[turn.seat];
  if (!turn || !hero) return shell.word(isMine ? "prompt-take" : "prompt-between");
  const values = {
    player: shell.seats()[turn.seat]?.name ?? "",
    hero: setting.heroes[hero.kind]?.name ?? "",
    n: turn.steps ?? 0,
  };
  if (!mine.includes(turn.seat)) return shell.word("prompt-their", values);
  if (turn.steps) return shell.word("prompt-go", values);
  if (turn.found) return shell.word("prompt-found");
  if (hero.improvements) return shell.word("prompt-improve");
  if (!turn.dice) return shell.word("prompt-spent");
  return shell.word(hero.pinnedBy ? "prompt-pinned" : "prompt-act", values);
}
