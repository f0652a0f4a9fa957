"""Lets a window's move start from the table in memory, so that Redis is asked only to commit."""

from delvebot._commands.access import is_allowed
from delvebot._contracts.results import Player
from delvebot._live.feeds import Feeds
from delvebot._model.buttons import Tap, WindowTap
from delvebot._model.chats import GroupState
from delvebot._tables import deadlines
from delvebot._tables.session import TableSession
from delvebot._tables.viewers import is_window_command


def remembered_table(feeds: Feeds, sent: WindowTap) -> TableSession | None:
    """A copy to make a plain move on. The commit's revision check finds out if it was stale.

    That check does not cover who is in a window, or when each player last acted. This process
    knows the first if every player's window is its own. The second then matters only at night.
    """
    tap = Tap.of(sent)
    feed = feeds.of(tap.table) if tap else None
    if not (tap and feed and feed.position):
        return None
    known = feed.position.session
    now = known.environment.now()
    are_all_here = all(
        feed.present[player] and feed.present_until.get(player, 0) > now
        for player in known.table.members
    )
    if not (are_all_here and _is_plain_move(known, sent, tap)):
        return None
    table = known.table.copy()
    session = TableSession(known.environment, table, known.revision, feed.present_until)
    session.state = known.state
    session.known_moves = dict(known.known_moves)
    return None if deadlines.is_night(session) else session


def _is_plain_move(session: TableSession, sent: WindowTap, tap: Tap) -> bool:
    """Whether it will be made, whatever is stored about its chat."""
    table = session.table
    if tap.step != table.step or table.pause or is_window_command(session, tap.move):
        return False
    seats = table.seats_of(Player(sent.chat.network, sent.user.id))
    config = session.environment.config
    is_served = is_allowed(config, sent.chat, GroupState(), sent.user.id, [table])
    return is_served and any(tap.move in session.moves(seat) for seat in seats)
