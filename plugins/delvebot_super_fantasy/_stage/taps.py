"""The stage of a position: what a tap on each figure, thing and square opens or does."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from msgspec import structs

from delvebot import Name, Piece, Stage, Text, join, lines
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._grid import Square, Squares, each, name
from delvebot_super_fantasy._picture import tokens
from delvebot_super_fantasy._picture.pen import INK
from delvebot_super_fantasy._picture.scene import scene_of
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.state import State
from delvebot_super_fantasy._screens import named_page, status
from delvebot_super_fantasy._screens.buttons import target_name
from delvebot_super_fantasy._screens.first import active_hero
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._stage.pieces import Layer, hero_id, monster_id, piece_on, stage_of
from delvebot_super_fantasy._stage.vectors import SIDE, VectorSurface


def stage(state: State, page: str) -> Stage:
    position = Position(state) if state.turn else None
    opened = named_page(state, page)
    choices = _choices(position, page) if position else {}
    chosen = sum(1 << at for at in choices)
    is_whole = not state.round or bool(opened and opened.whole_map)
    bare = stage_of(scene_of(state, chosen, whole=is_whole))

    dungeon = Dungeon(state)
    taps = dict(_taps(state))
    pieces = [
        structs.replace(piece, name=taps[piece.id][0], move=taps[piece.id][1])
        if piece.id in taps
        else piece
        for piece in bare.pieces
    ]
    things = sum(thing.body for thing in state.things if not thing.done)
    pieces += _squares(dungeon.ground & ~things)
    pieces += (
        _plate(at, move, is_free=bool(dungeon.free >> at & 1)) for at, move in choices.items()
    )
    if opened and opened.marked and not choices:
        pieces.append(_sights(opened.marked))
    is_plain_turn = position and not (opened or position.has_open_question)
    return replace(
        bare, pieces=pieces, text=_turn(position) if position and is_plain_turn else None
    )


def _taps(state: State) -> Iterator[tuple[str, tuple[Text, str]]]:
    """Each piece's id, with its name and its move."""
    for hero in state.standing:
        about = join(" ", [_labels.figure(hero), Name(hero.seat), status.condition(hero)])
        yield hero_id(hero.seat), ([about, " ", name(hero.at)], f"page hero {hero.kind.id}")
    for monster in state.monsters:
        about = join(" ", [_labels.figure(monster), status.condition(monster), name(monster.at)])
        yield monster_id(monster.letter), (about, f"page monster {monster.letter}")
    for thing in state.things:
        if not thing.done:
            where = name(thing.squares[0])
            yield f"thing {where}", (target_name(thing), f"page square {where}")


def _choices(position: Position, page: str) -> dict[Square, str]:
    """The squares that the hero is choosing among, each with its move."""
    word, _space, rest = page.partition(" ")
    if position.turn.steps:
        offers = position.offered("go")
    elif word == "use" and not position.has_open_question:
        source = rest.partition(" ")[0]
        offers = [offer for offer in position.offered("use") if offer.words.split()[0] == source]
    else:
        return {}
    return {offer.target: offer.move() for offer in offers if isinstance(offer.target, int)}


def _turn(position: Position) -> Text:
    """The party is on the map."""
    state = position.state
    return lines([status.next_goal(state), " · ", status.clock(state)], active_hero(position))


@lru_cache(maxsize=64)
def _squares(squares: Squares) -> list[Piece]:
    return list(map(_square, each(squares)))


@lru_cache(maxsize=400)
def _square(at: Square) -> Piece:
    bare = piece_on(1 << at, name(at), Layer.SQUARES)
    return structs.replace(bare, name=name(at), move=f"page square {name(at)}")


@lru_cache(maxsize=1024)
def _plate(at: Square, move: str, *, is_free: bool) -> Piece:
    surface = VectorSurface(at)
    surface.put(tokens.choice if is_free else tokens.sights, at)
    if is_free:
        surface.write(name(at), surface.point(at, 0.5, 0.5), round(SIDE * 0.36), INK)
    plate = piece_on(1 << at, f"choice {name(at)}", Layer.MARKS, surface)
    return structs.replace(plate, name=["👣 ", name(at)], move=move)


def _sights(squares: Squares) -> Piece:
    surface = VectorSurface()
    for at in each(squares):
        surface.put(tokens.sights, at)
    return Piece("sights", 0, 0, 0, 0, surface.parts, Layer.MARKS)
