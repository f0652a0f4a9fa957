"""Why a move is good, for a newcomer. Each reason fits a pop-up below the move's label."""

from delvebot import Text
from delvebot_super_fantasy._computer.odds import attacks_of
from delvebot_super_fantasy._computer.prospects import Prospects
from delvebot_super_fantasy._computer.risks import wounds
from delvebot_super_fantasy._computer.routes import Purpose
from delvebot_super_fantasy._computer.tactics import best_step
from delvebot_super_fantasy._content.kinds import Attribute, Effect, Power
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._rules import turns
from delvebot_super_fantasy._rules.combat import MOST_DAMAGE
from delvebot_super_fantasy._rules.dice import Test
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Hero, Monster, State, Track
from delvebot_super_fantasy._rules.walking import WALKS
from delvebot_super_fantasy._screens.buttons import percent
from delvebot_super_fantasy._words import _, ngettext

_PICKS = {
    Effect.LEAP: _("Time is short, and this hero can jump past monsters and fetch friends."),
    Effect.TELEPORT: _("Time is short, and this hero can jump through walls and fetch friends."),
    Effect.HEAL: _("The party has no healer yet, and each hero who falls costs it a round."),
}
_PURPOSES = {
    Purpose.ADVANCE: _("This takes you toward the goal, and your rounds are limited."),
    Purpose.FIGHT: _("This takes you toward a good square to attack from."),
    Purpose.LOOT: _("This takes you toward an item that is worth the detour."),
    Purpose.SHELTER: _("This takes you away from the monsters that would attack you."),
    Purpose.MAKE_WAY: _("This clears the doorway, so that your friends can pass."),
}
_CHORES = {
    "stay": _("No square within this roll is better than the one you are on."),
    "improve": _("Of the abilities that you can improve, this one tends to help most."),
    "focus": _("It is free, and the stars that you roll will charge your best ability first."),
    "equip": _("It is free, and weapons and gear work only while they are equipped."),
    "swap": _("You have no room for both, and this item is of more use."),
    "stow": _("Keep it for later. Using an item or giving it to a friend takes no dice."),
    "drop": _("You have no room for it, and what you carry is at least as useful."),
    "give": _("It is free, and your friend can make better use of this item."),
    "escape": _("The exit is open. The party wins once every hero is out."),
}


def explain(view: State, move: str) -> Text:
    if not view.round:
        return _pick(view, move.split()[1])
    if view.turn is None:
        return _(
            "You have yet to play this round. Take your turn, and split your dice as you like."
        )
    prospects = Prospects(view, view.turn)
    offers = turns.offers(prospects.dungeon, view.turn)
    offer = next(offer for offer in offers if move in offer.moves(prospects.turn.dice))
    if offer.verb in ("move", "go"):
        return _free_move(view, move, offer)
    if offer.test:
        return _roll(offer, offer.test, _dice(move))
    if offer.verb == "end":
        return _ending(prospects)
    if offer.verb == "use" and offer.source and offer.source.power:
        return _power(offer.source.power, offer.target)
    return _CHORES.get(offer.verb) or _("This is one of the mission's goals, and it takes no dice.")


def _dice(move: str) -> int:
    return next(int(word) for word in move.split() if word.isdigit())


def _pick(state: State, hero: str) -> Text:
    had = {ability.effect for other in state.heroes for ability in other.kind.abilities}
    for ability in state.content.heroes[hero].abilities:
        if ability.effect in _PICKS.keys() - had:
            return _PICKS[ability.effect]
    return _("This hero brings abilities that the party does not have yet.")


def _free_move(state: State, move: str, offer: Offer) -> Text:
    step = best_step(state)
    purpose = _PURPOSES[step.route.purpose] if step.route and step.move == move else ""
    if offer.test is None:
        return purpose or _("Your roll reaches this square.")
    dice = _dice(move)
    roll = _(
        "Roll {least} to {most} steps, then pick a square.",
        least=dice,
        most=dice * max(2, offer.test.star),
    )
    return [purpose, " ", roll] if purpose else roll


def _roll(offer: Offer, test: Test, dice: int) -> Text:
    target = offer.target
    odds = percent(test.odds(dice))
    if offer.verb in WALKS:
        return _walk(offer, test.odds(dice))
    if isinstance(target, Monster):
        return _attack(target, test, dice)
    if isinstance(offer.source, Track):
        return _recharge(offer.source.ability.effect, test.odds(dice))
    assert isinstance(target, Thing)
    return _deed(offer, target, odds)


def _recharge(effect: Effect, chance: float) -> Text:
    filling = _("{odds} to fill it now, and charges are kept.", odds=percent(chance))
    return [filling if chance else _("Each die adds 1 or 2 charges."), " ", _when_full(effect)]


