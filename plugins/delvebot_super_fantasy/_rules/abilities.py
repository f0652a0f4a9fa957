"""Charging, improving and using abilities, and using items (15, 17 to 19)."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import LEVELS, Effect, Item
from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._rules import effects, items
from delvebot_super_fantasy._rules.dice import Test
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.facts import Rolled, Tracked, Used
from delvebot_super_fantasy._rules.play import Offer, Play
from delvebot_super_fantasy._rules.state import Hero, Track

_GIVES_DICE = (Effect.DICE, Effect.FEAST)  # Recharged with those dice, it would never stop.


def uses(dungeon: Dungeon, hero: Hero) -> Iterator[Offer]:
    """Only those that would have some effect. They cost no dice."""
    spent = turn.spent if (turn := dungeon.state.turn) and turn.seat == hero.seat else ()
    ready: list[Track | Item] = [t for t in hero.tracks if t.full and t.ability.id not in spent]
    for source in (*ready, *dict.fromkeys(hero.backpack)):
        if source.power:
            word = source.ability.id if isinstance(source, Track) else source.id
            for aim, target, do in effects.aims(dungeon, hero, source.power):
                words = f"{word} {aim}".rstrip()
                is_crashing = source.power.effect is Effect.BREACH
                trapped = is_crashing and isinstance(target, Thing) and bool(target.trap)
                use = partial(_use, hero, source, do)
                yield Offer("use", words, use, target, source, trapped=trapped)


def recharges(_dungeon: Dungeon, hero: Hero) -> Iterator[Offer]:
    for number, track in enumerate(hero.tracks):
        if not track.full:
            test = Test(star=2, need=track.cost - track.charge, two=1)
            do = partial(_recharge, hero, number, test)
            yield Offer("recharge", track.ability.id, do, source=track, test=test)


def focuses(_dungeon: Dungeon, hero: Hero) -> Iterator[Offer]:
    for number, track in enumerate(hero.tracks):
        if number != hero.focus:
            yield Offer("focus", track.ability.id, partial(_focus, hero, number), source=track)


def improvements(hero: Hero) -> Iterator[Offer]:
    for number, track in enumerate(hero.tracks):
        if track.level < LEVELS:
            yield Offer("improve", track.ability.id, partial(_improve, hero, number), source=track)


def _use(hero: Hero, source: Track | Item, do: Callable[[Play], None], play: Play) -> None:
    if isinstance(source, Track):
        _set(hero, hero.tracks.index(source), replace(source, charge=0))
        if play.state.content.house.abilities_once_a_turn or source.ability.effect in _GIVES_DICE:
            play.turn.spent += (source.ability.id,)
        play.note(Used(hero, source.ability))
    else:
        items.take_out(hero, source)
        play.note(Used(hero, source))
    do(play)


def _recharge(hero: Hero, number: int, test: Test, play: Play) -> None:
    roll = play.roll(test)
    play.note(Rolled(hero, "recharge", hero.tracks[number].ability, roll))
    play.charge(hero, roll.total, number)


def _focus(hero: Hero, number: int, play: Play) -> None:
    hero.focus = number
    play.turn.chores += 1
    play.note(Tracked(hero, hero.tracks[number].ability, "focus"))


def _improve(hero: Hero, number: int, play: Play) -> None:
    old = hero.tracks[number]
    new = replace(old, level=old.level + 1)
    _set(hero, number, replace(new, charge=new.cost if old.full else min(old.charge, new.cost)))
    hero.improvements -= 1
    play.note(Tracked(hero, new.ability, "improved", new.level))


def _set(hero: Hero, number: int, track: Track) -> None:
    hero.tracks = (*hero.tracks[:number], track, *hero.tracks[number + 1 :])
