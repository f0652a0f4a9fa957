"""Takes a drawn map apart, into terrain, things and monsters."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import MonsterKind
from delvebot_super_fantasy._content.mission import Placement, Sign, Sort, Thing
from delvebot_super_fantasy._grid import (
    LARGEST_MAP,
    ROW,
    Square,
    Squares,
    Steps,
    covered,
    each,
    first,
    flooded,
    marked,
)
from delvebot_super_fantasy._missions.legend import ENTRANCE, Meaning
from delvebot_super_fantasy._missions.mistakes import Mistake, quoted

_TERRAIN = frozenset(Sign)


def rows_of(text: str) -> dict[int, str]:
    """The rows by their place in the text, without margins or blank lines, and equally long."""
    lines = enumerate(line.expandtabs().rstrip() for line in text.split("\n"))
    rows = {number: row for number, row in lines if row}
    margin = min((len(row) - len(row.lstrip(" ")) for row in rows.values()), default=0)
    width = min(max(map(len, rows.values()), default=0), margin + LARGEST_MAP)
    return {number: row.ljust(width)[margin:] for number, row in rows.items()}


class Drawing:
    """A drawn map, taken apart. Its rows must be no larger than `LARGEST_MAP`."""

    def __init__(
        self, rows: list[str], legend: Mapping[str, Meaning], kinds: Mapping[str, MonsterKind]
    ) -> None:
        self.mistakes: list[Mistake] = []
        self.things: list[Thing] = []
        self.monsters: list[Placement] = []
        self.entrance = self._entrance(marked(rows, ENTRANCE))
        self.map = tuple("".join(_terrain(sign, legend) for sign in row) for row in rows)
        for sign in dict.fromkeys("".join(rows)):
            squares = marked(rows, sign)
            meaning = legend.get(sign)
            if isinstance(meaning, Thing):
                for body in self._bodies(squares, meaning.sort, sign):
                    self.things.append(replace(meaning, squares=tuple(each(body))))
            elif meaning:
                big = kinds[meaning.kind].big
                bodies = self._blocks(squares, meaning.kind, sign) if big else _singles(squares)
                self.monsters += (replace(meaning, at=first(body)) for body in bodies)
            elif sign not in _TERRAIN and sign != ENTRANCE:
                other = sign.swapcase()
                advice = f": did you mean {quoted(other)}?" if other in (*legend, *Sign) else ""
                self._note(squares, f"{quoted(sign)} is not in the legend{advice}")
        self.things.sort(key=lambda thing: thing.at)
        self.monsters.sort(key=lambda monster: monster.at)

    def _note(self, squares: Squares, cause: str) -> None:
        self.mistakes.append(Mistake(cause, at=first(squares)))

    def _entrance(self, squares: Squares) -> Square:
        if not squares:
            self.mistakes.append(Mistake(f"the map has no entrance: mark it with {ENTRANCE}"))
        elif others := squares & (squares - 1):
            self._note(others, "this is a second entrance, and a map has one")
        return first(squares)

    def _bodies(self, squares: Squares, sort: Sort, sign: str) -> Iterator[Squares]:
        match sort:
            case Sort.DOOR:
                return self._pairs(squares, sign)
            case Sort.PORTAL:
                return self._blocks(squares, "portal", sign)
            case Sort.EXIT:
                return _patches(squares)
            case _:
                return _singles(squares)

    def _pairs(self, squares: Squares, sign: str) -> Iterator[Squares]:
        while squares:
            one = 1 << first(squares)
            other = squares & one << 1 or squares & one << ROW
            if other:
                yield one | other
            else:
                self._note(one, f"a door is two squares wide: draw it with two {quoted(sign)}")
            squares &= ~(one | other)

    def _blocks(self, squares: Squares, what: str, sign: str) -> Iterator[Squares]:
        while squares:
            block = covered(1 << first(squares))
            if block & ~squares:
                self._note(squares, f"the {what} needs 2×2 squares: fill four with {quoted(sign)}")
            else:
                yield block
            squares &= ~block


def _singles(squares: Squares) -> Iterator[Squares]:
    return (1 << at for at in each(squares))


def _patches(squares: Squares) -> Iterator[Squares]:
    while squares:
        yield (patch := flooded(Steps(squares).flood(1 << first(squares))))
        squares ^= patch


def _terrain(sign: str, legend: Mapping[str, Meaning]) -> str:
    meaning = legend.get(sign)
    if isinstance(meaning, Thing) and meaning.sort is Sort.DOOR:
        return Sign.DOORWAY
    return sign if sign in _TERRAIN else Sign.FLOOR
