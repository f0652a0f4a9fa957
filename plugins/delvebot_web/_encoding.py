"""Frames and answers as JSON values. Nothing in them is markup: the page makes every element."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b

from delvebot import Art, Choice, Frame, Label, Message, Piece, Shape, Span, Stage, Stamp, Text
from delvebot_web._words import WORDS

Json = dict[str, object]


class FrameEncoder:
    """Remembers what one page has, so that it is sent only the art and pieces that it lacks."""

    def __init__(self) -> None:
        self._spell: Callable[[Text], list[Span]] = lambda _text: []
        self._language = ""
        self._pieces: dict[str, Piece | None] = {}
        """None for one whose words are outdated."""
        self._art_sent: set[str] = set()
        self._new_art: Json = {}
        self._picture = b""

    def encode(self, frame: Frame) -> Json:
        if frame.spell != self._spell:
            self._spell = frame.spell
            self._pieces = dict.fromkeys(self._pieces)
        self._new_art = {}
        beats = [
            {"stage": self._stage(b.stage), "caption": self._spans(b.caption), "seconds": b.seconds}
            for b in frame.beats
        ]
        message: Json = {
            "type": "frame",
            "table": frame.table,
            "step": frame.step,
            "title": self._say(frame.title),
            "text": self._spans(frame.text),
            "choices": [self._choices(row) for row in frame.choices],
            "blanks": [(self._say(blank.label), blank.verb) for blank in frame.blanks],
            "commands": self._choices(frame.commands),
            "page": frame.page,
            "beats": beats,
            "stage": frame.stage and self._stage(frame.stage),
            "art": self._new_art,
            "picture": self._picture_of(frame),
            "hand": self._spans(frame.hand or ""),
            "story": list(map(_spans, frame.story)),
            "awaited": frame.awaited,
            "seconds": frame.seconds,
            "length": frame.length,
            "reviewed": frame.reviewed,
        }
        if frame.language != self._language:
            self._language = frame.language
            message["language"] = frame.language
            message["words"] = {name: self._say(text) for name, text in WORDS.items()}
        return message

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

    def _picture_of(self, frame: Frame) -> Json | None:
        """Its `png` is None if the page has it already, and "" if it could not be drawn."""
        if not (frame.picture or frame.picture_text):
            return None
        png = frame.picture or b""
        digest = blake2b(png, digest_size=16).digest()
        is_new = digest != self._picture
        self._picture = digest
        return {
            "png": b64encode(png).decode() if is_new else None,
            "text": self._say(frame.picture_text),
        }

    def _choices(self, choices: Iterable[Choice]) -> list[tuple[str, str]]:
        return [(self._say(choice.label), choice.move) for choice in choices]

    def _spans(self, text: Text) -> list[tuple[str, str]]:
        return _spans(self._spell(text))

    def _say(self, text: Text) -> str:
        return text if isinstance(text, str) else "".join(span.text for span in self._spell(text))


def encode_answer(input_id: str, messages: Sequence[Message]) -> Json:
    return {"type": "answer", "id": input_id, "replies": list(map(_reply, messages))}


def _reply(message: Message) -> Json:
    file = message.file
    return {
        "text": _spans(message.spans),
        "choices": [(button.label, button.move) for row in message.buttons for button in row],
        "file": file and (file.name, b64encode(file.data).decode()),
    }


def _spans(spans: Iterable[Span]) -> list[tuple[str, str]]:
    """Without a mention's user id."""
    return [(span.text, span.style) for span in spans]
