"""The heroes, monsters and items that ship, and the content that one game is made of."""

from functools import cache
from hashlib import blake2b
from importlib.resources import files
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from delvebot_super_fantasy._content.house_rules import HOUSE_RULES, RULES_VERSION, HouseRules
from delvebot_super_fantasy._content.kinds import (
    Count,
    HeroKind,
    Item,
    MonsterKind,
    Piece,
    Positive,
)
from delvebot_super_fantasy._content.mission import Mission


class Difficulty(Piece, frozen=True):
    """What is added to every monster, and the share of the mission's rounds that is left."""

    id: str
    name: str
    attack: Count = 0
    protection: Count = 0
    boss_hearts: Count = 0
    rounds_percent: int = 100


class Library(Piece, frozen=True):
    """Every hero, monster, item and difficulty that ships."""

    heroes: tuple[HeroKind, ...]
    monsters: tuple[MonsterKind, ...]
    items: tuple[Item, ...]
    difficulties: tuple[Difficulty, ...]


class Content(Piece, frozen=True, weakref=True):
    """All that a game began with, fitted to its party and difficulty. Later tuning leaves it be."""

    rules: Positive
    mission: Mission
    difficulty: Difficulty
    rounds: Positive
    experience_a_level: Positive
    heroes: dict[str, HeroKind]
    monsters: dict[str, MonsterKind]
    items: dict[str, Item]

    @property
    def house(self) -> HouseRules:
        return HOUSE_RULES[self.rules]

    @property
    def bosses(self) -> list[MonsterKind]:
        """Those that the mission begins with."""
        kinds = (self.monsters[monster.kind] for monster in self.mission.monsters)
        return [kind for kind in kinds if kind.trick]


_in_use: WeakValueDictionary[bytes, Content] = WeakValueDictionary()


def shared(content: Content) -> Content:
    """It is most of a table's memory, and tables at one mission have the same."""
    return _in_use.setdefault(blake2b(msgspec.msgpack.encode(content)).digest(), content)


@cache
def library() -> Library:
    data = files("delvebot_super_fantasy._content") / "data"
    parts = (data / f"{name}.toml" for name in Library.__struct_fields__)
    return msgspec.toml.decode("\n".join(part.read_text("utf-8") for part in parts), type=Library)


def monster_kinds() -> dict[str, MonsterKind]:
    return {kind.id: kind for kind in library().monsters}


def assemble(mission: Mission, difficulty: Difficulty, party: int) -> Content:
    shipped = library()
    return Content(
        rules=RULES_VERSION,
        mission=replace(
            mission,
            things=tuple(thing for thing in mission.things if thing.party <= party),
            monsters=tuple(monster for monster in mission.monsters if monster.party <= party),
        ),
        difficulty=difficulty,
        rounds=max(1, round(mission.rounds[party - 1] * difficulty.rounds_percent / 100)),
        experience_a_level=2 + party,
        heroes={kind.id: kind for kind in shipped.heroes},
        monsters={kind.id: _hardened(kind, difficulty, party) for kind in shipped.monsters},
        items={item.id: item for item in shipped.items},
    )


def _hardened(kind: MonsterKind, difficulty: Difficulty, party: int) -> MonsterKind:
    more_hearts = kind.hearts_per_hero * (party - 1) + (difficulty.boss_hearts if kind.trick else 0)
    return replace(
        kind,
        hearts=kind.hearts + more_hearts,
        attack=kind.attack + difficulty.attack,
        protection=kind.protection + difficulty.protection,
    )
