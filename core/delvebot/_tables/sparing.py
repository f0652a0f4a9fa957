"""What a table's chats are spared while people play in their browsers."""

from delvebot._contracts.game import Event
from delvebot._contracts.results import Player
from delvebot._model.chats import private_chat
from delvebot._tables import calling, viewing
from delvebot._tables.session import TableSession

# So that a chat gets under 0.2 messages a move, its first and last boards included.
_MOVES_FOR_A_STORY = 10
_MOVES_FOR_A_ROUND = 20
_MOVES_FOR_A_BOARD = 40


def note_awaited(session: TableSession) -> None:
    """They are not called or asked in the chat, until their window goes."""
    table = session.table
    unnoted = [player for player in session.in_window if player not in table.spared]
    table.spared += [p for p in unnoted if p in table.people and session.awaits(p)]


def hand_back(session: TableSession) -> None:
    """Once somebody is not in their window, the chats get what they were spared."""
    table = session.table
    if session.computer_due is not None:
        return
    gone = [player for player in table.spared if player not in session.in_window]
    table.spared = [player for player in table.spared if table.is_open and player not in gone]
    for player in gone:
        _hand_back_private_board(session, player)
    if table.spared_since is not None and not viewing.all_use_windows(session):
        table.spared_since = None
        gone = [player for player in table.people if player not in session.in_window]
        if table.phase == "playing":
            viewing.show_afresh(session)
    awaited = [p for p in gone if p != session.sender and p in table.people and session.awaits(p)]
    may_call = table.settings.get("nudge", True) and not session.owed.asides
    if awaited and may_call and not session.is_hidden:
        calling.call_to_move(session, awaited)


def _hand_back_private_board(session: TableSession, player: Player) -> None:
    table = session.table
    is_awaited = session.awaits(player) and player in table.people
    if is_awaited and (session.is_hidden or session.has_secret_moves):
        viewing.show_in_private(session, player)
    if (is_awaited or table.phase == "lobby") and private_chat(player) in table.viewing_chats:
        viewing.request_board(session, private_chat(player), fresh=True)


def are_onlookers_due(session: TableSession) -> bool:
    """Whether the chats get a board although everyone is in a window. It notes the answer."""
    table = session.table
    if table.spared_since is None:
        table.spared_since = len(table.moves) - session.moves_made
    if any(isinstance(item, Event) and item.keep for item in session.news):
        enough = _MOVES_FOR_A_STORY
    else:
        enough = _MOVES_FOR_A_ROUND if session.round_ended else _MOVES_FOR_A_BOARD
    if session.is_hidden and not session.phase_changed:
        return False
    has_begun = table.phase_step > session.step_at_load
    if is_due := has_begun or len(table.moves) - table.spared_since >= enough:
        table.spared_since = len(table.moves)
    return is_due
