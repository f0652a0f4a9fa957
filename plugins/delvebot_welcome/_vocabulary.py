"""The words that moves are typed with."""

from delvebot import Text
from delvebot_welcome._words import ADVENTURERS, MONSTERS, TILES, pgettext

WORDS: dict[str, Text] = {
    # Translators: a "move" is typed. Make each one short word, unlike the others and the commands.
    "draw": pgettext("move", "draw"),
    # Translators: leave this round's bidding.
    "pass": pgettext("move", "pass"),
    # Translators: put the drawn monster into the dungeon.
    "add": pgettext("move", "add"),
    # Translators: "discard torch" gives up that equipment.
    "discard": pgettext("move", "discard"),
    # Translators: a verb. "name golem" picks the monster that the vorpal blade beats.
    "name": pgettext("move", "name"),
    "fight": pgettext("move", "fight"),
    # Translators: use the Fire Axe.
    "axe": pgettext("move", "axe"),
    # Translators: "choose mage" picks the next adventurer.
    "choose": pgettext("move", "choose"),
    **{
        piece.id: look.name
        for looks in (MONSTERS, ADVENTURERS, TILES)
        for piece, look in looks.items()
    },
}
