"""A view as JSON values, for other people's computers. docs/computers.md lists the keys."""

from delvebot_welcome._rules.cards import EQUIPMENT, Piece
from delvebot_welcome._rules.view import View


def describe(view: View) -> dict[str, object]:
    hero = view.hero
    return {
        "phase": view.phase.name.lower(),
        "turn": view.turn,
        "successes": [score.successes for score in view.scores],
        "failures": [score.failures for score in view.scores],
        "bidders": list(view.bidders),
        "deck": view.deck,
        "adventurer": hero.adventurer.id,
        "hp": hero.hp,
        "equipment": [tile.id for tile in EQUIPMENT[hero.adventurer] if tile in hero.tiles],
        "bids": [
            {"seat": bid.seat, "monster": _id(bid.monster), "discarded": _id(bid.tile)}
            for bid in view.bids
        ],
        "held": _id(view.held),
        "facing": _id(view.facing),
    }


def _id(piece: Piece | None) -> str | None:
    return None if piece is None else piece.id
