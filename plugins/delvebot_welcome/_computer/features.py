"""What a network is shown of a two-player view. The trainer's `inputs.h` mirrors it."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from delvebot_welcome._odds.estimate import kit_of
from delvebot_welcome._odds.survival import unseen_cards
from delvebot_welcome._rules.cards import DECK, EQUIPMENT, Monster, Tile
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import SeenBid, View

Group: TypeAlias = tuple[int, int | None]
"""A number of inputs, and the one of them that is on, if any."""

INPUTS = 350
SCORE_PAIRS = 16

_KINDS = tuple(Monster)
_MARGINS = range(-7, 13)
_PLACINGS = 7
_MOST_UNKNOWN = 7


def active_inputs(view: View) -> list[int]:
    """The inputs that are 1. All others are 0."""
    active = []
    start = 0
    for size, which in _groups(view):
        if which is not None:
            active.append(start + which)
        start += size
    return active


def score_pair(view: View) -> int:
    """Both scores as four binary digits, the mover's first."""
    own = view.scores[view.turn]
    rival = view.scores[1 - view.turn]
    return 8 * own.successes + 4 * own.failures + 2 * rival.successes + rival.failures


def _groups(view: View) -> Iterator[Group]:
    kit = kit_of(view.hero.adventurer, view.hero.tiles)
    added = [card for card in view.face_down if card]
    discarded = [bid.monster for bid in view.bids if bid.monster and bid.tile]
    spare_hp = kit.hp - sum(kit.harm[card] for card in added)
    deadly = sum(kit.harm[card] >= spare_hp for card in unseen_cards(view))
    yield 3, (Phase.BID, Phase.PLACE, Phase.NAME).index(view.phase)
    yield SCORE_PAIRS, score_pair(view)
    yield _flag(view.first_draw_in)
    yield len(_KINDS), _KINDS.index(view.held) if view.held else None
    yield len(DECK) + 1, len(view.bids)
    yield _MOST_UNKNOWN + 1, view.face_down.count(None)
    yield len(DECK) + 1, deadly
    yield _margin(spare_hp)
    yield _margin(spare_hp - (kit.harm[view.held] if view.held else 0))
    yield from _pile(added)
    yield from _pile(discarded)
    yield from _bidding(view)


def _flag(on: bool) -> Group:
    return 1, 0 if on else None


def _margin(hp: int) -> Group:
    return len(_MARGINS), _MARGINS.index(min(max(hp, _MARGINS[0]), _MARGINS[-1]))


def _pile(cards: Sequence[Monster]) -> Iterator[Group]:
    for kind in Monster:
        for copy in range(DECK.count(kind)):
            yield _flag(cards.count(kind) > copy)


def _bidding(view: View) -> Iterator[Group]:
    """Every bid in order, the latest once more, and who took each tile."""
    equipment = EQUIPMENT[view.hero.adventurer]
    tokens = [_token(bid, equipment) for bid in view.bids]
    for place in range(len(DECK)):
        yield _PLACINGS + len(_KINDS), tokens[place] if place < len(tokens) else None
    yield _PLACINGS, _placing(view.bids[-1], equipment) if view.bids else None
    removers = {bid.tile: 1 if bid.seat == view.turn else 2 for bid in view.bids}
    for tile in equipment:
        yield 3, removers.get(tile, 0)


def _token(bid: SeenBid, equipment: Sequence[Tile]) -> int:
    if bid.monster and not bid.tile:
        return _PLACINGS + _KINDS.index(bid.monster)
    return _placing(bid, equipment)


def _placing(bid: SeenBid, equipment: Sequence[Tile]) -> int:
    return 1 + equipment.index(bid.tile) if bid.tile else 0
