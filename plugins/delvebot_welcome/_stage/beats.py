"""A move as an animation. A run turns the dungeon over card by card."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from delvebot import Beat, lines
from delvebot_welcome._rules.cards import Tile
from delvebot_welcome._rules.facts import Drew, Fact, Passed, Ran
from delvebot_welcome._rules.hero import Hero
from delvebot_welcome._rules.state import Clash
from delvebot_welcome._rules.view import View
from delvebot_welcome._stage.table import Card, Layout, table
from delvebot_welcome._story import run, telling

_BID_SECONDS, _CLASH_SECONDS, _VERDICT_SECONDS = 0.6, 1.3, 1.8


def beats(before: View, facts: Sequence[Fact], after: View) -> list[Beat]:
    ran = next((fact for fact in facts if isinstance(fact, Ran)), None)
    told = lines(*(telling.tell(fact) for fact in facts if not isinstance(fact, Ran | Drew)))
    if ran:
        return list(_whole_run(before, facts, ran))
    if after.clashes[len(before.clashes) :]:
        cards = [Card(n, bid.monster) for n, bid in enumerate(after.bids) if bid.tile is None]
        return list(_clashes(after, before.hero, cards, after.clashes, len(before.clashes)))
    if after.held:
        return []  # Its owner has a choice to make, and need not wait.
    return [Beat(table(after), told, _BID_SECONDS)]


def _whole_run(before: View, facts: Sequence[Fact], ran: Ran) -> Iterator[Beat]:
    passed = {fact.seat for fact in facts if isinstance(fact, Passed)}
    bidders = tuple(seat for seat in before.bidders if seat not in passed)
    view = replace(before, turn=ran.result.runner, bidders=bidders)
    cards = [Card(n, None) for n, bid in enumerate(ran.result.bids) if bid.tile is None]
    hero = before.hero if before.facing else ran.entered
    last = Beat(table(view, Layout(hero, cards, None)), run.entrance(ran), _CLASH_SECONDS)
    if not before.facing:
        yield last
    for last in _clashes(view, hero, cards, ran.run.clashes, len(before.clashes)):
        yield last
    yield Beat(last.stage, run.consequence(ran), _VERDICT_SECONDS)


def _clashes(
    view: View, hero: Hero, cards: list[Card], clashes: Sequence[Clash], seen: int
) -> Iterator[Beat]:
    """All but the first `seen`. A polymorphed card's replacement takes its place."""
    left = len(cards)
    for number, clash in enumerate(clashes):
        shown = Card(cards[left - 1].number, clash.monster)
        layout = Layout(replace(hero, hp=clash.hp), cards[: left - 1], shown, clash.tile)
        if number >= seen:
            yield Beat(table(view, layout), run.tell_clashes([clash]), _CLASH_SECONDS)
        left -= clash.tile is not Tile.POLYMORPH
