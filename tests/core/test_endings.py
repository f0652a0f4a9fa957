"""What a game's end shows and offers."""

from random import Random
from types import SimpleNamespace

import pytest

import delvebot_ratings
import delvebot_super_fantasy
from delvebot import hookimpl
from delvebot._model.formats import decode
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._rules.state import State
from tests.core.club import agree, begin_game, open_club
from tests.core.network import words
from tests.core.relay_game import Relay
from tests.ratings.books import deliver, ending, seat
from tests.stored.playing import play


@pytest.fixture
async def mission_club(redis_url, monkeypatch):
    monkeypatch.setattr(SuperFantasy, "draw", lambda *_arguments: b"PNG")
    plugins = {"fantasy": delvebot_super_fantasy, "ratings": delvebot_ratings}
    async with open_club(redis_url, plugins=plugins, random=Random(0)) as club:
        yield club


async def test_a_won_mission_shows_deeds_the_best_roll_and_its_clear_and_leads_on(mission_club):
    club = mission_club
    (ann,) = await begin_game(club.rich, "Ann", game="super-fantasy heroic")
    await play(club, ann, level="normal")
    last = words(ann.screen.board)
    assert "🏆" in last
    assert all(part in last for part in ("Ann 💥", "Best roll", "first clear"))

    await ann.tap("Next mission")
    table = await club.table(ann)
    assert (table.phase, table.options["mission"]) == ("playing", "drains")
    assert table.options["difficulty"] == "heroic"


@pytest.mark.parametrize(("old", "remark"), [(99, "down from 99"), (1, None)])
async def test_only_a_better_clear_is_called_a_new_best(mission_club, old, remark):
    club = mission_club
    (ann,) = await begin_game(club.rich, "Ann", game="super-fantasy")
    summary = {"mission": "pantry", "difficulty": "normal", "rounds": old}
    await deliver(club, ending(seat("Ann", won=True), game="super-fantasy", **summary))
    await play(club, ann, level="normal")
    assert "🏆" in ann.screen.last
    assert remark in ann.screen.last if remark else "🥇" not in ann.screen.last


async def test_a_chat_gets_tips_in_whichever_mission_it_plays_first(mission_club):
    club = mission_club
    (ann,) = await begin_game(club.plain, "Ann", game="super-fantasy drains")
    await ann.say("1")
    assert "💡 You have 6 dice" in ann.screen.last
    await play(club, ann, level="normal")
    await ann.type("again")
    assert not decode((await club.table(ann)).state, State).content.mission.teaches


async def test_the_mission_menu_gives_story_length_and_difficulty(mission_club):
    await (ann := mission_club.rich.person("Ann")).type("new super-fantasy")
    await ann.tap("Mission")
    assert "Down the Drains\nThe snouts have plumbed" in ann.screen.last
    assert "⏳ 12–15 rounds · 🌶🌶 Tricky" in ann.screen.last


async def test_with_a_fixed_order_nobody_has_to_take_the_turn(mission_club):
    club = mission_club
    ann, bob = await begin_game(club.plain, "Ann", "Bob", game="super-fantasy order=fixed")
    await ann.type("hero wizard")
    await bob.type("hero knight")
    for person, hero in [(ann, "Wizard (Ann)"), (bob, "Knight (Bob)"), (ann, "Wizard (Ann)")]:
        assert hero in words(ann.screen.board)
        await person.type("end")
    assert (await club.table(ann)).state_format == 2


async def test_the_record_button_gives_the_whole_story_with_its_secrets(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bób")
    await ann.type("draw", "add")
    await agree("stop", ann, bob)
    await ann.tap("Record")
    file = ann.screen.calls[-1][1].file
    story = file.data.decode("utf-8-sig").splitlines()
    assert (file.name[-4:], story[:2]) == (".txt", ["Welcome to the Dungeon", "Ann, Bób"])
    assert "🔒 Ann: You drew 🐉 Dragon, strength 9." in story
    assert story[-1] == "Ann added a monster."
    await ann.tap("JSON")
    assert ann.screen.calls[-1][1].file.name.endswith(".json")


async def test_a_game_ends_though_its_ending_and_a_remark_fail(redis_url, monkeypatch, caplog):
    async def delvebot_remark():
        raise KeyError

    monkeypatch.setattr(Relay, "ending", lambda *_arguments: 1 / 0, raising=False)
    plugins = {"rude": SimpleNamespace(delvebot_remark=hookimpl(delvebot_remark))}
    async with open_club(redis_url, plugins=plugins) as club:
        (ann,) = await begin_game(club.plain, "Ann", game="relay")
        await ann.type("run", "run", "run")
        assert "🏆 Ann wins!\n\nLaps [3]" in ann.screen.last
    assert "failed to make its ending" in caplog.text
    assert "rude failed in delvebot_remark" in caplog.text
