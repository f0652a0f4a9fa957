"""A table and a chat, as they are stored."""

from typing import Literal

from msgspec import Struct

from delvebot._chance import Outcome
from delvebot._contracts.game import OptionValue
from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player


class Seat(Struct, omit_defaults=True):
    name: str
    player: Player | None = None
    level: str = ""
    """The computer that plays this seat: its own, or one that stands in for `player`."""
    prompt: int = 0
    """The step at which this seat's present choices began. Older buttons are stale."""


class Venue(Struct, omit_defaults=True):
    """A chat that a table is shown in."""

    chat: Chat
    language: str = "en"


class Table(Struct, omit_defaults=True):
    id: str
    game: str
    host: Player
    venues: list[Venue]
    options: dict[str, OptionValue]
    seats: list[Seat] = []
    phase: Literal["lobby", "playing", "finished", "stopped"] = "lobby"
    step: int = 0
    """Counts every change, so that no prompt is ever used twice."""
    phase_step: int = 0
    page: str = ""
    state: bytes = b""
    chance: list[Outcome] = []
    moves: list[tuple[int, str]] = []
    undoable: int = 0
    """How many of the last moves can be taken back."""
    checkpoint: bytes = b""
    """The state before those moves."""
    waiting_since: float = 0.0
    reminded: bool = False
    stop_votes: list[Player] = []

    @property
    def is_open(self) -> bool:
        return self.phase in ("lobby", "playing")

    @property
    def people(self) -> list[Player]:
        """Those who are playing their own seats."""
        return list(dict.fromkeys(s.player for s in self.seats if s.player and not s.level))

    def seats_of(self, player: Player) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == player]

    def is_in(self, chat: Chat) -> bool:
        return any(venue.chat == chat for venue in self.venues)


class ChatState(Struct, omit_defaults=True):
    table: str = ""
    previous: str = ""
    """The last table that played here before `table`, for `export`."""
    language: str = "en"


def private_chat(player: Player) -> Chat:
    return Chat(player.network, player.id, private=True)
