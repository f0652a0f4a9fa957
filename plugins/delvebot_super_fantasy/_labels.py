"""What the pieces are called, on the board and in the story."""

from typing import NamedTuple

from delvebot import Text
from delvebot_super_fantasy._content.kinds import Attribute, Fate, Harm, Item
from delvebot_super_fantasy._content.mission import Look, Sort, Thing
from delvebot_super_fantasy._rules.state import Hero, Monster
from delvebot_super_fantasy._words import _, worded

ATTRIBUTES = {
    Attribute.STRENGTH: _("Strength"),
    Attribute.WITS: _("Wits"),
    Attribute.AIM: _("Aim"),
    Attribute.MAGIC: _("Magic"),
    Attribute.SPEED: _("Speed"),
    Attribute.DEFENCE: _("Defence"),
}

HARMS = {Harm.WOUND: "💥", Harm.POISON: "🤢", Harm.STUN: "💫"}

FATES = {
    # Translators: a bolt of lightning, on the fate die.
    Fate.RED: _("red bolt"),
    Fate.GREEN: _("green bolt"),
    Fate.BLUE: _("blue bolt"),
    # Translators: a drop of liquid, on the fate die.
    Fate.DROP: _("drop"),
    Fate.SKULL: _("skull"),
}

SORTS = {
    Sort.DOOR: _("door"),
    Sort.BARREL: _("barrel"),
    Sort.CHEST: _("chest"),
    Sort.TRAP: _("trap"),
    Sort.LEVER: _("lever"),
    Sort.OBJECT: _("prize"),
    Sort.PORTAL: _("portal"),
    Sort.EXIT: _("exit"),
}


class Scenery(NamedTuple):
    """What a look calls the squares that are neither wall nor bare floor."""

    column: Text
    furniture: Text
    litter: Text


SCENERY = {
    Look.CELLAR: Scenery(_("column"), _("furniture"), _("bones")),
    Look.HALL: Scenery(_("marble column"), _("feast table"), _("shards")),
    Look.CHASM: Scenery(_("rock spire"), _("lava"), _("cinders")),
    Look.DEN: Scenery(_("stalagmite"), _("nest"), _("bones")),
    Look.VAULT: Scenery(_("statue"), _("strongbox"), _("worthless coins")),
    Look.CISTERN: Scenery(_("pipe"), _("deep water"), _("slime")),
    Look.GROTTO: Scenery(_("giant mushroom"), _("toadstool thicket"), _("glowing caps")),
    Look.CRYPT: Scenery(_("obelisk"), _("stone coffin"), _("skulls")),
}


def figure(who: Hero | Monster) -> Text:
    """`Wizard`, or `Guard b`."""
    name = worded(who.kind.name)
    if not isinstance(who, Monster):
        return name
    # Translators: "Guard b". Set the letter apart if it could be read as a word.
    return _("{monster} {letter}", monster=name, letter=who.letter)


def thing(what: Thing) -> Text:
    return worded(what.name) or SORTS[what.sort]


def item(what: Item) -> Text:
    return [what.icon, " ", worded(what.name)]
