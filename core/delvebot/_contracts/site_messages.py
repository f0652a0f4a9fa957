"""What a window is sent, already worded. As JSON, each message has its tag in `type`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from msgspec import Struct

from delvebot._contracts.game import Blank, Choice
from delvebot._contracts.stage import Art, Beat, Stage
from delvebot._contracts.text import ButtonStyle, Span, Text
from delvebot._contracts.trail import Progress
from delvebot._contracts.web_board import WebSetting

Words: TypeAlias = Sequence[tuple[str, str]]
"""Each stretch of text, with its style."""


class _Sent(Struct, omit_defaults=True, gc=False):
    """It is made for one window and dropped, so it is in no cycle."""


class Offer(_Sent):
    """A button. In a reply, one with a `table` works only there."""

    label: str
    move: str
    style: ButtonStyle = "plain"
    warning: str = ""
    table: str = ""
    step: int = 0


class Greeting(_Sent, tag="welcome"):
    """Whom a key has let in. A link is traded for a new `key`, which is the browser's own."""

    language: str
    key: str = ""
    name: str = ""
    user: str = ""
    table: str = ""
    watching: bool = False


class Listed(_Sent):
    """A table on the home screen."""

    table: str
    game: str
    title: str
    name: str
    players: Sequence[str]
    status: Words
    waits: bool = False
    won: bool = False


class Home(_Sent, tag="home"):
    """The home screen, in one of the person's communities."""

    language: str
    name: str
    languages: Sequence[Offer]
    chat: str
    chats: Sequence[Mapping[str, str]]
    tables: Sequence[Listed]
    others: Sequence[Listed]
    past: Sequence[Listed]
    games: Sequence[Mapping[str, str]]
    tiles: Sequence[Mapping[str, str]]


class SeatInfo(_Sent):
    """A seat, as one viewer sees it."""

    name: str
    computer: bool = False
    away: bool = False
    mine: bool = False
    remove: str = ""


class OptionInfo(_Sent):
    """Something to settle in a lobby. With no `choices` it is fixed."""

    title: str
    chosen: str
    choices: Sequence[Offer]


class LobbyInfo(_Sent):
    """What a table has only before it begins."""

    about: Words
    fewest: int
    most: int
    options: Sequence[OptionInfo]
    computers: Sequence[Offer]
    joining: Words = ()
    """How a friend gets a seat, for a player who is offered no invitation."""


class ResultInfo(_Sent):
    """What a table has only once it is over."""

    winners: Sequence[int]
    verdict: Words
    text: Words
    length: int
    rematch: str = ""
    has_review: bool = False


class TableInfo(_Sent):
    """What seldom changes at a table."""

    game: str
    title: str
    name: str
    language: str
    phase: str
    seats: Sequence[SeatInfo]
    offers: Sequence[Offer]
    own_board: bool = False
    talk: bool = False
    notice: Words = ()
    lobby: LobbyInfo | None = None
    result: ResultInfo | None = None


class Told(_Sent):
    """A passage of a table's story."""

    kind: Literal["story", "secret", "talk", "remark"]
    words: Words
    seat: int | None = None


class LessonInfo(_Sent):
    """A `Lesson`, on the decision that came after so many `moves`."""

    moves: int
    title: str
    words: Words
    is_mistake: bool


class Coaching(_Sent):
    """What a game's coach adds to its replay. An onlooker gets only the `chances`."""

    chances: Sequence[Sequence[int]]
    """Each seat's, in percent: at the start, and after each move."""
    lessons: Sequence[LessonInfo] = ()
    remark: str = ""


class MadeMove(_Sent):
    """What a viewer may know of one move, and their view after it."""

    facts: Sequence[object]
    view: object = None
    """Left out if it is the frame's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DefaultScreen:
    """The position of a game that has no `web_board`. A site words it with `spell`."""

    spell: Callable[[Text], list[Span]]
    """It stays equal while the language and the names do."""
    is_first: bool
    text: Text
    choices: Sequence[Sequence[Choice]] = ()
    blanks: Sequence[Blank] = ()
    page: str = ""
    stage: Stage | None = None
    picture: bytes | None = None
    """A PNG, where there is no stage."""
    picture_text: Text = ""
    hand: "Text | None" = None
    beats: Sequence[Beat] = ()
    """What has led here from the last frame."""


class Frame(_Sent, tag="frame"):
    """One viewer's table, after a change. `info` is there only if that has changed too."""

    table: str
    step: int
    info: TableInfo | None = None
    seat: int | None = None
    awaited: Sequence[int] = ()
    seconds: float | None = None
    can_undo: bool = False
    can_hint: bool = False
    story: Sequence[Told] = ()
    reviewed: int | None = None
    coaching: Coaching | None = None
    """In the first frame that is `reviewed`."""
    moves: Sequence[str] = ()
    odds: Mapping[str, object] | None = None
    view: object = None
    steps: Sequence[MadeMove] = ()
    has_changes: bool = False
    """Each view, and `odds`, is a JSON Merge Patch to the one before."""
    setting: WebSetting | None = None
    screen: DefaultScreen | None = None


class Closed(_Sent, tag="closed"):
    """That table is not, or no longer, for this window."""

    table: str
    text: str


class Signal(_Sent, tag="signal"):
    """What one seat's board tells the others' in passing, such as where its player points."""

    table: str
    seat: int
    value: str


class WindowReply(_Sent):
    """What a chat would have been told."""

    words: Words
    choices: Sequence[Offer] = ()
    to_copy: str = ""
    picture: bytes | None = None
    file: tuple[str, bytes] | None = None


class PrizeInfo(_Sent):
    """A `Prize`, with the id of its art."""

    art: str
    text: str


class PlaceInfo(_Sent):
    """A `Place`, with the id of its art."""

    title: str
    art: str
    progress: Progress
    about: Words
    prizes: Sequence[PrizeInfo]
    choice: Offer | None = None
    status: str = ""


class TrailInfo(_Sent):
    """A `Trail`. A site encodes its `art`, which goes by id."""

    places: Sequence[PlaceInfo]
    held: Sequence[PrizeInfo]
    art: Mapping[str, Art]


class Acted(_Sent, tag="answer"):
    """The answer to a move or a command, which may have led to another `table`."""

    id: str
    replies: Sequence[WindowReply] = ()
    table: str = ""
    chat: str = ""
    trail: TrailInfo | None = None
