"""What a table does when nobody does anything."""

from delvebot._contracts.text import Span, Text, join
from delvebot._tables.sitting import Remark, Sitting
from delvebot._wording import _

LOBBY_SECONDS = 30 * 60
REMINDER_SECONDS = 60

# The process that stored the move lets the computers move at once. This covers its death.
_COMPUTER_SECONDS = 5


def wake_at(sitting: Sitting) -> float | None:
    if sitting.computer_due is not None:
        return sitting.now + _COMPUTER_SECONDS
    table = sitting.table
    if not sitting.house.clocks or not table.is_open or table.reminded:
        return None
    return table.waiting_since + (LOBBY_SECONDS if table.phase == "lobby" else REMINDER_SECONDS)


def tick(sitting: Sitting) -> None:
    due = wake_at(sitting)
    if due is None or due > sitting.now:
        return
    if sitting.table.phase == "lobby":
        sitting.stop(_("Nobody began the game, so I cleared the table."))
    else:
        _remind(sitting)


def _remind(sitting: Sitting) -> None:
    """Edits notify nobody, and the board may be buried or deleted: post it anew, with a mention."""
    seats = [sitting.table.seats[seat] for seat in sitting.awaited_people]
    mentions: dict[str, Text] = {
        seat.player.id: Span(seat.name, "mention", seat.player.id) for seat in seats if seat.player
    }
    text = _("⏰ {players}, it's your move.", players=join(", ", mentions.values()))
    sitting.news.append(Remark(text, aside=True))
    sitting.table.reminded, sitting.changed, sitting.board = True, True, "fresh"
