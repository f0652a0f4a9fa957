"""What abilities and items do. Each effect lists the ways in which it would change something."""

from collections.abc import Callable

from delvebot_super_fantasy._content.kinds import Effect, Power
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.effects import blows, boons, passage
from delvebot_super_fantasy._rules.effects.aim import Aims
from delvebot_super_fantasy._rules.state import Hero

_EFFECTS: dict[Effect, Callable[[Dungeon, Hero, Power], Aims]] = {
    Effect.ARMOUR: boons.armour,
    Effect.BACKSTAB: blows.backstab,
    Effect.BLAST: blows.blast,
    Effect.BREACH: passage.breach,
    Effect.CHARGE: boons.charge,
    Effect.CLEAVE: blows.cleave,
    Effect.DICE: boons.dice,
    Effect.FEAST: boons.feast,
    Effect.HEAL: boons.healing,
    Effect.LUNGE: blows.lunge,
    Effect.POISON: blows.poison,
    Effect.SHIELDS: boons.shields,
    Effect.SLIP: passage.slip,
    Effect.STRIKE: blows.strike,
    Effect.STUN: blows.stun,
    Effect.TELEPORT: passage.teleport,
    Effect.THROW: blows.throw,
    Effect.UNLOCK: passage.unlock,
    Effect.VOLLEY: blows.volley,
}


def aims(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    return _EFFECTS[power.effect](dungeon, hero, power)
