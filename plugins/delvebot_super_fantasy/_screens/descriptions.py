"""What abilities, items and monsters do, with their numbers."""

from delvebot import Text, bold, join, lines
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import (
    Effect,
    Harm,
    Item,
    MonsterKind,
    Power,
    Style,
    Trick,
)
from delvebot_super_fantasy._content.library import Content
from delvebot_super_fantasy._rules.combat import ROLLED_WITH
from delvebot_super_fantasy._rules.dice import FATE_DIE, whole_percent
from delvebot_super_fantasy._rules.state import Track
from delvebot_super_fantasy._words import _, ngettext, worded

_NUMERALS = ("I", "II", "III")
_GISTS = {
    Effect.ARMOUR: "+{}🔩",
    Effect.BREACH: "🔨",
    Effect.CHARGE: "+{}⚡",
    Effect.DICE: "+{}🎲",
    Effect.FEAST: "+{}🎲",
    Effect.HEAL: "+{}❤️",
    Effect.LEAP: "👣",
    Effect.POISON: "{}🤢",
    Effect.SHIELDS: "+{}🛡",
    Effect.SLIP: "👣",
    Effect.STUN: "💫",
    Effect.TELEPORT: "👣",
    Effect.UNLOCK: "🔑",
}


def effect(power: Power, before: Power | None = None) -> Text:
    """With `before`, a number that differs reads `1→2`."""
    old = before or power
    count = power.amount
    n = _change(old.amount, count)
    reach = _change(old.reach, power.reach)
    return {
        Effect.ARMOUR: _("gain {n} armour", n=n),
        Effect.BACKSTAB: _("{n} damage up close, +1 from behind or to a sleeper", n=n),
        Effect.BLAST: _(
            "{n} damage to a monster within {reach} and all that touch it", n=n, reach=reach
        ),
        Effect.BREACH: _("knock down a thin wall or door; {n} damage to monsters by it", n=n),
        Effect.CHARGE: _("{n} charge for your abilities", n=n),
        Effect.CLEAVE: _("{n} damage to every monster within {reach}", n=n, reach=reach),
        Effect.DICE: ngettext("{n} more die this turn", "{n} more dice this turn", count, n=n),
        Effect.FEAST: ngettext(
            "{n} more die for you and each hero within {reach}",
            "{n} more dice for you and each hero within {reach}",
            count,
            n=n,
            reach=reach,
        ),
        Effect.HEAL: _("heal {n} ❤️ and poison, for you or a hero within {reach}", n=n, reach=reach),
        Effect.LEAP: _("jump up to {n}, past no shut door, or call a hero to your side", n=n),
        Effect.LUNGE: _("run up to {reach} steps at a monster, for {n} damage", n=n, reach=reach),
        Effect.POISON: _(
            "poison a monster within {reach}: {n} damage as the round ends", n=n, reach=reach
        ),
        Effect.SHIELDS: ngettext(
            "{n} shield for you and each hero within {reach}",
            "{n} shields for you and each hero within {reach}",
            count,
            n=n,
            reach=reach,
        ),
        Effect.SLIP: _("move up to {n} through figures and zones", n=n),
        Effect.STRIKE: _("{n} damage to a monster within {reach}", n=n, reach=reach),
        Effect.STUN: ngettext(
            "stun {n} monster within {reach}, the nearest",
            "stun {n} monsters within {reach}, nearest first",
            count,
            n=n,
            reach=reach,
        ),
        Effect.TELEPORT: _("jump up to {n} through walls, or call a hero to your side", n=n),
        Effect.THROW: _(
            "throw a small monster up to {reach}: {n} damage, +1 into furniture", n=n, reach=reach
        ),
        Effect.UNLOCK: _("open a door or chest beside you, trap and all"),
        Effect.VOLLEY: ngettext(
            "{n} shot of 1 damage at a monster within {reach}",
            "{n} shots of 1 damage, shared among monsters within {reach}",
            count,
            n=n,
            reach=reach,
        ),
    }[power.effect]


def gist(power: Power) -> str:
    """Short enough for a button. Every effect that is not listed deals damage."""
    return _GISTS.get(power.effect, "{}💥").format(power.amount)


def deals_damage(power: Power) -> bool:
    return power.effect not in _GISTS


def ranked(track: Track) -> Text:
    return [worded(track.ability.name), " ", _NUMERALS[track.level - 1]]


def ability(track: Track) -> Text:
    return [bold(ranked(track)), f" ⚡{track.charge}/{track.cost}: ", effect(track.power)]


