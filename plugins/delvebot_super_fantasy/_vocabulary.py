"""The words that moves are typed with."""

from delvebot import Text
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._labels import SORTS
from delvebot_super_fantasy._rules.combat import FISTS
from delvebot_super_fantasy._words import _, pgettext, worded

_VERBS = {
    # Translators: a "move" is typed. Make each one short word, unlike the others and the commands.
    # "hero wizard" chooses a hero.
    "hero": pgettext("move", "hero"),
    # Translators: a noun. "turn wizard" takes the turn.
    "turn": pgettext("move", "turn"),
    # Translators: end the turn.
    "end": pgettext("move", "end"),
    "attack": pgettext("move", "attack"),
    # Translators: "move 3" rolls for steps, and then "go f7" or "stay" ends the move.
    "move": pgettext("move", "move"),
    "go": pgettext("move", "go"),
    "stay": pgettext("move", "stay"),
    # Translators: "walk g3 2" walks to a thing or a figure, with two dice.
    "walk": pgettext("move", "walk"),
    # Translators: walk behind a monster.
    "flank": pgettext("move", "flank"),
    # Translators: walk to where a monster can be shot.
    "stalk": pgettext("move", "stalk"),
    "use": pgettext("move", "use"),
    "recharge": pgettext("move", "recharge"),
    # Translators: choose the ability that stars charge.
    "focus": pgettext("move", "focus"),
    "improve": pgettext("move", "improve"),
    "equip": pgettext("move", "equip"),
    # Translators: put an item into the backpack.
    "stow": pgettext("move", "stow"),
    "drop": pgettext("move", "drop"),
    "swap": pgettext("move", "swap"),
    "give": pgettext("move", "give"),
    # Translators: pick the lock of a door or a chest.
    "pick": pgettext("move", "pick"),
    # Translators: break a door.
    "break": pgettext("move", "break"),
    # Translators: smash a barrel.
    "smash": pgettext("move", "smash"),
    "disarm": pgettext("move", "disarm"),
    # Translators: pull a lever.
    "pull": pgettext("move", "pull"),
    # Translators: seal a portal.
    "seal": pgettext("move", "seal"),
    # Translators: take the thing that the mission is about.
    "take": pgettext("move", "take"),
    "escape": pgettext("move", "escape"),
}


def words() -> dict[str, Text]:
    """Monsters and things go by letter and square, but a refusal understands their names."""
    shipped = library()
    abilities = (ability for hero in shipped.heroes for ability in hero.abilities)
    return {
        **_VERBS,
        **{sort.value: name for sort, name in SORTS.items()},
        **{kind.id: worded(kind.name) for kind in shipped.heroes},
        **{kind.id: worded(kind.name) for kind in shipped.monsters},
        **{item.id: worded(item.name) for item in shipped.items},
        **{ability.id: worded(ability.name) for ability in abilities},
        FISTS.id: _("Bare hands"),
    }