def _when_full(effect: Effect) -> Text:
    match effect:
        case Effect.TELEPORT | Effect.LEAP | Effect.SLIP:
            return _("When full, it moves you past monsters for no dice.")
        case Effect.UNLOCK | Effect.BREACH:
            return _("When full, it opens a door with no roll.")
        case Effect.HEAL:
            return _("When full, it heals you or a friend.")
        case Effect.ARMOUR | Effect.SHIELDS | Effect.STUN:
            return _("When full, it helps you to survive attacks.")
        case Effect.DICE | Effect.FEAST | Effect.CHARGE:
            return _("When full, it lets you do more in a turn.")
    return _("When full, it deals damage that cannot miss.")


def _walk(offer: Offer, chance: float) -> Text:
    target = offer.target
    odds = percent(chance)
    if not (chance and offer.arrives):
        return _("You will not get there with this roll, but every step brings you nearer.")
    if offer.verb == "flank":
        return _("{odds} to get behind it, where it is easier to hit.", odds=odds)
    if offer.verb == "stalk":
        return _("{odds} to get in range, on a square where no monster pins you down.", odds=odds)
    if isinstance(target, Monster):
        return _("{odds} to reach it. You must stand beside it to strike.", odds=odds)
    if isinstance(target, Thing) and target.sort in (Sort.CHEST, Sort.BARREL):
        return _("{odds} to reach it, and it may hold an item.", odds=odds)
    if isinstance(target, Thing) and target.sort is Sort.DOOR:
        return _(
            "{odds} to reach the door on your way. A short roll still gets you nearer.", odds=odds
        )
    return _("{odds} to get there. A short roll still gets you nearer.", odds=odds)


def _attack(monster: Monster, test: Test, dice: int) -> Text:
    hit = percent(test.odds(dice))
    slain = test.odds(dice, monster.hearts) if monster.hearts <= MOST_DAMAGE else 0
    if monster.hearts == 1:
        return _(
            "{odds} to slay it. A slain monster cannot strike back or block the way.", odds=hit
        )
    if slain:
        return _(
            "{odds} to wound it, and {slay} to slay it outright.", odds=hit, slay=percent(slain)
        )
    return _(
        "{odds} to wound it: your total must reach {need}. Wounds add up, so keep at it.",
        odds=hit,
        need=test.need,
    )


def _deed(offer: Offer, thing: Thing, odds: str) -> Text:
    if offer.verb == "disarm":
        return _("{odds} to make the trap safe. A failed roll does not set it off.", odds=odds)
    if offer.trapped:
        return _("{odds} to open it. Its trap will go off, but disarming it costs dice.", odds=odds)
    if offer.verb == "break":
        return _(
            "{odds} to break the door in your way. The noise wakes the room behind it.", odds=odds
        )
    if thing.sort is Sort.DOOR:
        return _("{odds} to open the door in your way, without waking anyone.", odds=odds)
    if thing.sort is Sort.CHEST:
        return _("{odds} to open the chest. Chests hold the best weapons and gear.", odds=odds)
    if thing.sort is Sort.BARREL:
        return _(
            "{odds} to smash the barrel, which clears its square and may give an item.", odds=odds
        )
    return _("{odds} to succeed, and this is one of the mission's goals.", odds=odds)


def _ending(prospects: Prospects) -> Text:
    hero = prospects.hero
    dice = prospects.turn.dice
    attacks = attacks_of(prospects.risk.attackers(hero.at))
    if not (dice and attacks):
        return _("Nothing else is worth doing now. Full abilities and items keep for later.")
    unhurt = wounds(attacks, hero.value(Attribute.DEFENCE), hero.shields + dice)[0]
    if not unhurt:
        return _("Spare dice become shields. They cannot stop every blow, but have no better use.")
    return ngettext(
        "Your spare dice become shields: {odds} to block the {n} attack that you can expect.",
        "Your spare dice become shields: {odds} to block all {n} attacks that you can expect.",
        len(attacks),
        n=len(attacks),
        odds=percent(unhurt),
    )


def _power(power: Power, target: object) -> Text:
    match power.effect:
        case Effect.HEAL:
            return _("Healing takes no dice, and a hero who falls costs the party a whole round.")
        case Effect.ARMOUR:
            return _("It takes no dice, and each piece of armour stops a blow that would hurt you.")
        case Effect.SHIELDS:
            return _("It takes no dice, and the shields may block this round's attacks.")
        case Effect.DICE | Effect.FEAST:
            return _("It costs nothing, and gives you more dice to spend this turn.")
        case Effect.CHARGE:
            return _("It takes no dice, and charges your abilities.")
        case Effect.STUN:
            return _("It cannot miss, and a stunned monster loses its next move and attack.")
        case Effect.POISON:
            return _("It cannot miss. The poison does its damage when the round ends.")
        case Effect.UNLOCK | Effect.BREACH:
            return _("It opens at once, with no roll, so your dice are saved for other things.")
        case Effect.TELEPORT | Effect.LEAP if isinstance(target, Hero):
            return _("This brings a friend to your side, and saves them a long walk.")
        case Effect.TELEPORT | Effect.LEAP | Effect.SLIP:
            return _(
                "It takes no dice and no monster can stop you: a quick way on, or out of danger."
            )
    return _("Sure damage: it takes no dice, cannot miss, and ignores the monster's Protection.")
