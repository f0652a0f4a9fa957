"""The house rules that differ between rules versions. A game keeps those that it began with."""

from dataclasses import dataclass

RULES_VERSION = 2
"""Of every new game. Earlier ones are for stored tables and records, which hold their content."""


@dataclass(frozen=True)
class HouseRules:
    """One version's answers. The numbers cite the rules in the manual."""

    ambush: int
    """What a sleeper's Protection is lower by (13)."""
    crashes_wake_at_once: bool
    """A broken door or wall, or a sprung trap, does not wait for the Monster Phase (9, 16)."""
    trap_damage: int
    """The hearts or poison tokens that a trap deals (16)."""
    abilities_once_a_turn: bool
    """Otherwise, only those that give dice are limited (17)."""
    bosses_shake_off_stun: bool
    """A boss that has lost an activation cannot be stunned until it has had one (24)."""


HOUSE_RULES = {
    1: HouseRules(
        ambush=0,
        crashes_wake_at_once=False,
        trap_damage=1,
        abilities_once_a_turn=False,
        bosses_shake_off_stun=False,
    ),
    2: HouseRules(
        ambush=2,
        crashes_wake_at_once=True,
        trap_damage=2,
        abilities_once_a_turn=True,
        bosses_shake_off_stun=True,
    ),
}
