"""The page of one square: what is there, and all that the active hero can do about it."""

import re
from dataclasses import replace

from delvebot import Choice, Text, bold, lines
from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._grid import Square, name, named, steps_to
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import State
from delvebot_super_fantasy._rules.walking import Ways
from delvebot_super_fantasy._screens import buttons, descriptions
from delvebot_super_fantasy._screens.page import Page, Row
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._words import _, ngettext


def square(state: State, word: str) -> Page | None:
    if not re.fullmatch(r"[a-t][1-9][0-9]?", word):
        return None
    at = named(word)
    dungeon = Dungeon(state)
    thing = next((each for each in state.things if at in each.squares and not each.done), None)
    if not (thing or dungeon.terrain.floor >> at & 1):
        return None
    text = lines(bold(buttons.target_name(thing or at)), _hazards(dungeon, thing, at))
    rows: list[Row] = []
    if state.turn:
        position = Position(state)
        offers = [offer for offer in position.offers if _is_aimed_at(offer, thing, at)]
        rows += (_row(position, offer) for offer in offers)
        if not thing and (way := _way_there(position, at)):
            text = lines(text, way.text)
            rows += way.rows
    return Page(text, [*rows, buttons.back()], thing.body if thing else 1 << at)


def _hazards(dungeon: Dungeon, thing: Thing | None, at: Square) -> "Text | None":
    if thing and thing.trap:
        return _("⚠️ Trapped: {harm}", harm=descriptions.trap(thing.trap, dungeon.state.content))
    return _("📌 A monster would pin you there.") if dungeon.zones >> at & 1 else None


def _is_aimed_at(offer: Offer, thing: Thing | None, at: Square) -> bool:
    return offer.target == at or (thing is not None and offer.target == thing)


def _row(position: Position, offer: Offer) -> Row:
    if offer.verb == "go":
        return [Choice(["👣 ", buttons.target_name(offer.target)], offer.move())]
    return buttons.row(position, offer)


def _way_there(position: Position, at: Square) -> Page | None:
    """A free move's roll, with the odds that it gets as far as this."""
    move = next(iter(position.offered("move")), None)
    if not (move and move.test) or at == position.hero.at:
        return None
    steps = steps_to(Ways(position.dungeon, position.hero).over_traps, 1 << at)
    if steps is None:
        return Page(_("There is no way there just now."))
    test = replace(move.test, need=steps)
    counts = [dice for dice in buttons.counts(position) if test.odds(dice)]
    rolls = [Choice(f"{n}🎲 {buttons.percent(test.odds(n))}", move.move(n)) for n in counts]
    text = ngettext(
        "{square} is {n} step away. Roll Speed, and then tap it.",
        "{square} is {n} steps away. Roll Speed, and then tap it.",
        steps,
        square=name(at),
    )
    return Page(text, buttons.in_rows(rolls or [buttons.opener(position, move)], 3))
