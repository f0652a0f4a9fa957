"""What happens in a chat, as a transport reports it."""

from msgspec import Struct


class Chat(Struct, frozen=True, array_like=True):
    """A group, or a `topic` or thread in it, by any ids that its transport likes.

    A private chat's id is its user's id, whichever room the network keeps it in.
    """

    network: str
    id: str
    private: bool = False
    topic: str = ""

    @property
    def group(self) -> "Chat":
        """The whole chat, which all its topics share settings with."""
        return Chat(self.network, self.id, self.private)


class User(Struct, frozen=True, array_like=True):
    """A person, by an id that never changes. `language` is a tag such as `hu`, if known."""

    id: str
    name: str
    language: str = ""


class Incoming(Struct, frozen=True):
    """An input. `id` is unique in its chat, and the same if the network delivers it again."""

    id: str
    chat: Chat


class Said(Incoming, frozen=True):
    """A new message, as typed, with its prefix. Report plain talk too: it buries the board.

    Where a message calls the bot by name, put the prefix in the name's place.
    """

    user: User | None
    """None for an identity that several people share."""
    text: str
    addressed: bool = False
    """It is meant for this bot even without a prefix, as a reply to the bot is."""
    age: float = 0.0
    """Seconds since it was sent, so that a number never answers a board shown after it."""
    mentions: tuple[str, ...] = ()
    """The ids of the other users whom its text points at."""
    replies_to: str = ""
    """The id of the user whose message it answers, unless that is the bot."""
    answerable: bool = False
    """Its `Answer` will be shown to its sender alone, as a pop-up is, within `can.popup`."""


class Tapped(Incoming, frozen=True):
    """A tap on a `Button`. `data` may be anything."""

    user: User
    data: str


class Arrived(Incoming, frozen=True):
    """The bot has been added to a chat, may speak in it again, or has had its board deleted."""

    user: User | None = None
    """Who added it, if known."""


class Left(Incoming, frozen=True):
    """A person has left a group, or has been removed from it."""

    user_id: str
    removed: bool = False
    """Somebody else did it, so a game that they were in does not count as their loss."""


class Moved(Incoming, frozen=True):
    """A group has a new id, or a topic has merged into its group. The network must vouch for it."""

    to: Chat
