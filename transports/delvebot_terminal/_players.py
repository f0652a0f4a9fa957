"""The people at the keyboard."""

import getpass
from collections.abc import Sequence

from delvebot import Message, User
from delvebot_terminal._words import system_language


class Players:
    """Who is at the keyboard, and whose turn it is.

    Boards tell who is seated and an id is a name, so a resumed game needs nothing stored.
    """

    def __init__(self) -> None:
        self.first = _user(_login_name())
        self._seated: dict[str, User] = {}
        self._awaited: Sequence[str] = ()

    @property
    def sharing(self) -> bool:
        """Whether several people are seated, so that secrets need hiding."""
        return len(self._seated) > 1

    @property
    def awaited(self) -> User:
        """Whose turn it is. Between games, the first user's."""
        return self.named(self._awaited[0]) if self._awaited else self.first

    def named(self, name: str) -> User:
        user = _user(name)
        return self._seated.get(user.id, user)

    def is_seated(self, name: str) -> bool:
        return _user(name).id in self._seated

    def follow(self, board: Message) -> None:
        self._awaited = board.awaited or ()
        shown = [_user(span.text) for span in board.spans if span.style == "name"]
        # A lobby names everyone. A game's board need not, so it can only add people.
        if shown and not self._awaited:
            self._seated.clear()
        self._seated |= {user.id: user for user in shown}


def _user(name: str) -> User:
    name = " ".join(name.split())
    return User(name.casefold(), name.title() if name.islower() else name, system_language())


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "Player"
