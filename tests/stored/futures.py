"""How a stored table went on under the code that stored it, to compare with how it goes on now."""

from random import Random

from delvebot._records.chance import RecordedChance, RecordingChance
from tests.stored.samples import spelled_out


def imagine(game, state):
    """Random moves to the game's end, with their luck and the state that they lead to."""
    random = Random(0)
    future = {"moves": [], "chance": []}
    chance = RecordingChance(random, future["chance"])
    while awaited := game.awaited(state):
        move = random.choice(game.moves(state, awaited[0]))
        future["moves"].append([awaited[0], move])
        state = game.apply(state, awaited[0], move, chance).state
    return future | {"end": spelled_out(state)}


def follow(game, state, future):
    """The state that today's rules make of the same moves and luck."""
    chance = RecordedChance(future["chance"])
    for seat, move in future["moves"]:
        assert move in game.moves(state, seat)
        state = game.apply(state, seat, move, chance).state
    return spelled_out(state)
