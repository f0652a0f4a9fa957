"""The operator's allow-lists."""

from collections.abc import Iterable

from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._model.chats import GroupState
from delvebot._model.table import Table
from delvebot._setup.config import Config


def is_allowed(
    config: Config, chat: Chat, group: GroupState, user_id: str, tables: Iterable[Table]
) -> bool:
    """Whoever sits at one of `tables` is served in private, listed or not, for their secrets."""
    if config.lists([chat.id, *group.former_ids], user_id):
        return True
    player = Player(chat.network, user_id)
    return chat.private and any(
        table.seats_of(player) or table.is_watched_in(chat) for table in tables
    )
