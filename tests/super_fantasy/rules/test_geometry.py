"""The bit tricks against plain versions, and walks against every roll, on seeded random maps."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from delvebot_super_fantasy._grid import LARGEST_MAP, each, square, together, xy
from delvebot_super_fantasy._rules.dungeon import is_behind
from delvebot_super_fantasy._rules.facts import Sprung
from delvebot_super_fantasy._rules.state import Hero, Monster
from delvebot_super_fantasy._rules.terrain import Terrain
from tests.super_fantasy.rules.table import BOW, Table


class Plain:
    """A map as sets of (x, y), as large as a map may be."""

    def __init__(self, seed):
        self.random = Random(seed)
        side = range(LARGEST_MAP)
        rows = tuple(
            "".join(self.random.choices(".#o+", (14, 3, 1, 1), k=len(side))) for _y in side
        )
        self.signs = {(x, y): rows[y][x] for y in side for x in side}
        self.open = [at for at, sign in self.signs.items() if sign in ".o"]
        self.terrain = Terrain(rows, bits(at for at, s in self.signs.items() if s == "+"), 0)

    def closed(self, at):
        return self.signs.get(at, "#") in "#+"

    def touching(self, at):
        x, y = at
        near = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        return {(u, v) for u, v in near if not any(map(self.closed, [(u, v), (u, y), (x, v)]))} - {
            at
        }

    def sees(self, start, end):
        """A wall blocks a line that meets its square at all; a column, one that enters it."""
        (x, y), (u, v) = start, end
        for at in product(range(min(x, u), max(x, u) + 1), range(min(y, v), max(y, v) + 1)):
            off_line = abs((at[0] - x) * (v - y) - (at[1] - y) * (u - x))
            corner = Fraction(abs(u - x) + abs(v - y), 2)
            if self.closed(at) and off_line <= corner:
                return False
            if self.signs.get(at) == "o" and at not in (start, end) and off_line < corner:
                return False
        return True


def bits(places):
    return together(square(*at) for at in places)


def places(squares):
    return set(map(xy, each(squares)))


@pytest.fixture(params=range(4))
def plain(request):
    return Plain(request.param)


def test_touching_is_a_step_that_cuts_no_corner(plain):
    for at in plain.open:
        assert places(plain.terrain.touching(bits([at]))) == plain.touching(at)


def test_sight_is_a_clear_line_of_three_squares_at_most(plain):
    for x, y in plain.open:
        near = set(product(range(x - 3, x + 4), range(y - 3, y + 4))) - {(x, y)}
        seen = {end for end in near if plain.sees((x, y), end)}
        assert places(plain.terrain.sight(bits([(x, y)]))) == seen


def test_a_flood_is_a_breadth_first_search_and_its_paths_are_walkable(plain):
    steps = plain.terrain.steps
    for start in plain.random.sample(plain.open, 10):
        through = set(plain.random.sample(plain.open, len(plain.open) * 9 // 10))
        stops = set(plain.random.sample(plain.open, 30))
        rings, edge = [{start}], {start}
        while ring := {to for at in edge for to in plain.touching(at)} & through.difference(*rings):
            rings.append(ring)
            edge = ring - stops
        found = steps.flood(bits([start]), bits(through), stops=bits(stops))
        assert list(map(places, found)) == rings
        path = [start, *map(xy, steps.path(found, square(*min(rings[-1])), bits(stops)))]
        assert len(path) == len(rings)
        assert all(path[n + 1] in plain.touching(path[n]) for n in range(len(path) - 1))
        assert stops.isdisjoint(path[1:-1])


def test_a_big_monster_stands_where_four_squares_are_open(plain):
    def fits(x, y):
        return not any(map(plain.closed, product((x, x + 1), (y, y + 1))))

    assert places(plain.terrain.big_steps.ground) == {at for at in plain.open if fits(*at)}


def crowded(seed):
    """A table on which Ann can walk somewhere."""
    random = Random(seed)
    signs = [*"12ab^^^$%/oo", *"#" * 9, *"." * 51]
    while True:
        random.shuffle(signs)
        table = Table(*("".join(signs[n : n + 9]) for n in range(0, 72, 9)), speed=seed % 4 + 1)
        table.ann.equipped = (BOW,)
        if table.moves("walk"):
            return table


def has_arrived(table, offer):
    dungeon, ann, target = table.dungeon, table.ann, offer.target
    if isinstance(target, Hero):
        return bool(dungeon.terrain.touching(ann.body) & target.body)
    if not isinstance(target, Monster):
        return bool(dungeon.beside(target) & ann.body)
    if offer.verb == "stalk":
        shots = (shot for shot in table.offers() if shot.verb == "attack" and shot.source == BOW)
        return target in (shot.target for shot in shots) and not dungeon.pinning(ann)
    return target in dungeon.pinning(ann) and (offer.verb == "walk" or is_behind(ann.at, target))


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12, 150))]
)
def test_a_walks_odds_are_the_true_chance_of_arriving_and_it_ends_where_a_move_could(seed):
    table = crowded(seed)
    walks = [offer for offer in table.offers() if offer.verb in ("walk", "flank", "stalk")]
    rolls = list(map("".join, product("12*", repeat=2)))
    ends = {faces: table.ends(faces) for faces in rolls}
    for offer in walks:
        arrivals = 0
        for faces in rolls:
            after = table.after(offer.move(2), faces)
            assert after.where("ann") in ends[faces]
            assert offer.trapped or not after.told(Sprung)
            arrivals += has_arrived(after, offer)
        assert arrivals / len(rolls) == pytest.approx(offer.test.odds(2) * offer.arrives)
