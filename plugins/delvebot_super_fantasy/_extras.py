"""What a plugin may ask for, as the content of a table that it opens."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from delvebot_super_fantasy._content.library import Content
from delvebot_super_fantasy._rules.state import MOST_ARMOUR

SEEDS = range(1_000_000)


class Extras(Struct, frozen=True, forbid_unknown_fields=True):
    """A generated dungeon's `seed`, and more `rounds` and `armour` than usual."""

    seed: Annotated[int, Meta(ge=0, lt=len(SEEDS))] | None = None
    rounds: Annotated[int, Meta(ge=0, le=9)] = 0
    armour: Annotated[int, Meta(ge=0, le=MOST_ARMOUR)] = 0

    def added_to(self, content: Content) -> Content:
        heroes = {
            kind.id: replace(kind, armour=min(MOST_ARMOUR, kind.armour + self.armour))
            for kind in content.heroes.values()
        }
        return replace(content, rounds=content.rounds + self.rounds, heroes=heroes)
