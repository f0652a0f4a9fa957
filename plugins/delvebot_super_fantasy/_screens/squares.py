"""Choosing one of many squares: the notable ones, and the rest by the map's rows."""

from collections.abc import Iterator, Sequence

from delvebot import Choice, Text
from delvebot_super_fantasy._content.mission import Sort
from delvebot_super_fantasy._grid import Square, Squares, each, name, together, xy
from delvebot_super_fantasy._rules.dungeon import is_behind
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._screens.buttons import in_rows, own_page, target_name
from delvebot_super_fantasy._screens.page import Row
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._words import _

_MOST_NOTABLE = 4
_MOST_AT_ONCE = 15
_WIDTH = 5


def chooser(
    position: Position, offers: Sequence[Offer], page: str, line: str = ""
) -> tuple[list[Row], Squares]:
    """The buttons, and the squares to mark. `line` is the number of a row of the map, if any."""
    ends = {offer.target: offer for offer in offers if isinstance(offer.target, int)}

    def button(at: Square, note: Text = "") -> Choice:
        trap = "⚠️" if ends[at].trapped else ""
        pin = "📌" if position.dungeon.zones >> at & 1 else ""
        return Choice(
            [trap + pin, name(at), note], ends[at].move(), style="danger" if trap else "plain"
        )

    in_line = [at for at in ends if _line(at) == line]
    if in_line:
        return in_rows([button(at) for at in in_line], _WIDTH), together(in_line)
    notes: dict[Square, Text] = {}
    for at, note in _notable(position, ends):
        notes.setdefault(at, [": ", note])
    notable = list(notes)[:_MOST_NOTABLE]
    rows: list[Row] = [[button(at, notes[at])] for at in notable]
    if len(ends) <= _MOST_AT_ONCE:
        rest = [button(at) for at in ends if at not in notable]
    else:
        numbers = dict.fromkeys(map(_line, ends))
        rest = [
            own_page(position, _("Row {n}", n=number), f"{page} {number}") for number in numbers
        ]
    return rows + in_rows(rest, _WIDTH), together(ends)


def _line(at: Square) -> str:
    return str(xy(at)[1] + 1)


def _notable(position: Position, ends: dict[Square, Offer]) -> Iterator[tuple[Square, Text]]:
    state = position.state
    dungeon = position.dungeon
    reachable = together(ends)

    def best(among: Squares) -> Square:
        return min(
            each(among),
            key=lambda at: (ends[at].trapped, dungeon.zones >> at & 1, position.steps_to_goal(at)),
        )

    if not ends:
        return
    ahead = [lead.next for lead in position.leads[:1]]
    if not any(dungeon.beside(target) & reachable for target in ahead):
        end = best(reachable)
        if position.steps_to_goal(end) < position.steps_to_goal(position.hero.at):
            yield end, _("toward the goal")
    things = [thing for thing in state.things if not thing.done and thing.sort is not Sort.TRAP]
    for target in (*ahead, *position.threats, *things):
        if spots := dungeon.beside(target) & reachable:
            yield best(spots), _("beside {target}", target=target_name(target))
    for monster in state.monsters:
        around = each(dungeon.zone(monster) & reachable)
        rear = [at for at in around if is_behind(at, monster)]
        if rear:
            yield best(together(rear)), _("behind {target}", target=target_name(monster))
