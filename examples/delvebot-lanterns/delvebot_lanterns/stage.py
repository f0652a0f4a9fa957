"""The table in a browser: the seats at the top, the string in the middle, your hand below."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from delvebot import Beat, Label, Name, Piece, Shape, Stage, Stamp
from delvebot_lanterns import art, screens
from delvebot_lanterns.rules import Card, Fact
from delvebot_lanterns.views import View

_Parts = list[Shape | Label | Stamp]

_WIDTH, _HEIGHT = 390, 330
_NIGHT = "#171438"
_MARGIN = 8
_SEAT_HEIGHT = 54
_STRING_Y, _HAND_Y = 92, 248
_LARGE, _SMALL = 84, 53
"""The size of the lantern to outshine, and of the others."""


def table(view: View, *more: Piece) -> Stage:
    pieces = [_town(), *_seats(view), *_string(view), *_hand(view), *more]
    return Stage(_WIDTH, _HEIGHT, _NIGHT, pieces, text=screens.prompt(view))


def beats(before: View, facts: Sequence[Fact], after: View) -> Iterator[Beat]:
    for fact in facts:
        caption = screens.story(fact)
        if fact.what == "hung" and fact.seat != before.seat:
            # Another's lantern was not on our stage, so it needs a place to slide from.
            yield Beat(table(before, _at_seat(before, fact.seat, fact.cards[0])), caption, 0.4)
        if fact.what == "passed" and fact.seat != before.seat:
            yield Beat(table(before), caption, 0.5)
        if fact.what == "took":
            full = replace(after, string=fact.cards, scores=before.scores, playable=())
            taken = [_at_seat(after, fact.seat, card) for card in fact.cards]
            yield Beat(table(full), caption)
            yield Beat(table(after, *taken), caption)


def _town() -> Piece:
    cord = Shape(f"M{-_WIDTH} {_STRING_Y - 4}H{2 * _WIDTH}", stroke=art.GOLD, width=1.5)
    return Piece("town", 0, 0, _WIDTH, _HEIGHT, [Stamp(art.TOWN, size=_WIDTH), cord])


def _seats(view: View) -> Iterator[Piece]:
    width = _seat_width(view)
    middle = width / 2
    for seat, score in enumerate(view.scores):
        has_turn = seat == view.turn
        ink = art.INK if has_turn else art.PAPER
        backs = range(view.hand_sizes[seat])
        parts: _Parts = [
            art.panel(width, _SEAT_HEIGHT, art.GOLD if has_turn else "#2c2860"),
            Label(Name(seat), middle, 12, 13, ink, width=width - _MARGIN),
            Stamp(art.STAR, middle - 18, 21, 15),
            Label(score, middle + 9, 29, 15, ink),
            *(Stamp(art.UNLIT, middle + 11 * (n - len(backs) / 2), 39, 11) for n in backs),
        ]
        name = screens.standing(view, seat)
        x = _seat_x(view, seat)
        yield Piece(f"seat {seat}", x, _MARGIN, width, _SEAT_HEIGHT, parts, name=name)


def _string(view: View) -> Iterator[Piece]:
    if not view.string:
        return
    *outshone, last = view.string
    room = _WIDTH - 2 * _MARGIN - _LARGE
    size = min(_SMALL, room / max(1, len(outshone)))
    left = (_WIDTH - size * len(outshone) - _LARGE) / 2
    for place, card in enumerate(outshone):
        yield _lantern(card, left + place * size, _STRING_Y, size)
    yield _lantern(last, left + len(outshone) * size, _STRING_Y, _LARGE, glows=True)


def _hand(view: View) -> Iterator[Piece]:
    left = (_WIDTH - _SMALL * len(view.hand)) / 2
    for place, card in enumerate(view.hand):
        is_playable = card in view.playable
        y = _HAND_Y - 16 if is_playable else _HAND_Y
        yield _lantern(card, left + place * _SMALL, y, _SMALL, glows=is_playable)


def _at_seat(view: View, seat: int, card: Card) -> Piece:
    x = _seat_x(view, seat) + (_seat_width(view) - _SMALL) / 2
    return _lantern(card, x, _MARGIN, _SMALL)


def _lantern(card: Card, x: float, y: float, size: float, *, glows: bool = False) -> Piece:
    """A card has one id wherever it is, so it slides from the hand to the string."""
    glow = [Stamp(art.GLOW, size=size)] if glows else []
    colour = screens.WORDS[card.colour]
    parts: _Parts = [
        *glow,
        Stamp(art.LANTERNS[card.colour], size=size),
        Label(card.number, size / 2, size / 2, size / 2, art.INK),
        Label(colour, size / 2, size * 1.22, size / 5, art.PAPER, width=size),
    ]
    name = screens.card_name(card)
    return Piece(card.name, x, y, size, size, parts, layer=1, name=name, move=card.move)


def _seat_width(view: View) -> float:
    return (_WIDTH - _MARGIN) / len(view.scores) - _MARGIN


def _seat_x(view: View, seat: int) -> float:
    return _MARGIN + seat * (_seat_width(view) + _MARGIN)
