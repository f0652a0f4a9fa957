"""Where clients hide captions, a board is text, and its picture comes now and then."""

from dataclasses import replace

import pytest

from tests.core.club import begin_game
from tests.core.network import words


@pytest.fixture
def network(club):
    club.plain.can = replace(club.plain.can, caption=4000, captions=False)
    return club.plain


def kinds(person, since=0):
    calls = person.screen.calls[since:]
    return "".join(
        "P" if m.picture and not m.spans else "C" if m.picture else "t" for _h, m in calls
    )


async def test_a_new_picture_comes_before_its_board_at_most_every_fourth_position(network):
    ann, bob, cat = await begin_game(network, "Ann", "Bob", "Cat", game="relay")
    for person in (ann, bob, cat) * 2:
        await person.type("run")
    assert kinds(ann, since=3) == "Pt" + "tttPt" + "tt"
    assert "track" not in words(ann.screen.board)


async def test_a_picture_that_has_not_changed_comes_only_when_the_board_is_asked_for(network):
    (ann,) = await begin_game(network, "Ann", game="relay")
    await ann.type(*["wave"] * 5)
    assert kinds(ann, since=1) == "Ptttttt"
    await ann.type("board")
    assert kinds(ann)[-2:] == "Pt"


async def test_a_room_can_choose_captions_and_no_other_room_follows(network):
    (ann,) = await begin_game(network, "Ann", game="relay")
    (bob,) = await begin_game(network, "Bob", game="relay", group="other")
    await ann.type("settings pictures=captions", "run")
    await bob.type("run")
    assert (kinds(ann)[-1], kinds(bob)[-1]) == ("C", "t")


async def test_an_onlooker_cannot_choose_and_a_chat_with_edits_has_no_such_setting(club, network):
    await begin_game(network, "Ann", game="relay")
    await (bob := network.person("Bob")).type("settings pictures=captions")
    assert "Only an admin, or a player" in bob.screen.last
    await (cat := club.rich.person("Cat")).type("settings")
    assert "Pictures" not in cat.screen.last


async def test_choosing_a_square_always_has_its_picture(fantasy_club, monkeypatch):
    monkeypatch.setattr(type(fantasy_club.plugins.games["super-fantasy"]), "draw", lambda *_: b"P")
    network = fantasy_club.plain
    network.can = replace(network.can, caption=4000, captions=False)
    (ann,) = await begin_game(network, "Ann", game="super-fantasy")
    await ann.type("1", "move 3")
    assert "marked square" in ann.screen.last
    assert kinds(ann, since=1) == "t" + "Pt" + "Pt"
