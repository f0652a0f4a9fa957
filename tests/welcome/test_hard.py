import os
import subprocess
import sys
from collections import Counter
from itertools import islice
from random import Random

import pytest

from benchmarks.welcome_strength import interval, play
from delvebot_welcome._computer.hard import hard
from delvebot_welcome._computer.inference import STYLES, beliefs, deals
from delvebot_welcome._computer.rollout import stakes
from delvebot_welcome._computer.search import search
from delvebot_welcome._computer.simple import easy, normal
from delvebot_welcome._computer.styles import Temper
from delvebot_welcome._odds.estimate import guess, kit_of, survives
from delvebot_welcome._odds.survival import chance
from delvebot_welcome._rules.cards import DECK, EQUIPMENT, Adventurer, Monster, Tile
from delvebot_welcome._rules.hero import equip
from delvebot_welcome._rules.state import Score
from tests.welcome.table import GAME, Table, run, steps


def choices(table, computer=search, seeds=20):
    return Counter(computer(table.view, table.moves, Random(seed)) for seed in range(seeds))


def some_tiles(adventurer, random):
    return frozenset(tile for tile in EQUIPMENT[adventurer] if random.random() < 0.6)


def decisions(order):
    """What `hard` does early in games of four and of two, worked out in the given order."""
    states = [step.state for seed in (5, 6) for step in islice(steps(seed), 30)]
    states = [state for state in states if GAME.awaited(state)]
    asked = [(GAME.view(state, state.turn), GAME.moves(state, state.turn)) for state in states]
    return [hard(view, moves, Random(7)) for view, moves in asked[::order]][::order]


@pytest.mark.parametrize(
    ("pairing", "games", "least", "most"),
    [
        ("hard,search", 24, 0.5, 1),
        ("hard,trap", 32, 0.5, 1),
        ("hard,normal", 16, 0.65, 1),
        ("hard,random", 16, 0.85, 1),
        ("normal,easy", 64, 0.65, 0.9),
        ("hard,normal,normal,normal", 8, 0.35, 1),
        ("hard,always-adds", 32, 0.55, 1),
        ("hard,always-strips", 16, 0.55, 1),
        ("hard,passes-early", 16, 0.55, 1),
    ],
)
def test_a_sample_of_the_manuals_table(pairing, games, least, most):
    assert least <= play(pairing, games, "sample").wins / games <= most


def test_the_tables_interval_is_wilsons():
    assert interval(81, 263) == "25.5 to 36.6"


def test_a_view_and_a_seed_settle_the_move_whatever_the_caches_and_the_hash_seed():
    script = "from tests.welcome.test_hard import decisions; print(decisions(-1))"
    environment = {**os.environ, "PYTHONHASHSEED": "99", "PYTHONPATH": os.pathsep.join(sys.path)}
    fresh = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert fresh.strip() == str(decisions(1))


@pytest.mark.parametrize("computer", [easy, hard])
def test_every_move_is_legal_in_positions_that_it_would_never_have_chosen(computer):
    states = [step.state for seed in range(6) for step in steps(seed) if GAME.awaited(step.state)]
    for state in states[::2]:
        moves = GAME.moves(state, state.turn)
        assert computer(GAME.view(state, state.turn), moves, Random(0)) in moves


@pytest.mark.parametrize("adventurer", Adventurer)
def test_a_rough_run_follows_the_rules_when_there_is_nothing_to_decide(adventurer):
    random = Random(adventurer.id)
    for _case in range(300):
        tiles = some_tiles(adventurer, random) - {Tile.FIRE_AXE}
        hero, dungeon = equip(adventurer, tiles), random.sample(DECK, random.randint(1, 7))
        names = Monster if hero.blade else [0]
        rough = any(survives(kit_of(adventurer, tiles), dungeon, name, 0) for name in names)
        assert rough == chance(hero, tuple(reversed(dungeon)), (), deck=0)


@pytest.mark.parametrize("adventurer", Adventurer)
def test_rough_odds_are_near_the_exact_ones(adventurer):
    random, errors = Random(adventurer.id), []
    for _case in range(60):
        tiles, cards = some_tiles(adventurer, random), random.sample(DECK, len(DECK))
        known, unseen = tuple(cards[:2]), tuple(sorted(cards[2:]))
        exact = chance(equip(adventurer, tiles), (None, known[0], None, known[1]), unseen, deck=5)
        errors.append(abs(exact - guess(kit_of(adventurer, tiles), known, 2)))
    assert sum(errors) / len(errors) < 0.1


