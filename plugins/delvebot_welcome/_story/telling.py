"""Tells what happened."""

from delvebot import Name, Text
from delvebot_welcome._rules.facts import Added, Chose, Discarded, Drew, Fact, Opened, Passed, Ran
from delvebot_welcome._story.run import tell_run
from delvebot_welcome._story.secrets import tell_draw
from delvebot_welcome._words import ADVENTURERS, TILES, _


def tell(fact: Fact) -> Text:
    match fact:
        case Opened(first):
            return _("{player} goes first.", player=Name(first))
        case Chose(seat, adventurer):
            name = ADVENTURERS[adventurer].name
            return _("{player} chose the {adventurer}.", player=Name(seat), adventurer=name)
        case Drew():
            return tell_draw(fact)
        case Added(seat):
            return _("{player} added a monster.", player=Name(seat))
        case Discarded(seat, tile):
            name = TILES[tile].label
            return _("{player} discarded a monster and {tile}.", player=Name(seat), tile=name)
        case Passed(seat, deck_empty=True):
            return _("{player} had to pass: the deck is empty.", player=Name(seat))
        case Passed(seat):
            return _("{player} passed.", player=Name(seat))
        case Ran():
            return tell_run(fact)
