"""What a dungeon is to be: a tale, told in a kind of place."""

from datetime import date
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec

from delvebot_super_fantasy._content.kinds import Piece
from delvebot_super_fantasy._content.mission import Goal, Look
from delvebot_super_fantasy._missions.generator import tuning
from delvebot_super_fantasy._missions.generator.seeded_random import SeededRandom


class Tale(Piece, frozen=True, forbid_unknown_fields=True):
    """A story for a generated mission. `name` is that of the object to fetch."""

    weekday: str
    title: str
    briefing: str
    victory: str
    goals: tuple[Goal, ...]
    boss: str = ""
    name: str = ""


class Place(Piece, frozen=True, forbid_unknown_fields=True):
    """A kind of place. `places.toml` says what its parts are."""

    look: Look
    rumour: str
    guards: tuple[str, ...]
    monsters: tuple[str, ...]
    big: str
    crossings: tuple[str, ...]
    lairs: tuple[str, ...]
    rooms: tuple[str, ...]
    closets: tuple[str, ...]
    hoard: str


class Recipe(NamedTuple):
    """All that is settled before the first room is drawn."""

    tale: Tale
    place: Place

    @property
    def size(self) -> tuning.Size:
        return tuning.WEEK[self.tale.weekday]


@cache
def tales() -> list[Tale]:
    text = (files(__package__) / "tales.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, list[Tale]])["tales"]


@cache
def places() -> list[Place]:
    text = (files(__package__) / "places.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, list[Place]])["places"]


def any_recipe(random: SeededRandom) -> Recipe:
    return Recipe(random.pick(tales()), random.pick(places()))


def recipe_of(day: date) -> Recipe:
    """A weekday's tales take turns, and each week visits every place."""
    week, weekday = divmod(day.toordinal() - 1, len(tuning.WEEK))  # Day 1 was a Monday.
    its_tales = [tale for tale in tales() if tale.weekday == list(tuning.WEEK)[weekday]]
    return Recipe(its_tales[week % len(its_tales)], _places_of(week)[weekday])


def _places_of(week: int) -> list[Place]:
    """It does not begin where the week before has ended."""
    first, second, *rest = SeededRandom(week).shuffled(places())
    if first is SeededRandom(week - 1).shuffled(places())[-1]:
        return [second, first, *rest]
    return [first, second, *rest]
