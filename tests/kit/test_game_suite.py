"""Our own games pass the conformance suite."""

import pytest
from msgspec.structs import replace

import delvebot_super_fantasy
import delvebot_welcome
from delvebot.testing.games import GameSuite


class TestWelcome(GameSuite):
    plugin = delvebot_welcome
    game = "welcome"
    games = 1
    positions = 10
    revealing = ("polymorph",)  # It turns up the deck's top card.

    def disguise(self, state, seat, random):
        """Shuffle the deck together with the cards that others have drawn."""
        if state.run:  # It holds a second copy of the dungeon, partly face up.
            return replace(state, deck=tuple(random.sample(state.deck, len(state.deck))))
        held = [state.held] if state.held and state.turn != seat else []
        unseen = [*state.deck, *held, *(bid.monster for bid in state.bids if bid.seat != seat)]
        random.shuffle(unseen)
        bids = tuple(b if b.seat == seat else replace(b, monster=unseen.pop()) for b in state.bids)
        held = unseen.pop() if held else state.held
        return replace(state, bids=bids, held=held, deck=tuple(unseen))


class TestSuperFantasy(GameSuite):
    plugin = delvebot_super_fantasy
    game = "super-fantasy"
    games = 1
    positions = 1


@pytest.mark.slow
class TestMoreOfWelcome(TestWelcome):
    games = 4
    positions = 20


@pytest.mark.slow
class TestMoreOfSuperFantasy(TestSuperFantasy):
    games = 2
