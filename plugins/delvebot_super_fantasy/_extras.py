"""What a plugin may ask for, as the content of a table that it opens."""

import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import Positive
from delvebot_super_fantasy._content.library import Content
from delvebot_super_fantasy._content.mission import MOST_ROUNDS, Mission
from delvebot_super_fantasy._rules.state import MOST_ARMOUR

SEEDS = range(1_000_000)


class Extras(Struct, frozen=True, forbid_unknown_fields=True):
    """A generated dungeon's `seed` and `date`, another `limit`, and more `rounds` and `armour`."""

    seed: Annotated[int, Meta(ge=0, lt=len(SEEDS))] | None = None
    date: datetime.date | None = None
    limit: Positive | None = None
    """A lone hero's rounds. Those of a larger party change in proportion."""
    rounds: Annotated[int, Meta(ge=0, le=9)] = 0
    armour: Annotated[int, Meta(ge=0, le=MOST_ARMOUR)] = 0

    def limited(self, mission: Mission) -> Mission:
        if self.limit is None:
            return mission
        scale = self.limit / mission.rounds[0]
        rounds = tuple(min(MOST_ROUNDS, max(1, round(each * scale))) for each in mission.rounds)
        return replace(mission, rounds=rounds)

    def added_to(self, content: Content) -> Content:
        heroes = {
            kind.id: replace(kind, armour=min(MOST_ARMOUR, kind.armour + self.armour))
            for kind in content.heroes.values()
        }
        return replace(content, rounds=content.rounds + self.rounds, heroes=heroes)
