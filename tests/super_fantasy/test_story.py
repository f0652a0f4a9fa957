"""The story tells what happened, with its numbers, in the room that a caption leaves."""

from functools import cache
from random import Random

import pytest

from delvebot._records.chance import RecordingChance
from delvebot._words.wording import Reader
from delvebot_super_fantasy._computer.levels import normal
from delvebot_super_fantasy._content.kinds import Fate, Harm
from delvebot_super_fantasy._content.library import assemble, library
from delvebot_super_fantasy._content.mission import Facing, Sort, Thing
from delvebot_super_fantasy._grid import named
from delvebot_super_fantasy._labels import figure
from delvebot_super_fantasy._missions.catalogue import SHIPPED, missions
from delvebot_super_fantasy._rules import dice, moves, opening
from delvebot_super_fantasy._rules import facts as f
from delvebot_super_fantasy._rules.dice import STAR, Roll
from delvebot_super_fantasy._rules.state import Hero, Monster, Result
from delvebot_super_fantasy._story import teach, tell

ROOM = 520
READER = Reader("en", "/", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"])

CONTENT = assemble(missions()["pantry"], library().difficulties[0], 6)
PARTY = [Hero(seat, kind, 4, ()) for seat, kind in enumerate(CONTENT.heroes.values())]
HEROES = {hero.kind.id: hero for hero in PARTY}
WIZARD, COOK = HEROES["wizard"], HEROES["cook"]
FIREBALL = WIZARD.kind.abilities[1]
POTION, LADLE = CONTENT.items["potion"], CONTENT.items["ladle"]
DOOR, CHEST, BARREL, LEVER, PORTAL = (
    Thing(sort, (named("c3"),))
    for sort in (Sort.DOOR, Sort.CHEST, Sort.BARREL, Sort.LEVER, Sort.PORTAL)
)
SAUSAGE = Thing(Sort.OBJECT, (named("c3"),), name="Sausage {0}")


def monster(kind, letter):
    return Monster(letter, CONTENT.monsters[kind], named("e5"), Facing.SOUTH, 1)


RUNT, GUARD = monster("runt", "a"), monster("guard", "b")


def roll(*faces, need=6, bonus=0, two=2):
    return Roll(faces, dice.Test(4, need, bonus, two))


def say(*facts):
    return READER.say(tell(facts))


def size(text):
    return len(text.encode("utf-16-le")) // 2


def at_random(_state, legal, random):
    verb = random.choice(sorted({move.split()[0] for move in legal}))
    return random.choice([move for move in legal if move.split()[0] == verb])


@cache
def game(mission, party, seed, choose):
    """Each move's seat and facts. The lowest seat goes first, as a person among computers does."""
    random = Random(seed)
    chance = RecordingChance(random, [])
    state = opening.lay_out(assemble(missions()[mission], library().difficulties[0], party), party)
    played = []
    while seats := moves.awaited(state):
        move = choose(state, moves.legal(state, seats[0]), random)
        play = moves.make(state, seats[0], move, chance)
        state = play.state
        played.append((seats[0], [*play.facts, *teach(state, play.facts)]))
    return played


def batches(played):
    """For each board that follows computers: the person's last move, and all that they did."""
    boards = []
    for seat, facts in played:
        if seat == 0:
            boards.append((facts, []))
        else:
            boards[-1][1].extend(facts)
    return [board for board in boards if board[1]]


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ([f.Chose(WIZARD)], [READER.names[WIZARD.seat], "Wizard", WIZARD.kind.blurb]),
        (list(map(f.Chose, PARTY)), [hero.kind.name for hero in PARTY]),
        ([f.RoundBegan(8, 1)], ["Last round"]),
        ([f.Rolled(WIZARD, "move", None, roll(1, STAR, need=1))], ["1+⭐4 = 5.", "5 steps"]),
        ([f.Rolled(WIZARD, "break", DOOR, roll(1, 2))], ["1+2 = 3 vs 6", "bounces off the door"]),
        ([f.Rolled(WIZARD, "pick", CHEST, roll(2))], ["2 vs 6", "lock"]),
        ([f.Rolled(WIZARD, "smash", BARREL, roll(2))], ["barrel wins"]),
        ([f.Rolled(WIZARD, "disarm", DOOR, roll(2))], ["pokes the trap"]),
        ([f.Rolled(WIZARD, "pull", LEVER, roll(2))], ["nothing happens"]),
        ([f.Rolled(WIZARD, "attack", GUARD, roll(2, need=4))], ["2 vs 4", "Wizard", "Guard b"]),
        (
            [f.Rolled(WIZARD, "recharge", FIREBALL, roll(2, 2, need=4, two=1))],
            ["1+1 = 2 vs 4", "Fireball"],
        ),
        (
            [f.Rolled(WIZARD, "walk", DOOR, roll(2)), f.Moved(WIZARD, named("f7"), 2)],
            ["2 vs 6", "out of puff at f7"],
        ),
        ([f.Moved(WIZARD, named("f7"), 2, pinned=True)], ["trouble at f7"]),
        ([f.Moved(GUARD, named("f7"), 0)], ["Guard b lands on f7"]),
        ([f.Used(WIZARD, FIREBALL), f.Wounded(GUARD, 1, 3)], ["Fireball", "Guard b: −1❤️ (3 left)"]),
        ([f.Used(COOK, POTION), f.Gained(COOK, "hearts", 2)], ["Potion", "Cook +2❤️"]),
        ([f.Done(COOK, "pick", DOOR)], ["Cook", "door"]),
        ([f.Done(COOK, "break", DOOR)], ["kicks the door"]),
        ([f.Done(COOK, "pick", CHEST), f.Found(COOK, LADLE)], ["chest", "Holy Ladle"]),
        ([f.Done(COOK, "smash", BARREL), f.Found(COOK, None)], ["barrel", "cobwebs"]),
        ([f.Done(COOK, "disarm", CHEST)], ["disarms"]),
        ([f.Done(COOK, "pull", LEVER)], ["lever"]),
        ([f.Done(COOK, "seal", PORTAL)], ["portal"]),
        ([f.Done(COOK, "take", SAUSAGE)], ["Sausage {0}"]),
        ([f.Breached(COOK, named("a1"))], ["wall"]),
        ([f.Sprung(COOK, DOOR), f.Afflicted(COOK, Harm.STUN)], ["trap", "Cook: 💫 stun"]),
        ([f.Handled(COOK, "equip", LADLE)], ["equips", "Ladle"]),
        ([f.Handled(COOK, "stow", LADLE)], ["packs", "Ladle"]),
        ([f.Handled(COOK, "drop", LADLE)], ["chucks", "Ladle"]),
        ([f.Handled(COOK, "give", LADLE, WIZARD)], ["Ladle to Wizard"]),
        ([f.Tracked(WIZARD, FIREBALL, "full")], ["Fireball is ready"]),
        ([f.Tracked(WIZARD, FIREBALL, "focus")], ["charge Fireball"]),
        ([f.Tracked(WIZARD, FIREBALL, "improved", 3)], ["Fireball", "III"]),
        ([f.Gained(COOK, "shields", 3)], ["3 shields"]),
        ([f.Gained(COOK, "armour", 2)], ["+2🔩"]),
        ([f.Gained(COOK, "dice", 2), f.Gained(WIZARD, "dice", 2)], ["Cook and Wizard +2🎲"]),
        ([f.Wounded(RUNT, 2, 0, "furniture")], ["obstacle", "Runt a keels over"]),
        ([f.Wounded(COOK, 1, 0, "trap")], ["Cook goes down", "round is lost"]),
        ([f.Levelled(3)], ["Level 3"]),
        ([f.Escaped(COOK)], ["Cook legs it"]),
        ([f.Returned(COOK)], ["Cook limps back"]),
        ([f.MonsterPhase()], ["Monster Phase", "Not a snout stirs"]),
        ([f.Alarm((RUNT, GUARD), woke=True)], ["Runt a and Guard b wake up"]),
        ([f.Alarm((GUARD,), True, Fate.RED)], ["The noise wakes Guard b"]),
        ([f.Alarm((GUARD,), False, Fate.DROP)], ["Guard b snores"]),
        ([f.Spawned(PORTAL, Fate.DROP, RUNT)], ["spits out Runt a"]),
        ([f.Spawned(PORTAL, Fate.SKULL, None)], ["no monster comes"]),
        ([f.Spawned(PORTAL, None, None)], ["plugs a portal"]),
        ([f.Spawned(GUARD, None, RUNT)], ["Guard b whistles up Runt a"]),
        ([f.Dazed(GUARD)], ["Guard b only wobbles"]),
        ([f.Struck(GUARD, COOK, roll(1, STAR, need=3), "shields")], ["🛡 1+⭐4 = 5 vs 3"]),
        ([f.Struck(GUARD, COOK, roll(need=3), "armour")], ["Guard b", "Cook: −1🔩"]),
        ([f.MonsterPhase(), f.Wounded(COOK, 2, 1, "poison")], ["Poison", "−2❤️ (1 left)"]),
        ([f.Ended(Result.WON, CONTENT)], [CONTENT.mission.victory]),
        ([f.Ended(Result.OUT_OF_TIME, CONTENT)], ["Time is up"]),
        ([f.Ended(Result.WIPED_OUT, CONTENT)], ["whole party is down"]),
        ([f.Tip("undo")], ["💡", "/undo"]),
    ],
)
def test_each_kind_of_fact_is_told_with_its_numbers(facts, words):
    story = say(*facts)
    assert [word for word in words if word not in story] == [], story


