"""Why a hero cannot go somewhere."""

from delvebot import Text, Typed
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._grid import Square, steps_to
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Hero, Monster
from delvebot_super_fantasy._rules.walking import Ways
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._screens.refusals.actions import NO_DICE, NO_MONSTER, NO_SQUARE
from delvebot_super_fantasy._screens.refusals.attempt import (
    Attempt,
    hero,
    is_square,
    monster,
    square,
    thing,
)
from delvebot_super_fantasy._words import _, ngettext


def move(position: Position, attempt: Attempt) -> "Text | Offer":
    if attempt.names:
        return walk(position, attempt._replace(verb="walk"))
    return next(iter(position.offered("move")), None) or _stuck(position)


def walk(position: Position, attempt: Attempt) -> "Text | Offer":
    target: Thing | Hero | Monster | None = monster(position, attempt)
    if attempt.verb == "walk":
        target = thing(position, attempt) or target or hero(position.state, attempt.name())
    if target is None:
        return _nowhere(position, attempt)
    for offer in position.offered(attempt.verb):
        if offer.target is target:
            return offer
    return _no_walk(position, attempt.verb, target) if position.turn.dice else NO_DICE


def go(position: Position, attempt: Attempt) -> "Text | Offer":
    if not position.turn.steps:
        if attempt.verb == "stay":
            return _("To stop here and keep your dice as shields, type {end}.", end=Typed("end"))
        if attempt.names and not is_square(attempt.name()):
            return walk(position, attempt._replace(verb="walk"))
        return _roll_first(position)
    if attempt.verb == "stay":
        return position.offered("stay")[0]
    if (end := square(position.state, attempt.name())) is None:
        return NO_SQUARE
    offer = next((offer for offer in position.offers if offer.target == end), None)
    return offer or _no_way(position, end)


def _nowhere(position: Position, attempt: Attempt) -> Text:
    word = attempt.name()
    if not word and attempt.verb == "walk":
        return _("Say where to: a thing's square, a monster's letter or a hero.")
    if attempt.verb == "walk" and is_square(word):
        return NO_SQUARE if square(position.state, word) is None else _roll_first(position)
    return NO_MONSTER if attempt.verb != "walk" or len(word) == 1 else _("That is not on the map.")


def _roll_first(position: Position) -> Text:
    if not position.offered("move"):
        return _stuck(position)
    example = Typed(f"move {min(position.turn.dice, 3)}")
    return _("To go to a square, roll first, as in {move}. Then choose it.", move=example)


def _no_walk(position: Position, verb: str, target: Thing | Hero | Monster) -> Text:
    me = position.hero
    dungeon = position.dungeon
    if isinstance(target, Thing) and target.done:
        return _("That {thing} has been dealt with already.", thing=_labels.thing(target))
    if isinstance(target, Hero) and not target.on_map:
        return _("The {hero} is not on the map.", hero=_labels.figure(target))
    if verb == "stalk" and not me.shoots:
        return _("You have no weapon that works from a distance.")
    spots = dungeon.beside(target)
    if verb == "walk" and (target is me or spots & me.body):
        return _("You are there already.")
    if position.pinning:
        return _stuck(position)
    if not spots & Ways(dungeon, me).past_figures:
        return _("There is no open way there yet.")
    return _("You cannot get to a better square for that just now.")


def _no_way(position: Position, end: Square) -> Text:
    dungeon = position.dungeon
    me = position.hero
    if end == me.at:
        return _("You are there already. To stay, type {stay}.", stay=Typed("stay"))
    if not dungeon.free >> end & 1:
        return _("You cannot stand there: it is not a free square.")
    if position.pinning:
        return _stuck(position)
    ways = Ways(dungeon, me)
    if steps := steps_to(ways.over_traps, 1 << end):
        return ngettext(
            "Too far: that is {n} step, and you rolled {total}.",
            "Too far: that is {n} steps, and you rolled {total}.",
            steps,
            total=position.turn.steps,
        )
    if ways.past_figures >> end & 1:
        return _("A figure, or the squares around a monster, would stop you on the way.")
    return _("There is no open way there yet.")


def _stuck(position: Position) -> Text:
    if not (position.turn.dice or position.turn.steps):
        return NO_DICE
    if not position.pinning:
        return _("You are hemmed in, with no free square to step to.")
    return _(
        "{monster} beside you blocks your way. You cannot leave its side while it lives.",
        monster=_labels.figure(position.pinning[0]),
    )
