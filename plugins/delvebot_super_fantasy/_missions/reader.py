"""Reads a mission file. `docs/missions.md` describes the format."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from delvebot_super_fantasy._content.kinds import MonsterKind
from delvebot_super_fantasy._content.library import monster_kinds
from delvebot_super_fantasy._content.mission import MOST_HEROES, MOST_ROUNDS, Goal, Look, Mission
from delvebot_super_fantasy._grid import LARGEST_MAP, xy
from delvebot_super_fantasy._missions.drawing import Drawing, rows_of
from delvebot_super_fantasy._missions.legend import read_legend
from delvebot_super_fantasy._missions.mistakes import (
    LONGEST_STORY,
    LONGEST_TITLE,
    Mistake,
    Unreadable,
)
from delvebot_super_fantasy._missions.playability import mistakes_in
from delvebot_super_fantasy._missions.source import Source
from delvebot_super_fantasy._missions.table import Table

FORMAT = 2

_MOST_MISTAKES = 10
_NEEDED = ("title", "goals", "rounds", "map")
_KEYS = (*_NEEDED, "format", "briefing", "victory", "look", "teaches", "legend")


def read(saved: bytes, mission_id: str) -> Mission:
    """A mission that every size of party can win. Raises `Unreadable`."""
    source = Source(saved)
    file = Table(source.values, (), [])
    text = file.values.get("map")
    rows = rows_of(text) if isinstance(text, str) else {}
    lines = [source.line_within("map", row) for row in list(rows)[: LARGEST_MAP + 1]]

    def stop_at(mistakes: Sequence[Mistake]) -> None:
        """Each stage needs the one before it, and would only echo its mistakes."""
        if mistakes:
            located = (
                (source.line(one.key) if one.at is None else lines[xy(one.at)[1]], str(one))
                for one in mistakes[:_MOST_MISTAKES]
            )
            raise Unreadable(*sorted(dict.fromkeys(located), key=lambda cause: cause[0]))

    _check_format(file)
    stop_at(file.mistakes)
    _check_keys(file)
    stop_at(file.mistakes)
    _check_size(list(rows.values()), lines, source)
    kinds = monster_kinds()
    mission = _mission(file, mission_id, list(rows.values()), kinds)
    stop_at(file.mistakes)
    stop_at(mistakes_in(mission, kinds))
    return mission


def _check_format(file: Table) -> None:
    version = file.values.get("format", FORMAT)
    if type(version) is not int or version < 1:
        file.note("format", f"write format = {FORMAT}")
    elif version > FORMAT:
        cause = f"this file needs a newer delvebot: this one reads missions up to format {FORMAT}"
        file.note("format", cause)


def _check_keys(file: Table) -> None:
    file.allow(_KEYS)
    strays = {key.lower(): key for key in file.inner("legend")}
    misspelt = [key for key in file.values if key not in _KEYS]
    for key in _KEYS:
        if key in strays:
            file.mistakes.append(Mistake(f"move {key} above [legend]", ("legend", strays[key])))
        elif key in _NEEDED and key not in file.values and not get_close_matches(key, misspelt):
            file.note(key, f"the mission has no {key}")


def _check_size(rows: Sequence[str], lines: Sequence[int], source: Source) -> None:
    if not rows:
        raise Unreadable((source.line(("map",)), "draw the map between ''' and ''', a row a line"))
    limit = f"a map may have {LARGEST_MAP}×{LARGEST_MAP} squares at most, walls included"
    if len(rows) > LARGEST_MAP:
        raise Unreadable((lines[LARGEST_MAP], f"{limit}, and this one has {len(rows)} rows"))
    for line, row in zip(lines, rows, strict=True):
        if len(row) > LARGEST_MAP:
            raise Unreadable((line, f"{limit}, and this row has {len(row)}"))


def _mission(
    file: Table, mission_id: str, rows: list[str], kinds: Mapping[str, MonsterKind]
) -> Mission:
    legend = read_legend(file, kinds)
    drawing = Drawing(rows, legend, kinds)
    if not file.mistakes:  # Otherwise the map seems to have signs that the legend lacks.
        file.mistakes += drawing.mistakes
    return Mission(
        id=mission_id,
        title=file.text("title", LONGEST_TITLE, needed=True),
        briefing=file.text("briefing", LONGEST_STORY),
        victory=file.text("victory", LONGEST_STORY),
        goals=tuple(file.words("goals", "goal", Goal)),
        rounds=_rounds(file),
        teaches=file.flag("teaches"),
        look=file.word("look", "look", Look) or Look.CELLAR,
        map=drawing.map,
        entrance=drawing.entrance,
        things=tuple(drawing.things),
        monsters=tuple(drawing.monsters),
    )


def _rounds(file: Table) -> tuple[int, int, int, int, int, int]:
    rounds = file.numbers("rounds", MOST_ROUNDS)
    if len(rounds) not in (1, MOST_HEROES):
        file.note("rounds", "rounds takes one number, or a list of six: for 1 to 6 heroes")
        rounds = [1]
    one, two, three, four, five, six = (rounds * MOST_HEROES)[:MOST_HEROES]
    return one, two, three, four, five, six