def test_what_the_board_shows_anyway_is_not_told():
    assert not tell([])
    assert not tell([f.RoundBegan(2, 7), f.TurnBegan(COOK, 6)])


def test_an_action_is_one_line_with_its_roll_and_what_came_of_it():
    attack = f.Rolled(COOK, "attack", GUARD, roll(2, STAR, need=3, bonus=1), LADLE, True)
    story = say(attack, f.Wounded(GUARD, 2, 1), f.Afflicted(GUARD, Harm.POISON))
    assert story == (
        "🎲 2+⭐4+🥄1 = 7 vs 3. From behind! Cook zaps Guard b: −2❤️ (1 left), 🤢 poison."
    )


def test_the_attacks_on_a_hero_share_a_line():
    story = say(
        f.MonsterPhase(),
        f.Moved(RUNT, named("c3"), 2),
        f.Struck(RUNT, COOK, roll(2, need=2), "shields"),
        f.Struck(GUARD, COOK, roll(1, need=3), "heart"),
        f.Wounded(COOK, 1, 3),
    )
    assert "\n" not in story
    assert "Runt a and Guard b" in story
    assert story.endswith("Cook (🛡 2 vs 2, 1 vs 3): −1❤️ (3 left).")


def test_a_big_brawl_is_added_up():
    mob = [monster("runt", letter) for letter in "abcdefghijkl"]
    facts = [f.MonsterPhase(), *(f.Alarm(tuple(mob[n::4]), woke=True) for n in range(4))]
    for number, runt in enumerate(mob):
        hero = PARTY[number % 6]
        facts += f.Struck(runt, hero, roll(), "heart"), f.Wounded(hero, 1, 3 - number // 6)
    heading, brawl = say(*facts).splitlines()
    assert "12 snouts wake up" in heading
    assert "12 blows" in brawl
    assert "−2❤️" in brawl


def test_several_turns_get_a_line_each_and_walkers_share_one():
    def walk(hero):
        return [f.Rolled(hero, "walk", DOOR, roll(2)), f.Moved(hero, named("c3"), 2)]

    archer = HEROES["archer"]
    story = say(
        *walk(archer), *walk(COOK), f.Done(COOK, "break", DOOR), *walk(WIZARD), *walk(WIZARD)
    )
    assert story.splitlines() == ["🍲 Cook kicks the door in!", "👣 Archer and Wizard plod on."]


@pytest.mark.parametrize("party", [1, 3, 6])
def test_any_slice_of_random_play_can_be_told(party):
    random = Random(party)
    for mission in SHIPPED:
        facts = [fact for _seat, told in game(mission, party, 0, at_random) for fact in told]
        for _slice in range(60):
            start = random.randrange(len(facts))
            some = facts[start : start + random.choice((1, 2, 5, 20, 100))]
            story = say(*some)
            assert story == say(*some)
            assert not {"🏆", "☠"} & set(story)
            assert all(line == line.strip() != "" for line in story.splitlines()), story


def test_no_level_of_detail_drops_what_matters():
    for mission in SHIPPED:
        for _last_move, facts in batches(game(mission, 6, 0, normal)):
            story = say(*facts)
            for fact in facts:
                match fact:
                    case f.Wounded(Hero() as hero, _, left):
                        assert hero.kind.name in story
                        assert ("❤️" if left else "down") in story
                    case f.Wounded(slain, _, 0):
                        assert READER.say(figure(slain)) in story or "snouts" in story
                    case f.Done(thing=thing) if thing.sort is Sort.DOOR and thing.done:
                        assert "door" in story
                    case f.Found(item=item) if item:
                        assert item.name in story
                    case f.Levelled():
                        assert "Level" in story


def test_many_rounds_at_once_are_told_as_one():
    facts = [fact for _seat, told in game("drains", 6, 0, normal)[6:] for fact in told]
    story = say(*facts)
    assert "rounds go by" in story
    assert story.count("Monster Phase") == 1
    assert story.count("Level") <= 1


@pytest.mark.parametrize("games", [2, pytest.param(10, marks=pytest.mark.slow)])
def test_a_board_after_five_computers_has_room_for_the_story_95_times_in_100(games):
    sizes = [
        size(say(*last_move) + "\n" + say(*others))
        for mission in SHIPPED
        for seed in range(games)
        for last_move, others in batches(game(mission, 6, seed, normal))
    ]
    assert sum(each <= ROOM for each in sizes) >= 0.95 * len(sizes)
