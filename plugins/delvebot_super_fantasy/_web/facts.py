"""Facts, for the board to animate."""

from typing import assert_never

from delvebot_super_fantasy._content.kinds import Ability
from delvebot_super_fantasy._rules import facts as f
from delvebot_super_fantasy._rules.dice import Roll
from delvebot_super_fantasy._rules.state import Monster
from delvebot_super_fantasy._web.naming import Data, present, source, target


def fact_data(fact: f.Fact) -> Data:  # noqa: C901 (a case for each fact)
    match fact:
        case f.Chose(hero):
            return _about(hero, "chose")
        case f.RoundBegan(number, rounds_left):
            return present(kind="round", round=number, roundsLeft=rounds_left)
        case f.TurnBegan(hero, dice):
            return _about(hero, "turn", dice=dice)
        case f.Rolled():
            return _rolled(fact)
        case f.Used(hero, what):
            return _about(hero, "used", source=source(what))
        case f.Moved(figure, to, _steps, pinned, path):
            return _about(figure, "moved", to=to, path=path, pinned=pinned)
        case f.Done(hero, verb, thing):
            return _about(hero, "done", verb=verb, on=target(thing))
        case f.Breached(hero, at):
            return _about(hero, "breached", at=at)
        case f.Sprung(hero, thing):
            return _about(hero, "sprung", on=target(thing), harm=thing.trap)
        case f.Startled(monsters):
            return present(kind="alarm", monsters=_letters(monsters), woke=True)
        case f.Found(hero, item):
            return _about(hero, "found", item=item and item.id)
        case f.Handled(hero, verb, item, taker):
            return _about(hero, "handled", verb=verb, item=item.id, to=taker and target(taker))
        case f.Tracked(hero, ability, change, level):
            return _about(hero, "tracked", ability=ability.id, change=change, level=level)
        case f.Gained(figure, gain, amount):
            return _about(figure, "gained", what=gain, amount=amount)
        case f.Wounded(figure, damage, hearts_left, cause):
            return _about(figure, "wounded", damage=damage, left=hearts_left, cause=cause)
        case f.Afflicted(figure, harm):
            return _about(figure, "afflicted", harm=harm)
        case f.Levelled(level):
            return present(kind="levelled", level=level)
        case f.Escaped(hero):
            return _about(hero, "escaped")
        case f.Returned(hero):
            return _about(hero, "returned")
        case f.MonsterPhase():
            return present(kind="monsters")
        case f.Alarm(monsters, woke, fate):
            return present(kind="alarm", monsters=_letters(monsters), woke=woke, fate=fate)
        case f.Spawned(origin, fate, newcomer):
            monster = newcomer and _newcomer(newcomer)
            return present(kind="spawned", on=target(origin), fate=fate, monster=monster)
        case f.Dazed(dazed):
            return _about(dazed, "dazed")
        case f.Struck(attacker, hero, shields, outcome):
            return _about(attacker, "struck", on=target(hero), roll=_roll(shields), outcome=outcome)
        case f.Ended(result):
            return present(kind="ended", result=result)
        case f.Tip(topic):
            return present(kind="tip", topic=topic)
    assert_never(fact)


def _about(who: f.Figure, kind: str, **fields: object) -> Data:
    return present(kind=kind, who=target(who), **fields)


def _rolled(fact: f.Rolled) -> Data:
    aim = fact.target
    used = aim if isinstance(aim, Ability) else fact.weapon
    return _about(
        fact.hero,
        "rolled",
        verb=fact.verb,
        roll=_roll(fact.roll),
        on=None if aim is None or isinstance(aim, Ability) else target(aim),
        source=used and source(used),
        edge="ambush" if fact.ambush else fact.from_behind and "behind",
    )


def _roll(roll: Roll) -> Data:
    test = roll.test
    return {
        "faces": roll.faces,
        "worths": [test.worth(face) for face in roll.faces],
        "bonus": test.added(len(roll.faces)),
        "total": roll.total,
        "need": test.need,
    }


def _newcomer(monster: Monster) -> Data:
    return {"letter": monster.letter, "kind": monster.kind.id, "at": monster.at}


def _letters(monsters: tuple[Monster, ...]) -> list[str]:
    return [monster.letter for monster in monsters]
