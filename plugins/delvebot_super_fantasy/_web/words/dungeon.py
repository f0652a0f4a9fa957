"""For the map."""

from delvebot import Text
from delvebot_super_fantasy._words import _

WORDS: dict[str, Text] = {
    "map.name": _("Map"),
    "map.keys": _("Arrows: move. Enter: choose. N: next piece. P: point. + and -: zoom."),
    "map.zoomIn": _("Zoom in"),
    "map.zoomOut": _("Zoom out"),
    "map.whole": _("Show the whole map"),
    "map.back": _("Back to my hero"),
    "map.show": _("Show on the map: {name}", name="{name}"),
    "map.points": _("{name} points here", name="{name}"),
    # Translators: a tag on the player's own hero. There is room for three letters.
    "map.you": _("You"),
    "map.monster": _("{monster} {letter}", monster="{monster}", letter="{letter}"),
    "map.hearts": _("hearts: {n}", n="{n}"),
    "map.asleep": _("asleep"),
    "map.stirred": _("about to wake"),
    "map.poisoned": _("poisoned"),
    "map.stunned": _("stunned"),
    "map.north": _("facing up"),
    "map.east": _("facing right"),
    "map.south": _("facing down"),
    "map.west": _("facing left"),
    "map.wound": _("wounding trap"),
    "map.poison": _("poison trap"),
    "map.stun": _("stunning trap"),
    "map.done.door": _("open door"),
    "map.done.chest": _("empty chest"),
    "map.done.lever": _("pulled lever"),
    "map.done.portal": _("sealed portal"),
    "map.barred": _("exit, still barred"),
    "map.entrance": _("entrance"),
    "map.floor": _("floor"),
    "map.wall": _("wall"),
    "map.zone": _("blocking zone"),
    "map.choice": _("square to choose"),
}
