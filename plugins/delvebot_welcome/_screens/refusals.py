"""Explains why a move cannot be made. The group reads the answer, so it uses no secret."""

from delvebot import Text, Typed
from delvebot_welcome._rules.cards import EQUIPMENT, Adventurer, Monster, Tile
from delvebot_welcome._rules.hero import offer
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import View
from delvebot_welcome._words import ADVENTURERS, TILES, _

_VERBS = {"draw", "pass", "add", "discard", "name", "fight", "axe", "polymorph", "choose"}
_FILLERS = {"a", "an", "the", "it", "card", "monster"}
_NOUNS = {word for piece in (*Monster, *Adventurer, *Tile) for word in piece.id.split("-")}


def refusal(view: View, typed: str) -> "Text | None":
    words = [word for word in typed.split() if word not in _FILLERS]
    if not words:
        return None
    verb, nouns = (words[0], set(words[1:])) if words[0] in _VERBS else (None, set(words))
    if not nouns <= _NOUNS:
        return None
    if view.phase is Phase.PLACE and verb in ("discard", None) and (lack := _lack(view, nouns)):
        return lack
    return _reminder(view) if verb else None


def _lack(view: View, nouns: set[str]) -> "Text | None":
    """Why the tile that these words name is not there to discard."""
    if nouns <= {monster.id for monster in Monster}:  # "dragon" alone is no spear.
        return None
    meant = [tile for tile in Tile if nouns <= set(tile.id.split("-"))]
    if not meant or view.hero.tiles.intersection(meant):
        return None
    adventurer = view.hero.adventurer
    for tile in meant:
        if tile in EQUIPMENT[adventurer]:
            return _("{tile} is already gone this round.", tile=TILES[tile].label)
    return _("The {adventurer} has no such equipment.", adventurer=ADVENTURERS[adventurer].name)


def _reminder(view: View) -> "Text | None":
    match view.phase:
        case Phase.BID:
            return _(
                "Draw a card first, with {draw}, or leave the round with {leave}.",
                draw=Typed("draw"),
                leave=Typed("pass"),
            )
        case Phase.PLACE:
            return _(
                "You have drawn a card. Now {add} it, or give up some equipment, as in {discard}.",
                add=Typed("add"),
                discard=Typed(f"discard {min(view.hero.tiles).id}"),
            )
        case Phase.NAME:
            return _(
                "The bidding is over. Name a monster for your blade, as in {name}.",
                name=Typed("name golem"),
            )
        case Phase.FIGHT if view.facing:
            axe = offer(view.hero, view.facing, view.deck) is Tile.FIRE_AXE
            return _(
                "A monster is in your way: {use} or {fight}.",
                use=Typed("axe" if axe else "polymorph"),
                fight=Typed("fight"),
            )
        case Phase.CHOOSE:
            return _("First choose an adventurer, as in {choose}.", choose=Typed("choose mage"))
    return None
