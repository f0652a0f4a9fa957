"""Views and facts as JSON. `web/types.js` describes them. A monster is sent as its strength."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from msgspec import Raw, json

from delvebot_welcome._odds.survival import unseen_cards
from delvebot_welcome._rules.cards import (
    BEATS,
    DECK,
    EQUIPMENT,
    HP_BONUS,
    OWN_HP,
    Adventurer,
    Monster,
    Tile,
)
from delvebot_welcome._rules.facts import Added, Chose, Discarded, Drew, Fact, Opened, Passed, Ran
from delvebot_welcome._rules.hero import Hero, beaten_by, equip
from delvebot_welcome._rules.state import Bid, Clash, Phase, Result
from delvebot_welcome._rules.view import SeenBid, View
from delvebot_welcome._screens.recap import boldest_bluff

Data: TypeAlias = dict[str, object]

_TILE_IDS: dict[Tile | None, str | None] = {None: None}
_TILE_IDS.update({tile: tile.id for tile in Tile})
_PHASES = {phase: phase.name.lower() for phase in Phase}


def view_data(view: View) -> Data:
    data: Data = {
        "phase": _PHASES[view.phase],
        "turn": view.turn,
        "scores": [(*score, score.out) for score in view.scores],
        "bidders": view.bidders,
        "hero": _hero(view.hero),
        "deck": view.deck,
        "bids": _bids(view.bids),
        "unseen": unseen_cards(view),
        "held": view.held,
        "facing": view.facing,
        "clashes": _clashes(view.clashes),
    }
    if view.phase is Phase.CHOOSE:
        data["results"] = [_result(view.results[-1])]
        data["adventurers"] = _ADVENTURERS
    elif view.phase is Phase.OVER:
        data["results"] = [*map(_result, view.results)]
        if bluff := boldest_bluff(view):
            data["bluff"] = bluff.round, bluff.bid.seat, bluff.monster, _TILE_IDS[bluff.bid.tile]
    elif view.results and len(view.bids) < len(view.scores):
        data["previous"] = _result(view.results[-1])
    return data


def fact_data(fact: Fact) -> Data:
    match fact:
        case Drew(monster):
            return {"kind": "drew", "monster": monster}
        case Added(seat):
            return {"kind": "added", "seat": seat}
        case Discarded(seat, tile):
            return {"kind": "discarded", "seat": seat, "tile": _TILE_IDS[tile]}
        case Passed(seat, deck_empty):
            return {"kind": "passed", "seat": seat, "forced": deck_empty}
        case Opened(seat):
            return {"kind": "opened", "seat": seat}
        case Chose(seat):
            return {"kind": "chose", "seat": seat}
        case Ran(entered, run, result):
            return {
                "kind": "ran",
                "entered": _hero(entered),
                "left": _hero(run.hero),
                "clashes": _clashes(run.clashes),
                "result": _result(result),
            }


@lru_cache(maxsize=2048)
def _hero(hero: Hero) -> Raw:
    """It is most of a view, and seldom changes."""
    return Raw(json.encode(_hero_data(hero)))


def _hero_data(hero: Hero) -> Data:
    return {
        "id": hero.adventurer.id,
        "hp": hero.hp,
        "own": OWN_HP[hero.adventurer],
        "tiles": [
            (tile.id, tile in hero.tiles, HP_BONUS.get(tile, 0), sorted(BEATS.get(tile, ())))
            for tile in EQUIPMENT[hero.adventurer]
        ],
        "monsters": [
            (monster, DECK.count(monster), _TILE_IDS[beaten_by(hero, monster)], monster.id)
            for monster in Monster
        ],
        "named": hero.named,
        "repeated": hero.repeated,
    }


def _bids(bids: Iterable[Bid | SeenBid]) -> list[object]:
    return [(bid.seat, bid.monster, _TILE_IDS[bid.tile]) for bid in bids]


def _clashes(clashes: Iterable[Clash]) -> list[object]:
    return [(clash.monster, _TILE_IDS[clash.tile], clash.hp, clash.revived) for clash in clashes]


def _result(result: Result) -> Data:
    return {
        "runner": result.runner,
        "adventurer": result.adventurer.id,
        "survived": result.survived,
        "hp": result.hp,
        "bids": _bids(result.bids),
    }


_ADVENTURERS = [_hero(equip(each, EQUIPMENT[each])) for each in Adventurer]
