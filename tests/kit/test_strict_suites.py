"""The strict suites catch what the first ones pass, which stay as they were released."""

import json
from dataclasses import replace

import pytest

from delvebot import Chat, Computer, Event, Left, Undeliverable, hookimpl
from delvebot.testing._transport_stage import staged
from delvebot.testing.games import GameSuite, StrictGameSuite
from delvebot.testing.plugins import count_wins
from delvebot.testing.transports import StrictTransportSuite, TransportSuite
from tests.core.relay_game import Relay
from tests.docs.manual import DOCS, code, rows, section
from tests.kit.test_transport_suite import RICH, Memory, People


class Trusted(Memory):
    is_shut_out = False

    async def is_admin(self, chat, user_id):
        return self.has("makes everyone an admin")

    async def send(self, chat, message):
        if self.is_shut_out and not self.has("swallows failed sends"):
            raise Undeliverable
        return await super().send(chat, message)


class TrustedDriver(People):
    patience = 0.2

    async def shut_out(self):
        self.transport.is_shut_out = True

    async def leave(self, person):
        if not self.transport.has("reports no departure"):
            await self.transport.host.receive(Left("left", Chat("memory", "group"), person.id))


@pytest.mark.parametrize(
    ("fault", "check"),
    [
        ("makes everyone an admin", "test_a_newcomer_is_neither_an_admin_nor_banned"),
        ("swallows failed sends", "test_a_refused_message_is_reported"),
        ("reports no departure", "test_a_departure_is_reported"),
    ],
)
async def test_a_transport_that_cannot_be_trusted_is_caught(tmp_path, fault, check):
    assert not hasattr(TransportSuite, check)
    async with staged(TrustedDriver(Trusted(RICH)), tmp_path) as stage:
        await getattr(StrictTransportSuite(), check)(stage)
    async with staged(TrustedDriver(Trusted(RICH, fault)), tmp_path) as stage:
        with pytest.raises(AssertionError):
            await getattr(StrictTransportSuite(), check)(stage)


class Spies(Relay):
    """The state's last number is the spy's seat. Only the spy hears of each move."""

    seats = range(3, 4)

    def start(self, setup, chance):
        return replace(super().start(setup, chance), state=[0, 0, 0, chance.pick([0, 1, 2])])

    def awaited(self, state):
        return super().awaited(state[:3])

    def moves(self, state, seat):
        return ["1"] if seat in self.awaited(state) else []

    def apply(self, state, seat, move, chance):
        step = super().apply(state[:3], seat, "run", chance)
        return replace(step, state=[*step.state, state[3]], events=[Event((seat, move), state[3])])

    def winners(self, state):
        return super().winners(state[:3])

    def view(self, state, seat):
        return [*state[:3], seat == state[3]]


def suite_of(base):
    class Suite(base):
        game = "relay"

        class plugin:  # noqa: N801
            @staticmethod
            @hookimpl
            def delvebot_games():
                return [Spies()]

        def disguise(self, state, seat, random):
            return [*state[:3], (state[3] + 1) % 3] if seat is None else state

    return Suite()


def test_recipients_that_give_a_secret_away_are_caught():
    suite_of(GameSuite).test_secrets_are_kept()
    with pytest.raises(AssertionError, match="tells the group who they are"):
        suite_of(StrictGameSuite).test_secrets_are_kept()


def test_a_move_that_is_a_bare_number_is_caught():
    suite_of(GameSuite).test_moves_can_be_tapped_and_typed()
    with pytest.raises(AssertionError, match="taken for a choice's number"):
        suite_of(StrictGameSuite).test_no_move_is_a_bare_number()


def test_an_outside_computer_plays_by_a_described_view():
    def careful(view, moves, _random):
        if view["phase"] == "bid":
            return "pass" if 4 * len(view["bids"]) >= view["hp"] else "draw"
        return moves[0]

    assert count_wins(Computer("welcome", "careful", careful, described=True), ["random"], 40) > 20


@pytest.mark.parametrize(
    ("game", "heading"), [("welcome", "Welcome to the Dungeon"), ("super-fantasy", "Super Fantasy")]
)
def test_a_described_view_is_json_with_the_keys_in_the_manual(game, heading):
    listed = rows(section(DOCS / "computers.md", heading), "Key")
    views = []

    def noting(view, moves, random):
        views.append(json.loads(json.dumps(view)))
        return random.choice(moves)

    count_wins(Computer(game, "noting", noting, described=True), ["random"], 1)
    assert set(views[-1]) == {key for keys, _what in listed for key in code(keys)}
    for keys, what in listed:
        for member in (each for view in views for each in _listed(view[code(keys)[0]])):
            assert set(member) <= set(code(what))


def _listed(value):
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
