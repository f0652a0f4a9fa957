"""The game's own board in the browser."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

from msgspec.structs import replace

from delvebot import Art, Shape, Stamp, WebBoard
from delvebot_welcome._art import adventurers, equipment, monsters, signs
from delvebot_welcome._rules.facts import Fact
from delvebot_welcome._rules.state import State
from delvebot_welcome._rules.view import SeenBid, View, view
from delvebot_welcome._web.data import Data, fact_data, view_data
from delvebot_welcome._web.outcomes import outcomes
from delvebot_welcome._web.words import WORDS


def _on_its_colour(portrait: Art, colour: str) -> Art:
    """The colour overhangs, to fill a frame of any shape."""
    return Art([Shape("M-150,-150L250,-150L250,250L-150,250Z", colour), Stamp(portrait)])


_ART = {
    **{f"monster-{kind.value}": _on_its_colour(*art) for kind, art in monsters.PORTRAITS.items()},
    **{who.id: _on_its_colour(*art) for who, art in adventurers.PORTRAITS.items()},
    **{tile.id: icon for tile, icon in equipment.ICONS.items()},
    "door": signs.DOOR,
    "heart": signs.HEART,
    "cross": signs.CROSS,
    "star": signs.STAR,
    "skull": signs.SKULL,
    "flag": signs.FLAG,
}


class WelcomeBoard(WebBoard[View, Fact]):
    """Sends ids and numbers, for `web/board.js` to draw."""

    files = files("delvebot_welcome") / "web"
    words = WORDS
    art = _ART

    def view(self, view: View) -> Data:
        return view_data(view)

    def fact(self, fact: Fact) -> Data:
        return fact_data(fact)

    def odds(self, view: View, moves: Sequence[str]) -> Mapping[str, Data]:
        return outcomes(view) if moves else {}

    def face_up(self, state: State) -> View:
        bids = tuple(SeenBid(bid.seat, bid.monster, bid.tile) for bid in state.bids)
        return replace(view(state, None), bids=bids, held=state.held)
