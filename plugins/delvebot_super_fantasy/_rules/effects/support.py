"""Effects that help heroes."""

from collections.abc import Sequence
from functools import partial

from delvebot_super_fantasy._content.kinds import Power
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.effects.aim import Aims, at
from delvebot_super_fantasy._rules.facts import Gained
from delvebot_super_fantasy._rules.harm import heal
from delvebot_super_fantasy._rules.play import Play
from delvebot_super_fantasy._rules.state import MOST_ARMOUR, Hero


def healing(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` hearts for the user or a hero within reach, and an end to their poison."""
    for patient in _company(dungeon, hero, power):
        if patient.hearts < patient.kind.hearts or patient.poison:
            yield at(patient, partial(_heal, patient, power.amount))


def armour(_dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` armour tokens, up to `MOST_ARMOUR`."""
    if (tokens := min(power.amount, MOST_ARMOUR - hero.armour)) > 0:
        yield at(None, partial(_arm, hero, tokens))


def shields(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` shield tokens for the user and each hero within reach."""
    state = dungeon.state
    restless = sum(dungeon.terrain.rooms[room] for room in state.awake | state.stirred)
    if dungeon.monsters & (restless | dungeon.terrain.gaps):
        yield at(None, partial(_shield, _company(dungeon, hero, power), power.amount))


def dice(_dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` more dice this turn."""
    yield at(None, partial(_feed, [hero], power.amount))


def feast(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` more dice for the user now, and for each hero within reach on their next turn."""
    yield at(None, partial(_feed, _company(dungeon, hero, power), power.amount))


def charge(_dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` charges, as from stars."""
    if not all(track.full for track in hero.tracks):
        yield at(None, lambda play: play.charge(hero, power.amount))


def _company(dungeon: Dungeon, hero: Hero, power: Power) -> list[Hero]:
    near = dungeon.in_range(hero.body, power.reach)
    return [hero, *(other for other in dungeon.state.standing if other.body & near)]


def _heal(hero: Hero, hearts: int, play: Play) -> None:
    hero.poison = 0
    heal(play, hero, hearts)


def _arm(hero: Hero, tokens: int, play: Play) -> None:
    hero.armour += tokens
    play.note(Gained(hero, "armour", tokens))


def _shield(heroes: Sequence[Hero], tokens: int, play: Play) -> None:
    for hero in heroes:
        hero.shields += tokens
        play.note(Gained(hero, "shields", tokens))


def _feed(heroes: Sequence[Hero], more: int, play: Play) -> None:
    for hero in heroes:
        if hero.seat == play.turn.seat:
            play.turn.dice += more
        else:
            hero.extra_dice += more
        play.note(Gained(hero, "dice", more))
