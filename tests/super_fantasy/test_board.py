"""What the board says and suggests."""

from random import Random

import pytest
from msgspec.structs import replace

from delvebot import Choice
from delvebot._records.chance import RecordingChance
from delvebot._words.fitting import width
from delvebot_super_fantasy._content.kinds import Ability, Effect, Harm, Power
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._grid import named, together
from delvebot_super_fantasy._picture import picture
from delvebot_super_fantasy._rules.state import Result, Turn
from delvebot_super_fantasy._screens import descriptions
from tests.newcomer import pick
from tests.super_fantasy.boards import GAME, NAMES, caption, game, labels, legal, pages, room, say
from tests.super_fantasy.rules.table import BOW, CLUB, DART, MACE, SALVE, snout


def top_suggestion(state, random):
    rows = GAME.board(state, "").choices
    row = rows[0] if state.round else random.choice(rows[:-1])
    choice = row[pick([say(choice.label) for choice in row])]
    return choice.move if choice.move in legal(state) else row[-1].move


@pytest.mark.parametrize("party", [1, 2, pytest.param(6, marks=pytest.mark.slow)])
def test_a_newcomer_who_taps_the_top_suggestion_mostly_wins_the_first_mission(party):
    ends = [list(game("pantry", party, seed, top_suggestion))[-1] for seed in range(10)]
    assert sum(state.result is Result.WON for state in ends) >= 7


def test_the_opening_tells_the_mission_and_offers_each_free_hero():
    states = game("pantry", 2, 0, lambda _state, _random: "hero wizard")
    next(states)
    state = next(states)
    assert state.content.mission.briefing in caption(state)
    assert "Take the Prize Sausage" in caption(state)
    assert f"{state.rounds_left} rounds left" in caption(state)
    heroes = [row[0] for row in labels(state)[:-1]]
    assert len(heroes) == 5
    assert not any("Wizard" in label for label in heroes)
    assert "Fireball" in caption(state, "hero wizard")


def test_between_turns_each_waiting_player_has_a_button_with_their_name():
    table = room("1.2.3").do("end")
    assert [row[0].strip() for row in labels(table.state)] == [
        f"{NAMES[1]}: take the turn",
        f"{NAMES[2]}: take the turn",
        "… More",
    ]


def test_attacking_what_pins_you_comes_first():
    state = room("/....", "..1a.", ".%...").state
    assert labels(state)[0][0] == "⚔️ Snout a"
    assert "Pinned by Snout a" in caption(state)


@pytest.mark.parametrize(
    ("hearts", "dice"),
    [
        (1, ["2🎲 67%", "3🎲 96%"]),
        (2, ["2🎲 67%", "4🎲 2💥 62%"]),
        (9, ["2🎲 67%", "4🎲 2💥 62%", "6🎲 3💥 60%"]),
    ],
)
def test_an_attack_offers_dice_for_as_much_damage_as_the_monster_can_take(hearts, dice):
    assert labels(room("1a", kinds={"a": snout(hearts=hearts)}).state)[0][1:] == dice


def test_under_threat_charging_is_suggested_only_if_the_ability_could_be_used_at_once():
    table = room("1a")
    assert ["⚡ Charge jab", "4🎲 80%", "5🎲 100%"] in labels(table.state)
    table.state.turn.dice = 2
    assert "Charge" not in str(labels(table.state))


def test_the_active_heros_gear_and_full_abilities_are_named():
    table = room("1.").fill()
    table.ann.equipped, table.ann.backpack = (CLUB, BOW), (SALVE,)
    assert caption(table.state).splitlines()[-3:] == [
        "⚡ Abilities: jab ✨ ready · hook 0/5 · kick 0/5",
        "Gear:  Club,  Bow",
        "🎒  Salve",
    ]


@pytest.mark.parametrize("length", [1, 120, 300])
def test_a_rumour_follows_the_briefing_and_fits_the_caption(length):
    state = next(game("pantry", 6, 0, top_suggestion))
    mission = replace(state.content.mission, briefing="b" * length, rumour="r" * 140)
    state.content = replace(state.content, mission=mission)
    for page in ("", "mission"):
        assert f"{mission.briefing}\n{mission.rumour}" in caption(state, page)
        assert width(caption(state, page)) <= 900


