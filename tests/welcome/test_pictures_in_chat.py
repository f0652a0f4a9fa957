"""Which messages get the pictures. Here a picture's bytes list the kinds of its scenes."""

from dataclasses import replace
from random import Random

import pytest

from delvebot import Name, PictureRefused, RetryLater
from delvebot._words.fitting import width
from delvebot_welcome._game import Welcome
from delvebot_welcome._pictures import scenes
from tests.core.club import begin_game, open_club
from tests.core.network import words
from tests.welcome.room import MATRIX, NAMES, TELEGRAM, typed_moves


@pytest.fixture(autouse=True)
def _listed_scenes(monkeypatch):
    def draw(_game, scene, _say):
        return " ".join(each.__struct_config__.tag for each in scenes.decode(scene)).encode()

    monkeypatch.setattr(Welcome, "draw", draw)


@pytest.fixture
async def club(redis_url):
    async with open_club(redis_url) as club:
        club.rich.can = TELEGRAM
        club.plain.can = MATRIX
        yield club


def pictures(person):
    return [m.picture.decode() for m in person.screen.messages.values() if m.picture]


async def fill_the_dungeon(ann, bob):
    """Twelve moves, which pay for a message. Then it is Ann's turn again."""
    for tile in ("vorpal-sword", "torch", "dragon-spear"):
        await ann.type("draw", f"discard {tile}")
        await bob.type("draw", "add")


async def play_two_empty_runs(ann, bob):
    """Bob survives, then Ann, who is to choose. One more run ends the game."""
    await ann.type("pass")
    await bob.type("choose mage", "pass")


async def play_a_short_game(ann, bob):
    await play_two_empty_runs(ann, bob)
    await ann.type("choose mage", "pass")


async def test_the_old_board_is_edited_into_the_runs_picture_with_its_words(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await fill_the_dungeon(ann, bob)
    await ann.type("pass")
    (edit, story), (send, board) = ann.screen.calls[-2:]
    assert (edit, story.picture, story.buttons) == ("edit", b"run", [])
    assert "Bob enters the dungeon!" in words(story)
    assert (send, board.picture) == ("send", None)


async def test_where_an_edit_adds_no_picture_the_old_board_is_replaced(club):
    club.rich.can = replace(TELEGRAM, edits_add_pictures=False)
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await fill_the_dungeon(ann, bob)
    await ann.type("pass")
    assert [how for how, _message in ann.screen.calls[-2:]] == ["send", "send"]
    assert [m.picture for m in ann.screen.messages.values()] == [b"run", None]


async def test_runs_that_wait_on_the_board_share_a_picture_even_after_a_restart(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await play_two_empty_runs(ann, bob)
    assert ann.screen.last.count("enters the dungeon") == 2
    assert pictures(ann) == []
    await club.start()
    await ann.type("choose warrior")
    await fill_the_dungeon(ann, bob)
    assert pictures(ann) == ["run run"]


async def test_the_last_board_has_the_picture_of_its_runs_and_the_result(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await play_a_short_game(ann, bob)
    assert pictures(ann) == ["run run run result"]
    assert "🏆 Bob wins!" in ann.screen.last
    await ann.type("again")
    assert pictures(ann) == ["run run run result"]


@pytest.mark.parametrize("caption", [1024, 400])
@pytest.mark.parametrize(("people", "computers"), [(2, 0), (1, 3)])
async def test_pictures_add_no_message_and_cost_no_run_its_words(
    redis_url, people, computers, caption
):
    async def play(can):
        async with open_club(redis_url, random=Random(1)) as club:
            club.rich.can = can
            players = await begin_game(club.rich, *NAMES[:people], bots=["normal"] * computers)
            async for _view in typed_moves(club, players, 1):
                pass
            return players[0].screen

    plain = await play(replace(TELEGRAM, caption=0))
    pictured = await play(replace(TELEGRAM, caption=caption))
    assert len(pictured.calls) == len(plain.calls)
    assert pictured.texts[:-1] == plain.texts[:-1]
    assert pictured.last.partition("🏆")[0] == plain.last.partition("🏆")[0]


async def test_a_last_board_is_shortened_to_fit_a_caption_and_else_goes_without_its_picture(club):
    async def ending(group, caption):
        club.rich.can = replace(TELEGRAM, caption=caption)
        ann, bob = await begin_game(club.rich, "Ann", "Bob", group=group)
        await ann.type("pass")
        await bob.type("choose warrior", "draw", "add")
        await ann.type("pass")
        await bob.type("name dragon")
        return ann.screen.board

    whole = words(await ending("roomy", 1024))
    assert "Bob: Dragon" in whole
    shortened = await ending("tight", width(whole) - 1)
    assert shortened.picture
    assert "Bob: 9" in words(shortened)
    bare = await ending("too tight", 100)
    assert (bare.picture, words(bare)) == (None, whole)


@pytest.mark.parametrize("network", ["rich", "plain"])
async def test_a_picture_that_cannot_be_drawn_costs_no_words(club, monkeypatch, network):
    monkeypatch.setattr(Welcome, "draw", lambda *_arguments: 1 / 0)
    ann, bob = await begin_game(getattr(club, network), "Ann", "Bob")
    await fill_the_dungeon(ann, bob)
    await ann.type("pass")
    assert pictures(ann) == []
    assert "".join(ann.screen.texts).count("Bob enters the dungeon!") == 1
    assert "choose the next adventurer" in ann.screen.last


async def test_a_chat_that_refuses_pictures_gets_the_words(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await fill_the_dungeon(ann, bob)
    club.rich.faults[ann.chat].append(PictureRefused())
    await ann.type("pass")
    assert pictures(ann) == []
    assert "Bob enters the dungeon!" in ann.screen.texts[-2]


async def test_a_picture_that_is_queued_at_a_restart_is_drawn_with_its_names(club, monkeypatch):
    monkeypatch.setattr(Welcome, "draw", lambda _game, _scene, say: say(Name(1)).encode())
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await fill_the_dungeon(ann, bob)
    club.rich.faults[ann.chat].append(RetryLater(60))
    await ann.type("pass")
    assert pictures(ann) == []
    await club.start()
    await club.wait(61)
    assert pictures(ann) == ["Bob"]


async def test_where_captions_are_hidden_a_picture_comes_before_its_words(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    await play_a_short_game(ann, bob)
    assert pictures(ann) == ["run", "run", "run result"]
    assert ann.screen.texts[-2] == ""
    assert "🏆" in ann.screen.last


async def test_a_room_that_chose_captions_gets_no_more_messages_for_its_pictures(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    await ann.type("settings pictures=captions")
    await play_a_short_game(ann, bob)
    assert pictures(ann) == ["run", "run", "run result"]
    assert all(ann.screen.texts)


async def test_where_messages_are_rationed_only_the_result_has_a_picture(club):
    club.plain.can = replace(MATRIX, rationed=True)
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    await play_a_short_game(ann, bob)
    assert pictures(ann) == ["run result"]


@pytest.mark.parametrize(("network", "in_private"), [("rich", ["result"]), ("plain", [])])
async def test_a_private_board_gets_the_result_if_that_costs_no_message(club, network, in_private):
    ann, bob = await begin_game(getattr(club, network), "Ann", "Bob")
    await ann.in_private.type("board")
    await play_a_short_game(ann.in_private, bob)
    assert "🏆" in ann.in_private.screen.last
    assert pictures(ann.in_private) == in_private
