"""What holds for every page, in positions from whole games."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from delvebot._model.buttons import split_plan
from delvebot._words.fitting import width
from delvebot_super_fantasy._missions.catalogue import SHIPPED
from delvebot_super_fantasy._rules import moves
from delvebot_super_fantasy._rules.dungeon import Dungeon, is_behind
from delvebot_super_fantasy._screens.buttons import percent
from tests.super_fantasy.boards import GAME, NAMES, game, legal, pages, say, wander

ATTRIBUTES = {
    **dict.fromkeys(("walk", "flank", "stalk"), "speed"),
    **dict.fromkeys(("break", "smash", "melee"), "strength"),
    **dict.fromkeys(("pick", "disarm"), "wits"),
    "ranged": "aim",
    "magic": "magic",
}
MADE_UP = ("x", "first", "do", "do attack 7", "walk 99", "walk ²", "use", "hero {0}", "go -1")
FOR_EVERYONE = ("more", "heroes", "hero", "monsters", "monster", "mission", "map")


def verbs(state):
    return frozenset(move.split()[0] for move in legal(state))


def squares(state):
    return len(legal(state))


@pytest.fixture(scope="module")
def states():
    parties = zip((*SHIPPED, "random"), (1, 6, 2, 6, 4, 6, 3), strict=True)
    return [state for mission, party in parties for state in game(mission, party, 1, wander)]


@pytest.fixture(scope="module")
def crawled(states):
    """Each position that shows two verbs together for the first time, with all its pages."""
    seen, found = set(), []
    for state in states:
        if not (pairs := set(product(verbs(state), repeat=2))) <= seen or state.result:
            seen |= pairs
            found.append((state, pages(state)))
    longest_walk = max((state for state in states if "go" in verbs(state)), key=squares)
    return [*found, (longest_walk, pages(longest_walk))]


def choices(screens):
    return [choice for screen in screens.values() for row in screen.choices for choice in row]


@pytest.mark.slow
def test_every_legal_move_is_on_some_page_and_every_choice_is_legal_or_a_page(crawled):
    for state, screens in crawled:
        offered = {split_plan(choice.move)[0] for choice in choices(screens)}
        assert {move for move in offered if not move.startswith("page ")} == set(legal(state))
    seen = frozenset().union(*(verbs(state) for state, _screens in crawled))
    assert seen >= {"hero", "turn", "go", "use", "give", "stow", "improve", "stalk", "disarm"}


def test_a_page_button_leads_to_a_page_of_its_own(crawled):
    for _state, screens in crawled:
        for page, screen in screens.items():
            assert (screen == screens[""]) == (page == ""), page


@pytest.mark.slow
def test_made_up_and_outdated_pages_show_the_first_or_only_legal_moves(crawled):
    outdated = sorted({page for _state, screens in crawled for page in screens})
    for number, (state, screens) in enumerate(crawled):
        for page in MADE_UP:
            assert GAME.board(state, page) == screens[""], page
        allowed = legal(state)
        for choice in choices({page: GAME.board(state, page) for page in outdated[number::40]}):
            assert split_plan(choice.move)[0] in allowed or choice.move.startswith("page ")


def test_the_sheets_open_at_any_time_of_a_running_mission(crawled):
    for state, screens in (each for each in crawled if not each[0].result):
        heroes = [f"hero {hero.kind.id}" for hero in state.heroes]
        monsters = [f"monster {monster.letter}" for monster in state.monsters]
        for page in ("more", "heroes", "monsters", "mission", *heroes, *monsters):
            screen = GAME.board(state, page)
            assert screen != screens[""], page
            assert say(screen.text), page
            assert page in screens or not state.round, f"no tap leads to {page}"


def test_a_page_choice_is_the_active_seats_unless_it_leads_back_or_to_a_sheet(crawled):
    owned = set()
    for state, screens in crawled:
        for choice in choices(screens):
            verb, _space, page = choice.move.partition(" ")
            word = page.partition(" ")[0]
            if verb != "page" or word in FOR_EVERYONE or say(choice.label) == "« Back":
                assert choice.seat is None, choice.move
            else:
                assert choice.seat == state.turn.seat, choice.move
                owned.add(word)
    assert owned >= {"do", "plan", "reach", "walk", "abilities", "items", "item", "use", "go"}


def test_every_page_fits_a_caption_and_a_keyboard(crawled):
    for _state, screens in crawled:
        for screen in screens.values():
            assert 0 < width(say(screen.text)) <= 900
            assert all(1 <= len(row) <= 8 for row in screen.choices)
            assert sum(map(len, screen.choices)) <= 60
        assert all(
            len(choice.move.encode()) <= 40 and say(choice.label) for choice in choices(screens)
        )


@pytest.mark.slow
def test_the_first_page_names_every_seat_and_leaves_room_for_the_story(states):
    for state in states:
        screen = GAME.board(state, "")
        text = say(screen.text)
        assert all(name in text for name in NAMES[: state.seats])
        assert width(text) <= (520 if state.round else 900), text
        assert len(screen.choices) <= 9
        assert bool(screen.choices) == (state.result is None)
        assert not set("🏆☠") & set(text)


@cache
def enumerated(faces, dice, need):
    totals = Counter(map(sum, product(faces, repeat=dice)))
    return Fraction(sum(n for total, n in totals.items() if total >= need), 6**dice)


def by_the_rules(state, hero, offer, dice):
    """The faces, the total that is needed and the bonus, from the rulebook and not from `Test`."""
    target, source = offer.target, offer.source
    if offer.verb == "recharge":
        return (1, 1, 1, 1, 2, 2), source.cost - source.charge, 0
    if offer.verb == "attack":
        lower = 2 if Dungeon(state).asleep(target) else is_behind(hero.at, target)
        need = max(1, target.kind.protection - lower)
        attribute, bonus = ATTRIBUTES[source.style], source.bonus + source.die_bonus * dice
    else:
        attribute, bonus = ATTRIBUTES.get(offer.verb) or target.test, 0
        need = offer.test.need if attribute == "speed" and offer.verb in ATTRIBUTES else 6
    star = getattr(hero.kind.attributes, attribute)
    star += sum(item.boost for item in hero.equipped if item.boosts == attribute)
    return (1, 1, 2, 2, star, star), need, bonus


def test_the_odds_on_buttons_are_the_enumerated_odds(crawled):
    checked = Counter()
    for state, screens in (each for each in crawled if each[0].turn):
        hero = state.heroes[state.turn.seat]
        tested = [offer for offer in moves.offers(state, hero.seat) if offer.test]
        rolls = {offer.move(dice): (offer, dice) for offer in tested for dice in range(1, 7)}
        for move, label in {(choice.move, say(choice.label)) for choice in choices(screens)}:
            if move not in rolls or move.startswith("move"):
                continue
            offer, dice = rolls[move]
            faces, need, bonus = by_the_rules(state, hero, offer, dice)
            shown = re.findall(r"(?:(\d)💥 )?(\d+)%", re.sub("nearer|partly", "0%", label))
            assert label.startswith(f"{dice}🎲")
            assert shown
            for damage, figure in shown:
                odds = enumerated(faces, dice, need * int(damage or 1) - bonus)
                expected = (
                    round(odds * 100) if odds in (0, 1) else min(99, max(1, round(odds * 100)))
                )
                assert int(figure) == expected, (move, label)
                checked[offer.verb + damage] += 1
    assert set(checked) >= {"attack", "attack3", "walk", "pick", "break", "smash", "recharge"}


@pytest.mark.parametrize(
    ("odds", "shown"),
    [(0, "0%"), (1 / 729, "1%"), (17 / 27, "63%"), (728 / 729, "99%"), (1, "100%")],
)
def test_only_what_is_certain_reads_0_or_100(odds, shown):
    assert percent(odds) == shown


def test_a_move_from_another_position_is_refused_with_a_reason(crawled):
    tried = sorted({move for state, _screens in crawled for move in legal(state)})
    tried += [move.split()[0] for move in tried[::50]]
    for number, (state, _screens) in enumerate(each for each in crawled if not each[0].result):
        for move in set(tried[number % 25 :: 25]) - set(legal(state)):
            why = say(GAME.refusal(state, move))
            assert 0 < width(why) <= 200
            if advice := re.fullmatch(r"Type it as (.*)\.", why):
                assert advice[1] in legal(state)
