"""What one seat may know. Boards, the stage and the computer are made from nothing else."""

from dataclasses import dataclass

from delvebot_lanterns import rules
from delvebot_lanterns.rules import Cards, State


@dataclass(frozen=True)
class View:
    """`seat` is None for an onlooker, who holds nothing. `turn` is None once the game is over."""

    seat: int | None
    hand: Cards
    playable: Cards
    hand_sizes: tuple[int, ...]
    pile_size: int
    scores: tuple[int, ...]
    turn: int | None
    leader: int
    string: Cards


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        playable=() if seat is None else rules.playable(state, seat),
        hand_sizes=tuple(len(hand) for hand in state.hands),
        pile_size=len(state.pile),
        scores=state.scores,
        turn=None if rules.is_over(state) else state.turn,
        leader=state.leader,
        string=state.string,
    )
