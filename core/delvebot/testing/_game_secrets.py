"""Secrecy: change only what a seat may not know, and nothing that it gets may change."""

from collections.abc import Callable
from random import Random
from typing import Any

from delvebot._contracts.game import EVERYONE, Chance, Step
from delvebot._records.chance import RecordingChance
from delvebot.testing._game_luck import with_other_luck
from delvebot.testing._game_play import AnyGame, Position, require


def check_audiences(game: AnyGame, position: Position) -> None:
    for audience in {event.audience for event in position.events} - {EVERYONE}:
        require(
            audience in range(len(position.moves)),
            f"An event is for {audience!r}. Its audience must be a seat or `EVERYONE`.",
        )
        require(game.has_secrets, "An event is for one seat alone. Set `has_secrets = True`.")


def check_position(game: AnyGame, state: Any, twin: Any, seat: int | None) -> None:
    """`twin` differs from `state` only in what `seat` may not know."""
    shown: dict[str, tuple[object, ...]] = {"view": (seat,), "phase": ()}
    shown |= {} if _is_hidden(game, state) else {"awaited": ()}
    shown |= {"summary": ()} if seat is None else {"moves": (seat,)}
    for name, arguments in shown.items():
        method = getattr(game, name)
        real = method(state, *arguments)
        other = method(twin, *arguments)
        if real != other:
            raise AssertionError(
                f"`{name}` gives a secret away to {who(seat)}. Build it only from what they may "
                f"know.\nIt is {real!r}\nbut after `disguise` it is {other!r}"
            )


def check_public_moves(game: AnyGame, state: Any, twin: Any, seats: int) -> None:
    """`twin` differs from `state` only in what onlookers may not know."""
    if not game.moves_are_public or _is_hidden(game, state):
        return
    for seat in range(seats):
        real, other = (_offered(game, each, seat) for each in (state, twin))
        require(
            real == other,
            f"The moves of seat {seat} depend on a secret, so do not set `moves_are_public`."
            f"\nThey are {real}\nbut after `disguise` {other}",
        )


def check_move(
    game: AnyGame, state: Any, twin: Any, seat: int | None, mover: int, move: str
) -> None:
    """A move may reveal a secret. If it has not, by the seat's view, then its events must not."""
    if move not in game.moves(twin, mover):
        return
    steps = [game.apply(s, mover, move, RecordingChance(Random(0), [])) for s in (state, twin)]
    if game.view(steps[0].state, seat) != game.view(steps[1].state, seat):
        return
    _check_story(steps, seat, move)
    if seat is None and not (_is_hidden(game, state) or _is_hidden(game, steps[0].state)):
        _check_recipients(steps, move)


def check_luck(
    game: AnyGame, act: Callable[[Chance], Step[Any, Any]], name: str, seats: int, seed: str
) -> None:
    """What a deal puts in the state and keeps from a seat's view, its events must keep too."""
    for steps in with_other_luck(act, seed):
        for seat in (None, *range(seats)):
            if game.view(steps[0].state, seat) == game.view(steps[1].state, seat):
                _check_story(steps, seat, name, "with other luck")


def _check_story(
    steps: list[Step[Any, Any]], seat: int | None, move: str, change: str = "after `disguise`"
) -> None:
    real, other = ([e.fact for e in s.events if e.audience in (EVERYONE, seat)] for s in steps)
    if real != other:
        raise AssertionError(
            f"An event of {move!r} gives a secret away to {who(seat)}. Make its owner the "
            f"audience or, if the rules reveal it, list {move.split()[0]!r} in your suite's "
            f"`revealing`.\nThey are told {real!r}\nbut {change} {other!r}"
        )


def _check_recipients(steps: list[Step[Any, Any]], move: str) -> None:
    """A group is told who has a secret that did not arrive, unless the phase is hidden."""
    real, other = ({event.audience for event in step.events} - {EVERYONE} for step in steps)
    require(
        real == other,
        f"After {move!r} the seats {real} get a secret, but after `disguise` {other}. That tells "
        "the group who they are. Give every seat an event, or make the `phase` hidden.",
    )


def _offered(game: AnyGame, state: Any, seat: int) -> list[str]:
    return [*game.moves(state, seat), *(blank.verb for blank in game.blanks(state, seat))]


def _is_hidden(game: AnyGame, state: Any) -> bool:
    phase = game.phase(state)
    return bool(phase and phase.hidden)


def who(seat: int | None) -> str:
    return "onlookers" if seat is None else f"seat {seat}"
