"""One person's input, with all that a command needs to answer it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from delvebot._contracts.game import Choice
from delvebot._contracts.incoming import Chat, User
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Span, Text, Typed
from delvebot._contracts.transport import Button, Capabilities, Transport
from delvebot._delivery.posts import Note
from delvebot._store.tables import TableStore
from delvebot._tables.buttons import Tap
from delvebot._tables.names import tidy_name
from delvebot._tables.sitting import House, Sitting
from delvebot._tables.table import ChatState
from delvebot._tables.telling import Mail, reader_at
from delvebot._wording import Reader, _


class Refusal(Exception):
    """The input changes nothing, for this reason. Raise it before changing anything."""

    def __init__(self, text: Text) -> None:
        super().__init__()
        self.text = text


STALE = _("That was for an earlier board. Look at the newest one.")


@dataclass
class Visit:
    house: House
    store: TableStore
    transport: Transport
    now: float
    chat: Chat
    chat_state: ChatState
    sender: User | None
    sitting: Sitting | None
    popups: bool = False
    """Whether this input can be answered in a pop-up."""
    tap: Tap | None = None
    """The button or number that this input stands for."""
    mail: Mail = field(default_factory=Mail)
    toast: str = ""
    sat_down: bool = False

    @property
    def can(self) -> Capabilities:
        return self.transport.can

    @property
    def reader(self) -> Reader:
        if self.sitting:
            return reader_at(self.sitting, self.chat)
        return Reader(self.chat_state.language, self.can.prefix)

    @property
    def user(self) -> User:
        if self.sender is None:
            raise Refusal(
                _("I can't tell who you are while you write anonymously. Use the buttons.")
            )
        return self.sender

    @property
    def player(self) -> Player:
        return Player(self.chat.network, self.user.id)

    @property
    def my_seats(self) -> list[int]:
        return self.sitting.table.seats_of(self.player) if self.sitting and self.sender else []

    def at_table(self) -> Sitting:
        if not (self.sitting and self.sitting.table.is_open):
            raise Refusal(_("No game is on here. Start one with {new}.", new=Typed("new")))
        return self.sitting

    def seated(self) -> Sitting:
        sitting = self.at_table()
        if not sitting.table.seats_of(self.player):
            if sitting.table.phase == "lobby":
                raise Refusal(_("Take a seat first, with {join}.", join=Typed("join")))
            raise Refusal(_("You have no seat in this game. You can join the next one."))
        return sitting

    def require_fresh(self, seat: int) -> None:
        """Refuse a button or number from before the seat's present prompt."""
        if self.tap and self.tap.table and self.tap.step < self.at_table().table.seats[seat].prompt:
            raise Refusal(STALE)

    def reply(self, text: Text, shortcuts: Sequence[Choice] = ()) -> Note:
        reader = self.reader
        buttons = [Button(reader.say(c.label), Tap(c.move).data, c.move) for c in shortcuts]
        note = Note(reader.spans(text), shortcuts=buttons)
        self.mail.posts[self.chat].append(note)
        return note

    def refuse(self, text: Text) -> None:
        """A short answer: for the tapper alone if possible, else merged into other messages."""
        if self.popups:
            self.toast = self.reader.say(text)
            return
        if self.sender and not self.chat.private:
            text = [Span(tidy_name(self.sender.name), "name"), ": ", text]
        self.mail.posts[self.chat].append(Note(self.reader.spans(text), "refusal"))
