"""Which items a hero is better off with."""

from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import Attribute, Item, Style
from delvebot_super_fantasy._rules.combat import FISTS, star_of
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import EQUIPMENT_PLACES, Hero

VERBS = ("equip", "stow", "swap", "drop", "give")

_ALWAYS_OF_USE = (Attribute.SPEED, Attribute.DEFENCE, Attribute.WITS, Attribute.STRENGTH)


def gain(hero: Hero, offer: Offer, *, just_found: bool) -> float:
    """Positive only if the party ends up better off, so that no two chores undo each other."""
    item = offer.source
    other = offer.target
    assert isinstance(item, Item)
    match offer.verb, other:
        case "equip", _:
            return _gain(hero, item)
        case "swap", Item() if other not in hero.backpack:
            return _gain(hero, item, other)
        case "swap", Item() if just_found:
            return _to_carry(item) - _to_carry(other)
        case "stow", _ if just_found:
            return _to_carry(item)
        case "give", Hero() if item in hero.backpack and _best_gain(hero, item) <= 0:
            return _best_gain(other, item)
    return 0


def best_reach(hero: Hero) -> int:
    """That of the weapon which the hero would rather fight with."""
    return _reach(max(_weapons(hero), key=lambda weapon: _weapon_strength(hero, weapon)))


def _gain(hero: Hero, item: Item, old: Item | None = None) -> float:
    equipped = (*(each for each in hero.equipped if each is not old), item)
    return round(_worth(replace(hero, equipped=equipped)) - _worth(hero), 6)


def _best_gain(hero: Hero, item: Item) -> float:
    if len(hero.equipped) < EQUIPMENT_PLACES:
        return _gain(hero, item)
    return max(_gain(hero, item, old) for old in hero.equipped)


def _to_carry(item: Item) -> float:
    """What the hero does not equip may yet suit a friend."""
    return 0.2 if item.power else 0.1


def _worth(hero: Hero) -> float:
    """The best weapon counts most, but a pinned hero needs one that works up close."""
    punches = {weapon: _weapon_strength(hero, weapon) for weapon in _weapons(hero)}
    close = max(punch for weapon, punch in punches.items() if weapon.style is not Style.RANGED)
    return max(punches.values()) + close / 2 + sum(map(hero.value, _ALWAYS_OF_USE)) / 2


def _weapons(hero: Hero) -> list[Item]:
    return [item for item in (*hero.equipped, FISTS) if item.style]


def _weapon_strength(hero: Hero, weapon: Item) -> float:
    from_afar = (_reach(weapon) - 1) / 4
    added = 1.5 * weapon.bonus + 3 * weapon.die_bonus
    return star_of(hero, weapon) + added + bool(weapon.on_star) + from_afar


def _reach(weapon: Item) -> int:
    return 1 if weapon.style is Style.MELEE else weapon.reach
