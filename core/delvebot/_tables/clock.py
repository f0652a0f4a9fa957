"""What a table does when nobody does anything."""

from collections import defaultdict

from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Span, Text, join
from delvebot._model.seconds import MINUTE
from delvebot._model.table import Reach, Table
from delvebot._tables.seating import name_of
from delvebot._tables.session import Sitting
from delvebot._words.wording import _

LIVELY_SECONDS = 10 * MINUTE
"""A table where something happened this lately has a timer this near, whatever its clock."""

# The process that stored the move lets the computers move at once. This covers its death.
_COMPUTER_SECONDS = 5
_STALL_SECONDS = 20


def wake_at(sitting: Sitting) -> float | None:
    if sitting.computer_due is not None:
        return sitting.now + _COMPUTER_SECONDS
    table = sitting.table
    if not (sitting.house.public and table.is_open):
        return None
    lively = LIVELY_SECONDS if _waited(sitting) < LIVELY_SECONDS else None
    waits = (lively, _reminder(sitting), _allowance(table), _life(table))
    return table.waiting_since + min(wait for wait in waits if wait is not None)


def has_run_out(sitting: Sitting) -> bool:
    return _is_due(sitting, _allowance(sitting.table))


def tick(sitting: Sitting, reach: Reach = "fine") -> None:
    """`reach` is that of the table's best chat. It matters only once the time has run out."""
    table = sitting.table
    if table.is_open and sitting.after_outage and _waited(sitting) < LIVELY_SECONDS + MINUTE:
        sitting.restart_clock()
        for chat in table.chats:
            sitting.asides[chat] = _("🔌 I was away for a while. Nobody has lost a turn.")
    elif _is_due(sitting, _life(table)):
        sitting.stop(
            _("Nobody began the game, so I cleared the table.")
            if table.phase == "lobby"
            else _("Nobody came back, so I cleared the table.")
        )
    elif not has_run_out(sitting):
        return
    elif reach == table.reach == "fine":
        _time_out(sitting)
    else:  # Nobody loses a turn that they could not have taken.
        table.reach = reach
        sitting.restart_clock()


def remind(sitting: Sitting) -> None:
    """Edits notify nobody, and the board may be buried or deleted: post it anew, with a mention."""
    table = sitting.table
    if not _is_due(sitting, _reminder(sitting)):
        return
    mentions: defaultdict[Chat, dict[str, Text]] = defaultdict(dict)
    for seat in (table.seats[number] for number in sitting.awaited_people):
        if seat.player and seat.chat:
            mentions[seat.chat][seat.player.id] = Span(seat.name, "mention", seat.player.id)
    for chat, players in mentions.items():
        call = _("⏰ {players}, it's your move.", players=join(", ", players.values()))
        sitting.asides[chat] = join(" ", [sitting.asides.get(chat), call, table.clock.warning])
    table.reminded = sitting.changed = True


def _time_out(sitting: Sitting) -> None:
    table = sitting.table
    table.covering = sitting.awaited_people[0]
    late = table.seats[table.covering]
    for seat in table.seats:
        if seat.player == late.player:
            seat.missed += 1
            seat.level = sitting.usual_level if seat.away else ""
    sitting.remark(
        _("⏰ {player} is away. A computer keeps the seat until they act.", player=name_of(late))
        if late.away
        else _("⏰ Time's up, so a computer moves for {player}.", player=name_of(late))
    )


def _waited(sitting: Sitting) -> float:
    return sitting.now - sitting.table.waiting_since


def _is_due(sitting: Sitting, wait: float | None) -> bool:
    running = sitting.house.public and sitting.table.is_open and sitting.computer_due is None
    return running and wait is not None and sitting.table.waiting_since + wait <= sitting.now


def _reminder(sitting: Sitting) -> float | None:
    table = sitting.table
    if table.reminded or table.reach != "fine" or not sitting.awaited_people:
        return None
    if table.clock.move is None and len(table.members) == 1:
        return None  # Nobody is waiting.
    newly = any(table.seats[seat].player != table.mover for seat in sitting.awaited_people)
    return 0 if newly and table.clock.at_once else table.clock.reminder


def _allowance(table: Table) -> float | None:
    if table.phase != "playing" or table.paused:
        return None
    return _STALL_SECONDS if table.reach == "stalled" else table.clock.move


def _life(table: Table) -> float:
    return table.clock.lobby if table.phase == "lobby" else table.clock.life
