"""What abilities and items do. Each effect lists the ways in which it would change something."""

from collections.abc import Callable

from delvebot_super_fantasy._content.kinds import Effect, Power
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.effects import offence, passage, support
from delvebot_super_fantasy._rules.effects.aim import Aims
from delvebot_super_fantasy._rules.state import Hero

_EFFECTS: dict[Effect, Callable[[Dungeon, Hero, Power], Aims]] = {
    Effect.ARMOUR: support.armour,
    Effect.BACKSTAB: offence.backstab,
    Effect.BLAST: offence.blast,
    Effect.BREACH: passage.breach,
    Effect.CHARGE: support.charge,
    Effect.CLEAVE: offence.cleave,
    Effect.DICE: support.dice,
    Effect.FEAST: support.feast,
    Effect.HEAL: support.healing,
    Effect.LEAP: passage.leap,
    Effect.LUNGE: offence.lunge,
    Effect.POISON: offence.poison,
    Effect.SHIELDS: support.shields,
    Effect.SLIP: passage.slip,
    Effect.STRIKE: offence.strike,
    Effect.STUN: offence.stun,
    Effect.TELEPORT: passage.teleport,
    Effect.THROW: offence.throw,
    Effect.UNLOCK: passage.unlock,
    Effect.VOLLEY: offence.volley,
}


def aims(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    return _EFFECTS[power.effect](dungeon, hero, power)
