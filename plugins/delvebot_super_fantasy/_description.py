"""A view as JSON values, for other people's computers. docs/computers.md lists the keys."""

import msgspec

from delvebot_super_fantasy._grid import name
from delvebot_super_fantasy._rules import moves, quest
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.state import Hero, Monster, State


def describe(state: State) -> dict[str, object]:
    dungeon = Dungeon(state)
    turn = state.turn
    return {
        "round": state.round,
        "rounds_left": state.rounds_left,
        "goals": [goal.value for goal in quest.open_goals(state)],
        "map": list(state.content.mission.map),
        "turn": turn.seat if turn else None,
        "dice": turn.dice if turn else 0,
        "heroes": [_hero(hero) for hero in state.heroes],
        "monsters": [_monster(monster, dungeon) for monster in state.monsters],
        "things": [
            {
                "sort": thing.sort.value,
                "squares": [name(at) for at in thing.squares],
                "trap": thing.trap and thing.trap.value,
            }
            for thing in state.things
            if not thing.done
        ],
        "odds": _odds(state),
    }


def _hero(hero: Hero) -> dict[str, object]:
    return {
        "seat": hero.seat,
        "kind": hero.kind.id,
        "square": name(hero.at) if hero.on_map else None,
        "hearts": hero.hearts,
        "armour": hero.armour,
        "shields": hero.shields,
        "attributes": msgspec.structs.asdict(hero.kind.attributes),
        "charges": {track.ability.id: [track.charge, track.cost] for track in hero.tracks},
        "items": [item.id for item in (*hero.equipped, *hero.backpack)],
    }


def _monster(monster: Monster, dungeon: Dungeon) -> dict[str, object]:
    kind = monster.kind
    return {
        "letter": monster.letter,
        "kind": kind.id,
        "square": name(monster.at),
        "big": kind.big,
        "hearts": monster.hearts,
        "attack": kind.attack,
        "protection": kind.protection,
        "asleep": dungeon.asleep(monster),
    }


def _odds(state: State) -> dict[str, float]:
    if not state.turn:
        return {}
    return {
        move: offer.test.odds(dice)
        for offer in moves.offers(state, state.turn.seat)
        if offer.test
        for dice, move in enumerate(offer.moves(state.turn.dice), 1)
    }
