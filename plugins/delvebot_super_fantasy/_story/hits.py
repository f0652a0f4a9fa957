"""A sentence for a hero's kill, hit or failure."""

from collections.abc import Sequence

from delvebot import Text
from delvebot_super_fantasy._content.kinds import Item, Style
from delvebot_super_fantasy._labels import figure
from delvebot_super_fantasy._rules.facts import Figure, Rolled
from delvebot_super_fantasy._rules.state import Hero, Monster
from delvebot_super_fantasy._story.phrasing import named, one_of
from delvebot_super_fantasy._words import _


def kill(slayer: Hero, slain: Sequence[Figure], *, tight: bool = False) -> Text:
    hero = figure(slayer)
    monsters = named(slain)
    variant = slayer.seat + sum(ord(each.letter) for each in slain if isinstance(each, Monster))
    return one_of(
        0 if tight else variant,
        _("{hero} slays {monsters}!", hero=hero, monsters=monsters),
        _("{hero} makes bacon of {monsters}!", hero=hero, monsters=monsters),
        _("{hero} finishes off {monsters}!", hero=hero, monsters=monsters),
        _("{hero} somehow kills {monsters}!", hero=hero, monsters=monsters),
    )


def hit(attacker: Hero, target: Figure, weapon: Item | None, cost: Text) -> Text:
    hero = figure(attacker)
    monster = figure(target)
    match weapon and weapon.style:
        case Style.RANGED:
            return _("{hero} punctures {monster}: {cost}.", hero=hero, monster=monster, cost=cost)
        case Style.MAGIC:
            return _("{hero} zaps {monster}: {cost}.", hero=hero, monster=monster, cost=cost)
    return _("{hero} wallops {monster}: {cost}.", hero=hero, monster=monster, cost=cost)


def failure(fact: Rolled) -> Text:
    hero = figure(fact.hero)
    match fact.verb, fact.target:
        case "attack", Monster() as target:
            monster = figure(target)
            return one_of(
                fact.roll.total + ord(target.letter),
                _("{hero} misses {monster} by a mile.", hero=hero, monster=monster),
                _("{hero} merely annoys {monster}.", hero=hero, monster=monster),
                _("{hero} gives {monster} a nice breeze.", hero=hero, monster=monster),
            )
        case "pick", _:
            return _("{hero} loses an argument with the lock.", hero=hero)
        case "break", _:
            return _("{hero} bounces off the door.", hero=hero)
        case "smash", _:
            return _("{hero} fights the barrel. The barrel wins.", hero=hero)
        case "disarm", _:
            return _("{hero} pokes the trap, and thinks better of it.", hero=hero)
    return _("{hero} tries hard, and nothing happens.", hero=hero)
