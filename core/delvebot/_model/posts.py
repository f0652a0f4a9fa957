"""What waits in a chat's queue, and what is remembered of the messages already sent."""

import zlib
from typing import Literal, TypeAlias

from delvebot._contracts.incoming import Chat
from delvebot._contracts.results import Player
from delvebot._contracts.text import Span
from delvebot._contracts.transport import Button, CopyButton, File, Link
from delvebot._model.stored import Stored

Rows: TypeAlias = list[list[Button]]

MOST_CARDS = 30


class Drawing(Stored):
    """A picture that is drawn only if its message is really sent."""

    game: str
    scene: bytes
    language: str
    instead: list[Span]
    need: Literal["extra", "low", "normal", "high"] = "normal"
    names: list[str] = []
    """The seats'."""

    @property
    def is_extra(self) -> bool:
        return self.need == "extra"

    @property
    def checksum(self) -> int:
        return 1 + zlib.crc32("\n".join([self.language, *self.names]).encode() + self.scene)


class Story(Stored, tag="story"):
    """What happened. It waits for a board to ride on."""

    spans: list[Span]
    keep: bool = False
    table: str = ""
    """Set in a private chat that may follow several tables: it rides only on this one's board."""
    drawing: Drawing | None = None
    """An extra, for a story to keep."""


class Board(Stored, tag="board"):
    """A table's position. A newer board of the same table replaces it."""

    table: str
    step: int
    spans: list[Span]
    choices: Rows = []
    shortcuts: list[Button] = []
    """Commands. Where choices are numbered these are not, so that numbers stay short."""
    drawing: Drawing | None = None
    awaited: list[str] = []
    fresh: bool = False
    """Post it at the foot of the chat, not as an edit."""
    final: bool = False
    update_only: bool = False
    """Drop it unless the chat's newest board is this table's."""
    optional: bool = False
    """Nobody plays by it, so drop it until there is enough story to tell."""
    numbers: dict[str, int] = {}
    """The moves that have a fixed number."""
    same_question_since: int = 0
    """Somebody may still be answering a board from this step on, so its numbers must not shift."""
    links: list[Link] = []
    gist: list[Span] = []
    """Replaces `spans` on a live board that is not fresh, and on a last one to fit a caption."""


class Note(Stored, tag="note"):
    """A `reply` is a message of its own, which a `revision` edits. The rest join a board."""

    spans: list[Span]
    kind: Literal["reply", "refusal", "aside", "revision"] = "reply"
    shortcuts: list[Button] = []
    """Commands, one below another."""
    file: File | None = None
    instead: list[Span] = []
    """For a chat that takes no file."""
    fallback: tuple[Chat, list[Span]] | None = None
    """What to say, and where, if this cannot be delivered."""
    links: list[Link] = []
    table: str = ""
    """The table whose board it joins, and whose game must still run for the `fallback`."""
    fallback_shortcuts: list[Button] = []
    to_copy: CopyButton | None = None
    picture: bytes | None = None
    card: str = ""
    """What a reply and its revisions have in common."""


Post: TypeAlias = Story | Board | Note


class Envelope(Stored, array_like=True):
    """A post as it is stored in a queue."""

    post: Post


class Passage(Stored, array_like=True):
    """Part of the story that windows show: to one player, one chat, or a language's readers."""

    chat: Chat | None
    owner: Player | None
    spans: list[Span]
    language: str = ""
    kind: Literal["story", "secret", "talk", "remark"] = "story"
    seat: int | None = None

    def is_for(self, chat: Chat, player: Player | None, language: str) -> bool:
        if self.owner:
            return self.owner == player
        return self.chat == chat if self.chat else self.language == language


class Prompt(Stored):
    """The choices that were last shown, by their numbers. An unused number has ""."""

    table: str
    step: int
    data: list[str]
    shown_at: float = 0.0


class Card(Stored, array_like=True):
    """A message that can be revised. It has no id until it is sent."""

    name: str
    checksum: int
    message_id: str


class Draft(Stored):
    """One message, ready but for its picture."""

    spans: list[Span]
    buttons: Rows = []
    drawing: Drawing | None = None
    file: File | None = None
    awaited: list[str] | None = None
    prompt: Prompt | None = None
    """Set on a live board."""
    place: Literal["below", "over", "instead"] = "below"
    """It leaves the live board alone, is edited over it, or is posted in its stead."""
    links: list[Link] = []
    to_copy: CopyButton | None = None
    picture: bytes | None = None
    card: Card | None = None


class RestingBoard(Stored):
    """In a private chat: a table's live board, while another table's has been sent since."""

    prompt: Prompt
    live_id: str
    live_picture: int
    story: list[Span]


class Delivered(Stored):
    """What a chat has been sent so far, and how its last sends went."""

    live_id: str = ""
    live_picture: int = 0
    """The checksum of the live board's drawing, or of the last one that went apart."""
    picture_credit: int = 0
    """Where pictures go apart: positions earn it, and pictures spend it."""
    buried: bool = False
    litter: list[str] = []
    """Old boards that are still to be deleted."""
    prompt: Prompt | None = None
    story: list[Span] = []
    """The story on the live board."""
    held: list[Span] = []
    """Story to keep, which stays atop the live board until it can have its own message."""
    held_drawing: Drawing | None = None
    """The picture for that message."""
    credit: int = 0
    rest: list[Draft] = []
    """The parts of a long message that are still to go."""
    batch: str = ""
    """The post that the last message, and its `rest`, came from."""
    recent: dict[int, float] = {}
    """When each reply, by checksum, was last sent at this step."""
    text_only_until: float = 0.0
    undrawn_until: float = 0.0
    """A drawing has failed, so boards go without. Files still go."""
    booked: bool = False
    """A slot in the network's pace is booked for when the queue resumes."""
    failures: int = 0
    shut_out: bool = False
    """The chat refused the last board."""
    resting: list[RestingBoard] = []
    cards: list[Card] = []
    """The one that was last sent or revised comes last."""

    def prompt_of(self, table: str) -> Prompt | None:
        prompts = [self.prompt, *(board.prompt for board in self.resting)]
        return next((prompt for prompt in prompts if prompt and prompt.table == table), None)
