"""Who is looking at a table, and which of its choices are of use to them."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from delvebot._contracts.game import Choice
from delvebot._contracts.incoming import Chat
from delvebot._contracts.results import Player
from delvebot._model.buttons import split_plan
from delvebot._model.chats import owner_of
from delvebot._tables.session import TableSession

_IN_THE_LOBBY = ("addbot", "addseat", "begin", "invite", "option")
_AT_ANY_TIME = ("again", "export", "hint", "kick", "leave", "stop", "undo")
_WHILE_OPEN = ("pause", "resign", "resume", "say", "settings")


class Viewer(Struct, frozen=True):
    """A whole chat, or one `player` in a chat."""

    chat: Chat
    player: Player | None = None
    in_window: bool = False
    """They came from that chat, and look at a browser."""

    @classmethod
    def of(cls, chat: Chat) -> Self:
        return cls(chat, owner_of(chat))


def seat_in_view(session: TableSession, viewer: Viewer) -> int | None:
    """The seat whose knowledge a screen may show. In a group there is none."""
    if viewer.player and (viewer.chat.private or viewer.in_window):
        return session.seat_of(viewer.player)
    return None


def is_window_command(session: TableSession, text: str) -> bool:
    """At a table, a window has only the commands that are about that table."""
    name = text.partition(" ")[0]
    table = session.table
    if name in _WHILE_OPEN:
        return table.is_open
    if table.origin and text == table.origin.onward:
        return not table.is_open
    return name in _IN_THE_LOBBY or name in _AT_ANY_TIME or text in ("join", "rules")


def usable_choices(
    session: TableSession, viewer: Viewer, rows: Sequence[Sequence[Choice]]
) -> Sequence[Sequence[Choice]]:
    """Without the choices that belong only to seats that nobody in the viewer's place holds."""
    if session.is_hidden and not viewer.chat.private:
        return rows
    own = _own_seats(session, viewer)
    others = [seat for seat in session.awaited if seat not in own]
    if not others:
        return rows
    unusable: set[str] = set()
    # In a group, a missing button would tell what a seat may play.
    if (viewer.chat.private or not session.game.has_secrets) and not session.is_hidden:
        unusable = _moves_of_others(session, others, rows)
        unusable -= {move for seat in own for move in session.moves(seat)}

    def is_usable(choice: Choice) -> bool:
        first, _second = split_plan(choice.move)
        return unusable.isdisjoint((choice.move, first)) and choice.seat not in others

    usable = ([choice for choice in row if is_usable(choice)] for row in rows)
    return [row for row in usable if row]


def _moves_of_others(
    session: TableSession, others: list[int], rows: Sequence[Sequence[Choice]]
) -> set[str]:
    if session.has_secret_moves:  # Any move on the board may be theirs.
        return {c.move for row in rows for c in row if not c.move.startswith("page ")}
    return {move for seat in others for move in session.moves(seat)}


def _own_seats(session: TableSession, viewer: Viewer) -> list[int]:
    table = session.table
    players = [viewer.player] if viewer.player else table.members
    return [seat for player in players for seat in table.seats_of(player)]
