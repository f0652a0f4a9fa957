"""People who play a whole game in a group, on a network in memory."""

from dataclasses import replace
from random import Random

from delvebot._model.formats import decode
from delvebot_welcome._computer.simple import normal
from tests.core.network import PLAIN, RICH
from tests.welcome.table import GAME

MATRIX = replace(PLAIN, caption=4000, captions=False, files=True)
TELEGRAM = replace(RICH, edits_add_pictures=True)
NAMES = ["Ann", "Bob", "Cat", "Dan"]


async def typed_moves(club, people, seed):
    """Everyone types `normal`'s moves into the group. Gives the mover's view before each."""
    random = Random(seed)
    while (table := await club.table(people[0])).is_open:
        state = decode(table.state, GAME.state_type)
        view = GAME.view(state, state.turn)
        yield view
        await people[state.turn].type(normal(view, GAME.moves(state, state.turn), random))
