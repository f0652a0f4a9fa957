"""A finished game's secrets: who put what in, and the boldest bluff."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from delvebot import Name, Text, bold, join, lines, paragraphs
from delvebot_welcome._odds.estimate import full_kit, guess
from delvebot_welcome._rules.cards import Monster
from delvebot_welcome._rules.state import Bid, Result
from delvebot_welcome._rules.view import View
from delvebot_welcome._words import MONSTERS, TILES, _, card


class Bluff(NamedTuple):
    """A bid that, as far as its maker knew, left the dungeon likely to kill them."""

    daring: float
    round: int
    bid: Bid
    monster: Monster
    """The one that the bid added, or took the protection from."""


def recap(view: View) -> Text:
    results = view.results
    rounds = [_round(number, result) for number, result in enumerate(results, 1)]
    boldest = boldest_bluff(view)
    return paragraphs(
        lines(bold(_("🔎 Who put what in")), *rounds),
        _tell(boldest, results[boldest.round - 1]) if boldest else None,
    )


def boldest_bluff(view: View) -> Bluff | None:
    bluffs = [bluff for number in range(len(view.results)) for bluff in _bluffs(view, number + 1)]
    return max(bluffs, key=lambda bluff: bluff.daring, default=None)


def _round(number: int, result: Result) -> Text:
    added = defaultdict[int, list[Text]](list)
    for bid in result.bids:
        if bid.tile is None:
            added[bid.seat].append(MONSTERS[bid.monster].name)
    shares = join(" · ", ([Name(seat), ": ", join(", ", added[seat])] for seat in sorted(added)))
    ending = [Name(result.runner), " ⭐" if result.survived else " 💀"]
    return [f"#{number} ", shares or _("No monsters"), " → ", ending]


def _bluffs(view: View, number: int) -> Iterator[Bluff]:
    result = view.results[number - 1]
    kit = full_kit(result.adventurer)
    dungeon: list[Bid] = []
    for bid in result.bids:
        own = [each.monster for each in dungeon if each.seat == bid.seat]
        unknown = len(dungeon) - len(own)
        had_a_choice = kit.without and (own or not view.first_draw_in)
        before = guess(kit, tuple(own), unknown)
        if bid.tile:
            left = kit.without[bid.tile]
            loosed = [monster for monster in own if left.harm[monster] > 0 >= kit.harm[monster]]
            kit = left
        else:
            loosed = [bid.monster] if kit.harm[bid.monster] > 0 else []
            own.append(bid.monster)
            dungeon.append(bid)
        after = guess(kit, tuple(own), unknown)
        if had_a_choice and loosed and after < min(before, 0.5):
            yield Bluff(before - after, number, bid, max(loosed))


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
