"""A game's beginning, its moves and its end, and what each does to the prompts and the clock."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from delvebot._contracts.game import EVERYONE, Setup, Step
from delvebot._contracts.text import Name, Text, Typed
from delvebot._model.formats import decode
from delvebot._records.chance import RecordingChance
from delvebot._tables import hidden_steps, simultaneous, viewing
from delvebot._tables.session import Made, TableSession
from delvebot._words.wording import _


def begin(session: TableSession, *, first_time: bool = False) -> None:
    _enter(session, "playing")
    session.began = True
    session.table.began_at = session.unix_now
    origin = session.table.origin
    content = msgspec.json.decode(origin.content) if origin and origin.content else None
    setup = Setup(len(session.table.seats), session.table.options, content, first_time)
    _take(session, session.game.start(setup, _chance(session)), None)
    session.table.renew_prompts()
    session.restart_clock()
    _finish_if_over(session)


def choose(session: TableSession, seat: int, first: str, second: str = "") -> None:
    """Make a move or a plan's two, and take the turn for a person who has nobody to ask."""
    before = session.state
    move(session, seat, first)
    if second and _plan_goes_on(session, seat, before, first, second):
        move(session, seat, second)
    people = session.awaited_people
    if len(people) == 1 and (claim := session.game.claim(session.state, people[0])):
        move(session, people[0], claim, by="table")
        session.table.claimed_at = len(session.table.moves)


def move(
    session: TableSession, seat: int, move: str, by: Literal["seat", "clock", "table"] = "seat"
) -> None:
    table = session.table
    by_hand = by == "seat" and not _is_computer(session, seat)
    before = session.state
    phase = session.phase
    session.was_hidden |= session.is_hidden
    outcomes = len(table.chance)

    step = session.game.apply(before, seat, move, _chance(session))
    table.moves.append((seat, move))
    if by_hand:
        table.seats[seat].unconfirmed = False
    elif by != "table" and (table.seats[seat].player or table.seats[seat].leaver):
        table.seats[seat].helped = True
        table.stand_in_moves.append(len(table.moves) - 1)
    if by_hand and table.seats[seat].player in table.motions.get("pause", ()):
        table.close_motion("pause")  # They have played on instead.
    session.made.append(Made(before, step))
    session.round_ended |= step.ends_round
    is_persons_doing = by_hand or (by == "table" and table.undoable > 0)
    _note_undo(session, possible=is_persons_doing and len(table.chance) == outcomes)
    _take(session, step, seat)

    is_same_phase = (phase and phase.name) == ((new := session.phase) and new.name)
    if not is_same_phase and (session.is_hidden or (phase and phase.hidden)):
        hidden_steps.round_up(table)
    choosing = _still_choosing(session, before, seat, step)
    if not step.free:
        table.renew_prompts(but_for=choosing)
    session.phase_changed |= not is_same_phase
    table.close_pages([seat, *session.awaited])
    if phase and phase.hidden and not is_same_phase:
        _close_telling_boards(session)
    if not is_same_phase:
        table.covering = None
        session.restart_clock()
    elif phase and phase.seconds:
        table.covering = None
    elif by_hand:
        _time_persons_move(session, step, seat, choosing)
    else:
        _time_computers_move(session, step, seat, choosing)
    _finish_if_over(session)


def undo(session: TableSession) -> None:
    """Make the moves since the checkpoint again, but for the last."""
    table = session.table
    state = decode(table.checkpoint, session.game.state_type)
    taken_back = table.moves_in_an_undo
    for seat, move in table.moves[-table.undoable : -taken_back]:
        state = session.game.apply(state, seat, move, _chance(session)).state
    seat, move = table.moves[-taken_back]
    del table.moves[-taken_back:]
    table.undoable -= taken_back
    if table.claimed_at > len(table.moves):
        table.claimed_at = 0
    table.checkpoint = table.checkpoint if table.undoable else b""
    _take(session, Step(state), seat)
    unnamed = _("↩ {player} took a move back.", player=Name(seat))
    named = _("↩ {player} took back {move}.", player=Name(seat), move=Typed(move))
    session.remark(unnamed if session.game.has_secrets else named, in_windows=unnamed)
    session.table.renew_prompts()
    table.close_pages([seat, *session.awaited])


