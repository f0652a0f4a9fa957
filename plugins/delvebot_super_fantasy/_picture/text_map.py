"""The map in ASCII, two characters a square, over a legend of the signs that are on it."""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from delvebot import Styled, Text, join, lines
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import Harm
from delvebot_super_fantasy._content.library import Content
from delvebot_super_fantasy._content.mission import Facing, Look, Sign, Sort
from delvebot_super_fantasy._grid import ROW, each
from delvebot_super_fantasy._picture.looks import STYLES
from delvebot_super_fantasy._picture.scene import (
    Figure,
    HeroFigure,
    MonsterFigure,
    Prop,
    Scene,
    unpacked,
)
from delvebot_super_fantasy._words import _, ngettext, worded

_FLOOR, _ZONE, _ENTRANCE, _BARRED, _MARK = ". ", ": ", "<<", ">|", "*"
_COLUMN, _FURNITURE, _POOL = "()", "==", "~~"
_GROUND = {
    Sign.ROCK: "  ",
    Sign.WALL: "##",
    Sign.FLOOR: _FLOOR,
    Sign.BONES: _FLOOR,
    Sign.DOORWAY: _FLOOR,
    Sign.COLUMN: _COLUMN,
    Sign.FURNITURE: _FURNITURE,
}
# Before and after it is done. The first character tells things apart, as a mark takes the second.
_PROPS = {
    Sort.DOOR: ("++", "' "),
    Sort.BARREL: ("0 ", _FLOOR),
    Sort.CHEST: ("$ ", "[]"),
    Sort.TRAP: ("^ ", _FLOOR),
    Sort.LEVER: ("/ ", "\\ "),
    Sort.OBJECT: ("& ", _FLOOR),
    Sort.PORTAL: ("%%", "--"),
    Sort.EXIT: (">>", ">>"),
}
_TRAPS = {Harm.WOUND: "!", Harm.POISON: "~", Harm.STUN: "?"}
_MEANINGS = {
    _ENTRANCE: _("entrance"),
    ">>": _("exit"),
    _BARRED: _("exit, still barred"),
    "++": _("shut door"),
    "+!": _("door with a wounding trap"),
    "+~": _("door with a poison trap"),
    "+?": _("door with a stunning trap"),
    "' ": _("open door"),
    "0 ": _("barrel"),
    "$ ": _("chest"),
    "$!": _("chest with a wounding trap"),
    "$~": _("chest with a poison trap"),
    "$?": _("chest with a stunning trap"),
    "[]": _("empty chest"),
    "^!": _("wounding trap"),
    "^~": _("poison trap"),
    "^?": _("stunning trap"),
    "/ ": _("lever"),
    "\\ ": _("pulled lever"),
    "& ": _("thing to fetch"),
    "%%": _("portal"),
    "--": _("sealed portal"),
    _ZONE: _("blocking zone"),
    _MARK: _("square to choose"),
}
_FACINGS = {
    Facing.NORTH: ("^", _("facing up")),
    Facing.EAST: (">", _("facing right")),
    Facing.SOUTH: ("v", _("facing down")),
    Facing.WEST: ("<", _("facing left")),
}


def text_map(scene: Scene, content: Content) -> Text:
    signs = _signs(scene)
    shown = set(signs)
    for at in each(unpacked(scene.marked)):
        signs[at] = _MARK + signs[at][1] if signs[at][0] == "@" else signs[at][0] + _MARK
        shown.add(_MARK)
    width = len(scene.map[0])
    rows = [
        f"{y + 1:2} {''.join(signs[y * ROW : y * ROW + width])}".rstrip()
        for y in range(len(scene.map))
    ]
    stirred = sum(map(unpacked, scene.stirred))
    meanings = _MEANINGS | _scenery(scene.look)
    return lines(
        Styled("\n".join(["   " + " ".join(ascii_lowercase[:width]), *rows]), "block"),
        *(
            _entry(_hero_sign(hero), _hero(hero, content.heroes[hero.kind].name))
            for hero in scene.heroes
        ),
        *(
            _entry(_monster_sign(one), _monster(one, content.monsters[one.kind].name, stirred))
            for one in scene.monsters
        ),
        join(" · ", (_entry(sign, words) for sign, words in meanings.items() if sign in shown)),
    )


def _scenery(look: Look) -> dict[str, Text]:
    names = _labels.SCENERY[look]
    # Translators: lava or deep water, in the key of the map.
    pool = _("{liquid} (blocks the way)", liquid=names.furniture)
    return {_COLUMN: names.column, _FURNITURE: names.furniture, _POOL: pool}


def _signs(scene: Scene) -> list[str]:
    """By square."""
    signs = list(_ground(scene.map, scene.look))
    for at in scene.breaches:
        signs[at] = _FLOOR
    signs[scene.entrance] = _ENTRANCE
    for prop in scene.props:
        for at in prop.squares:
            signs[at] = (
                _BARRED if prop.sort is Sort.EXIT and scene.exit_barred else _prop_sign(prop)
            )
    for at in each(unpacked(scene.zones)):
        if signs[at] == _FLOOR:
            signs[at] = _ZONE
    for monster in scene.monsters:
        for at in each(monster.body):
            signs[at] = monster.letter.upper() * 2
        signs[monster.at] = _monster_sign(monster)
    for hero in scene.heroes:
        signs[hero.at] = _hero_sign(hero)
    return signs


@lru_cache(maxsize=64)
def _ground(rows: tuple[str, ...], look: Look) -> tuple[str, ...]:
    ground = _GROUND | {Sign.FURNITURE: _POOL} if STYLES[look].has_pools else _GROUND
    return tuple(ground[Sign(sign)] for row in rows for sign in row.ljust(ROW))


def _prop_sign(prop: Prop) -> str:
    sign = _PROPS[prop.sort][prop.done]
    return sign[0] + _TRAPS[prop.trap] if prop.trap else sign


def _hero_sign(hero: HeroFigure) -> str:
    return f"@{hero.seat + 1}"


def _monster_sign(monster: MonsterFigure) -> str:
    letter = monster.letter.upper() if monster.big else monster.letter
    return letter + ("z" if monster.asleep else _FACINGS[monster.facing][0])


def _entry(sign: str, meaning: Text) -> Text:
    return [Styled(sign.strip(), "code"), " ", meaning]


def _hero(hero: HeroFigure, name: str) -> Text:
    shields = ngettext("{n} shield", "{n} shields", hero.shields) if hero.shields else None
    armour = _("armour {n}", n=hero.armour) if hero.armour else None
    return join(", ", [worded(name), *_health(hero), shields, armour])


def _monster(monster: MonsterFigure, name: str, stirred: int) -> Text:
    sleep = _("about to wake") if stirred >> monster.at & 1 else _("asleep")
    facing = _FACINGS[monster.facing][1]
    return join(", ", [worded(name), *_health(monster), facing, sleep if monster.asleep else None])


def _health(figure: Figure) -> Iterator[Text]:
    yield ngettext("{n} heart", "{n} hearts", figure.hearts)
    if figure.poison:
        yield _("poisoned")
    if figure.stunned:
        yield _("stunned")