def improvement(old: Track, new: Track) -> Text:
    cost = _change(old.cost, new.cost)
    return [bold(ranked(new)), f" ⚡{cost}: ", effect(new.power, old.power)]


def item(what: Item) -> Text:
    return [bold(_labels.item(what)), ": ", item_use(what)]


def item_use(what: Item) -> Text:
    parts: list[Text] = []
    if what.style:
        parts.append(_weapon(what, what.style))
    if what.on_star:
        parts.append(_("a star adds {harm}", harm=harm(what.on_star)))
    if what.boosts:
        parts.append([_labels.ATTRIBUTES[what.boosts], f" +{what.boost}"])
    if what.power:
        parts.append(_("once, {effect}", effect=effect(what.power)))
    return join(", ", parts)


def item_in_brief(what: Item) -> Text:
    """An item in a few signs, to compare it by."""
    attribute = ROLLED_WITH[what.style] if what.style else what.boosts
    bonus = _bonus(what) if what.style else what.boost
    parts: list[Text] = [
        [_labels.ATTRIBUTES[attribute], " +", bonus] if attribute else "",
        f"⭐{_labels.HARMS[what.on_star]}" if what.on_star else "",
        gist(what.power) if what.power else "",
    ]
    return [_labels.item(what), ": ", join(" ", parts)]


def harm(which: Harm) -> Text:
    return {Harm.WOUND: _("a wound"), Harm.POISON: _("poison"), Harm.STUN: _("stun")}[which]


def trap(which: Harm, content: Content) -> Text:
    """What it costs, in signs."""
    damage = content.house.trap_damage
    return {Harm.WOUND: f"−{damage}❤️", Harm.POISON: f"{damage}🤢", Harm.STUN: "💫"}[which]


def monster(kind: MonsterKind, content: Content) -> Text:
    return lines(
        _("Protection {n}: roll that much to wound it, or 1 less from behind.", n=kind.protection),
        _("While it sleeps, its Protection is {n} lower.", n=content.house.ambush)
        if content.house.ambush
        else None,
        _("Attack {n}: your shields must roll that much to stop it.", n=kind.attack),
        _("Blows each time that it attacks: {n}.", n=kind.blows) if kind.blows > 1 else None,
        _("Speed {speed}, range {reach}.", speed=kind.speed, reach=kind.reach),
        _(
            "Alarm: a fight next door wakes it if the fate die shows a {symbol} ({percent}%).",
            symbol=_labels.FATES[kind.alarm],
            percent=whole_percent(FATE_DIE.count(kind.alarm) / len(FATE_DIE)),
        ),
        kind.inflicts and _("Its wounds come with {harm}.", harm=harm(kind.inflicts)),
        _trick(kind, content),
        _("It cannot be stunned two rounds running.")
        if kind.trick and content.house.bosses_shake_off_stun
        else None,
    )


def _trick(kind: MonsterKind, content: Content) -> "Text | None":
    if kind.trick is Trick.SWEEP:
        return _("Trick: it attacks every hero that it touches.")
    if kind.trick is Trick.REGROW:
        return _("Trick: it regains a heart whenever it acts.")
    if kind.trick is Trick.SUMMON and kind.minion:
        minion = worded(content.monsters[kind.minion].name)
        return _("Trick: whenever it acts, a new {minion} appears.", minion=minion)
    return None


def _weapon(weapon: Item, style: Style) -> Text:
    bonus = _bonus(weapon)
    nearest = 2 if style is Style.RANGED else 1
    ranges = nearest if weapon.reach <= nearest else f"{nearest}–{weapon.reach}"
    return {
        Style.MELEE: _("Strength weapon +{bonus}, range 1", bonus=bonus),
        Style.RANGED: _("Aim weapon +{bonus}, range {ranges}", bonus=bonus, ranges=ranges),
        Style.MAGIC: _("Magic weapon +{bonus}, range {ranges}", bonus=bonus, ranges=ranges),
    }[style]


def _bonus(weapon: Item) -> Text:
    if not weapon.die_bonus:
        return str(weapon.bonus)
    # Translators: a weapon's bonus, which is added for each die: "+2 a die".
    each_die = _("{n} a die", n=weapon.die_bonus)
    return [each_die, f" +{weapon.bonus}"] if weapon.bonus else each_die


def _change(old: int, new: int) -> str:
    return str(new) if old == new else f"{old}→{new}"
