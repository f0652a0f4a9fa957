"""What a plugin can do beyond answering: open a table, post to a chat, and wake up later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from delvebot._contracts.game import Choice, OptionValue
from delvebot._contracts.incoming import Chat, User
from delvebot._contracts.text import Text


@dataclass(frozen=True, slots=True)
class Reply:
    """Text with buttons, whose moves are chat commands."""

    text: Text
    choices: Sequence[Choice] = ()
    brief: bool = False
    """For the asker alone where the network can, and else merged into other messages."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TablePlan:
    """A table to open. Its players cannot change its game or its options."""

    game: str
    chat: Chat
    players: Sequence[User]
    """Of the chat's network. Without `refereed` they get a lobby, which others may join."""
    tag: str
    """It comes back to this plugin alone, in the `Ending`."""
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    settings: Mapping[str, OptionValue] = field(default_factory=dict)
    """As the command `settings` takes them, such as `{"clock": "fast"}`."""
    content: object = None
    """JSON values for `Setup.content`. Each game says what it takes."""
    intro: Text = ""
    """Told above the first board."""
    onward: str = ""
    """The chat command that the last board offers, in place of Play again."""
    refereed: bool = False
    """It begins at once, nobody can stop it or kick, and computers finish it if all are away."""
    in_private: bool = False
    """It is a side table: played in private chats and browsers, and counted in `chat`."""
    linked_players: Mapping[Chat, Sequence[User]] = field(default_factory=dict)
    """More players, by the linked chat that each comes from. They play in private."""


class Actions(Protocol):
    """`once` names a deed. For three days at least, a second call with that name does nothing."""

    async def open_table(self, once: str, plan: TablePlan) -> None:
        """Raises `Denied` if a live table has the chat's board, or the game is not installed.

        A command that lets the first kind pass offers its sender a side table instead.
        """

    async def post(self, once: str, chat: Chat, reply: "Text | Reply") -> None:
        """If the group has a new id, the post goes there."""

    async def community(self, chat: Chat) -> tuple[Chat, ...]:
        """As in `Request.community`."""

    async def schedule(self, name: str, at: float | None) -> None:
        """Call `delvebot_due` with this name at that `time.time()`. It replaces an earlier time."""

    async def is_admin(self, chat: Chat, user_id: str) -> bool:
        """Everyone is, in their own private chat."""

    async def is_banned(self, chat: Chat, user_id: str) -> bool:
        """Ask before someone from a linked chat of the same network joins what is this chat's."""
