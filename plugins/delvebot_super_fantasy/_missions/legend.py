"""What the signs of a drawn map stand for."""

from collections.abc import Mapping
from typing import TypeAlias

from delvebot_super_fantasy._content.kinds import Attribute, Fate, Harm, MonsterKind
from delvebot_super_fantasy._content.mission import (
    MOST_HEROES,
    Facing,
    Placement,
    Sign,
    Sort,
    Thing,
)
from delvebot_super_fantasy._missions.mistakes import LONGEST_NAME, Mistake, quoted
from delvebot_super_fantasy._missions.table import Table

Meaning: TypeAlias = Thing | Placement
"""A thing or a monster that has no place yet."""

ENTRANCE = "@"
USUAL = {
    "+": Thing(Sort.DOOR, ()),
    "%": Thing(Sort.BARREL, ()),
    "$": Thing(Sort.CHEST, ()),
    "^": Thing(Sort.TRAP, (), trap=Harm.WOUND),
    "/": Thing(Sort.LEVER, ()),
    "*": Thing(Sort.PORTAL, (), spawns={Fate.DROP: "runt"}),
    ">": Thing(Sort.EXIT, ()),
}
_KEYS = {
    Sort.DOOR: ("trap",),
    Sort.BARREL: ("party",),
    Sort.CHEST: ("trap", "party"),
    Sort.TRAP: ("trap", "party"),
    Sort.LEVER: ("test", "party"),
    Sort.OBJECT: ("name", "test", "party"),
    Sort.PORTAL: ("spawns", "test", "party"),
    Sort.EXIT: ("test", "party"),
}


def read_legend(file: Table, kinds: Mapping[str, MonsterKind]) -> dict[str, Meaning]:
    legend: dict[str, Meaning] = dict(USUAL)
    for sign, value in file.inner("legend").items():
        path = ("legend", sign)
        if isinstance(value, str):
            value = {"thing" if value.strip().lower() in _KEYS else "monster": value}
        if cause := _unfit(sign):
            file.mistakes.append(Mistake(cause, path))
        elif not isinstance(value, dict):
            file.mistakes.append(Mistake('write "guard", or { monster = "guard", … }', path))
        elif meaning := _meaning(Table(value, path, file.mistakes), kinds):
            usual = USUAL.get(sign)
            if usual and not (isinstance(meaning, Thing) and meaning.sort is usual.sort):
                cause = f"{quoted(sign)} is always a {usual.sort}: choose another sign"
                file.mistakes.append(Mistake(cause, path))
            legend[sign] = meaning
    return legend


def _unfit(sign: str) -> str | None:
    if len(sign) != 1 or not sign.isprintable():
        return f"a sign is one character, which {quoted(sign)} is not"
    if sign not in USUAL and sign in (*Sign, ENTRANCE):
        meaning = "entrance" if sign == ENTRANCE else Sign(sign).name.lower()
        return f"{quoted(sign)} always means {meaning}: choose another sign"
    return None


def _meaning(entry: Table, kinds: Mapping[str, MonsterKind]) -> Meaning | None:
    if "monster" in entry.values:
        entry.allow(("monster", "facing", "party"), "key for a monster")
        kind = entry.word("monster", "monster", kinds)
        facing = entry.word("facing", "facing", Facing) or Facing.SOUTH
        party = entry.number("party", MOST_HEROES)
        return Placement(kind, 0, facing, party) if kind else None
    if "thing" in entry.values:
        sort = entry.word("thing", "thing", Sort)
        return _thing(entry, sort, kinds) if sort else None
    entry.note("", 'say what this is, with monster = "…" or thing = "…"')
    return None


def _thing(entry: Table, sort: Sort, kinds: Mapping[str, MonsterKind]) -> Thing:
    entry.allow(("thing", *_KEYS[sort]), f"key for this {sort}")
    if sort is Sort.OBJECT and "name" not in entry.values:
        entry.note("name", 'an object needs a name, as in name = "Golden Spoon"')
    return Thing(
        sort,
        (),
        trap=entry.word("trap", "trap", Harm) or (Harm.WOUND if sort is Sort.TRAP else None),
        test=entry.word("test", "attribute", Attribute),
        name=entry.text("name", LONGEST_NAME, needed=True),
        spawns=_spawns(entry, kinds) if sort is Sort.PORTAL else {},
        party=entry.number("party", MOST_HEROES),
    )


def _spawns(portal: Table, kinds: Mapping[str, MonsterKind]) -> dict[Fate, str]:
    if "spawns" not in portal.values:
        return USUAL["*"].spawns
    table = Table(portal.inner("spawns"), (*portal.path, "spawns"), portal.mistakes)
    table.allow(list(map(str, Fate)), "fate symbol")
    return {fate: kind for fate in Fate if (kind := table.word(fate, "monster", kinds))}
