"""What a table does when nobody does anything."""

from delvebot._contracts.game import Phase
from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Text, join
from delvebot._model.chats import private_chat
from delvebot._model.seconds import HOUR, MINUTE
from delvebot._model.table import Reach, Seat, Table
from delvebot._tables import calling, playing, viewing
from delvebot._tables.seating import name_of
from delvebot._tables.session import TableSession
from delvebot._tables.settings import clock_of
from delvebot._words.wording import _

LIVELY_SECONDS = 10 * MINUTE
"""A table where something happened this lately has a timer this near, whatever its clock."""

# The process that stored the move lets the computers move at once. This covers its death.
_COMPUTER_SECONDS = 5
_STALL_SECONDS = 10
_HARMLESS_DELAY = 5


def wake_at(session: TableSession) -> float | None:
    if session.computer_due is not None:
        return session.now + _COMPUTER_SECONDS
    times = [_clocks_next_time(session)]
    if session.table.spared_since is not None:
        times += session.on_page.values()
    return min((time for time in times if time is not None), default=None)


def seconds_left(session: TableSession) -> float | None:
    allowance = _allowance(session) if session.environment.public else None
    if not (allowance and (session.awaited_people or session.is_hidden)):
        return None
    return max(0, session.table.waiting_since + allowance - session.environment.now())


def _clocks_next_time(session: TableSession) -> float | None:
    table = session.table
    if not (session.environment.public and table.is_open):
        return None
    if table.reach == "stalled" and not table.paused:
        return session.now + _STALL_SECONDS
    lively = LIVELY_SECONDS if _waited(session) < LIVELY_SECONDS else None
    waits = (lively, _reminder(session), _allowance(session), _life(table))
    return table.waiting_since + min(wait for wait in waits if wait is not None)


def has_run_out(session: TableSession) -> bool:
    """A stalled table's time stays run out, until its chats can be reached again."""
    return _is_due(session, _allowance(session))


def is_worth_restarting(session: TableSession, chat: Chat, steps: range) -> bool:
    """Whether an awaited player in this chat has only now been shown their choices."""
    table = session.table
    seats = (table.seats[number] for number in session.awaited_people)
    is_news = any(seat.prompt in steps and chat in (seat.chat, _own_chat(seat)) for seat in seats)
    return is_news and _waited(session) > _HARMLESS_DELAY and not session.is_hidden


def _own_chat(seat: Seat) -> Chat | None:
    return private_chat(seat.player) if seat.player else None


def tick(session: TableSession, reach: Reach = "fine") -> None:
    """`reach` is that of the table's best chat. It matters only once the time has run out."""
    table = session.table
    if table.is_open and session.after_outage and _waited(session) < LIVELY_SECONDS + MINUTE:
        session.restart_clock()
        for chat in table.playing_chats:
            viewing.say_aside(
                session, chat, _("🔌 I was away for a while. Nobody has lost a turn.")
            )
    elif _is_due(session, _life(table)):
        playing.stop(
            session,
            _("Nobody began the game, so I cleared the table.")
            if table.phase == "lobby"
            else _("Nobody came back, so I cleared the table."),
        )
    elif not has_run_out(session):
        return
    elif reach == table.reach == "fine":
        time_out(session)
    else:  # Nobody loses a turn that they could not have taken.
        if reach != table.reach:  # Or a table that stays out of reach would live for ever.
            session.restart_clock()
        table.reach = reach


def remind(session: TableSession) -> None:
    """Edits notify nobody, and the board may be buried or deleted: post it anew, with a mention."""
    table = session.table
    if not _is_due(session, _reminder(session)):
        return
    late = {player for seat in session.awaited_people if (player := table.seats[seat].player)}

    def reminder(names: Text) -> Text:
        return join(
            " ", [_("⏰ {players}, it's your move.", players=names), clock_of(table).warning]
        )

    calling.call(session, late, reminder)
    table.reminded = True
    session.changed = True


def time_out(session: TableSession) -> None:
    """A computer covers the first late seat. Those who choose beside it stay late."""
    table = session.table
    if (phase := session.phase) and (phase.hidden or phase.seconds):
        _end_phase(session, phase)
        return
    table.covering = session.awaited_people[0]
    late = table.seats[table.covering]
    if late.player is None or late.player in session.timed_out:
        return  # Someone with several seats is late only once.
    session.timed_out.add(late.player)
    for seat in table.seats:
        if seat.player == late.player:
            seat.missed += 1
            seat.level = session.usual_level if seat.away else ""
    session.remark(
        _("⏰ {player} is away. A computer keeps the seat until they act.", player=name_of(late))
        if late.away
        else _("⏰ Time's up, so a computer moves for {player}.", player=name_of(late))
    )


def _end_phase(session: TableSession, phase: Phase) -> None:
    """Without a word, and with no mark against anybody."""
    for seat in session.awaited_people:
        if (
            session.phase == phase
            and seat in session.awaited
            and phase.default in session.moves(seat)
        ):
            playing.move(session, seat, phase.default, by_clock=True)
    if session.phase == phase and session.awaited_people:
        session.table.covering = session.awaited_people[0]


def _waited(session: TableSession) -> float:
    return session.now - session.table.waiting_since


def _is_due(session: TableSession, wait: float | None) -> bool:
    running = session.environment.public and session.table.is_open and session.computer_due is None
    return running and wait is not None and session.table.waiting_since + wait <= session.now


def _reminder(session: TableSession) -> float | None:
    table = session.table
    if table.reminded or table.reach != "fine" or not session.awaited_people:
        return None
    if (phase := session.phase) and (phase.hidden or phase.seconds):
        return None
    if clock_of(table).move is None and len(table.members) == 1:
        return None  # Nobody is waiting.
    newly = any(table.seats[seat].player != table.mover for seat in session.awaited_people)
    return 0 if newly and clock_of(table).at_once else clock_of(table).reminder


def _allowance(session: TableSession) -> float | None:
    table = session.table
    if table.phase != "playing" or table.paused:
        return None
    if table.reach == "stalled":
        return 0
    phase = session.phase
    return phase.seconds if phase and phase.seconds else clock_of(table).move


def _life(table: Table) -> float:
    return clock_of(table).lobby if table.phase == "lobby" else clock_of(table).life


def is_slow(session: TableSession) -> bool:
    """Whether nobody is likely to be sitting at its board, so that a new table may have that."""
    table = session.table
    if not (session.environment.public and table.phase == "playing") or table.is_refereed:
        return False
    return (clock_of(table).move or 0) >= HOUR or _waited(session) >= LIVELY_SECONDS
