"""The Monster Phase in a few lines: waking, spawning, approaching, attacking and poison."""

from collections.abc import Iterator, Sequence

from delvebot import Text, bold, lines
from delvebot_super_fantasy._labels import figure
from delvebot_super_fantasy._rules.facts import (
    Alarm,
    Dazed,
    Fact,
    Gained,
    Moved,
    Spawned,
    Struck,
    Wounded,
)
from delvebot_super_fantasy._rules.state import Monster
from delvebot_super_fantasy._story import attacks, damage, interactions
from delvebot_super_fantasy._story.phrasing import (
    distinct,
    identity,
    line,
    named,
    only,
    sentences,
)
from delvebot_super_fantasy._words import _, ngettext


def length(facts: Sequence[Fact]) -> int:
    """About how many lines it takes in full."""
    victims = distinct(blow.hero for blow in only(Struck, facts))
    news = len(only(Alarm, facts)) + len(only(Spawned, facts))
    poison = any(wound.cause == "poison" for wound in only(Wounded, facts))
    return len(victims) + news + bool(_approach(facts)) + poison


def phase(facts: Sequence[Fact], *, tight: bool) -> Text:
    told = list(
        filter(
            None, [sentences(*_newcomers(facts)), attacks.in_all(facts)] if tight else _steps(facts)
        )
    )
    after_heading = "\n" if len(told) > 1 and not tight else " · "
    return ["🥁 ", bold(_("Monster Phase")), after_heading, lines(*told) or _("Not a snout stirs.")]


def _steps(facts: Sequence[Fact]) -> Iterator[Text]:
    alarms = only(Alarm, facts)
    poisoned = [wound for wound in only(Wounded, facts) if wound.cause == "poison"]
    yield line("⏰" if any(alarm.woke for alarm in alarms) else "💤", *_waking(alarms))
    yield line("🌀", *_spawning(only(Spawned, facts)))
    yield _approach(facts)
    yield from attacks.by_hero([fact for fact in facts if fact not in poisoned])
    if poisoned:
        yield line("🤢", _("Poison bites."), damage.told(damage.count(poisoned)))


def _waking(alarms: Sequence[Alarm]) -> Iterator[Text]:
    if startled := [monster for alarm in alarms if not alarm.fate for monster in alarm.monsters]:
        yield _wake(startled, most=3)
    for alarm in alarms:
        if not alarm.fate:
            continue
        who = named(alarm.monsters, 2)
        if alarm.woke:
            yield _("The noise wakes {who}!", who=who)
        else:
            yield ngettext(
                "{who} snores on through the noise.",
                "{who} snore on through the noise.",
                len(alarm.monsters),
                who=who,
            )


def _wake(monsters: Sequence[Monster], most: int) -> Text:
    return ngettext("{who} wakes up!", "{who} wake up!", len(monsters), who=named(monsters, most))


def _spawning(spawns: Sequence[Spawned]) -> Iterator[Text]:
    for spawn in spawns:
        match spawn:
            case Spawned(Monster() as boss, monster=Monster() as minion):
                yield _("{boss} whistles up {monster}.", boss=figure(boss), monster=figure(minion))
            case Spawned(monster=Monster() as new):
                yield _("A portal spits out {monster}!", monster=figure(new))
            case Spawned(fate=None):
                yield _("A hero's boot plugs a portal.")
    if duds := [spawn for spawn in spawns if spawn.fate and not spawn.monster]:
        yield ngettext(
            "A portal burps, but no monster comes.",
            "{n} portals burp, but no monster comes.",
            len(duds),
        )


def _approach(facts: Sequence[Fact]) -> Text:
    attackers = {identity(blow.monster) for blow in only(Struck, facts)}
    moves = [move for move in only(Moved, facts) if identity(move.figure) not in attackers]
    movers = distinct(move.figure for move in moves)
    dazed = distinct(fact.monster for fact in only(Dazed, facts))
    trot = ngettext("{who} trots closer.", "{who} trot closer.", len(movers), who=named(movers, 2))
    reel = ngettext("{who} only wobbles.", "{who} only wobble.", len(dazed), who=named(dazed, 2))
    return line(
        "👣" if movers else "💫" if dazed else "🩹",
        trot if movers else None,
        reel if dazed else None,
        *(interactions.gain([gain]) for gain in only(Gained, facts)),
    )


def _newcomers(facts: Sequence[Fact]) -> Iterator[Text]:
    """Who is new to the fight."""
    alarms = [alarm for alarm in only(Alarm, facts) if alarm.woke]
    if woken := [monster for alarm in alarms for monster in alarm.monsters]:
        yield _wake(woken, most=1)
    if new := [fact.monster for fact in only(Spawned, facts) if fact.monster]:
        yield ngettext("{who} pops up.", "{who} pop up.", len(new), who=named(new, 1))
    if not only(Struck, facts):
        yield _approach(facts)
