"""The default board's screens, and art, as JSON values. Nothing in them is markup."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from hashlib import blake2b

from delvebot import (
    Art,
    Choice,
    DefaultScreen,
    Label,
    Piece,
    Shape,
    Span,
    Stage,
    Stamp,
    Text,
    WebSetting,
    say,
)

Json = dict[str, object]


class ScreenEncoder:
    """Remembers what one window has, so that it is sent only the art and pieces that it lacks."""

    def __init__(self) -> None:
        self._spell: Callable[[Text], list[Span]] = lambda text: [Span(say(text))]
        self._pieces: dict[str, Piece | None] = {}
        """None for one whose words are outdated."""
        self._art_sent: set[str] = set()
        self._new_art: Json = {}
        self._picture = b""

    def encode(self, screen: DefaultScreen) -> Json:
        if screen.spell != self._spell:
            self._spell = screen.spell
            self._pieces = dict.fromkeys(self._pieces)
        self._new_art = {}
        beats = [
            {"stage": self._stage(b.stage), "caption": self._spans(b.caption), "seconds": b.seconds}
            for b in screen.beats
        ]
        return {
            "text": self._spans(screen.text),
            "choices": [self._choices(row) for row in screen.choices],
            "blanks": [(self._say(blank.label), blank.verb) for blank in screen.blanks],
            "page": screen.page,
            "beats": beats,
            "stage": screen.stage and self._stage(screen.stage),
            "art": self._new_art,
            "picture": self._picture_of(screen),
            "hand": self._spans(screen.hand or ""),
        }

    def encode_art(self, named: Mapping[str, Art]) -> Json:
        """A game's own board gets all its art at once."""
        return {
            "names": {name: self._art(art) for name, art in named.items()},
            "art": self._new_art,
        }

    def _stage(self, stage: Stage) -> Json:
        old = self._pieces
        self._pieces = {piece.id: piece for piece in stage.pieces}
        changed = (p for p in stage.pieces if (had := old.get(p.id)) is not p and had != p)
        return {
            "size": (stage.width, stage.height),
            "ground": stage.ground,
            "focus": stage.focus,
            "changed": list(map(self._piece, changed)),
            "gone": [piece_id for piece_id in old if piece_id not in self._pieces],
        }

    def _piece(self, piece: Piece) -> Json:
        return {
            "id": piece.id,
            "box": (piece.x, piece.y, piece.width, piece.height),
            "parts": list(map(self._part, piece.parts)),
            "layer": piece.layer,
            "name": self._say(piece.name),
            "move": piece.move,
            "effect": piece.effect,
        }

    def _part(self, part: Shape | Label | Stamp) -> Sequence[object]:
        match part:
            case Stamp(art, x, y, size, degrees):
                return "stamp", self._art(art), x, y, size, degrees
            case Shape(path, fill, stroke, width):
                return "shape", path, fill, stroke, width
            case Label(text, x, y, size, colour, outline, width):
                return "label", self._say(text), x, y, size, colour, outline, width

    def _art(self, art: Art) -> str:
        if art.id not in self._art_sent:
            self._art_sent.add(art.id)
            self._new_art[art.id] = list(map(self._part, art.parts))
        return art.id

    def _picture_of(self, screen: DefaultScreen) -> Json | None:
        """Its `png` is None if the window has it already, and "" if it could not be drawn."""
        if not (screen.picture or screen.picture_text):
            return None
        png = screen.picture or b""
        digest = blake2b(png, digest_size=16).digest()
        is_new = digest != self._picture
        self._picture = digest
        return {
            "png": b64encode(png).decode() if is_new else None,
            "text": self._say(screen.picture_text),
        }

    def _choices(self, choices: Iterable[Choice]) -> list[tuple[str, str, str]]:
        return [(self._say(choice.label), choice.move, choice.style) for choice in choices]

    def _spans(self, text: Text) -> list[tuple[str, str]]:
        """Without a mention's user id."""
        return [(span.text, span.style) for span in self._spell(text)]

    def _say(self, text: Text) -> str:
        return text if isinstance(text, str) else "".join(span.text for span in self._spell(text))


def encode_setting(setting: WebSetting) -> Json:
    return {"data": setting.data, **ScreenEncoder().encode_art(setting.art)}
