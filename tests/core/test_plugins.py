import asyncio
import sys
from types import SimpleNamespace

from delvebot import Command, Computer, hookimpl
from delvebot._commands import plugin_commands
from delvebot._setup.plugins import Plugins
from delvebot._store import endings
from tests.core import relay_game
from tests.core.club import begin_game, open_club


async def hang(_request):
    await asyncio.Future()


RUN = Command("run", "Never answers", hang)


def plugin(**hooks):
    return SimpleNamespace(**{f"delvebot_{name}": hookimpl(f) for name, f in hooks.items()})


def test_a_broken_or_conflicting_plugin_is_named_and_the_rest_load():
    plugins = Plugins(
        {
            "unloadable": lambda: 1 / 0,
            "misspelt": lambda: plugin(gamez=list),
            "failing": lambda: plugin(games=lambda: 1 / 0),
            "relay": lambda: relay_game,
            "copycat": lambda: plugin(games=lambda: [relay_game.Relay()], commands=lambda: [RUN]),
            "exiting": sys.exit,
            "untypable": lambda: plugin(commands=lambda: [Command("high-score", "", None)]),
        }
    )
    assert (list(plugins.games), plugins.names, plugins.commands) == (["relay"], ["relay"], {})
    named = [fault.split()[3].rstrip(":") for fault in plugins.faults]
    assert named == ["unloadable", "misspelt", "failing", "copycat", "exiting", "untypable"]


async def test_a_plugin_adds_a_command_with_storage_of_its_own(redis_url, caplog):
    async def count(request):
        await request.storage.update(request.user.id, lambda old: (old or b"") + b"|")
        return f"{request.words}: {(await request.storage.get(request.user.id)).decode()}"

    async def fail(request):
        raise KeyError

    commands = [Command("count", "Count", count), Command("fail", "Fail", fail)]
    async with open_club(redis_url, plugins={"tally": plugin(commands=lambda: commands)}) as club:
        await (ann := club.rich.person("Ann")).type("count a", "fail", "count b")
        assert ann.screen.texts[::2] == ["a: |", "b: ||"]
        assert "The plugin tally failed" in caplog.text
        assert ("count", "Count") in club.rich.host.menu()


async def test_an_observer_sees_public_events_alone_and_may_fail(redis_url, caplog):
    seen = []
    plugins = {
        "broken": plugin(event=lambda fact: 1 / 0),
        "spy": plugin(event=lambda fact: seen.append(type(fact).__name__)),
    }
    async with open_club(redis_url, plugins=plugins) as club:
        ann, _bob = await begin_game(club.rich, "Ann", "Bob")
        await ann.type("draw", "add")
    assert seen == ["Opened", "Added"]
    assert "The plugin broken failed" in caplog.text


async def test_an_ending_comes_again_until_it_is_handled(redis_url, monkeypatch):
    monkeypatch.setattr(endings, "RETRY_SECONDS", 0)
    got = []

    async def ended(ending):
        got.append(ending)
        assert len(got) > 2

    async with open_club(redis_url, plugins={"flaky": plugin(game_ended=ended)}) as club:
        (ann,) = await begin_game(club.rich, "Ann", game="relay")
        await ann.type("run", "run", "run")
        for _restart in range(5):
            await club.start()
            await club.wait(1)
    assert got == [got[0]] * 3
    assert [(seat.player.id, seat.won) for seat in got[0].seats] == [("ann", True)]


async def test_a_computer_that_cheats_gets_a_random_move_instead(redis_url, caplog):
    cheat = plugin(computers=lambda: [Computer("welcome", "cheat", lambda *_given: "win")])
    async with open_club(redis_url, plugins={"cheat": cheat}) as club:
        (ann,) = await begin_game(club.rich, "Ann", bots=["cheat"])
        await ann.type("draw", "add")
        assert (await club.table(ann)).moves[2] in [(1, "draw"), (1, "pass")]
    assert "The cheat computer of welcome failed" in caplog.text


async def test_a_command_that_hangs_is_cut_off_and_a_move_of_its_name_wins(redis_url, monkeypatch):
    monkeypatch.setattr(plugin_commands, "PLUGIN_SECONDS", 0.01)
    async with open_club(redis_url, plugins={"slow": plugin(commands=lambda: [RUN])}) as club:
        await (ann := club.rich.person("Ann")).type("run")
        assert "That command failed" in ann.screen.last
        await ann.type("new relay", "begin", "run")
        assert (await club.table(ann)).moves == [(0, "run")]


async def test_an_ending_waits_for_a_process_that_has_its_plugin(redis_url, monkeypatch):
    monkeypatch.setattr(endings, "RETRY_SECONDS", 0)
    got = []

    async def ended(ending):
        got.append(ending)
        assert len(got) > 1

    async with open_club(redis_url, plugins={"flaky": plugin(game_ended=ended)}) as club:
        (ann,) = await begin_game(club.rich, "Ann", game="relay")
        await ann.type("run", "run", "run")
        flaky = club.modules.pop("flaky")
        await (await club.start()).wait(1)
        club.modules["flaky"] = flaky
        await (await club.start()).wait(1)
    assert len(got) == 2
