"""Lays the card table out: the players, the adventurer with their equipment, and the piles."""

from collections.abc import Iterator
from typing import NamedTuple

from delvebot import Label, Name, Piece, Stage, Text, join
from delvebot_welcome._rules.cards import EQUIPMENT, Adventurer, Monster, Tile
from delvebot_welcome._rules.hero import Hero, equip
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import View
from delvebot_welcome._screens.board import standing
from delvebot_welcome._stage import cards
from delvebot_welcome._stage.cards import CARD_HEIGHT, TILE_HEIGHT, TILE_WIDTH, Parts
from delvebot_welcome._stage.shapes import BONE, GOLD, INK, WHITE, box
from delvebot_welcome._words import ADVENTURERS, TILES, _, card, hearts

_WIDTH, _HEIGHT = 390, 384
_FELT = "#1d4a3c"
_MARGIN = 8
_MIDDLE_ROW, _BOTTOM_ROW = 60, 228
_CARD = 92
_DUNGEON, _HAND = 112, 290
_FAN = 76
"""The room over which the dungeon's cards spread."""


class Card(NamedTuple):
    """A card on the table. `monster` is None if the viewer does not know it."""

    number: int
    """Its place among the round's draws, which it keeps as it moves."""
    monster: Monster | None


class Layout(NamedTuple):
    """What changes as a run is played out."""

    hero: Hero
    dungeon: list[Card]
    """The top card last."""
    shown: Card | None
    """In a player's hand, or facing the adventurer."""
    lit: Tile | None = None


def table(view: View, layout: Layout | None = None) -> Stage:
    if layout or view.phase < Phase.CHOOSE:
        pieces = _round(view, layout or layout_of(view))
    else:
        pieces = _adventurers() if view.phase is Phase.CHOOSE else _last_run(view)
    return Stage(_WIDTH, _HEIGHT, _FELT, [*_players(view), *pieces])


def layout_of(view: View) -> Layout:
    added = [Card(n, bid.monster) for n, bid in enumerate(view.bids) if bid.tile is None]
    hidden = len(view.face_down)
    if view.facing:
        return Layout(view.hero, added[:hidden], Card(added[hidden].number, view.facing))
    shown = Card(len(view.bids), view.held) if view.phase is Phase.PLACE else None
    return Layout(view.hero, added, shown)


def _players(view: View) -> Iterator[Piece]:
    seats = len(view.scores)
    width = (_WIDTH - _MARGIN) / seats - _MARGIN
    for seat, score in enumerate(view.scores):
        has_turn = seat == view.turn and view.phase is not Phase.OVER
        has_passed = view.phase <= Phase.PLACE and seat not in view.bidders
        marks = join(" ", ["⭐" * score.successes + "💀" * score.failures, "🏳" * has_passed])
        parts = (
            box(GOLD if has_turn else "#00000040", 0, 0, width, 42, ink=0),
            Label(
                Name(seat),
                width / 2,
                13 if marks else 21,
                14,
                INK if has_turn else WHITE,
                width=width - 8,
            ),
            Label(marks, width / 2, 31, 13, WHITE),
        )
        x = _MARGIN + seat * (width + _MARGIN)
        yield Piece(f"seat {seat}", x, _MARGIN, width, 42, parts, name=standing(view, seat))


def _round(view: View, layout: Layout) -> Iterator[Piece]:
    hero = layout.hero
    about = [ADVENTURERS[hero.adventurer].name, " ", hearts(hero.hp)]
    parts = cards.adventurer(hero.adventurer, hero.hp, 112)
    yield Piece("adventurer", _MARGIN, _MIDDLE_ROW, 112, 157, parts, name=about, effect="shake")
    yield from _equipment(view, layout)
    deck = _("Deck {n}", n=view.deck)
    yield _pile("deck", _MARGIN, _CARD, deck, "draw", cards.face_down(_CARD) if view.deck else ())
    yield _pile("dungeon", _DUNGEON, _CARD + _FAN, _("Dungeon {n}", n=len(layout.dungeon)), "add")
    step = min(24, _FAN / max(1, len(layout.dungeon) - 1))
    for place, each in enumerate(layout.dungeon):
        yield _card(view, each, _DUNGEON + place * step, cards.face_down(_CARD, each.monster))
    if shown := layout.shown:
        face = cards.face_up(shown.monster, _CARD) if shown.monster else cards.face_down(_CARD)
        yield _card(view, shown, _HAND, face)


def _equipment(view: View, layout: Layout) -> Iterator[Piece]:
    discarded = {bid.tile: bid.monster for bid in view.bids}
    for place, tile in enumerate(EQUIPMENT[layout.hero.adventurer]):
        row, column = divmod(place, 3)
        is_held = tile in layout.hero.tiles or tile is layout.lit
        yield Piece(
            f"tile {tile.id}",
            128 + column * (TILE_WIDTH + 4),
            _MIDDLE_ROW + row * (TILE_HEIGHT + 5),
            TILE_WIDTH,
            TILE_HEIGHT,
            cards.tile(tile, is_lit=tile is layout.lit)
            if is_held
            else cards.lost_tile(tile, discarded.get(tile)),
            name=TILES[tile].name if is_held else ["✖ ", TILES[tile].name],
            move=f"page tile {tile.id}",
            effect="flip",
        )


def _pile(name: str, x: float, width: float, title: Text, move: str, top: Parts = ()) -> Piece:
    height = _CARD * CARD_HEIGHT
    place = box("#00000028", 0, 0, width, height, "#ffffff30")
    parts = place, *top, Label(title, width / 2, height + 14, 13, BONE, width=width)
    return Piece(name, x, _BOTTOM_ROW, width, height, parts, name=title, move=move)


def _card(view: View, which: Card, x: float, parts: Parts) -> Piece:
    return Piece(
        f"card {len(view.results)} {which.number}",
        x,
        _BOTTOM_ROW,
        _CARD,
        _CARD * CARD_HEIGHT,
        parts,
        layer=1,
        name=card(which.monster) if which.monster else "",
        effect="flip",
    )


def _adventurers() -> Iterator[Piece]:
    for place, who in enumerate(Adventurer):
        row, column = divmod(place, 2)
        parts = cards.adventurer(who, equip(who, EQUIPMENT[who]).hp, 108)
        x, y = 78 + column * 126, _MIDDLE_ROW + 2 + row * 162
        name = ADVENTURERS[who].name
        yield Piece(
            who.id, x, y, 108, 151, parts, name=name, move=f"choose {who.id}", effect="flip"
        )


def _last_run(view: View) -> Iterator[Piece]:
    """Its cards have all been shown."""
    result = view.results[-1]
    parts = cards.adventurer(result.adventurer, result.hp, 112)
    yield Piece("adventurer", (_WIDTH - 112) / 2, _MIDDLE_ROW, 112, 157, parts)
    monsters = [bid.monster for bid in reversed(result.bids) if bid.tile is None]
    step = min(_CARD + 4, (_WIDTH - 2 * _MARGIN - _CARD) / max(1, len(monsters) - 1))
    left = (_WIDTH - _CARD - step * (len(monsters) - 1)) / 2
    for place, monster in enumerate(monsters):
        yield _card(view, Card(place, monster), left + place * step, cards.face_up(monster, _CARD))
