"""In a card game a seat's moves are secret, and a group learns nothing of them."""

from dataclasses import replace
from random import Random

import pytest

from delvebot import Undeliverable
from delvebot._commands import opening
from tests.core.club import begin_game, open_club
from tests.core.network import words
from tests.kit import examples

COLOURS = ("jade", "ruby", "amber", "pearl")
DECK = [f"{colour} {number}" for colour in COLOURS for number in range(1, 10)]
ANNS = ["jade 4", "jade 7", "ruby 2", "amber 1", "amber 5", "amber 9", "pearl 3"]
BOBS = ["jade 1", "jade 8", "ruby 4", "ruby 6", "amber 2", "pearl 8", "pearl 9"]


class Dealer(Random):
    """Ann begins, and these are the top cards."""

    def __init__(self, top):
        super().__init__(0)
        self.deck = [*top, *(card for card in DECK if card not in top)]

    def choice(self, options):
        return options[0]

    def sample(self, cards, count):
        return list(self.deck)


@pytest.fixture
def lanterns(monkeypatch):
    return examples.imported("lanterns", monkeypatch)


@pytest.fixture
async def club(redis_url, lanterns):
    async with open_club(redis_url, plugins=lanterns, random=Dealer(ANNS + BOBS)) as club:
        yield club


@pytest.fixture
async def players(network):
    return await begin_game(network, "Ann", "Bob", game="lanterns")


def everything(screen):
    buttons = (b for _how, message in screen.calls for row in message.buttons for b in row)
    texts = [words(message) for _how, message in screen.calls]
    return "\n".join([*texts, *(f"{b.label} {b.data}" for b in buttons)]).lower()


def names_no_card(screen, cards):
    return not [card for card in cards if card in everything(screen)]


async def moves_of(club, person):
    return [move for _seat, move in (await club.table(person)).moves]


async def test_which_one_is_asked_in_private(players):
    ann, _bob = players
    await ann.type("play")
    assert "which one?" in everything(ann.in_private.screen)
    assert "Ann: 🔒 No move was made." in ann.screen.last
    assert names_no_card(ann.screen, ANNS)


@pytest.mark.parametrize("typed", ["play ruby", "ruby", "plya ruby 2"])
async def test_a_short_form_in_the_group_is_only_completed_in_private(club, players, typed):
    ann, _bob = players
    await ann.type(typed)
    assert await moves_of(club, ann) == []
    assert "did you mean" in everything(ann.in_private.screen)
    assert names_no_card(ann.screen, ANNS)


async def test_a_short_form_works_in_private(club, players):
    ann, _bob = players
    await ann.in_private.type("ruby")
    assert await moves_of(club, ann) == ["play ruby 2"]


@pytest.mark.parametrize("typed", ["play jade 4", "Play  JADE 4!", "jade 4", "🟢 Jade 4"])
async def test_a_move_typed_in_full_is_made_in_the_group(club, players, typed):
    ann, _bob = players
    await ann.type(typed)
    assert await moves_of(club, ann) == ["play jade 4"]


async def test_a_move_on_the_groups_board_may_be_shortened_there(club, players):
    ann, bob = players
    await ann.type("play jade 4")
    await bob.type("pas")
    assert await moves_of(club, ann) == ["play jade 4", "pass"]


async def test_the_groups_board_shows_the_way_to_a_players_own_choices(players):
    ann, bob = players
    assert "Ann, your own choices are in our private chat" in words(ann.screen.board)
    assert ann.in_private.screen.board
    assert not bob.in_private.screen.calls


async def test_a_held_card_is_played_by_taps(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="lanterns")
    answer = await ann.tap("Choose in private")
    assert answer.start == (await club.table(ann)).tag
    await ann.in_private.tap("play jade 4")
    await bob.in_private.tap("play ruby 4")
    assert await moves_of(club, ann) == ["play jade 4", "play ruby 4"]


async def test_a_number_counts_in_private_and_the_group_points_there(club):
    ann, _bob = await begin_game(club.plain, "Ann", "Bob", game="lanterns")
    await ann.say("!3")
    assert "Type that number in our private chat" in ann.screen.last
    await ann.in_private.say("1")
    assert len(await moves_of(club, ann)) == 1


async def test_a_player_who_cannot_be_reached_is_told_how_to_mend_that(club):
    ann, _bob = await begin_game(club.plain, "Ann", "Bob", game="lanterns")
    club.plain.faults[ann.in_private.chat] = [Undeliverable()] * 9
    await ann.type("play")
    assert "I can't reach you in private. Accept my invite." in "\n".join(ann.screen.texts)
    assert names_no_card(ann.screen, ANNS)


