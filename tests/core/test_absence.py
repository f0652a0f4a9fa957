"""Whoever goes missing, at whatever point of a random game, the game ends."""

from copy import deepcopy
from random import Random

import pytest

from delvebot import Chat, Player
from delvebot._model.chats import Venue
from delvebot._model.table import Seat, Table
from delvebot._records.record import replay
from delvebot._setup.config import Config
from delvebot._setup.plugins import Plugins
from delvebot._tables import clock, playing, results, seating
from delvebot._tables.environment import Environment
from delvebot._tables.posting import Mail, post_changes
from delvebot._tables.session import TableSession
from delvebot._words.options import settle_options

PLUGINS = Plugins.installed()
CHAT = Chat("net", "g")
LONGEST_GAME = 2000


def begun(game, people, seed):
    environment = Environment(Config(_env_file=None), PLUGINS, {}, Random(seed))
    seats = [Seat(f"P{n}", Player("net", str(n)), CHAT) for n in range(people)]
    options = settle_options(PLUGINS.games[game].options, {})
    table = Table(
        "0" * 11,
        game,
        seats[0].player,
        Venue(CHAT, CHAT),
        [Venue(CHAT, CHAT)],
        options,
        seats=seats,
    )
    session = TableSession(environment, table, 0)
    playing.begin(session)
    return session


def step(session, silent=()):
    """A random move by whoever is due. If only silent people are, the clock's next stroke."""
    random = session.environment.random
    willing = [seat for seat in session.awaited_people if seat not in silent]
    seat = session.computer_due
    if seat is None and (session.table.paused or not willing):
        session.now = clock.wake_at(session)
        clock.tick(session)
        clock.remind(session)
        return
    seat = random.choice(willing) if seat is None else seat
    playing.move(session, seat, random.choice(session.game.moves(session.state, seat)))


def finish(session, trouble, seat):
    """On a copy. The last board is made too, since a seat may have changed hands."""
    session = TableSession(session.environment, deepcopy(session.table), 0)
    seats = session.table.seats
    silent = {"timeout": [seat], "all silent": range(len(seats))}.get(trouble, [])
    if not silent:
        getattr(seating, trouble)(session, seats[seat].player)
    for _step in range(LONGEST_GAME):
        if not session.table.is_open:
            del session.news[:-5]
            post_changes(session, Mail())
            return session
        step(session, silent)
    raise AssertionError(f"no end after {trouble} of seat {seat}")


@pytest.mark.parametrize(
    ("game", "people", "seed"),
    [
        *(("welcome", 2 + seed % 3, seed) for seed in range(3)),
        ("super-fantasy", 1, 0),
        *(pytest.param("welcome", 2 + n % 3, n, marks=pytest.mark.slow) for n in range(3, 12)),
        *(pytest.param("super-fantasy", n, n, marks=pytest.mark.slow) for n in (2, 3)),
    ],
)
def test_the_game_always_ends(game, people, seed):
    session = begun(game, people, seed)
    while session.table.is_open:
        finish(session, "all silent", 0)
        for seat in range(people):
            for trouble in ("leave", "kick", "timeout"):
                ended = finish(session, trouble, seat)
                assert ended.table.phase == "finished" or people == 1
            assert replay(results.record(ended), PLUGINS.games) == ended.state
        step(session)
