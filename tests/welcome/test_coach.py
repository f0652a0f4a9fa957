"""The coach's rules, checked with a judge whose opinions each test sets, and on plain cases."""

from random import Random
from types import SimpleNamespace

import pytest

from delvebot import Decision
from delvebot._words.languages import languages
from delvebot._words.wording import Reader
from delvebot_welcome._coach import lessons, verdicts
from tests.core.club import DECK, Stacked, agree, begin_game, open_club
from tests.languages.test_coverage import untranslatable
from tests.welcome.table import GAME, Table, run, say, steps


def decided(table, move, number=0):
    assert move in table.moves
    return Decision(number, table.view, table.moves, move)


def told(*decisions):
    return [f"{say(each.title)}\n{say(each.text)}" for each in GAME.coach.review(decisions)]


@pytest.fixture
def judging(monkeypatch):
    """Sets how often `hard` makes each move, and what each is worth. The others are worth 0.3."""

    def judge(shares, worths):
        policy = SimpleNamespace(shares=lambda _view, _moves: shares)
        for module in verdicts, lessons:
            monkeypatch.setattr(module, "trained", lambda: policy)
        monkeypatch.setattr(
            verdicts, "worths", lambda _view, moves: {m: worths.get(m, 0.3) for m in moves}
        )

    return judge


def trapped():
    """Ann has hidden the Dragon and thrown away both things that beat it. It is her turn again."""
    table = Table("warrior", "dragon orc goblin lich demon golem").add(2)
    return table.discard("dragon-spear plate-armor vorpal-sword").add()


def test_a_mistake_tells_the_moment_the_better_move_its_reason_and_the_cost(judging):
    judging({"pass": 1}, {"pass": 0.7})
    assert told(decided(trapped(), "draw")) == [
        "Your costliest decision, in round 1\n"
        "⚔️ Warrior ❤️ 6 · Shield +3 · Torch beats 1–3 · Grail beats 2, 4, 6\n"
        "3 monsters lay face down in the dungeon. You had added: 🐉 Dragon (9). "
        "Only you and Bo were still in, so whoever stayed would run it.\n"
        "Your move: 🃏 Draw\n"
        "The hard computer's move: 🏳 Pass\n"
        "💡 Let a rival run it: going by the cards that you saw, "
        "the chance to survive is 0%.\n"
        "Your chance to win the game fell from about 70% to 30%."
    ]


def test_a_move_in_hards_mix_is_no_mistake_whatever_the_judge_thinks(judging):
    judging({"pass": 0.9, "draw": 0.1}, {"pass": 0.9})
    assert told(decided(trapped(), "draw")) == []


@pytest.mark.parametrize("move", ["draw", "pass"])
def test_nothing_is_said_of_a_difference_within_the_noise(judging, move):
    judging({"pass": 1}, {"pass": 0.32})
    assert told(decided(trapped(), move)) == []


def test_the_move_that_is_advised_is_hards_likeliest_and_is_not_called_its_only_one(judging):
    judging({"add": 0.6, "discard torch": 0.4}, {"add": 0.5, "discard holy-grail": 0.9})
    (lesson,) = told(decided(Table().play("draw"), "discard plate-armor"))
    assert "You had just drawn 👺 Goblin (1)." in lesson
    assert "often chooses: ➕ Add to the dungeon" in lesson


def test_only_the_two_costliest_mistakes_are_named_the_worst_first(judging):
    worths = {"add": 0.6, "discard torch": 0.5, "discard holy-grail": 0.1}
    judging({"add": 1}, worths)
    table = Table().play("draw")
    moves = ["discard torch", "discard plate-armor", "discard holy-grail"]
    review = GAME.coach.review([decided(table, move, n) for n, move in enumerate(moves)])
    assert [(lesson.number, lesson.is_mistake) for lesson in review] == [(2, True), (1, True)]


