"""The story of some facts, in as much detail as a caption has room for.

A text has no length until it is worded, so the detail is chosen by counting lines to come.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from delvebot import Name, Text, bold, lines
from delvebot_super_fantasy._labels import figure
from delvebot_super_fantasy._rules.facts import (
    Chose,
    Ended,
    Fact,
    Levelled,
    Returned,
    RoundBegan,
    Tip,
)
from delvebot_super_fantasy._rules.state import Hero, Result
from delvebot_super_fantasy._story import actions, monsters, segments, turns
from delvebot_super_fantasy._story.phrasing import line, named, only
from delvebot_super_fantasy._story.segments import Phase, Turn
from delvebot_super_fantasy._story.tips import TIPS
from delvebot_super_fantasy._words import _, ngettext, worded

_ROOM = 7
"""In lines of some 50 characters. The board and the person's last move have the rest."""
_LAST_MOVE = 2
"""More room for a lone action, since it is that last move."""
_SHORT_PHASE = 2
_MOST_ACTIONS = 3
_MOST_TIPS = 2


def tell(facts: Sequence[Fact]) -> Text:
    tips = only(Tip, facts)[-_MOST_TIPS:]
    return lines(
        *_party([chose.hero for chose in only(Chose, facts)]),
        *_rounds(segments.cut(facts), _ROOM - 2 * len(tips)),
        *map(_ending, only(Ended, facts)),
        *(line("💡", TIPS[tip.topic]) for tip in tips),
    )


class _Detail(NamedTuple):
    """How fully a story is told: action by action, a line a turn, or tightly, in signs."""

    in_full: bool
    tight: bool
    tight_phases: bool


def _detail(story: list[Turn | Phase], room: int) -> _Detail:
    played = [scene for scene in story if isinstance(scene, Turn)]
    phases = [scene for scene in story if isinstance(scene, Phase)]
    action_count = sum(len(list(turn.actions)) for turn in played)
    phase_length = sum(monsters.length(phase.facts) for phase in phases)
    if action_count <= 1:
        in_full = True
        tight = action_count + phase_length > room + _LAST_MOVE
    elif action_count <= _MOST_ACTIONS and 1.5 * action_count + phase_length <= room:
        in_full = True
        tight = False
    else:
        in_full = False
        tight = sum(map(turns.length, played)) + phase_length > room
    return _Detail(in_full, tight, tight_phases=tight and phase_length > _SHORT_PHASE)


def _rounds(story: list[Turn | Phase], room: int) -> Iterator[Text]:
    rounds = sum(isinstance(scene, Phase) for scene in story)
    if rounds > 1:
        yield line("⏩", ngettext("{n} round goes by.", "{n} rounds go by.", rounds))
        story = segments.merged(story)
        room = 0
    detail = _detail(story, room)
    levels = [each.level for scene in story for each in only(Levelled, scene.facts)]
    top = max(levels, default=0)
    quiet: list[Turn] = []
    for scene in story:
        if isinstance(scene, Phase):
            yield turns.quiet_turns(quiet)
            yield monsters.phase(scene.facts, tight=detail.tight_phases)
            quiet = []
        elif detail.in_full or not scene.hero:
            yield from (actions.action(scene.hero, facts) for facts in scene.actions)
        elif summary := turns.summary(scene.hero, scene, tight=detail.tight):
            yield summary
        else:
            quiet.append(scene)
        if Levelled(top) in scene.facts:
            yield line("🎉", _("Level {level}!", level=top))
        yield from _new_round(scene.facts, tight=detail.tight)
    yield turns.quiet_turns(quiet)


def _party(heroes: Sequence[Hero]) -> Iterator[Text]:
    if len(heroes) > 2:
        yield _("Nobody better applied, so {heroes} come along.", heroes=named(heroes))
        return
    for hero in heroes:
        chose = _("{player} plays {hero}.", player=Name(hero.seat), hero=figure(hero))
        yield line(hero.kind.icon, chose, worded(hero.kind.blurb))


def _new_round(facts: Sequence[Fact], *, tight: bool) -> Iterator[Text]:
    if not tight and (back := [fact.hero for fact in only(Returned, facts)]):
        yield line(
            "🩹",
            ngettext("{who} limps back in.", "{who} limp back in.", len(back), who=named(back)),
        )
    if any(began.rounds_left == 1 for began in only(RoundBegan, facts)):
        yield line("⏳", bold(_("Last round!")))


def _ending(ended: Ended) -> Text:
    match ended.result:
        case Result.WON:
            victory = worded(ended.content.mission.victory)
            return line("🎺", victory or _("The job is done, and nobody can quite believe it."))
        case Result.OUT_OF_TIME:
            return line("⌛", _("Time is up. The village sends for real heroes."))
        case Result.WIPED_OUT:
            return line("🐽", _("The whole party is down. The snouts put the kettle on."))
