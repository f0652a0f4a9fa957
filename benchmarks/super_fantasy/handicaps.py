"""Ways to take one part out of the game. Each changes the numbers, so computers know of it."""

from collections.abc import Callable

from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import Pile
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.state import State

_UNSTOPPABLE = 99


def no_weapons(state: State) -> None:
    """Heroes still attack, with bare hands."""
    content = state.content
    kept = {item.id for item in content.items.values() if not item.style}
    heroes = {
        kind.id: replace(kind, items=tuple(item for item in kind.items if item in kept))
        for kind in content.heroes.values()
    }
    state.content = replace(content, heroes=heroes)
    for pile, cards in state.piles.items():
        state.piles[pile] = tuple(card for card in cards if card in kept)


def no_shields(state: State) -> None:
    """No roll of shields stops a blow. Armour still does."""
    kinds = {
        kind.id: replace(kind, attack=_UNSTOPPABLE) for kind in state.content.monsters.values()
    }
    state.content = replace(state.content, monsters=kinds)
    for monster in state.monsters:
        monster.kind = kinds[monster.kind.id]


def no_loot(state: State) -> None:
    """Barrels and chests are empty. Heroes keep their starting items."""
    state.piles = dict.fromkeys(Pile, ())


def no_sleep(state: State) -> None:
    state.awake = frozenset(range(len(Dungeon(state).terrain.rooms)))


HANDICAPS: dict[str, Callable[[State], None]] = {
    "weapons": no_weapons,
    "shields": no_shields,
    "loot": no_loot,
    "sleeping rooms": no_sleep,
}
