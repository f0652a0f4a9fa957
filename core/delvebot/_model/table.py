"""A table and a chat, as they are stored."""

from collections.abc import Collection, Iterable
from typing import Literal, TypeAlias

from delvebot._contracts.game import OptionValue
from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._model.stored import Stored
from delvebot._model.tickets import Ticket

MISSES_UNTIL_AWAY = 3
MOST_CHATS = 8

_MOST_MOTIONS = 20
_MOST_ONLOOKERS_KEYS = 32
_FORMER_IDS_KEPT = 20

Outcome: TypeAlias = int | str | list[int | str]
"""What one call to `Chance` gave."""

Reach: TypeAlias = Literal["fine", "stalled", "shut"]
"""Whether a chat hears the bot: it does, its network is in trouble, or it has shut the bot out."""


class Seat(Stored):
    """A place at a table, held by a person or a computer."""

    name: str
    player: Player | None = None
    chat: Chat | None = None
    """Where `player` sat down."""
    level: str = ""
    """The computer that plays this seat: its own, or one that stands in for `player`."""
    prompt: int = 0
    """The step at which this seat's present choices began. Older buttons are stale."""
    leaver: tuple[str, Player] | None = None
    """Who gave this seat up for good, and their name. The game's result is still theirs."""
    missed: int = 0
    """How often in a row the clock has run out on `player`."""

    @property
    def away(self) -> bool:
        return self.missed >= MISSES_UNTIL_AWAY


class Venue(Stored):
    """A chat that a table is shown in."""

    chat: Chat
    lasting: Chat
    """The chat as plugins know it."""
    language: str = "en"
    page: str = ""
    """The page that this chat is on."""


class PrivateBoard(Stored):
    """A player's own board, in a private chat that is none of the table's venues."""

    player: Player
    page: str = ""


class Origin(Stored):
    """The plugin that opened a table, and what its `TablePlan` asked for."""

    plugin: str
    tag: str
    content: bytes = b""
    """JSON."""
    onward: str = ""
    refereed: bool = False


