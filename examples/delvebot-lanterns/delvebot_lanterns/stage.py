"""The table in a browser: the seats at the top, the string in the middle, your hand below."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from delvebot import Beat, Label, Name, Piece, Shape, Stage, Stamp
from delvebot_lanterns import art, screens
from delvebot_lanterns.rules import Card, Fact
from delvebot_lanterns.views import View

_WIDTH, _HEIGHT = 390, 330
_NIGHT = "#171438"
_MARGIN = 8
_SEAT_HEIGHT = 50
_STRING_Y, _HAND_Y = 104, 236
_HUNG, _HELD = 72, 54
"""A lantern's size on the string, and in the hand."""


def table(view: View, *more: Piece) -> Stage:
    pieces = [*_seats(view), *_string(view), *_hand(view), *more]
    return Stage(_WIDTH, _HEIGHT, _NIGHT, pieces, text=screens.task(view))


def beats(before: View, facts: Sequence[Fact], after: View) -> Iterator[Beat]:
    for fact in facts:
        caption = screens.story(fact)
        if fact.what == "hung" and fact.seat != before.seat:
            # Another's lantern was not on our stage, so it needs a place to slide from.
            yield Beat(table(before, _at_seat(before, fact.seat, fact.cards[0])), caption, 0.4)
        if fact.what == "took":
            full = replace(after, string=fact.cards, scores=before.scores, playable=())
            taken = [_at_seat(after, fact.seat, card) for card in fact.cards]
            yield Beat(table(full), caption)
            yield Beat(table(after, *taken), caption)


def _seats(view: View) -> Iterator[Piece]:
    width = _seat_width(view)
    for seat, score in enumerate(view.scores):
        has_turn = seat == view.turn
        ink = art.INK if has_turn else art.PAPER
        parts = (
            art.panel(width, _SEAT_HEIGHT, art.GOLD if has_turn else "#2c2860"),
            Label(Name(seat), width / 2, 15, 14, ink, width=width - _MARGIN),
            Label(f"⭐ {score}  🏮 {view.hand_sizes[seat]}", width / 2, 36, 14, ink),
        )
        name = screens.standing(view, seat)
        x = _seat_x(view, seat)
        yield Piece(f"seat {seat}", x, _MARGIN, width, _SEAT_HEIGHT, parts, name=name)


def _string(view: View) -> Iterator[Piece]:
    cord = Shape(f"M0 0H{_WIDTH}", stroke=art.GOLD, width=2)
    yield Piece("cord", 0, _STRING_Y - 5, _WIDTH, 2, [cord])
    for card, x in zip(view.string, _row(len(view.string), _HUNG), strict=True):
        yield _lantern(card, x, _STRING_Y, _HUNG, glows=card == view.string[-1])


def _hand(view: View) -> Iterator[Piece]:
    for card, x in zip(view.hand, _row(len(view.hand), _HELD), strict=True):
        is_playable = card in view.playable
        y = _HAND_Y - 14 if is_playable else _HAND_Y
        yield _lantern(card, x, y, _HELD, glows=is_playable)


def _at_seat(view: View, seat: int, card: Card) -> Piece:
    x = _seat_x(view, seat) + (_seat_width(view) - _HELD) / 2
    return _lantern(card, x, _MARGIN, _HELD)


def _lantern(card: Card, x: float, y: float, size: float, *, glows: bool = False) -> Piece:
    """A card has one id wherever it is, so it slides from the hand to the string."""
    glow = [Stamp(art.GLOW, size=size)] if glows else []
    parts = (
        Stamp(art.LANTERNS[card.colour], size=size),
        Label(card.number, size / 2, size / 2, size / 2, art.INK),
        Label(screens.WORDS[card.colour], size / 2, size + 14, 11, art.PAPER, width=size - 4),
    )
    name = screens.card_name(card)
    return Piece(card.name, x, y, size, size, [*glow, *parts], layer=1, name=name, move=card.move)


def _row(count: int, size: float) -> list[float]:
    """The left edges of centred lanterns, which overlap if they must."""
    step = min(size, (_WIDTH - 2 * _MARGIN - size) / max(1, count - 1))
    left = (_WIDTH - size - step * (count - 1)) / 2
    return [left + place * step for place in range(count)]


def _seat_width(view: View) -> float:
    return (_WIDTH - _MARGIN) / len(view.scores) - _MARGIN


def _seat_x(view: View, seat: int) -> float:
    return _MARGIN + seat * (_seat_width(view) + _MARGIN)