@pytest.mark.parametrize("typed", ["play", "me"])
async def test_a_stranger_to_the_bot_is_shown_the_button_that_leads_to_it(club, typed):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob", game="lanterns")
    club.rich.faults[ann.in_private.chat] = [Undeliverable()] * 9
    await ann.type(typed)
    label = ann.screen.button("Choose in private").label
    assert f"Ann, I can't reach you in private. Tap {label}." in ann.screen.last
    assert "told you" not in everything(ann.screen)


@pytest.mark.parametrize("typed", ["1", "me private"])
async def test_the_way_to_private_is_answered_also_when_it_is_typed(club, typed):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob", game="lanterns")
    await ann.type(typed)
    assert ann.screen.last.startswith("Ann: That opens in our private chat")
    assert (await ann.tap("Choose in private")).start == (await club.table(ann)).tag


@pytest.mark.parametrize("is_stranger", [False, True])
async def test_a_tap_and_its_link_send_one_board_between_them(club, is_stranger):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob", game="lanterns")
    own = ann.in_private
    before = len(own.screen.calls)
    club.rich.faults[own.chat] = [Undeliverable()] * is_stranger
    answer = await ann.tap("Choose in private")
    await own.type(f"start {answer.start}")
    assert [how for how, _message in own.screen.calls[before:]].count("send") <= 1
    assert "\n".join(own.screen.texts).count("Your hand") == 1


async def test_me_shows_a_hand_once_whoever_has_the_turn(players):
    for person in players:
        own = person.in_private.screen
        before = len(own.calls)
        await person.type("me")
        assert sum(words(sent).count("Your hand") for _how, sent in own.calls[before:]) == 1


async def test_a_card_that_is_not_held_is_refused_in_private_by_its_name_alone(players):
    ann, _bob = players
    await ann.type("jade 5")
    assert "you do not hold 🟢 jade 5" in everything(ann.in_private.screen)


async def test_another_bots_command_gets_no_answer(players):
    ann, _bob = players
    before = len(ann.screen.calls), len(ann.in_private.screen.calls)
    await ann.type("weather")
    assert (len(ann.screen.calls), len(ann.in_private.screen.calls)) == before


async def test_a_made_up_button_tells_nobody_what_a_rival_holds(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="lanterns")
    way = ann.screen.button("Choose in private")
    answers = {
        await bob.do(bob.tapping(way.data.replace(way.move, f"play {card}")))
        for card in ("jade 4", "jade 5")
    }
    assert [answer.text for answer in answers] == ["Not now: it's the turn of Ann."]


def anything(random):
    """Whatever a player might type, short of a card in full, which they would choose to show."""
    colour = random.choice(COLOURS)
    number = random.randint(1, 9)
    moves = ["play", "pla", f"play {colour}", f"play {number}", f"{colour} 0", colour]
    slips = [f"plya {colour} {number}", f"play {colour[:3]} {number}", f"play {colour} 0"]
    commands = ["me", "me private", "board", "hint", "undo", "export", "weather", "page x"]
    return random.choice([*moves, *slips, *commands, str(number + 1)])


async def groups_view(redis_url, plugins, seed, deal):
    random = Random(seed)
    async with open_club(redis_url, plugins=plugins, random=Dealer(deal)) as club:
        network = random.choice([club.rich, club.plain])
        network.can = replace(network.can, paces=())  # A repeat is answered however soon it comes.
        ann, bob = await begin_game(network, "Ann", "Bob", game="lanterns")
        await ann.type("play jade 4")
        for _input in range(25):
            await random.choice([ann, bob, bob]).type(anything(random))
        return [(how, replace(message, key="")) for how, message in ann.screen.calls]


@pytest.mark.parametrize("seed", range(8))
async def test_whatever_is_typed_the_group_receives_the_same_for_any_hand(
    redis_url, lanterns, monkeypatch, seed
):
    real_id = opening.new_table_id
    monkeypatch.setattr(opening, "new_table_id", lambda chat: real_id(chat)[0] + "0" * 10)
    others = [card for card in DECK if card != "jade 4"]
    deals = [["jade 4", *Random(f"{seed} {n}").sample(others, 13)] for n in range(2)]
    views = [await groups_view(redis_url, lanterns, seed, deal) for deal in deals]
    assert views[0] == views[1]


@pytest.mark.parametrize("before", [[], ["stop"], ["addbot", "begin", "resign"]])
async def test_a_command_that_yields_to_moves_works_while_there_are_none(network, before):
    ann = network.person("Ann")
    await ann.type("new lanterns", *before, "tables")
    assert ("No table is open" if before else "seats are free") in ann.screen.last
