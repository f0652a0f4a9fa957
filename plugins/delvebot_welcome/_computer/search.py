"""Tries each move in many deals that fit the bidding, and takes one of those that win most."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from delvebot_welcome._computer.inference import STYLES, Deal, beliefs, deals
from delvebot_welcome._computer.rollout import play_on, stakes
from delvebot_welcome._computer.simple import normal
from delvebot_welcome._computer.styles import OWN, Style, with_card
from delvebot_welcome._odds.estimate import CARDS, full_kit, guess, kit_of, survives
from delvebot_welcome._rules.cards import Adventurer, Monster
from delvebot_welcome._rules.state import Phase, Score
from delvebot_welcome._rules.view import View

_TRIES = 56
_DEALS = 48
_ELIMINATION_ROUNDS = 3
"""After each stage the worse half of the moves is dropped, which saves time for the others."""
_CLOSE = 0.01
"""Placings whose chances of winning are this close are mixed, so that none gives its card away."""
_TRIAL_ROUNDS = 200


def search(view: View, moves: Sequence[str], random: Random) -> str:
    match view.phase:
        case Phase.BID if _nothing_to_fear(view):
            return "draw"
        case Phase.BID:
            trial = _trial(view)
            dealt = deals(view, _TRIES, _DEALS, random)
            gain = sum([trial("draw", deal) - trial("pass", deal) for deal in dealt])
            return "draw" if gain > 0 else "pass"
        case Phase.PLACE:
            dealt = deals(view, _TRIES, _DEALS, random)
            return _best_by_elimination(moves, _trial(view), dealt, random)
        case Phase.NAME:
            return _name(view, moves, random)
        case Phase.CHOOSE:
            return f"choose {_adventurer(view).id}"
    # With only the axe or Polymorph left to decide, the exact odds are at hand.
    return normal(view, moves, random)


def _nothing_to_fear(view: View) -> bool:
    dungeon = view.face_down
    known = tuple(sorted(int(card) for card in dungeon if card))
    kit = kit_of(view.hero.adventurer, view.hero.tiles)
    return not dungeon or guess(kit, known, dungeon.count(None) + 1) > 0.9


def _trial(view: View) -> Callable[[str, Deal], float]:
    """A function for the chance of winning the game after a move, were the deal the true one."""
    me = view.turn
    kit = kit_of(view.hero.adventurer, view.hero.tiles)
    place = view.bidders.index(me)
    rivals = (*view.bidders[place + 1 :], *view.bidders[:place])
    bound = view.bidders if view.first_draw_in else ()
    worth = stakes(view.scores, me)
    held = int(view.held or 0)
    kits = {f"discard {tile.id}": left for tile, left in kit.without.items()}

    def trial(move: str, deal: Deal) -> float:
        if move == "pass":
            return worth[play_on(deal, kit, rivals, bound)]
        if move == "draw":
            return worth[play_on(deal, kit, (me, *rivals), bound, drawing=True)]
        if move == "add":
            known = list(deal.known)
            known[me] = with_card(known[me], held)
            deal = Deal(deal.styles, known, (*deal.dungeon, held), deal.deck, deal.luck)
        return worth[play_on(deal, kits.get(move, kit), (*rivals, me), bound)]

    return trial


def _best_by_elimination(
    moves: Sequence[str], trial: Callable[[str, Deal], float], dealt: list[Deal], random: Random
) -> str:
    won = dict.fromkeys(moves, 0.0)
    for stage in range(_ELIMINATION_ROUNDS):
        if stage:
            leaders = sorted(won, key=won.__getitem__, reverse=True)[: max(2, (len(won) + 1) // 2)]
            won = {move: won[move] for move in leaders}
        for move in won:
            won[move] += sum([trial(move, deal) for deal in dealt[stage::_ELIMINATION_ROUNDS]])
    enough = max(won.values()) - _CLOSE * len(dealt)
    return random.choice([move for move in won if won[move] >= enough])


def _name(view: View, moves: Sequence[str], random: Random) -> str:
    kit = kit_of(view.hero.adventurer, view.hero.tiles)
    dungeons = [deal.dungeon for deal in deals(view, 2 * _TRIES, 2 * _DEALS, random)]

    def use(move: str) -> tuple[int, int]:
        kind = int(Monster.by_id(move.removeprefix("name ")))
        saved = sum(survives(kit, dungeon, kind, 0) for dungeon in dungeons)
        return saved, kit.harm[kind] * sum(dungeon.count(kind) for dungeon in dungeons)

    return max(moves, key=use)


def _adventurer(view: View) -> Adventurer:
    """The one that does best at this score against the likeliest style of the next rival."""
    seats = len(view.scores)
    order = [(view.turn + step) % seats for step in range(1, seats)]
    rivals = [seat for seat in order if not view.scores[seat].out]
    _weight, index = max((weight, index) for index, weight in enumerate(beliefs(view)[rivals[0]]))
    scores = (view.scores[view.turn], *sorted(view.scores[seat] for seat in rivals))
    return best_adventurer(scores, STYLES[index], view.first_draw_in)


@lru_cache(maxsize=1024)
def best_adventurer(scores: tuple[Score, ...], rival: Style, first_draw_in: bool) -> Adventurer:
    """For seat 0. The trial rounds have a seed of their own, so that the answer can be kept."""
    random = Random(0)
    worth = stakes(scores, 0)
    queue = [seat for seat, score in enumerate(scores) if not score.out]
    styles = [OWN, *[rival] * (len(scores) - 1)]
    bound = queue if first_draw_in else ()
    decks = [tuple(random.sample(CARDS, len(CARDS))) for _round in range(_TRIAL_ROUNDS)]
    dealt = [Deal(styles, [()] * len(scores), (), deck, random.getrandbits(30)) for deck in decks]

    def won(adventurer: Adventurer) -> float:
        return sum(worth[play_on(deal, full_kit(adventurer), queue, bound)] for deal in dealt)

    return max(Adventurer, key=won)
