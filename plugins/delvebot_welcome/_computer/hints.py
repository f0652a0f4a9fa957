"""Why a move is good, for a newcomer. Each text has at most 120 characters in English.

The odds are the exact ones that the seat's own cards give. Any legal move gets a true reason.
"""

from functools import cache

from delvebot import Text
from delvebot_welcome._odds.survival import chance, chance_after, unseen_cards
from delvebot_welcome._rules.cards import DECK, EQUIPMENT, Adventurer, Monster, Tile
from delvebot_welcome._rules.hero import beaten_by, equip, spend
from delvebot_welcome._rules.view import View
from delvebot_welcome._words import MONSTERS, TILES, _

_LIKELY = 0.5


def explain(view: View, move: str) -> Text:
    match move.split():
        case ["draw"]:
            return _draw(view)
        case ["pass"]:
            return _pass(view)
        case ["add"] if view.held:
            return _add(view, view.held)
        case ["discard", tile] if view.held:
            return _discard(view, view.held, Tile.by_id(tile))
        case ["name", monster]:
            return _name(view, Monster.by_id(monster))
        case ["choose", adventurer]:
            return _choose(Adventurer.by_id(adventurer))
    return _clash(view, move)


def _draw(view: View) -> Text:
    now = _as_it_stands(view)
    after = chance_after(view, "draw")
    if after >= _LIKELY:
        return _(
            "Stay in: even with one more unknown monster, your chance to survive is {chance}.",
            chance=percent(after),
        )
    if now >= _LIKELY:
        return _(
            "Don't give this run away yet: as the dungeon stands, the chance to survive is"
            " {chance}.",
            chance=percent(now),
        )
    return _(
        "A bluff: your chance to survive is {chance}, but staying in makes the dungeon look"
        " safe to rivals.",
        chance=percent(now),
    )


def _pass(view: View) -> Text:
    now = _as_it_stands(view)
    after = chance_after(view, "draw")
    if now < _LIKELY:
        return _(
            "Let a rival run it: going by the cards that you saw, the chance to survive is"
            " {chance}.",
            chance=percent(now),
        )
    if after < _LIKELY:
        return _(
            "Get out in time: one more monster would cut your chance to survive from {now} to"
            " {after}.",
            now=percent(now),
            after=percent(after),
        )
    return _(
        "Play safe: your chance to survive looks like {chance}, but rivals can still make it"
        " worse, or may have already.",
        chance=percent(now),
    )


def _add(view: View, held: Monster) -> Text:
    after = chance_after(view, "add")
    if tile := beaten_by(view.hero, held):
        return _(
            "{tile} beats it, but rivals see only one more monster. Chance to survive a run now:"
            " {chance}.",
            tile=TILES[tile].name,
            chance=percent(after),
        )
    if after < _LIKELY:
        return _gamble(view, after)
    return _(
        "It can hurt, but only you know that it is there, and no equipment is lost. Chance to"
        " survive a run now: {chance}.",
        chance=percent(after),
    )


def _discard(view: View, held: Monster, tile: Tile) -> Text:
    after = chance_after(view, f"discard {tile.id}")
    stripped = spend(view.hero, tile)
    added = [card for card in view.face_down if card]
    beaten = [card for card in added if beaten_by(view.hero, card)]
    if freed := [card for card in beaten if not beaten_by(stripped, card)]:
        return _(
            "A trap: only you know that the {monster} you added can now hurt. The chance to"
            " survive becomes {chance}.",
            monster=MONSTERS[max(freed)].name,
            chance=percent(after),
        )
    if after < _LIKELY:
        return _gamble(view, after)
    if beaten_by(view.hero, held):
        return _(
            "A bluff: the card is harmless, but less equipment may scare rivals off. Chance to"
            " survive a run now: {chance}.",
            chance=percent(after),
        )
    return _(
        "This keeps the {monster} out, and less equipment may scare rivals off. Chance to survive"
        " a run now: {chance}.",
        monster=MONSTERS[held].name,
        chance=percent(after),
    )


def _gamble(view: View, after: float) -> Text:
    """A card placed so that the dungeon is likely to kill."""
    moves = ["add", *(f"discard {tile.id}" for tile in view.hero.tiles)]
    if all(chance_after(view, move) <= after for move in moves):
        return _(
            "No move is safer: this one leaves your chance to survive at {chance}. Pass next"
            " turn if you can.",
            chance=percent(after),
        )
    return _(
        "A bluff: it leaves the chance to survive at {chance}. If a rival stays in, pass and let"
        " them run it.",
        chance=percent(after),
    )


def _name(view: View, kind: Monster) -> Text:
    monster = MONSTERS[kind].name
    odds = percent(chance_after(view, f"name {kind.id}"))
    if kind in view.face_down:
        return _(
            "You added the {monster} yourself, so you know that it is there. Chance to survive a"
            " run now: {chance}.",
            monster=monster,
            chance=odds,
        )
    if None in view.face_down and kind in unseen_cards(view) and not beaten_by(view.hero, kind):
        return _(
            "A rival may have added the {monster}, and nothing else beats it. Chance to survive a"
            " run now: {chance}.",
            monster=monster,
            chance=odds,
        )
    return _("The blade will not be used. Chance to survive a run now: {chance}.", chance=odds)


def _clash(view: View, move: str) -> Text:
    weapon = "axe" if Tile.FIRE_AXE in view.hero.tiles else "polymorph"
    tile = TILES[Tile.FIRE_AXE if weapon == "axe" else Tile.POLYMORPH].name
    used = percent(chance_after(view, weapon))
    kept = percent(chance_after(view, "fight"))
    if used == kept:
        return _("Either way, your chance to survive is {chance}.", chance=used)
    if move == "fight":
        return _(
            "Save {tile}: your chance to survive is {kept} if you fight, and {used} if you use it"
            " now.",
            tile=tile,
            kept=kept,
            used=used,
        )
    return _(
        "Your chance to survive is {used} if you use {tile} now, and {kept} if you fight.",
        tile=tile,
        kept=kept,
        used=used,
    )


def _choose(adventurer: Adventurer) -> Text:
    odds = percent(_against_eight(adventurer))
    match adventurer:
        case Adventurer.WARRIOR:
            return _(
                "Good for traps: add a monster, then discard what beats it. Survives eight random"
                " monsters {chance} of the time.",
                chance=odds,
            )
        case Adventurer.BARBARIAN:
            return _(
                "Good for staying in: the axe and potion forgive surprises. Survives eight random"
                " monsters {chance} of the time.",
                chance=odds,
            )
        case Adventurer.MAGE:
            return _(
                "Hard to judge: two monsters alike spoil Omnipotence. Survives eight random"
                " monsters {chance} of the time.",
                chance=odds,
            )
        case Adventurer.ROGUE:
            return _(
                "Rewards what you know: small monsters heal, big ones miss. Survives eight random"
                " monsters {chance} of the time.",
                chance=odds,
            )


@cache
def _against_eight(adventurer: Adventurer) -> float:
    return chance(equip(adventurer, EQUIPMENT[adventurer]), (None,) * 8, DECK, deck=len(DECK) - 8)


def _as_it_stands(view: View) -> float:
    return chance_after(view, "pass")


def percent(odds: float) -> str:
    """Only a certainty is 0% or 100%."""
    return f"{min(max(odds, 0.01), 0.99) if 0 < odds < 1 else odds:.0%}"
