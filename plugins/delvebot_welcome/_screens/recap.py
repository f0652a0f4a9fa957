"""A finished game's secrets: who put what in, and the boldest bluff."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from delvebot import Name, Text, bold, join, lines, paragraphs
from delvebot_welcome._odds.survival import chance
from delvebot_welcome._rules.cards import DECK, EQUIPMENT, Monster
from delvebot_welcome._rules.hero import Hero, beaten_by, equip
from delvebot_welcome._rules.state import Bid, Result
from delvebot_welcome._rules.view import View
from delvebot_welcome._words import MONSTERS, TILES, _, card


class Bluff(NamedTuple):
    """A bid that let one of its maker's monsters hurt, and so made the dungeon deadly."""

    round: int
    bid: Bid
    monster: Monster
    """The one that the bid added, or took the protection from."""


def recap(view: View, *, by_strength: bool = False) -> Text:
    """`by_strength` is shorter: it gives each monster as its number."""
    results = view.results
    rounds = [_round(number, result, by_strength) for number, result in enumerate(results, 1)]
    boldest = boldest_bluff(view)
    heading = _("🔎 Strengths put in") if by_strength else _("🔎 Who put what in")
    return paragraphs(
        lines(bold(heading), *rounds),
        _tell(boldest, results[boldest.round - 1]) if boldest else None,
    )


def boldest_bluff(view: View) -> Bluff | None:
    """The one with the strongest monster, and of those the latest."""
    risky = [
        (monster, number, place)
        for number, result in enumerate(view.results, 1)
        for place, monster in _risky_bids(result, view.first_draw_in)
    ]
    for monster, number, place in sorted(risky, reverse=True):
        result = view.results[number - 1]
        if _is_deadly(result, place + 1) and not _is_deadly(result, place):
            return Bluff(number, result.bids[place], monster)
    return None


def _round(number: int, result: Result, by_strength: bool) -> Text:
    added = defaultdict[int, list[Text]](list)
    for bid in result.bids:
        if bid.tile is None:
            monster = bid.monster
            added[bid.seat].append(monster.value if by_strength else MONSTERS[monster].name)
    shares = join(" · ", ([Name(seat), ": ", join(", ", added[seat])] for seat in sorted(added)))
    ending = [Name(result.runner), " ⭐" if result.survived else " 💀"]
    return [f"#{number} ", shares or _("No monsters"), " → ", ending]


def _risky_bids(result: Result, first_draw_in: bool) -> Iterator[tuple[int, Monster]]:
    """The place of each freely chosen bid that let a monster of its maker's hurt, and which."""
    for place, bid in enumerate(result.bids):
        own = [each for each in result.bids[:place] if each.seat == bid.seat]
        before = _hero_after(result, place)
        after = _hero_after(result, place + 1)
        if bid.tile:
            hidden = [each.monster for each in own if each.tile is None]
            at_stake = [monster for monster in hidden if beaten_by(before, monster)]
        else:
            at_stake = [bid.monster]
        loosed = [monster for monster in at_stake if not beaten_by(after, monster)]
        had_a_choice = before.tiles and (own or not first_draw_in)
        if had_a_choice and loosed:
            yield place, max(loosed)


def _hero_after(result: Result, bids: int) -> Hero:
    discarded = {bid.tile for bid in result.bids[:bids]}
    return equip(result.adventurer, set(EQUIPMENT[result.adventurer]) - discarded)


def _is_deadly(result: Result, bids: int) -> bool:
    """Whether a run after the first so many bids would fail, even with all its cards face up."""
    made = result.bids[:bids]
    dungeon = tuple(bid.monster for bid in reversed(made) if bid.tile is None)
    deck = Counter(DECK) - Counter(bid.monster for bid in made)
    return chance(_hero_after(result, bids), dungeon, tuple(deck.elements()), deck.total()) < 0.5


def _tell(bluff: Bluff, result: Result) -> Text:
    player = Name(bluff.bid.seat)
    monster = card(bluff.monster)
    if bluff.bid.tile:
        deed = _(
            "In round {round}, {player} hid {monster}, then threw away {tile}, which beat it.",
            round=bluff.round,
            player=player,
            monster=monster,
            tile=TILES[bluff.bid.tile].label,
        )
    else:
        deed = _(
            "In round {round}, {player} slipped in {monster} with a straight face.",
            round=bluff.round,
            player=player,
            monster=monster,
        )
    return lines(bold(_("😏 Boldest bluff")), deed, _bluff_outcome(bluff.bid.seat, result))


def _bluff_outcome(bluffer: int, result: Result) -> Text:
    runner = Name(result.runner)
    if result.runner != bluffer:
        if result.survived:
            return _("{player} walked in, and lived anyway!", player=runner)
        return _("{player} fell for it!", player=runner)
    if result.survived:
        return _("{player} had to go in, and got away with it!", player=runner)
    return _("It backfired: {player} had to go in!", player=runner)
