from collections import Counter

import pytest

from delvebot import EVERYONE, Setup
from delvebot._records.chance import RecordedChance
from delvebot_welcome._rules.cards import DECK, Adventurer
from tests.welcome.table import GAME, Table

WARRIOR_TILES = "plate-armor knight-shield torch holy-grail dragon-spear vorpal-sword"


def win_a_run(table):
    """Everyone passes but the last seat, who strolls through an empty dungeon."""
    return table.play(*["pass"] * (len(table.state.bidders) - 1))


def deadly_table(seats):
    return Table("mage", "golem golem dragon", seats=seats)


def die(table, seat):
    """Make a dungeon that kills the mage, and leave it to `seat`."""
    table.add(3).discard("polymorph")
    runs = len(table.state.results)
    while len(table.state.results) == runs:
        table.add() if table.turn == seat else table.play("pass")
    return table


def test_the_deck_has_thirteen_monsters_of_eight_kinds():
    assert Counter((monster.id, monster.value) for monster in Table().state.deck) == {
        ("goblin", 1): 2,
        ("skeleton", 2): 2,
        ("orc", 3): 2,
        ("vampire", 4): 2,
        ("golem", 5): 2,
        ("lich", 6): 1,
        ("demon", 7): 1,
        ("dragon", 9): 1,
    }


@pytest.mark.parametrize(
    ("adventurer", "tiles"),
    [
        ("warrior", WARRIOR_TILES),
        ("barbarian", "chainmail leather-shield torch war-hammer fire-axe healing-potion"),
        ("mage", "wall-of-fire bracelet holy-grail demonic-pact polymorph omnipotence"),
        (
            "rogue",
            "mithril-armor buckler ring-of-power invisibility-cloak vorpal-dagger healing-potion",
        ),
    ],
)
def test_a_drawn_card_is_added_or_discarded_with_one_of_six_tiles(adventurer, tiles):
    assert Table(adventurer).play("draw").moves == ["add", *(f"discard {t}" for t in tiles.split())]


def test_chance_gives_the_first_player_then_a_random_adventurer_then_the_deck():
    deck = [monster.id for monster in reversed(DECK)]
    setup = Setup(3, {"adventurer": "random", "first-draw-in": False})
    state = GAME.start(setup, RecordedChance([2, "mage", deck])).state
    assert (state.turn, state.adventurer, state.deck) == (2, Adventurer.MAGE, DECK[::-1])


def test_only_the_player_on_turn_may_draw_or_pass():
    state = Table(seats=3, first=1).state
    assert [GAME.moves(state, seat) for seat in range(3)] == [[], ["draw", "pass"], []]


def test_turns_go_by_rising_seat_and_skip_those_who_passed():
    table = Table(seats=3, first=2)
    assert table.add().turn == 0
    assert table.play("pass").turn == 1
    assert table.add(2).turn == 1


def test_a_discarded_tile_is_gone_for_the_round_and_its_card_stays_out_of_the_dungeon():
    table = Table().discard("torch").play("draw")
    assert "discard torch" not in table.moves
    assert table.state.dungeon == ()


def test_a_new_round_has_every_card_and_tile_again():
    table = Table().discard("torch").play("pass", "choose warrior")
    assert len(table.state.deck) == 13
    assert "discard torch" in table.play("draw").moves


def test_a_draw_is_told_to_the_drawer_alone():
    table = Table(deck="lich").play("draw")
    assert [event.audience for event in table.events] == [0]
    assert "Lich" in table.told(0)


def test_with_no_equipment_left_the_card_is_added_and_its_drawer_still_sees_it():
    table = Table().discard(WARRIOR_TILES).play("draw")
    assert [event.audience for event in table.events] == [0, EVERYONE]
    assert "Vampire" in table.told(0)
    assert table.told() == "Ann added a monster."


def test_with_an_empty_deck_players_must_pass_so_the_last_drawer_runs():
    table = Table(seats=3).add(13)
    assert table.told().count("had to pass") == 2
    assert (table.turn, table.moves[0]) == (0, "name goblin")


def test_in_the_variant_each_players_first_draw_of_a_round_must_be_added():
    table = Table(first_draw_in=True).play("draw", "draw")
    assert len(table.state.dungeon) == 2
    assert "discard torch" in table.play("draw").moves
    table.play("add", "pass", "name orc", "choose mage", "draw")
    assert len(table.state.dungeon) == 1


def test_the_runner_chooses_the_next_adventurer_and_bids_first():
    table = win_a_run(Table(seats=3))
    assert table.turn == 2
    assert table.moves == ["choose warrior", "choose barbarian", "choose mage", "choose rogue"]
    table.play("choose rogue")
    assert (table.turn, table.state.adventurer) == (2, Adventurer.ROGUE)


def test_two_successes_win():
    table = win_a_run(Table())
    assert GAME.winners(table.state) is None
    table.play("choose mage").discard("bracelet").play("pass")
    assert (GAME.winners(table.state), GAME.awaited(table.state)) == ([1], [])
    assert GAME.moves(table.state, 1) == []


def test_a_runner_who_is_put_out_still_chooses_and_the_next_seat_bids_first():
    table = die(die(deadly_table(3), 1).play("choose mage"), 1)
    assert table.turn == 1
    assert table.play("choose mage").turn == 2


def test_two_failures_put_a_player_out_of_the_bidding():
    table = die(die(deadly_table(3), 1).play("choose mage"), 1).play("choose mage")
    assert [table.add().turn for _turn in range(3)] == [0, 2, 0]


def test_the_last_player_left_wins():
    table = die(die(deadly_table(2), 0).play("choose mage"), 0)
    assert GAME.winners(table.state) == [1]
    assert GAME.summary(table.state)["successes"] == [0, 0]