class Table(Stored):
    """A lobby or a game, with its seats and chats."""

    id: str
    game: str
    host: Player | None
    venues: list[Venue]
    """The first is `home`. The others came by invitation."""
    options: dict[str, OptionValue]
    settings: dict[str, OptionValue] = {}
    seats: list[Seat] = []
    phase: Literal["lobby", "playing", "finished", "stopped"] = "lobby"
    step: int = 0
    """Counts every change, so that no prompt is ever used twice."""
    phase_step: int = 0
    seating_step: int = 0
    """The step at which seats were last numbered anew."""
    private_boards: list[PrivateBoard] = []
    state: bytes = b""
    state_format: int = 1
    """The `Game.state_format` that it takes to read `state`."""
    chance: list[Outcome] = []
    moves: list[tuple[int, str]] = []
    undoable: int = 0
    """How many of the last moves can be taken back."""
    checkpoint: bytes = b""
    """The state before those moves."""
    waiting_since: float = 0.0
    reminded: bool = False
    mover: Player | None = None
    """The last person to move."""
    covering: int | None = None
    """The seat whose time ran out, and whose turn a computer is finishing."""
    reach: Reach = "fine"
    downtime: float = 0.0
    """The bot's total, when the table was last stored."""
    motions: dict[str, list[Player]] = {}
    """Who has voted for what."""
    barred: list[Player] = []
    invitations: dict[str, float] = {}
    """When each unused code, by its digest, expires."""
    reusable_invitations: list[str] = []
    """The digests of those codes that work for as long as the lobby has a free seat."""
    tickets: list[Ticket] = []
    spared_since: int | None = None
    """While everyone is on a web page: the number of moves at the chats' last board."""
    origin: Origin | None = None

    @property
    def is_open(self) -> bool:
        return self.phase in ("lobby", "playing")

    @property
    def tag(self) -> str:
        """Enough of the id to tell one player's tables apart."""
        return self.id[-4:]

    @property
    def paused(self) -> bool:
        is_stuck = self.reach == "shut" or not self.people
        return self.phase == "playing" and is_stuck and not self.is_refereed

    @property
    def is_refereed(self) -> bool:
        return bool(self.origin and self.origin.refereed)

    @property
    def home(self) -> Chat:
        """The chat that opened the table, and has the say over it."""
        return self.venues[0].chat

    @property
    def chats(self) -> list[Chat]:
        return [venue.chat for venue in self.venues]

    @property
    def viewing_chats(self) -> list[Chat]:
        """Its `chats`, and those with a private board."""
        return [*self.chats, *(private_chat(board.player) for board in self.private_boards)]

    @property
    def people(self) -> list[Player]:
        """Those who are playing their own seats."""
        return list(dict.fromkeys(s.player for s in self.seats if s.player and not s.level))

    @property
    def members(self) -> dict[Player, Seat]:
        """Those who have not left, though they may be away, each with one of their seats."""
        return {s.player: s for s in self.seats if s.player and (s.away or not s.level)}

    def seats_of(self, player: Player) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == player]

    def is_in(self, chat: Chat) -> bool:
        return chat in self.chats

    def private_board(self, chat: Chat) -> PrivateBoard | None:
        owner = owner_of(chat)
        return next((board for board in self.private_boards if board.player == owner), None)

    def page_of(self, chat: Chat) -> str:
        holder = self._page_holder(chat)
        return holder.page if holder else ""

    def set_page(self, chat: Chat, page: str) -> None:
        if holder := self._page_holder(chat):
            holder.page = page

    def reset_pages(self) -> None:
        for chat in self.viewing_chats:
            self.set_page(chat, "")

    def close_pages(self, concerned: Iterable[int]) -> None:
        """After a move. A reader in private is left to it, unless their seat has a new prompt."""
        for chat in self.chats:
            if not chat.private:
                self.set_page(chat, "")
        for seat in (self.seats[number] for number in concerned):
            if seat.player and seat.prompt == self.step:
                self.set_page(private_chat(seat.player), "")

    def renew_prompts(self, but_for: Collection[int] = ()) -> None:
        """Older buttons go stale."""
        for number, seat in enumerate(self.seats):
            if number not in but_for:
                seat.prompt = self.step

    def add_invitation(self, digest: str, expires: float, *, reusable: bool) -> None:
        unused = [*self.invitations.items(), (digest, expires)]
        self.invitations = dict(unused[-MOST_CHATS:])
        self.reusable_invitations = [d for d in self.reusable_invitations if d in self.invitations]
        if reusable:
            self.reusable_invitations.append(digest)

    def end_reusable_invitations(self) -> None:
        for digest in self.reusable_invitations:
            del self.invitations[digest]
        self.reusable_invitations = []

    def add_guest(self, venue: Venue, invitation: str = "") -> None:
        """This uses a one-use invitation up."""
        if invitation not in self.reusable_invitations:
            self.invitations.pop(invitation, None)
        self.venues.append(venue)
        if board := self.private_board(venue.chat):
            self.private_boards.remove(board)

    def add_ticket(self, ticket: Ticket) -> None:
        def kind(each: Ticket) -> tuple[Player, bool]:
            return each.holder, bool(each.watching_from)

        kept = [*(each for each in self.tickets if kind(each) != kind(ticket)), ticket]
        onlookers = [each for each in kept if each.watching_from][-_MOST_ONLOOKERS_KEYS:]
        self.tickets = [*(each for each in kept if not each.watching_from), *onlookers]

    def ticket(self, digest: bytes, now: float) -> Ticket | None:
        """The one for a key, if that still opens this table."""
        ticket = next((each for each in self.tickets if each.digest == digest), None)
        if ticket is None or ticket.expires <= now:
            return None
        chat = ticket.watching_from
        return ticket if (self.is_in(chat) if chat else ticket.holder in self.members) else None

    def cancel_tickets(self, holder: Player) -> None:
        self.tickets = [each for each in self.tickets if each.holder != holder]

    def add_vote(self, motion: str, voter: Player) -> None:
        voters = [*self.motions.get(motion, []), voter]
        self.motions = dict([*self.motions.items(), (motion, voters)][-_MOST_MOTIONS:])

    def close_motion(self, motion: str) -> None:
        self.motions.pop(motion, None)

    def _page_holder(self, chat: Chat) -> Venue | PrivateBoard | None:
        venue = next((venue for venue in self.venues if venue.chat == chat), None)
        return venue or self.private_board(chat)


class ChatState(Stored):
    """Which tables a chat or topic has had."""

    table: str = ""
    """It counts only if that table `is_in` this chat: the two are not always stored together."""
    previous: str = ""
    """The last table that played here before `table`, for `export`."""


class GroupState(Stored):
    """What a chat shares with its topics."""

    settings: dict[str, OptionValue] = {}
    language: str = ""
    former_ids: list[str] = []
    """From before it was upgraded, oldest first."""

    def wants_captions(self, *, usually: bool) -> bool:
        return self.settings.get("pictures", "captions" if usually else "apart") == "captions"

    def inherit(self, old: "GroupState", old_id: str) -> None:
        """Take over from the group that this one was before an upgrade. A repeat does nothing."""
        if old_id in self.former_ids:
            return
        self.settings = old.settings | self.settings
        self.language = old.language or self.language
        first, *later = [*old.former_ids, old_id]
        self.former_ids = [first, *later[-_FORMER_IDS_KEPT:]]


def venue_of(chat: Chat, group: GroupState) -> Venue:
    first_id = next(iter(group.former_ids), chat.id)
    return Venue(chat, Chat(chat.network, first_id, chat.private), group.language or "en")


def owner_of(chat: Chat) -> Player | None:
    """Whose private chat it is."""
    return Player(chat.network, chat.id) if chat.private else None


def private_chat(player: Player) -> Chat:
    return Chat(player.network, player.id, private=True)