def test_a_rival_who_adds_a_card_and_then_discards_the_spear_is_suspected_of_the_dragon():
    def suspicion(tile):
        table = Table(deck="orc goblin goblin").discard("plate-armor").add().discard("vorpal-sword")
        dealt = deals(table.discard(tile).view, 4000, 1000, Random(0))
        return sum(Monster.DRAGON in deal.dungeon for deal in dealt)

    assert suspicion("dragon-spear") > suspicion("torch")


def test_a_rival_who_adds_to_a_frail_heros_dungeon_is_thought_to_have_added_something_harmless():
    table = Table(deck="goblin goblin orc").discard("plate-armor knight-shield vorpal-sword")
    dealt = deals(table.add().discard("dragon-spear").add().view, 2000, 500, Random(0))
    deadly = sum(deal.dungeon[0] in (Monster.GOLEM, Monster.DEMON) for deal in dealt) / len(dealt)
    assert deadly < 0.8 * 3 / 10


def test_a_finished_round_shows_what_sort_of_player_a_rival_is():
    table = Table(deck="goblin dragon goblin demon orc golem orc lich")
    for tile in ("dragon-spear", "vorpal-sword", "knight-shield", "holy-grail"):
        table.discard(tile).add()
    weights = beliefs(table.play("pass").view)[1]
    assert STYLES[weights.index(max(weights))].temper is Temper.ADDS


def test_the_search_hides_a_deadly_monster_where_normal_plays_safe():
    table = Table(deck="goblin goblin demon").discard("vorpal-sword plate-armor").play("draw")
    assert choices(table).most_common(1)[0][0] == "add"
    assert "add" not in choices(table, normal)


def test_the_search_leaves_a_dungeon_that_it_has_made_deadly():
    table = Table(deck="dragon").add().discard("vorpal-sword dragon-spear plate-armor")
    assert set(choices(table)) == {"pass"}


def test_neither_adding_nor_discarding_gives_the_searchs_card_away():
    for card in ("orc", "demon"):
        made = choices(Table(deck=card).play("draw"), seeds=60)
        assert 0 < made["add"] < 60


def test_a_death_matters_more_to_a_seat_that_has_died_once():
    def cost(own):
        worth = stakes((own, Score(0, 0), Score(0, 0)), 0)
        return worth[0, False] / worth[1, False]

    assert 0 == cost(Score(0, 1)) < cost(Score(0, 0)) < 1


def test_a_rival_who_needs_one_more_success_must_not_get_it():
    worth = stakes((Score(0, 0), Score(1, 0), Score(0, 0)), 0)
    assert 0 == worth[1, True] < worth[2, True] < worth[0, True]


@pytest.mark.parametrize(
    ("table", "move"),
    [
        (run("warrior", "demon", without="plate-armor knight-shield"), "name demon"),
        (run("barbarian", "vampire orc dragon", without="chainmail healing-potion"), "fight"),
        (run("barbarian", "dragon", without="chainmail healing-potion"), "axe"),
        (run("mage", "dragon", without="bracelet omnipotence"), "polymorph"),
    ],
)
@pytest.mark.parametrize("computer", [hard, search])
def test_it_uses_the_blade_the_axe_and_polymorph_where_they_save_it(computer, table, move):
    assert set(choices(table, computer, seeds=5)) == {move}


def test_the_searchs_choice_of_adventurer_depends_on_the_game_and_not_on_luck():
    states = [step.state for seed in range(8) for step in steps(seed)]
    picks = [
        {search(GAME.view(state, state.turn), moves, Random(seed)) for seed in range(3)}
        for state in states
        if "choose mage" in (moves := GAME.moves(state, state.turn))
    ]
    assert {len(pick) for pick in picks} == {1}
    assert len(set().union(*picks)) > 1


def test_easy_sometimes_forgets_the_monster_that_it_added():
    made = choices(run("warrior", "demon", without="plate-armor knight-shield"), easy, 40)
    assert 20 <= made["name demon"] < 40


def test_easy_sometimes_gets_cold_feet_but_never_at_an_empty_dungeon():
    assert set(choices(Table().add(2), easy)) == {"draw", "pass"}
    assert set(choices(Table(), easy)) == {"draw"}
