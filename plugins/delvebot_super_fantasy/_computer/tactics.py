"""`hard`'s move: the first step of the best plan for all the dice in hand."""

from collections.abc import Iterator
from typing import NamedTuple

from delvebot_super_fantasy._computer import item_values, plans, power_values, powers, routes
from delvebot_super_fantasy._computer.prospects import Prospects
from delvebot_super_fantasy._computer.routes import Route
from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._grid import name
from delvebot_super_fantasy._rules import turns
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Monster, State, Track

_ITEM = 3.0  # What an item is worth if it is kept for later.
_KEPT_CHARGE = 0.2


class Step(NamedTuple):
    """The first move of a plan, and what the whole plan is worth."""

    worth: float
    move: str
    route: Route | None = None


def best_step(state: State) -> Step:
    assert state.turn, "between turns there is nothing to plan"
    prospects = Prospects(state, state.turn)
    offers = list(turns.offers(prospects.dungeon, state.turn))
    if state.turn.steps:
        return max(_endings(prospects), key=lambda step: step.worth)
    chore = max((Step(_chore(prospects, o), o.move()) for o in offers), key=lambda step: step.worth)
    if chore.worth > 0 or state.turn.found or prospects.hero.improvements:
        return chore
    return max(_steps(prospects, offers), key=lambda step: step.worth)


def _chore(prospects: Prospects, offer: Offer) -> float:
    """What costs nothing and needs no plan is done first, if this is positive."""
    hero = prospects.hero
    source = offer.source
    found = prospects.turn.found
    match offer.verb:
        case "improve" if isinstance(source, Track):
            return powers.preference(source)
        case "focus" if isinstance(source, Track) and source.level > 1:
            # Before that it matters little, and would be a newcomer's first hint.
            return float(source is max(hero.tracks, key=powers.preference))
        case "drop" if found:
            return 0
        case verb if verb in item_values.VERBS:
            gain = item_values.gain(hero, offer, just_found=found is not None)
            return gain if gain > 0 else -1
        case "pull" | "take" | "seal" | "escape" if not offer.test:
            return prospects.prize(hero.at, offer)
    return -1


def _steps(prospects: Prospects, offers: list[Offer]) -> Iterator[Step]:
    at = prospects.hero.at
    here = prospects.place(at)
    staying = prospects.staying(at)
    shielded = prospects.risk.shielded(prospects.risk.attackers(at))
    yield Step(here + prospects.resting(at)[0] - shielded[0] + shielded[-1], "end")
    walks = list(_walks(prospects, offers))
    yield from walks
    for source in dict.fromkeys(offer.source for offer in offers if offer.verb == "use"):
        assert source
        assert source.power
        word = source.ability.id if isinstance(source, Track) else source.id
        price = _KEPT_CHARGE * source.cost if isinstance(source, Track) else _item_price(prospects)
        # A power that leaves the hero in place does not rule out a walk afterwards.
        after = (*staying[:-1], max([staying[-1], *(walk.worth - here for walk in walks)]))
        for aim, values in power_values.uses(prospects, source.power, after):
            yield Step(values[-1] - price, f"use {word} {aim}".rstrip())
    for offer in offers:
        target = offer.target
        source = offer.source
        test = offer.test
        if not test:
            continue
        if offer.verb == "attack" and isinstance(target, Monster):
            worth, dice = plans.first_roll(prospects.attack(at, target, test))
            yield Step(here + worth, offer.move(dice))
        elif isinstance(source, Track):
            worth, dice = plans.first_roll(power_values.charging(prospects, source, test, staying))
            yield Step(worth + powers.preference(source) / 100, offer.move(dice))
        elif isinstance(target, Thing) and offer.verb != "walk" and prospects.prize(at, offer):
            worth, dice = plans.first_roll(prospects.deed(at, offer))
            yield Step(here + worth - (offer.verb == "break") / 10, offer.move(dice))


def _item_price(prospects: Prospects) -> float:
    return _ITEM * min(1, (prospects.state.rounds_left - 1) / 3)


def _walks(prospects: Prospects, offers: list[Offer]) -> Iterator[Step]:
    if not any(offer.verb == "move" for offer in offers):
        return
    for route in routes.routes(prospects):
        task = routes.walk(prospects, route)
        worth, dice = plans.first_roll(task)
        same_way = (
            offer.move(dice)
            for offer in offers
            if (offer.verb, offer.test) == (route.verb, task.test) and offer.target is route.target
        )
        yield Step(worth, next(same_way, f"move {dice}"), route)


def _endings(prospects: Prospects) -> Iterator[Step]:
    at = prospects.hero.at
    yield Step(prospects.place(at) + prospects.staying(at)[-1], "stay")
    for route in routes.routes(prospects):
        table = plans.pursued(routes.walk(prospects, route))
        for steps, end in enumerate(route.path[: prospects.turn.steps], 1):
            yield Step(table[steps][-1] + steps / 1000, f"go {name(end)}", route)