def stop(session: TableSession, why: Text) -> None:
    session.remark(why)
    _enter(session, "stopped")


def forfeit(session: TableSession, winners: Sequence[int]) -> None:
    """End the game with a result, although its rules have given none."""
    session.table.forfeit_winners = list(winners)
    _enter(session, "finished")


def _plan_goes_on(session: TableSession, seat: int, before: Any, first: str, second: str) -> bool:
    game = session.game
    is_legal = second in session.moves(seat)
    return is_legal and game.plan_holds(game.view(before, seat), first, session.view(seat), second)


def _still_choosing(
    session: TableSession, before: Any, mover: int, step: Step[Any, Any]
) -> list[int]:
    """The seats that keep their buttons and their clock."""
    beside = simultaneous.choosing_beside(session.game, before, mover, step)
    offered_more = simultaneous.offered_more(session.game, before, step.state, beside)
    session.offered_more.update(offered_more)
    if session.has_secret_moves and not session.is_hidden:
        return beside  # A new clock or a mention would tell the group whose moves have grown.
    return [seat for seat in beside if seat not in offered_more]


def _close_telling_boards(session: TableSession) -> None:
    """A group is not asked for those who play in private, which would tell who has done so."""
    for board in list(session.table.private_boards):
        if viewing.plays_in_private(session, board.player):
            viewing.prefer_group(session, board.player)


def _chance(session: TableSession) -> RecordingChance:
    return RecordingChance(session.random, session.table.chance)


def _note_undo(session: TableSession, *, possible: bool) -> None:
    table = session.table
    if possible and session.game.can_undo:
        table.undoable += 1
        table.checkpoint = table.checkpoint or table.state
    else:
        table.undoable = 0
        table.checkpoint = b""


def _take(session: TableSession, step: Step[Any, Any], mover: int | None) -> None:
    table = session.table
    session.state = step.state
    table.state = msgspec.msgpack.encode(step.state)
    table.state_format = session.game.state_format
    # What a computer saw for a player is theirs to ask for, with `me`.
    session.news += (
        e for e in step.events if e.audience == EVERYONE or not _is_computer(session, e.audience)
    )
    session.mark_changed(None if mover is None else table.seats[mover].player)


def _time_persons_move(
    session: TableSession, step: Step[Any, Any], seat: int, choosing: list[int]
) -> None:
    """People who choose at the same time share one clock, so it runs on for the others."""
    seats = session.table.seats
    mover = seats[seat].player
    session.table.mover = mover
    others_wait = any(not seats[n].level and seats[n].player != mover for n in choosing)
    if not (step.free or others_wait):
        session.restart_clock()


def _time_computers_move(
    session: TableSession, step: Step[Any, Any], seat: int, choosing: list[int]
) -> None:
    """A clock that has run out stays so for those who have still not chosen."""
    goes_on = step.midway and seat in session.awaited
    if not goes_on:
        session.table.covering = None
    others_wait = any(not session.table.seats[n].level for n in choosing)
    if not (others_wait or (step.free and goes_on)):
        session.restart_clock()


def _is_computer(session: TableSession, seat: int) -> bool:
    return bool(session.table.seats[seat].level) or session.table.covering == seat


def _finish_if_over(session: TableSession) -> None:
    if session.game.winners(session.state) is not None:
        _enter(session, "finished")


def _enter(session: TableSession, phase: Literal["playing", "finished", "stopped"]) -> None:
    table = session.table
    session.ended = table.phase == "playing"
    table.phase = phase
    table.motions = {}
    table.covering = None
    table.reset_pages()
    table.end_reusable_invitations()
    _note_undo(session, possible=False)
    session.mark_changed()
    table.phase_step = table.step
    if not table.is_open:
        for board in list(table.private_boards):
            viewing.close_private_board(session, board.player, tell=True)