def test_the_door_on_the_way_to_the_goal_comes_before_other_doors():
    state = room(".+..1.....+./", ".+........+..").state
    assert labels(state)[0][0] == "👣 door k1"


@pytest.mark.parametrize(("wits", "best"), [(4, "🔑 Pick door"), (2, "🔨 Break door")])
def test_a_door_is_opened_in_the_way_that_the_hero_is_better_at(wits, best):
    assert labels(room("1+./", ".+..", wits=wits).state)[0][0] == best


def test_traps_attacks_from_behind_and_walks_that_only_get_nearer_are_marked():
    trapped = room("1+./", ".+..", things={"b1": {"trap": Harm.POISON}}).state
    assert labels(trapped)[0][0] == "⚠️🔑 Pick door"
    assert "trap (2🤢) goes off" in caption(trapped, "do pick b1")
    assert labels(room("1", "a").state)[0][0] == "⚔️↩️ Snout a"
    assert labels(room("1", "a").asleep_again().state)[0][0] == "⚔️💤 Snout a"
    assert labels(room("1....a../").state)[0][0] == "🧭 lever i1"


def test_a_walk_too_long_for_the_dice_is_still_suggested():
    table = room("1........./")
    table.state.turn.dice = 2
    assert labels(table.state)[0] == ["👣 lever k1", "1🎲 nearer", "2🎲 nearer"]


def test_a_hopeless_roll_is_not_suggested_and_dice_can_be_kept_as_shields():
    table = room("1a", kinds={"a": snout(protection=5)})
    table.state.turn.dice = 1
    assert labels(table.state) == [["End turn, keep 1 🛡 · 💔67%"], ["🗺 Map", "… More"]]


def test_a_salve_is_suggested_only_for_a_wound():
    table = room("1../")
    table.ann.backpack = (SALVE,)
    assert "Salve" not in str(labels(table.state))
    table.ann.hearts = 2
    assert labels(table.state)[0] == [" Salve → ann (+1❤️)"]


def test_an_attacks_page_has_the_odds_of_each_damage_and_the_other_weapons():
    table = room("1a")
    table.ann.equipped = (CLUB,)
    rows = labels(table.state, "do attack a")
    assert rows[1] == ["2🎲 · 1💥 100% · 2💥 11%"]
    assert rows[6] == ["👊 Bare hands"]
    assert labels(table.state, "do attack a fists")[1] == ["2🎲 · 1💥 67%"]


def test_a_rolled_move_marks_its_squares_and_suggests_the_notable_ones():
    state = room("1..$....../", "...........").do("move 1", "2").state
    squares = together(map(named, ("b1", "c1", "a2", "b2", "c2")))
    assert GAME.board(state, "").picture == picture(state, marked=squares)
    assert labels(state)[0] == ["c1: toward the goal"]
    assert labels(state)[-1] == ["Stay here", "… More"]


def test_the_squares_of_a_long_jump_are_paged_by_row():
    table = room(*["." * 18] * 8, "........1.........", *["." * 18] * 9)
    state = table.fill(Ability("jump", "Jump", Effect.TELEPORT, (1, 1, 1), (9, 9, 9))).state
    screens = pages(state)
    offered = {c.move for screen in screens.values() for row in screen.choices for c in row}
    assert offered >= set(legal(state))
    assert max(sum(map(len, screen.choices)) for screen in screens.values()) < 30


def test_a_jump_through_a_wall_is_not_the_top_suggestion_for_one_of_a_party():
    jump = Ability("jump", "Jump", Effect.TELEPORT, (1, 1, 1), (6, 6, 6))
    assert "Jump" in labels(room("1.+.../", "..+....").fill(jump).state)[0][0]
    assert "Jump" not in labels(room("1.+.../", "2.+....").fill(jump).state)[0][0]


