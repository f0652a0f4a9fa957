"""Hints and late arrivals, through the real core."""

from random import Random

import pytest

import delvebot_super_fantasy
from delvebot_super_fantasy._screens import first
from tests.core.club import begin_game, open_club
from tests.core.network import words


@pytest.fixture
async def club(redis_url):
    plugins = {"fantasy": delvebot_super_fantasy}
    async with open_club(redis_url, plugins=plugins, random=Random(0)) as club:
        yield club


def buttons_by_name(board):
    """A row that begins with a page is read from its beginning."""
    return {
        f"{row[0].label} {button.label}"
        if row[0].move.startswith("page ")
        else button.label: button
        for row in board.buttons
        for button in row
    }


def plans_on(board):
    return [button for row in board.buttons for button in row if " + " in button.move]


async def moves_made(club, person):
    return len((await club.table(person)).moves)


async def test_each_hint_names_a_button_on_the_board_which_plays_it(club, monkeypatch):
    monkeypatch.setattr(first, "_MOST_ROWS", 1)  # Or nearly every hint is on the first page.
    [ann] = await begin_game(club.rich, "Ann", game="super")
    pages = set()
    for made in range(12):
        club.skipped += 60
        named = (await ann.tap("hint")).text.splitlines()[0].removeprefix("💡 ")
        pages.add((await club.table(ann)).page_of(ann.chat))
        await ann.tap(buttons_by_name(ann.screen.board)[named])
        assert await moves_made(club, ann) == made + 1
    assert len(pages) > 1


async def test_a_hint_turns_the_board_back_from_a_page_without_its_button(club):
    [ann] = await begin_game(club.rich, "Ann", game="super")
    await ann.type("hero wizard")
    await ann.tap("More")
    await ann.type("me")
    named = (await ann.tap("hint")).text.splitlines()[0].removeprefix("💡 ")
    assert named in buttons_by_name(ann.screen.board)


async def test_a_typed_hint_comes_with_a_button_that_plays_it_only_once(club):
    [ann] = await begin_game(club.rich, "Ann", game="super")
    await ann.type("hero wizard", "hint")
    before = await moves_made(club, ann)
    play = ann.in_private.screen.button("▶")
    await ann.in_private.tap(play)
    assert (await club.table(ann)).moves[before][1] == play.move
    assert "earlier board" in (await ann.in_private.tap(play)).text
    assert await moves_made(club, ann) == before + 1


async def test_without_buttons_a_hint_gives_the_command_that_plays_it(club):
    [ann] = await begin_game(club.plain, "Ann", game="super")
    for made in range(8):
        await ann.type("hint")
        named, command = ann.in_private.screen.last.splitlines()[0].rsplit(" · ", 1)
        assert len(named) > len("💡 ")
        await ann.in_private.say(command)
        assert await moves_made(club, ann) == made + 1


@pytest.mark.parametrize("kind", ["rich", "plain"])
async def test_a_friend_takes_over_a_computers_hero_and_plays_its_next_turn(club, kind):
    network = getattr(club, kind)
    [ann] = await begin_game(network, "Ann", game="super", bots=["normal"])
    await ann.type("hero wizard", "end")
    bob = network.person("Bob")
    await bob.type("join")
    assert "Bob takes over: " in words(bob.screen.board)
    seat = (await club.table(ann)).seats[1]
    assert (seat.player.id, seat.level, seat.joined_late) == ("bob", "", True)

    await club.start()
    before = await moves_made(club, ann)
    await ann.type("end")
    await bob.type("end")
    assert (await club.table(ann)).moves[before:] == [(0, "end"), (1, "end")]
    await network.person("Cat").type("join")
    assert "has begun already" in bob.screen.last


async def test_a_person_among_computers_never_has_to_take_the_turn(club):
    [ann] = await begin_game(club.rich, "Ann", game="super", bots=["normal"])
    await ann.type("hero wizard")
    for _round in range(2):
        await ann.tap("End turn")
    own = [move for seat, move in (await club.table(ann)).moves if seat == 0]
    assert own == ["hero wizard", *["turn wizard", "end"] * 2, "turn wizard"]


async def test_of_two_people_with_a_computer_the_second_need_not_and_the_first_can_undo(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="super", bots=["normal"])
    await ann.type("hero wizard")
    await bob.type("hero cook")
    await ann.tap("Ann: take the turn")
    await ann.tap("End turn")
    assert "▶ 🍲 Cook (Bob)" in words(ann.screen.board)
    await ann.tap("Undo")
    assert "▶ 🧙 Wizard (Ann)" in words(ann.screen.board)


async def test_one_tap_walks_and_acts_and_another_players_private_board_lacks_it(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="super")
    await ann.type("hero wizard")
    await bob.type("hero cook")
    await ann.type("turn")
    await bob.in_private.type("board")
    assert not plans_on(bob.in_private.screen.board)
    sure = plans_on(ann.screen.board)[-1]
    await ann.tap(sure)
    assert [move for _seat, move in (await club.table(ann)).moves[3:]] == sure.move.split(" + ")


async def test_with_several_computers_the_friend_picks_a_hero(club):
    [ann] = await begin_game(club.rich, "Ann", game="super", bots=["normal", "easy"])
    await ann.type("hero wizard")
    bob, cat = club.rich.person("Bob"), club.rich.person("Cat")
    await bob.type("join")
    *_, question = bob.screen.messages.values()
    [_first], [second] = question.buttons
    await bob.tap(second)
    assert f"Bob takes over: {second.label}." in words(bob.screen.board)
    await cat.tap(second)
    assert [seat.name for seat in (await club.table(ann)).seats] == ["Ann", "Normal", "Bob"]
