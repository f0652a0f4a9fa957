"""Imagines the rest of a round, and says what its end is worth."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from delvebot_welcome._computer.inference import Deal
from delvebot_welcome._computer.styles import placings, with_card
from delvebot_welcome._odds.estimate import Kit, guess, likely_name, survives
from delvebot_welcome._rules.state import Score, winner_by


def play_on(
    deal: Deal,
    kit: Kit,
    queue: Sequence[int],
    bound: Sequence[int] = (),
    *,
    drawing: bool = False,
) -> tuple[int, bool]:
    """Who runs, and whether they survive.

    `queue` has the bidders, the next one first, who with `drawing` does not pass now.
    The seats in `bound` must add their next card.
    """
    styles = deal.styles
    luck = deal.luck
    known = list(deal.known)
    dungeon = list(deal.dungeon)
    deck = list(deal.deck)
    queue = list(queue)
    while len(queue) > 1:
        seat = queue.pop(0)
        (temper, nerve) = styles[seat]
        own = known[seat]
        unknown = len(dungeon) - len(own)
        toss = luck >> len(deck)
        if not deck or not (
            drawing or (toss & 256 if nerve is None else guess(kit, own, unknown + 1) >= nerve)
        ):
            continue
        drawing = False
        queue.append(seat)
        card = deck.pop()
        usual = (kit,) if seat in bound and not own else placings(temper, kit, own, unknown, card)
        left = usual[toss % len(usual)]
        if left is kit:
            known[seat] = with_card(own, card)
            dungeon.append(card)
        kit = left
    own = known[queue[0]]
    named = likely_name(kit, own, len(dungeon) - len(own)) if kit.blade else 0
    return queue[0], survives(kit, dungeon, named, deck[-1] if deck else 0)


def stakes(scores: tuple[Score, ...], seat: int) -> dict[tuple[int, bool], float]:
    """The seat's chance of winning the game after each way that this round can end."""
    return {
        (runner, survived): _prospects(_after(scores, runner, survived), seat)
        for runner, score in enumerate(scores)
        if not score.out
        for survived in (True, False)
    }


@lru_cache(maxsize=8192)
def _prospects(scores: tuple[Score, ...], seat: int) -> float:
    """As if anyone were as likely to run as anyone else, and to live as to die."""
    if (winner := winner_by(scores)) is not None:
        return float(winner == seat)
    return 0.0 if scores[seat].out else fmean(stakes(scores, seat).values())


def _after(scores: tuple[Score, ...], runner: int, survived: bool) -> tuple[Score, ...]:
    successes, failures = scores[runner]
    score = Score(successes + survived, failures + (not survived))
    return (*scores[:runner], score, *scores[runner + 1 :])