def test_the_same_slip_is_named_once(judging):
    judging({"pass": 1}, {"pass": 0.7})
    assert len(told(decided(trapped(), "draw"), decided(trapped(), "draw", 9))) == 1


def test_of_hards_names_for_the_blade_the_safest_is_advised(judging):
    judging({"name golem": 0.7, "name demon": 0.3}, {"name golem": 0.5, "name demon": 0.6})
    (lesson,) = told(decided(run("warrior", "demon golem"), "name goblin"))
    assert "often chooses: 😈 Demon" in lesson


def test_no_placing_is_praised_in_a_dungeon_that_is_lost_whatever_one_does(judging):
    judging({"add": 1}, {"add": 0.6})
    assert told(decided(trapped().play("draw"), "add")) == []


def test_a_later_round_is_told_with_the_score(judging):
    judging({"draw": 1}, {"draw": 0.7})
    (lesson,) = told(decided(Table().play("pass", "choose mage"), "pass"))
    assert "in round 2\nScore: Bo ⭐\n" in lesson


def test_an_obvious_move_is_not_praised_however_much_it_was_worth(judging):
    judging({"draw": 1}, {"draw": 0.9})
    assert told(decided(Table(), "draw"), decided(Table().add(2), "draw")) == []


def test_a_trap_is_praised_before_the_pass_that_springs_it(judging):
    shares = {"discard dragon-spear": 1, "pass": 1}
    judging(shares, {"discard dragon-spear": 0.5, "pass": 0.9})
    setting = decided(Table("warrior", "dragon orc").add(2).play("draw"), "discard dragon-spear")
    springing = decided(trapped(), "pass", 9)
    (lesson,) = told(setting, springing)
    assert lesson.startswith("Your best decision, in round 1")
    assert "A trap: only you know that the Dragon you added can now hurt." in lesson
    assert "Your move: 🏳 Pass" in told(springing)[0]


def test_the_shipped_judge_faults_walking_into_a_certain_death():
    table = run("barbarian", "dragon", without="chainmail healing-potion")
    (lesson,) = told(decided(table, "fight"))
    assert "You were running it, and met 🐉 Dragon (9)." in lesson
    assert "The hard computer's move: 🪓 Axe" in lesson


def test_a_decision_of_any_phase_can_be_told_in_every_language():
    random = Random(0)
    states = [step.state for seed in range(6) for step in steps(seed) if step.state.winner is None]
    by_kind = {(state.phase, state.adventurer, state.seats): state for state in states}
    assert len({state.phase for state in by_kind.values()}) == 5
    for state in by_kind.values():
        moves = GAME.moves(state, state.turn)
        decision = Decision(0, GAME.view(state, state.turn), moves, random.choice(moves))
        verdict = verdicts.beside_hard(decision)
        for lesson in lessons.praise(verdict), lessons.fault(verdict, is_costliest=False):
            assert not set(untranslatable([lesson.title, lesson.text]))
            for language in languages():
                assert len(Reader(language, names=["Ann"] * 4).say(lesson.text)) < 700


async def test_the_cards_that_a_player_never_saw_change_no_word_of_their_review(
    redis_url, monkeypatch
):
    monkeypatch.setattr(verdicts, "mistake", verdicts.beside_hard)  # So that it has much to say.

    async def anns_review(deck):
        async with open_club(redis_url, random=Stacked(deck)) as club:
            ann, bob = await begin_game(club.rich, "Ann", "Bob")
            for move in "add", "discard dragon-spear", "discard vorpal-sword", "discard torch":
                await ann.type("draw", move)
                await bob.type("draw", "add")
            await ann.type("draw")
            await agree("stop", ann, bob)
            await ann.type("review")
            return ann.in_private.screen.last

    deck = DECK.split()
    unseen = [1, 3, 5, 7, 9, 10, 11, 12]
    other = list(deck)
    for place, source in zip(unseen, reversed(unseen), strict=True):
        other[place] = deck[source]
    review = await anns_review(deck)
    assert "in round 1" in review
    assert await anns_review(other) == review
