"""What a player knew at a decision, so that they can tell which one it was."""

from delvebot import Name, Styled, Text, join
from delvebot_welcome._rules.cards import EQUIPMENT
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import View
from delvebot_welcome._words import ADVENTURERS, TILES, _, card, cards, hearts, ngettext


def round_of(view: View) -> int:
    """An adventurer is chosen for the round to come."""
    return len(view.results) + 1


def moment(view: View) -> Text:
    if view.phase is Phase.CHOOSE:
        return Styled(_("You were choosing the adventurer."), "italic")
    return Styled(join(" ", [_hero(view), _dungeon(view), _matter_in_hand(view)]), "italic")


def _hero(view: View) -> Text:
    hero = view.hero
    who = ADVENTURERS[hero.adventurer].label
    gone = [TILES[tile].name for tile in EQUIPMENT[hero.adventurer] if tile not in hero.tiles]
    if not gone:
        return _("{adventurer} had {hp} and all the equipment.", adventurer=who, hp=hearts(hero.hp))
    return _(
        "{adventurer} had {hp}, without: {tiles}.",
        adventurer=who,
        hp=hearts(hero.hp),
        tiles=join(", ", gone),
    )


def _dungeon(view: View) -> Text:
    waiting = view.face_down
    if not waiting:
        return _("No monster lay face down in the dungeon.")
    count = ngettext(
        "{n} monster lay face down in the dungeon.",
        "{n} monsters lay face down in the dungeon.",
        len(waiting),
    )
    if own := [monster for monster in reversed(waiting) if monster]:
        return [count, " ", _("You had added: {monsters}.", monsters=cards(own))]
    return count


def _matter_in_hand(view: View) -> Text:
    if view.held:
        return _("You had just drawn {monster}.", monster=card(view.held))
    if view.facing:
        return _("You were running it, and met {monster}.", monster=card(view.facing))
    if view.phase is Phase.NAME and view.hero.blade:
        blade = TILES[view.hero.blade].name
        return _("You had to run it, and name the monster that {blade} beats.", blade=blade)
    rivals = [Name(seat) for seat in view.bidders if seat != view.turn]
    if len(rivals) == 1:
        return _("If you passed, {player} would run it.", player=rivals[0])
    return _("Also still in: {players}.", players=join(", ", rivals))
