"""What later updates leave out, kept in memory from earlier ones."""

from typing import TypeVar

from delvebot_telegram._updates import Post, Sender

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_MOST = 10_000


class Recollections:
    """Whose each username is, and which threads are comments. A restart forgets both."""

    def __init__(self) -> None:
        self._ids: dict[str, int] = {}
        self._usernames: dict[int, str] = {}
        self._comments: dict[tuple[int, int], None] = {}

    def note_user(self, user: Sender) -> None:
        username = user.username.lower()
        _keep(self._usernames, user.id, username)
        if username:
            _keep(self._ids, username, user.id)

    def id_of(self, username: str) -> str:
        """The Bot API cannot look a username up. An unknown one stays as it is: nobody's id."""
        user_id = self._ids.get(username.lower(), 0)
        is_current = self._usernames.get(user_id) == username.lower()
        return str(user_id) if is_current else f"@{username}"

    def commented_post(self, message: Post) -> int | None:
        """The channel's post that this is a comment on. Only a direct reply to it shows that."""
        quoted = message.reply_to_message
        if quoted and quoted.is_automatic_forward:
            _keep(self._comments, (message.chat.id, quoted.message_id), None)
            return quoted.message_id
        thread = message.message_thread_id
        return thread if (message.chat.id, thread) in self._comments else None


def _keep(memory: dict[_Key, _Value], key: _Key, value: _Value) -> None:
    memory.pop(key, None)
    memory[key] = value
    if len(memory) > _MOST:
        del memory[next(iter(memory))]
