"""Who may move, which moves are legal, and making one."""

from collections.abc import Iterable
from functools import partial

from delvebot import Chance
from delvebot_super_fantasy._rules import opening, rounds, turns
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.play import Offer, Play
from delvebot_super_fantasy._rules.state import State


def awaited(state: State) -> list[int]:
    if state.result:
        return []
    if not state.round:
        return opening.choosing(state)
    return [state.turn.seat] if state.turn else [hero.seat for hero in turns.waiting(state)]


def offers(state: State, seat: int) -> Iterable[Offer]:
    if seat not in awaited(state):
        return ()
    if not state.round:
        return opening.offers(state, seat)
    if state.turn:
        return turns.offers(Dungeon(state), state.turn)
    hero = state.heroes[seat]
    return [Offer("turn", hero.kind.id, partial(turns.begin, hero), hero)]


def legal(state: State, seat: int) -> list[str]:
    dice = state.turn.dice if state.turn else 0
    return [move for offer in offers(state, seat) for move in offer.moves(dice)]


def make(state: State, seat: int, move: str, chance: Chance) -> Play:
    """The state that is passed in stays as it was."""
    verb, *words = move.split(" ")
    play = Play(state.copy(), chance, dice=next((int(word) for word in words if word.isdigit()), 0))
    dice_left = state.turn.dice if state.turn else 0
    for offer in offers(play.state, seat):
        if offer.verb == verb and move in offer.moves(dice_left):
            offer.do(play)
            rounds.carry_on(play)
            return play
    raise ValueError(f"{move!r} is not a legal move")
