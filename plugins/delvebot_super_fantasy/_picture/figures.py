"""Heroes and monsters on the map. Each kind of badge has a corner of its own."""

from collections.abc import Sequence

from delvebot_super_fantasy._content.mission import Facing
from delvebot_super_fantasy._picture import heroes, monsters, tokens
from delvebot_super_fantasy._picture.pen import INK, WHITE, Art
from delvebot_super_fantasy._picture.scene import Figure, HeroFigure, MonsterFigure
from delvebot_super_fantasy._picture.surface import Pixel, Surface


def paint_figures(
    canvas: Surface, party: Sequence[HeroFigure], horde: Sequence[MonsterFigure]
) -> None:
    for hero in party:
        if hero.active:
            canvas.put(tokens.spotlight, hero.at)
    for monster in horde:
        span = 1 + monster.big
        canvas.put(tokens.base, monster.at, monster.boss, monster.big, span=span)
        centre = canvas.point(monster.at, span / 2, span / 2)
        size = canvas.side * (2 if monster.big else 1.1)
        canvas.pin(monsters.portrait, centre, size, monster.kind, monster.asleep)
    for hero in sorted(party, key=lambda hero: hero.at):  # Hats overlap the row above.
        canvas.put(heroes.portrait, hero.at, hero.kind)


def paint_badges(
    canvas: Surface, party: Sequence[HeroFigure], horde: Sequence[MonsterFigure]
) -> None:
    """Where figures crowd, what a player most needs is painted last."""
    size = round(canvas.side * 0.25 + 9)  # Small squares need badges out of proportion.
    sized = [(monster, round(size * 1.25) if monster.big else size) for monster in horde]
    for monster, pixels in sized:
        _posture(canvas, monster, pixels)
    for hero in party:
        _hero_badges(canvas, hero, size)
    for monster, pixels in sized:
        span = 1 + monster.big
        _health(canvas, monster, span, pixels, canvas.point(monster.at, 0.14 * span, 0.85 * span))
    for monster, pixels in sized:
        _letter(canvas, monster, pixels)


def _hero_badges(canvas: Surface, hero: HeroFigure, size: int) -> None:
    _health(canvas, hero, 1, size, canvas.point(hero.at, 0.88, 0.18))
    if hero.armour:
        _count(canvas, tokens.armour, canvas.point(hero.at, 0.13, 0.15), size, hero.armour)
    if hero.shields:
        _count(canvas, tokens.shield, canvas.point(hero.at, 0.16, 0.85), size, hero.shields)


def _posture(canvas: Surface, monster: MonsterFigure, size: int) -> None:
    at = monster.at
    span = 1 + monster.big
    canvas.put(tokens.facing, at, monster.big, span=span, turns=list(Facing).index(monster.facing))
    if monster.asleep:
        corner = canvas.point(at, 0.8 * span, 0.08 * span)
        canvas.write("Zz", corner, round(size * 0.8), "#d6ebff", size // 8)


def _letter(canvas: Surface, monster: MonsterFigure, size: int) -> None:
    inset = 0.26 if monster.big else 0.13
    centre = canvas.point(monster.at, inset, inset)
    canvas.pin(tokens.plaque, centre, size)
    canvas.write(monster.letter, centre, round(size * 1.05), INK)


def _health(canvas: Surface, figure: Figure, span: int, size: int, poison: Pixel) -> None:
    if figure.stunned:
        canvas.put(tokens.stun, figure.at, span=span)
    if figure.poison:
        canvas.pin(tokens.poison, poison, size * 0.9)
    _count(
        canvas, tokens.heart, canvas.point(figure.at, 0.85 * span, 0.86 * span), size, figure.hearts
    )


def _count(canvas: Surface, art: Art, centre: Pixel, size: int, count: int) -> None:
    canvas.pin(art, centre, size if count < 10 else size * 1.3)
    canvas.write(str(count), (centre[0], centre[1] - 1), round(size * 0.88), WHITE)
