"""The first mission teaches each rule once, when it matters."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from delvebot._records.chance import RecordingChance
from delvebot._words.wording import Reader
from delvebot_super_fantasy._computer.levels import normal
from delvebot_super_fantasy._content.kinds import Fate, Harm
from delvebot_super_fantasy._content.library import assemble, library
from delvebot_super_fantasy._content.mission import Mission, Placement, Sort, Thing
from delvebot_super_fantasy._grid import named
from delvebot_super_fantasy._missions.catalogue import missions
from delvebot_super_fantasy._rules import dice, moves, opening
from delvebot_super_fantasy._rules import facts as f
from delvebot_super_fantasy._story import teach, tell
from delvebot_super_fantasy._story.tip_conditions import MOMENTS
from delvebot_super_fantasy._story.tips import TIPS
from tests.super_fantasy.first_content import FIRST_CONTENT

ROWS = (
    "################",
    "#..........#...#",
    "#..........+...#",
    "#..........+...#",
    "#..........#...#",
    "################",
)
THINGS = (
    Thing(Sort.DOOR, (named("l3"), named("l4"))),
    Thing(Sort.BARREL, (named("h2"),)),
    Thing(Sort.CHEST, (named("j5"),)),
    Thing(Sort.TRAP, (named("i2"),), trap=Harm.WOUND),
    Thing(Sort.PORTAL, (named("k2"),)),
)
SCHOOL = Mission(
    "school",
    "School",
    "",
    missions()["pantry"].goals,
    (9,) * 6,
    ROWS,
    named("b2"),
    (*THINGS, Thing(Sort.OBJECT, (named("o5"),))),
    (Placement("guard", named("n3")),),
    teaches=True,
)
A_STAR = dice.Roll((dice.STAR,), dice.Test(3, 1))


def lay_out(mission, party):
    return opening.lay_out(assemble(mission, library().difficulties[0], party), party)


def make(state, seat, move):
    return moves.make(state, seat, move, RecordingChance(Random(0), []))


def at_school(*heroes, mission=SCHOOL):
    """Far from everything, as the first round begins."""
    state = lay_out(mission, len(heroes))
    for seat, hero in enumerate(heroes):
        state = make(state, seat, f"hero {hero}").state
    return state


def topics(state, facts=()):
    return [tip.topic for tip in teach(state, facts)]


def all_taught_but(state, *left):
    state.taught = tuple(topic for topic in TIPS if topic not in left)


def stand(square, *, door_open=False):
    def arrange(state, hero):
        hero.at = named(square)
        state.things[0] = replace(state.things[0], done=door_open)

    return arrange


def in_melee(state, hero):
    stand("m3")(state, hero)


def with_stars(_state, hero):
    return [f.Rolled(hero, "walk", None, A_STAR)]


def with_two_dice(state, _hero):
    state.turn.dice = 2


def tired_in_melee(state, hero):
    with_two_dice(state, hero)
    in_melee(state, hero)


def armoured_in_melee(state, hero):
    hero.armour = 1
    in_melee(state, hero)


def charged(_state, hero):
    hero.tracks = tuple(replace(track, charge=track.cost) for track in hero.tracks)


SITUATIONS = {
    "stars": with_stars,
    "moving": with_stars,
    "charging": with_stars,
    "doors": stand("k3"),
    "barrels": stand("g2"),
    "chests": stand("i5"),
    "traps": stand("f3"),
    "portals": stand("h3"),
    "sleepers": stand("k3", door_open=True),
    "zones": in_melee,
    "attack": in_melee,
    "ambush": in_melee,
    "multiples": in_melee,
    "facing": in_melee,
    "ranges": stand("k3", door_open=True),
    "shields": tired_in_melee,
    "armour": armoured_in_melee,
    "recharge": with_two_dice,
    "ability": charged,
    "items": lambda state, hero: setattr(hero, "backpack", (state.content.items["potion"],)),
    "noise": lambda state, hero: setattr(state, "noises", (hero.at,)),
    "statuses": lambda state, hero: setattr(hero, "poison", 1),
    "levels": lambda state, hero: setattr(hero, "improvements", 1),
    "down": lambda state, hero: setattr(hero, "hearts", 1),
    "undo": lambda state, hero: [f.Moved(hero, hero.at, 1)],
}


def test_every_tip_has_a_moment_and_every_moment_a_test():
    assert {*MOMENTS, "clock", "order"} == set(TIPS)
    assert {*SITUATIONS, "dice", "odds"} == set(MOMENTS)


@pytest.mark.parametrize("topic", TIPS)
def test_a_tip_is_one_short_line(topic):
    tip = Reader("en", "/").say(tell([f.Tip(topic)]))
    assert tip.startswith("💡 ")
    assert "\n" not in tip
    assert len(tip) < 110


@pytest.mark.parametrize("topic", SITUATIONS)
def test_a_tip_comes_at_its_moment_and_only_once(topic):
    state = at_school("wizard")
    hero = state.heroes[0]
    hero.backpack = ()
    began = [f.TurnBegan(hero, 6)]
    all_taught_but(state, topic)
    assert topics(state, began) == []
    facts = SITUATIONS[topic](state, hero) or began
    assert topics(state, facts) == [topic]
    assert topics(state, facts) == []


def test_a_lone_hero_learns_the_clock_the_dice_and_the_odds_before_the_first_roll():
    assert topics(at_school("wizard")) == ["clock", "dice", "odds"]


def test_rules_version_1_gives_its_tips_in_the_order_that_it_stored():
    state = make(opening.lay_out(replace(FIRST_CONTENT, mission=SCHOOL), 1), 0, "hero wizard").state
    assert topics(state) == ["clock", "dice"]
    assert topics(state) == ["odds"]


def test_a_party_starts_with_who_goes_next_and_learns_the_dice_on_taking_the_turn():
    state = at_school("wizard", "cook")
    assert topics(state) == ["clock", "order"]
    assert topics(make(state, 1, "turn cook").state) == ["dice", "odds"]


def test_the_most_urgent_comes_first_and_a_tip_that_waits_lapses():
    state = at_school("wizard")
    hero = state.heroes[0]
    all_taught_but(state, "attack", "zones", "facing")
    in_melee(state, hero)
    assert [topics(state), topics(state)] == [["attack"], ["zones"]]
    hero.at = named("b2")
    assert topics(state) == []


def test_after_the_first_turn_a_round_has_one_tip_and_it_explains_the_story():
    state = make(at_school("wizard", "cook"), 0, "turn wizard").state
    state = make(state, 0, "end").state
    cook = state.heroes[1]
    cook.at = named("k3")
    all_taught_but(state, "doors", "traps", "noise")
    noise = [f.Alarm(tuple(state.monsters), False, Fate.DROP)]
    assert topics(state) == []
    assert topics(state, [f.Sprung(cook, THINGS[3])]) == ["traps"]
    assert topics(state, noise) == []
    state.round += 1
    assert topics(state, noise) == ["noise"]


def test_other_missions_teach_nothing():
    state = at_school("wizard", mission=replace(SCHOOL, teaches=False))
    assert topics(state) == []
    assert state.taught == ()


@pytest.mark.parametrize("party", [1, 2, 6])
def test_in_whole_games_no_tip_repeats_and_none_swamps_a_board(party):
    for seed in range(4):
        random, state = Random(seed), lay_out(missions()["pantry"], party)
        chance, given, in_batch = RecordingChance(random, []), Counter(), 0
        while seats := moves.awaited(state):
            move = normal(state, moves.legal(state, seats[0]), random)
            play = moves.make(state, seats[0], move, chance)
            state = play.state
            tips = topics(state, play.facts)
            in_batch = len(tips) + (in_batch if seats[0] else 0)
            assert in_batch <= (1 if "dice" in given else 3)
            given.update(tips)
        assert set(given.values()) == {1}
        assert {"dice", "odds", "clock"} <= set(given)
