"""The people at the keyboard."""

import getpass
from collections.abc import Sequence

import msgspec

from delvebot import Message, Storage, User

_KEY = "guests.v1"
_KEPT_FOR = 365 * 24 * 60 * 60


class Players:
    """Whoever logged in, and the guests who joined by name."""

    def __init__(self) -> None:
        self.first = _named(_login_name())
        self._guests: dict[str, User] = {}
        self._awaited: Sequence[str] = ()

    @property
    def sharing(self) -> bool:
        return bool(self._guests)

    @property
    def awaited(self) -> User:
        """Whose turn it is. Between games, the first user's."""
        return self.by_id(self._awaited[0]) if self._awaited else self.first

    def by_id(self, user_id: str) -> User:
        return self.by_name(user_id) or User(user_id, user_id)

    def by_name(self, name: str) -> User | None:
        return ({self.first.id: self.first} | self._guests).get(_named(name).id)

    def admit(self, name: str) -> User:
        user = _named(name)
        return self.by_name(name) or self._guests.setdefault(user.id, user)

    def follow(self, board: Message) -> None:
        self._awaited = board.awaited or ()
        if not self._awaited:
            # A lobby lists everyone who is seated, so any other guest has gone home.
            seated = {_named(span.text).id for span in board.spans if span.style == "name"}
            self._guests = {key: guest for key, guest in self._guests.items() if key in seated}

    async def load(self, storage: Storage) -> None:
        """A game that resumes must keep its secrets from the first move on."""
        if stored := await storage.get(_KEY):
            self._guests = msgspec.json.decode(stored, type=dict[str, User])

    async def store(self, storage: Storage) -> None:
        await storage.put(_KEY, msgspec.json.encode(self._guests), seconds=_KEPT_FOR)


def _named(name: str) -> User:
    name = " ".join(name.split())
    return User(name.casefold(), name)


def _login_name() -> str:
    try:
        return getpass.getuser().capitalize()
    except (KeyError, OSError):  # A container's user may have no name.
        return "Player"
