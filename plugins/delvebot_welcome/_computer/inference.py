"""Reads the bidding: what sort of player each rival is, and so what they may have put in."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from delvebot_welcome._computer.styles import OWN, PRIOR, Style, likelihood, with_card
from delvebot_welcome._odds.estimate import Cards, Kit, full_kit
from delvebot_welcome._odds.survival import unseen_cards
from delvebot_welcome._rules.cards import Adventurer
from delvebot_welcome._rules.state import FAILURES_TO_BE_OUT, Bid, Result
from delvebot_welcome._rules.view import SeenBid, View

STYLES = tuple(PRIOR)


class Deal(NamedTuple):
    """One way that the hidden things may be. Piles have their top card last."""

    styles: Sequence[Style]
    known: Sequence[Cards]
    """What each seat has added."""
    dungeon: Cards
    deck: Cards
    luck: int
    """Settles every toss-up, so that all moves are tried against the same luck."""


class _Turn(NamedTuple):
    """One turn of the bidding, as far as this seat saw it."""

    seat: int
    kit: Kit
    card: int | None
    left: Kit | None
    """The kit afterwards, or None for a pass."""
    forced: bool = False


def deals(view: View, tries: int, count: int, random: Random) -> list[Deal]:
    """Deal `tries` times, and pick `count` of them by how well each explains the bidding."""
    seats = len(view.scores)
    me = view.turn
    playing = [seat for seat, score in enumerate(view.scores) if not score.out]
    turns = list(_turns(view.hero.adventurer, view.bids, playing, view.bidders, view.first_draw_in))
    drawn = [random.choices(STYLES, weights, k=tries) for weights in beliefs(view)]
    drawn[me] = [OWN] * tries
    unseen = list(map(int, unseen_cards(view)))
    found = []
    weights = []
    for styles in zip(*drawn, strict=True):
        deck = sorted(unseen, key=lambda _card: random.random())
        known: list[Cards] = [()] * seats
        dungeon: list[int] = []
        weight = 1.0
        for seat, kit, seen, left, forced in turns:
            card = (seen or deck.pop()) if left else 0
            if seat != me:
                unknown = len(dungeon) - len(known[seat])
                weight *= likelihood(styles[seat], kit, known[seat], unknown, card, left, forced)
            if left is kit:
                known[seat] = with_card(known[seat], card)
                dungeon.append(card)
        found.append((styles, known, tuple(dungeon), tuple(deck)))
        weights.append(weight)
    picked = [Deal(*found[index], random.getrandbits(30)) for index in _spread(weights, count)]
    random.shuffle(picked)
    return picked


def beliefs(view: View) -> list[tuple[float, ...]]:
    """For each seat, a weight for each of `STYLES`. Finished rounds have shown every card."""
    return _beliefs(view.results, len(view.scores), view.first_draw_in)


@lru_cache(maxsize=256)
def _beliefs(
    results: tuple[Result, ...], seats: int, first_draw_in: bool
) -> list[tuple[float, ...]]:
    if not results:
        return [tuple(PRIOR.values())] * seats
    earlier = results[:-1]
    last = results[-1]
    weights = list(_beliefs(earlier, seats, first_draw_in))
    deaths = [result.runner for result in earlier if not result.survived]
    playing = [seat for seat in range(seats) if deaths.count(seat) < FAILURES_TO_BE_OUT]
    known: list[Cards] = [()] * seats
    for turn in _turns(last.adventurer, last.bids, playing, [last.runner], first_draw_in):
        seat, kit, card, left, forced = turn
        unknown = sum(map(len, known)) - len(known[seat])
        weights[seat] = tuple(
            weight * likelihood(style, kit, known[seat], unknown, card or 0, left, forced)
            for style, weight in zip(STYLES, weights[seat], strict=True)
        )
        if card and left is kit:
            known[seat] = with_card(known[seat], card)
    return weights


def _turns(
    adventurer: Adventurer,
    bids: Iterable[Bid | SeenBid],
    playing: Sequence[int],
    still_in: Sequence[int],
    first_draw_in: bool,
) -> Iterator[_Turn]:
    """A round's turns. Passes are not recorded, but a seat that was skipped has passed."""
    kit = full_kit(adventurer)
    queue = list(playing)
    drew = set[int]()
    for bid in bids:
        place = queue.index(bid.seat)
        skipped = queue[:place]
        queue = queue[place + 1 :]
        if drew:
            yield from (_Turn(seat, kit, None, None) for seat in skipped)
        else:
            queue += skipped
        queue.append(bid.seat)
        left = kit.without[bid.tile] if bid.tile else kit
        forced = first_draw_in and bid.seat not in drew
        yield _Turn(bid.seat, kit, bid.monster and int(bid.monster), left, forced)
        kit = left
        drew.add(bid.seat)
    yield from (_Turn(seat, kit, None, None) for seat in queue if seat not in still_in)


def _spread(weights: Sequence[float], count: int) -> Iterator[int]:
    """Indexes at even steps through the weights, which is steadier than drawing them by lot."""
    step = sum(weights) / count
    taken = 0
    for index, reached in enumerate(accumulate(weights)):
        while (taken + 0.5) * step < reached:
            taken += 1
            yield index
