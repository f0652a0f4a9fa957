"""The Monster Phase in a few lines: waking, spawning, approaching, attacking and poison."""

from collections.abc import Iterator, Sequence

from delvebot import Text, bold, join, lines
from delvebot_super_fantasy._labels import FATES, figure
from delvebot_super_fantasy._rules.facts import (
    Afflicted,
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
from delvebot_super_fantasy._story import feats, tolls
from delvebot_super_fantasy._story.phrasing import (
    distinct,
    identity,
    line,
    named,
    one_of,
    only,
    sentences,
    against,
)
from delvebot_super_fantasy._words import _, ngettext


def length(facts: Sequence[Fact]) -> int:
    """About how many lines it takes in full."""
    kinds = (Alarm, Spawned, Moved, Dazed, Gained)
    rolls = sum(isinstance(fact, Alarm | Spawned) and fact.fate is not None for fact in facts)
    return len(only(Struck, facts)) + sum(bool(only(kind, facts)) for kind in kinds) + rolls // 2


def phase(facts: Sequence[Fact], *, tight: bool) -> Text:
    poisoned = [wound for wound in only(Wounded, facts) if wound.cause == "poison"]
    blows = [fact for fact in facts if not (isinstance(fact, Wounded) and fact.cause == "poison")]
    if tight:
        told = [sentences(*_news(facts)), _melee(blows)]
    else:
        told = [
            _waking(only(Alarm, facts)),
            line("🌀", *map(_spawning, only(Spawned, facts))),
            _approach(facts),
            *_blows(blows),
        ]
    if poisoned:
        told.append(line("🤢", _("Poison bites."), tolls.told(tolls.count(poisoned), tight=tight)))
    story = lines(*told) or _("Nothing stirs.")
    return ["🐽 ", bold(_("Monster Phase")), "\n" if any(told) and not tight else ": ", story]


def _waking(alarms: Sequence[Alarm]) -> Text:
    told: list[Text] = []
    if startled := [each for alarm in alarms if not alarm.fate for each in alarm.monsters]:
        told.append(_wake(startled, most=3))
    for alarm in alarms:
        if alarm.fate:
            count, who = len(alarm.monsters), named(alarm.monsters, 2)
            told.append(_("Noise! Fate rolls: {symbol}.", symbol=FATES[alarm.fate]))
            told.append(
                _wake(alarm.monsters, most=2)
                if alarm.woke
                else ngettext("{who} snores on.", "{who} snore on.", count, who=who)
            )
    return line("⏰" if any(alarm.woke for alarm in alarms) else "💤", *told)


def _wake(monsters: Sequence[Monster], most: int) -> Text:
    return ngettext("{who} wakes up!", "{who} wake up!", len(monsters), who=named(monsters, most))


def _spawning(fact: Spawned) -> Text:
    if isinstance(fact.source, Monster) and fact.monster:
        return _(
            "{boss} whistles up {monster}.", boss=figure(fact.source), monster=figure(fact.monster)
        )
    if not fact.fate:
        return _("A hero's boot plugs a portal.")
    symbol = FATES[fact.fate]
    if fact.monster:
        return _(
            "Portal ({symbol}): out pops {monster}!", symbol=symbol, monster=figure(fact.monster)
        )
    return _("Portal ({symbol}): just a burp.", symbol=symbol)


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
        *(feats.gain([gain]) for gain in only(Gained, facts)),
    )


def _blows(facts: Sequence[Fact]) -> Iterator[Text]:
    """A line for each attack, with the harm that follows it."""
    starts = [n for n, fact in enumerate(facts) if isinstance(fact, Struck)]
    yield line("💥", tolls.told(tolls.count(facts[: starts[0]] if starts else facts)))
    for blow, start, end in zip(only(Struck, facts), starts, [*starts[1:], None], strict=False):
        yield _blow(blow, tolls.count(facts[start:end]))


def _blow(blow: Struck, harm: Sequence[tolls.Toll]) -> Text:
    hero, monster = figure(blow.hero), figure(blow.monster)
    shields: Text = ["(🛡 ", against(blow.shields), ")"] if blow.shields.faces else ""
    luck = ord(blow.monster.letter) + blow.shields.total + blow.hero.seat
    if blow.outcome == "shields":
        attack = one_of(
            luck,
            _("{hero} fends off {monster}", hero=hero, monster=monster),
            _("{monster} bounces off {hero}", hero=hero, monster=monster),
        )
    elif blow.monster.kind.reach > 1:
        attack = _("{monster} pelts {hero}", hero=hero, monster=monster)
    else:
        attack = one_of(
            luck,
            _("{monster} clobbers {hero}", hero=hero, monster=monster),
            _("{monster} chews on {hero}", hero=hero, monster=monster),
        )
    cost = "−1🔩" if blow.outcome == "armour" else join(", ", (t.cost() for t in harm))
    told = [join(": ", [sentences(attack, shields), cost]), "."]
    return line(blow.monster.kind.icon, told, tolls.fallen(harm))


def _news(facts: Sequence[Fact]) -> Iterator[Text]:
    """Only the fate rolls that brought something."""
    alarms = [alarm for alarm in only(Alarm, facts) if alarm.woke]
    if woken := [monster for alarm in alarms for monster in alarm.monsters]:
        yield _wake(woken, most=1)
    if new := [fact.monster for fact in only(Spawned, facts) if fact.monster]:
        yield ngettext("{who} pops up.", "{who} pop up.", len(new), who=named(new, 1))
    if not any(isinstance(fact, Struck | Afflicted) for fact in facts):
        yield _approach(facts)


def _melee(facts: Sequence[Fact]) -> Text:
    blows = only(Struck, facts)
    stopped = sum(blow.outcome != "heart" for blow in blows)
    tally = ngettext(
        "{n} blow, {stopped} stopped.", "{n} blows, {stopped} stopped.", len(blows), stopped=stopped
    )
    return line("⚔", tally if blows else None, tolls.told(tolls.count(facts), tight=True))
