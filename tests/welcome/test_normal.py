from collections import Counter
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from delvebot_welcome import delvebot_computers
from delvebot_welcome._computer.simple import normal
from delvebot_welcome._odds.survival import chance, chance_after, unseen_cards
from delvebot_welcome._rules.cards import DECK, EQUIPMENT, Adventurer, Monster, Tile
from delvebot_welcome._rules.hero import equip, fight, offer, spend
from tests.welcome.table import GAME, Table, run, steps


def choices(table):
    return {normal(table.view, table.moves, Random(seed)) for seed in range(20)}


def without(cards, *gone):
    return tuple((Counter(cards) - Counter(gone)).elements())


def plain_chance(hero, dungeon, unseen, deck):
    """The same question with no short cut: every card in every place, and every answer."""
    if hero.blade and not hero.named:
        return max(plain_chance(replace(hero, named=k), dungeon, unseen, deck) for k in Monster)
    if hero.lost or not dungeon:
        return float(not hero.lost)
    top, *rest = dungeon
    if top is None:
        return fmean(plain_chance(hero, (k, *rest), without(unseen, k), deck) for k in unseen)
    answers = [(fight(hero, top), rest)]
    if tile := offer(hero, top, deck):
        answers.append((spend(hero, tile), [None, *rest] if tile is Tile.POLYMORPH else rest))
    return max(plain_chance(after, ahead, unseen, deck) for after, ahead in answers)


def test_three_levels_are_registered_and_the_strongest_gives_hints():
    levels = [(each.game, each.level, bool(each.explain)) for each in delvebot_computers()]
    assert levels == [("welcome", level, level == "hard") for level in ("easy", "normal", "hard")]


@pytest.mark.parametrize(
    ("adventurer", "tiles", "dungeon", "expected"),
    [
        # With 3 hit points, only the two goblins and two skeletons are survived.
        ("warrior", "", "?", 4 / 13),
        # The sword adds a pair, such as the golems.
        ("warrior", "vorpal-sword", "?", 6 / 13),
        ("barbarian", "fire-axe", "?", 1),
        # The axe must go on the dragon, so the other card must be under 4.
        ("barbarian", "fire-axe", "? dragon", 6 / 12),
        # The potion absorbs the dragon, and 3 hit points then outlast a goblin or a skeleton.
        ("rogue", "healing-potion", "dragon ?", 4 / 12),
        ("rogue", "ring-of-power", "? vampire", 2 / 12),
        ("rogue", "ring-of-power", "vampire ?", 0),
        ("mage", "demonic-pact", "demon ?", 1),
        ("mage", "demonic-pact", "? demon", 2 / 12),
        ("mage", "omnipotence", "golem ?", 11 / 12),
        ("mage", "polymorph", "dragon", 2 / 12),
    ],
)
def test_the_chance_of_surviving_in_worked_cases(adventurer, tiles, dungeon, expected):
    hero = equip(Adventurer.by_id(adventurer), map(Tile.by_id, tiles.split()))
    cards = tuple(None if card == "?" else Monster.by_id(card) for card in dungeon.split())
    assert chance(hero, cards, without(DECK, *cards), deck=5) == pytest.approx(expected)


@pytest.mark.parametrize("adventurer", Adventurer)
def test_the_short_cuts_change_no_chance(adventurer):
    random = Random(adventurer.id)
    for _case in range(25):
        hero = equip(adventurer, [tile for tile in EQUIPMENT[adventurer] if random.random() < 0.6])
        cards = random.sample(DECK, 10)
        dungeon = tuple(random.sample([None, None, *cards[7:]], 5))
        position = (hero, dungeon, tuple(sorted(cards[:7])), random.randrange(3))
        assert chance(*position) == pytest.approx(plain_chance(*position))


def test_cards_that_it_drew_are_not_unseen_but_other_seats_cards_are():
    table = Table(deck="dragon lich demon orc golem").add(2).discard("torch").add().play("draw")
    assert unseen_cards(table.view) == without(DECK, Monster.DRAGON, Monster.DEMON, Monster.GOLEM)


def test_a_revealed_card_is_counted_once_whoever_added_it():
    table = run("barbarian", "orc orc vampire dragon")
    assert unseen_cards(table.view) == without(DECK, Monster.ORC, Monster.ORC, Monster.VAMPIRE)


def test_it_passes_when_its_chance_with_one_more_card_is_under_a_half():
    table = Table(deck="orc lich golem demon vampire dragon")
    table.discard("plate-armor knight-shield torch holy-grail dragon-spear vorpal-sword")
    assert chance_after(table.view, "draw") == pytest.approx(4 / 10)
    assert choices(table) == {"pass"}


def test_it_draws_at_exactly_a_half():
    table = Table("barbarian", "goblin lich golem demon vampire dragon")
    table.discard("chainmail leather-shield torch war-hammer fire-axe healing-potion")
    assert chance_after(table.view, "draw") == 0.5
    assert choices(table) == {"draw"}


def test_it_discards_a_monster_that_would_kill_it_and_keeps_the_tile_that_it_needs():
    table = Table(deck="dragon goblin goblin orc demon").add()
    table.discard("plate-armor knight-shield vorpal-sword").play("draw")
    assert choices(table) == {"discard torch", "discard holy-grail"}


def test_it_names_the_kind_that_it_knows_would_kill_it():
    assert choices(run("warrior", "demon", without="plate-armor knight-shield")) == {"name demon"}


def test_it_saves_the_axe_for_the_dragon_that_it_added():
    table = run("barbarian", "vampire orc dragon", without="chainmail healing-potion")
    assert table.view.face_down == (None, Monster.DRAGON)
    assert choices(table) == {"fight"}


def test_it_polymorphs_a_monster_that_would_kill_it():
    assert choices(run("mage", "dragon", without="bracelet omnipotence")) == {"polymorph"}


def test_it_beats_random_play():
    players = [normal, lambda view, moves, random: random.choice(moves)]
    endings = [list(steps(seed, players, seats=2))[-1].state for seed in range(100)]
    assert sum(GAME.winners(state) == [0] for state in endings) >= 90
