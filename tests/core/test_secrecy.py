"""Change only what Ann may not know, and all that she and the group get stays the same."""

import asyncio
from dataclasses import replace
from random import Random

import pytest

from delvebot._commands import opening
from delvebot._delivery import courier
from delvebot._model.formats import decode
from delvebot._store.errors import Outage
from delvebot._store.outbox import Outbox
from delvebot_welcome._rules.state import State
from tests.core.club import DECK, Stacked, begin_game, open_club

PROBES = [
    "me",
    "board",
    "rules",
    "export",
    "discard nothing",
    "drw",
    "nmae orc",
    "dragon card",
    "99",
]


@pytest.fixture(autouse=True)
def same_table_id(monkeypatch):
    real_id = opening.new_table_id
    monkeypatch.setattr(opening, "new_table_id", lambda chat: real_id(chat)[0] + "0" * 10)


async def watch(redis_url, seed, decks):
    """Play until the last deck's bidding ends. Give what Ann saw, and which cards she drew."""
    random = Random(seed)
    async with open_club(redis_url, random=Stacked(*decks)) as club:
        network = random.choice([club.rich, club.plain])
        names = ["Ann", "Bob", "Cyd"][: random.randint(2, 3)]
        game = f"welcome {random.choice(['warrior', 'mage'])} first={random.choice(['on', 'off'])}"
        people = await begin_game(
            network, *names, game=game, bots=["random"] * random.randint(0, 1)
        )
        ann, seen, drawn = people[0], [], set()
        rules = club.plugins.games["welcome"]
        state = decode((await club.table(ann)).state, State)
        while state.winner is None and len(state.results) < len(decks):
            last_round = len(state.results) == len(decks) - 1
            if last_round and state.run:
                break
            screens = (ann.screen, ann.in_private.screen)
            seen.append([[(how, replace(m, key="")) for how, m in s.calls] for s in screens])

            prober = random.choice(people)
            await random.choice([prober, prober.in_private]).type(random.choice(PROBES))
            if network.can.popup:
                seen.append(await ann.tap("me"))

            mover, moves = people[state.turn], rules.moves(state, state.turn)
            move = "draw" if "draw" in moves and random.random() < 0.8 else random.choice(moves)
            if last_round and move == "draw" and mover is ann:
                drawn.add(13 - len(state.deck))
            if network.can.buttons and random.random() < 0.7:
                answer = await mover.tap(move)
                seen.append(answer if mover is ann else None)
            else:
                await mover.type(move)
            state = decode((await club.table(ann)).state, State)
    return seen, drawn


@pytest.mark.parametrize("seed", range(20))
async def test_cards_that_a_seat_has_not_seen_change_nothing_it_receives(redis_url, seed):
    random = Random(seed)
    *earlier, deck = [random.sample(DECK.split(), 13) for _round in range(1 + seed % 2)]
    seen, drawn = await watch(redis_url, seed, [*earlier, deck])

    unseen = [card for place, card in enumerate(deck) if place not in drawn]
    random.shuffle(unseen)
    other = [card if place in drawn else unseen.pop() for place, card in enumerate(deck)]
    assert other != deck
    assert await watch(redis_url, seed, [*earlier, other]) == (seen, drawn)


async def test_the_comparison_notices_a_card_that_the_seat_did_see(redis_url):
    deck = DECK.split()
    assert await watch(redis_url, 2, [deck]) != await watch(redis_url, 2, [deck[::-1]])


@pytest.mark.parametrize("error", [Outage, ZeroDivisionError])
async def test_a_card_reaches_no_log_when_its_delivery_meets_trouble(
    club, monkeypatch, caplog, error
):
    async def renew(_outbox, _lease):
        renewed.set()
        raise error

    async def send(_chat, _message):
        await renewed.wait()
        return "sent"

    ann, _bob = await begin_game(club.plain, "Ann", "Bob")
    renewed = asyncio.Event()
    caplog.set_level("DEBUG", "delvebot")
    monkeypatch.setattr(courier, "LEASE_SECONDS", 0.01)
    monkeypatch.setattr(Outbox, "renew", renew)
    monkeypatch.setattr(club.plain, "send", send)
    await ann.type("draw")
    assert "renewal" in caplog.text
    assert "Dragon" not in caplog.text