def test_a_find_is_described_along_with_what_it_would_replace():
    table = room("1$")
    table.ann.equipped, table.ann.backpack = (CLUB, BOW, replace(BOW, id="sling")), (SALVE, DART)
    table.state.turn.found = MACE
    assert "Mace: Strength weapon +0, range 1, a star adds stun" in caption(table.state)
    assert "Club: Strength +2" in caption(table.state)
    assert ["Equip in place of  Club"] in labels(table.state)
    assert ["Pack it, and drop  Salve"] in labels(table.state)


def test_a_level_up_shows_what_each_improvement_changes():
    table = room("1.")
    table.ann.improvements = 1
    assert "jab II ⚡5→4: 1→2 damage" in caption(table.state)
    firsts = [row[0] for row in labels(table.state)]
    assert firsts == ["⬆️ jab II", "⬆️ hook II", "⬆️ kick II", "… More"]


@pytest.mark.parametrize("question", ["square", "find", "level"])
def test_while_a_question_is_open_more_comes_last_and_lists_only_the_sheets(question):
    table = room("1..$")
    if question == "square":
        table.do("move 1", "2")
    elif question == "find":
        table.state.turn.found = MACE
    else:
        table.ann.improvements = 1
    assert labels(table.state)[-1][-1] == "… More"
    assert labels(table.state, "more") == [
        ["👥 Heroes", "👹 Monsters"],
        ["🚩 Mission", "🗺 Map"],
        ["« Back"],
    ]
    assert GAME.board(table.state, "abilities") == GAME.board(table.state, "")


@pytest.mark.parametrize("page", ["more", "do move"])
def test_back_to_the_first_page_names_the_empty_page(page):
    (back,) = GAME.board(room("1../").state, page).choices[-1]
    assert back.move == Choice.page("Back", "").move


def test_a_seats_own_page_is_its_heros_sheet_or_all_heroes_until_it_has_one():
    start = next(game("pantry", 2, 0, top_suggestion))
    state = GAME.apply(start, 1, "hero wizard", RecordingChance(Random(0), [])).state
    assert GAME.seat_page(state, 0) == "heroes"
    assert GAME.seat_page(state, 1) == "hero wizard"
    assert NAMES[1] in caption(state, GAME.seat_page(state, 1))


@pytest.mark.parametrize("effect", sorted(set(Effect) - {Effect.UNLOCK}))
def test_an_effect_is_described_with_its_amount(effect):
    assert "7" in say(descriptions.effect(Power(effect, amount=7)))


@pytest.mark.parametrize("kind", library().monsters, ids=lambda kind: kind.id)
def test_a_monsters_sheet_has_its_numbers_its_alarm_and_its_trick(kind):
    kinds = {each.id: each for each in library().monsters}
    text = caption(room("1..a", kinds=kinds | {"a": kind}).state, "monster a")
    assert f"Protection {kind.protection}" in text
    assert f"Attack {kind.attack}" in text
    assert kind.alarm in text
    assert ("Trick" in text) == bool(kind.trick)


def test_the_finished_board_sums_up_the_mission():
    state = room("1/").do("pull b1").state
    assert "Done in round 1 of 10." in caption(state)
    assert "✅ Pull every lever 1/1" in caption(state)
    assert GAME.board(state, "more") == GAME.board(state, "")
    assert not labels(state)


def test_the_fullest_first_pages_leave_room_for_the_story():
    state = next(each for each in game("leftovers", 6, 0, top_suggestion) if each.turn)
    items = sorted(library().items, key=lambda item: -len(say(descriptions.item(item))))
    gear, spent_once = (
        [item for item in items if bool(item.power) is used] for used in (False, True)
    )
    for hero in state.heroes:
        hero.armour, hero.shields, hero.poison, hero.stunned, hero.has_played = 3, 6, 1, True, True
        hero.equipped, hero.backpack = tuple(gear[1:4]), tuple(spent_once[1:3])
    for hero in state.heroes:
        state.turn = Turn(hero.seat, 6)
        assert width(caption(state)) <= 520
        assert width(caption(state, f"hero {hero.kind.id}")) <= 900
        hero.improvements = 1
        assert width(caption(state)) <= 450
        for state.turn.found in (gear[0], spent_once[0]):
            assert width(caption(state)) <= 450


def test_the_rules_fit_one_message():
    assert 1000 < len(say(GAME.rules)) < 3500
