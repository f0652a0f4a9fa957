"""Drawing items, and where a hero keeps them (10, 11, 19)."""

from collections.abc import Iterator
from functools import partial

from delvebot_super_fantasy._content.kinds import Item, Pile
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.facts import Found, Handled
from delvebot_super_fantasy._rules.play import Offer, Play
from delvebot_super_fantasy._rules.state import BACKPACK_PLACES, EQUIPMENT_PLACES, Hero, State

PILES = {Sort.BARREL: Pile.SMALL, Sort.CHEST: Pile.MAGIC}


def has_loot(state: State, hero: Hero, thing: Thing) -> bool:
    """Whether opening a thing would give an item that the hero has a place for."""
    if thing.done or thing.sort not in PILES or not state.piles[PILES[thing.sort]]:
        return False
    return thing.sort is Sort.CHEST or _has_room(hero)


def draw(play: Play, hero: Hero, pile: Pile) -> None:
    state = play.state
    if not state.piles[pile]:
        play.note(Found(hero, None))
        return
    cards = list(state.piles[pile])
    item = state.content.items[play.chance.pick(state.piles[pile])]
    cards.remove(item.id)
    state.piles[pile] = tuple(cards)
    play.note(Found(hero, item))
    if pile is Pile.SMALL and _has_room(hero):
        hero.backpack += (item,)
    else:
        play.turn.found = item


def placings(hero: Hero, item: Item) -> Iterator[Offer]:
    """What can become of an item that has just been found."""
    yield from _equippings(hero, item)
    if _has_room(hero):
        yield _offer("stow", hero, item)
    else:
        yield from (_offer("swap", hero, item, old) for old in dict.fromkeys(hero.backpack))
    yield _offer("drop", hero, item)


def offers(dungeon: Dungeon, hero: Hero) -> Iterator[Offer]:
    beside = dungeon.terrain.touching(hero.body)
    takers = [other for other in dungeon.state.standing if other.body & beside and _has_room(other)]
    for item in dict.fromkeys(hero.backpack + hero.equipped):
        if item in hero.backpack:
            yield from _equippings(hero, item)
        elif _has_room(hero):
            yield _offer("stow", hero, item)
        for other in takers:
            yield Offer(
                "give", f"{item.id} {other.kind.id}", partial(_give, hero, item, other), other, item
            )
        yield _offer("drop", hero, item)


def take_out(hero: Hero, item: Item) -> None:
    def without(items: tuple[Item, ...]) -> tuple[Item, ...]:
        place = items.index(item)
        return items[:place] + items[place + 1 :]

    if item in hero.backpack:
        hero.backpack = without(hero.backpack)
    else:
        hero.equipped = without(hero.equipped)


def _equippings(hero: Hero, item: Item) -> Iterator[Offer]:
    if item.power:
        return
    if len(hero.equipped) < EQUIPMENT_PLACES:
        yield _offer("equip", hero, item)
    else:
        yield from (_offer("swap", hero, item, old) for old in dict.fromkeys(hero.equipped))


def _offer(verb: str, hero: Hero, item: Item, old: Item | None = None) -> Offer:
    words = f"{item.id} {old.id}" if old else item.id
    return Offer(verb, words, partial(_place, verb, hero, item, old), old, item)


def _place(verb: str, hero: Hero, item: Item, old: Item | None, play: Play) -> None:
    """A swap puts `item` in the place of `old`, which is stowed if there is room."""
    _pick_up(play, hero, item)
    if old:
        verb = "stow" if old in hero.backpack else "equip"
        take_out(hero, old)
    if verb == "equip":
        hero.equipped += (item,)
        play.note(Handled(hero, "equip", item))
    else:
        _put_away(play, hero, item, keep=verb == "stow")
    if old:
        _put_away(play, hero, old, keep=_has_room(hero))


def _put_away(play: Play, hero: Hero, item: Item, *, keep: bool) -> None:
    hero.backpack += (item,) if keep else ()
    play.note(Handled(hero, "stow" if keep else "drop", item))


def _give(hero: Hero, item: Item, other: Hero, play: Play) -> None:
    _pick_up(play, hero, item)
    other.backpack += (item,)
    play.note(Handled(hero, "give", item, other))


def _pick_up(play: Play, hero: Hero, item: Item) -> None:
    if play.turn.found:
        play.turn.found = None
    else:
        play.turn.chores += 1
        take_out(hero, item)


def _has_room(hero: Hero) -> bool:
    return len(hero.backpack) < BACKPACK_PLACES
