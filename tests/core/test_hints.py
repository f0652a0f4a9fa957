from types import SimpleNamespace

import pytest

from delvebot import Computer, Undeliverable, hookimpl
from tests.core.club import agree, begin_game, open_club
from tests.core.network import words


def choose(_view, moves, random):
    return random.choice([move for move in moves if move in ("run", "gamble")])


COACH = Computer("relay", "hard", choose, lambda view, move: f"At {view}, {move} is best.")


@pytest.fixture
async def club(redis_url):
    plugin = SimpleNamespace(delvebot_computers=hookimpl(lambda: [COACH]))
    async with open_club(redis_url, plugins={"coach": plugin}) as club:
        yield club


async def test_a_hint_is_for_its_asker_alone_and_the_same_each_time(club, network):
    ann, _bob = await begin_game(network, "Ann", "Bob", game="relay")
    before, calls = await club.table(ann), len(ann.screen.calls)
    if network.can.popup:
        hints = [(await ann.tap("Hint")).text for _tap in range(6)]
    else:
        await ann.type(*["hint"] * 6)
        hints = ann.in_private.screen.texts
    assert len(hints) == 6
    run = "Run" if network.can.popup else "Run · !run"
    assert set(hints) in [
        {f"💡 {run}\nAt [0, 0], run is best."},
        {f"💡 {network.can.prefix}gamble\nAt [0, 0], gamble is best."},
    ]
    assert (await club.table(ann), len(ann.screen.calls)) == (before, calls)


async def test_a_hint_that_cannot_be_delivered_stays_out_of_the_group(network):
    ann, _bob = await begin_game(network, "Ann", "Bob", game="relay")
    network.faults[ann.in_private.chat].append(Undeliverable())
    await ann.type("hint")
    assert "hint" in ann.screen.last
    assert "is best" not in "".join(ann.screen.texts)


async def test_only_an_awaited_player_gets_a_hint_and_a_table_can_turn_them_off(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="relay")
    hint = ann.screen.button("hint")
    assert "no seat" in (await club.rich.person("Eve").tap(hint)).text
    await bob.type("run")
    assert "turn of Ann" in (await bob.tap(hint)).text
    await agree("settings hints=off", ann, bob)
    assert "without hints" in (await ann.tap(hint)).text
    assert "Hints: off" in words(ann.screen.board)
    assert not any(button.move == "hint" for row in ann.screen.board.buttons for button in row)
