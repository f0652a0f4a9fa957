"""A move as an animation: each roll, step and blow, and the Monster Phase monster by monster."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from delvebot import Beat, Label, Piece, Text
from delvebot_super_fantasy._grid import Square, distance, xy
from delvebot_super_fantasy._picture.frame import Frame
from delvebot_super_fantasy._picture.pen import INK
from delvebot_super_fantasy._picture.scene import Figure, Scene, monster_figure, scene_of
from delvebot_super_fantasy._rules import facts as f
from delvebot_super_fantasy._rules.state import Hero, Monster, State
from delvebot_super_fantasy._stage.dice import ACTION_DIE, SHIELD_DIE, dice_above
from delvebot_super_fantasy._stage.pieces import Layer, monster_id, stage_of
from delvebot_super_fantasy._stage.vectors import SIDE
from delvebot_super_fantasy._story import tell

_ROLL_SECONDS, _STEP_SECONDS, _BLOW_SECONDS = 0.9, 0.45, 0.7
_HURT = "#ff5a64"


def beats(state: State, facts: Sequence[f.Fact]) -> list[Beat]:
    if not state.round:
        return []
    animation = _Animation(state, facts)
    return [beat for part in _parts(facts) for beat in animation.play(part)]


def _parts(facts: Sequence[f.Fact]) -> Iterator[list[f.Fact]]:
    """Each with a caption of its own: the hero's action, and then each monster's."""
    part: list[f.Fact] = []
    acting = None
    for fact in facts:
        is_phase = bool(part) and isinstance(part[0], f.MonsterPhase)
        monster = _actor(fact) if is_phase else None
        if isinstance(fact, f.MonsterPhase) or monster not in (None, acting):
            yield part
            part = [f.MonsterPhase()]
            acting = monster
        if not isinstance(fact, f.MonsterPhase | f.Tip | f.RoundBegan | f.TurnBegan | f.Ended):
            part.append(fact)
    yield part


def _actor(fact: f.Fact) -> str | None:
    match fact:
        case f.Moved(Monster(letter=letter)):
            return letter
        case f.Struck(monster) | f.Dazed(monster):
            return monster.letter
    return None


class _Animation:
    """A scene that follows the facts. The position after the move puts all the rest right."""

    def __init__(self, state: State, facts: Sequence[f.Fact]) -> None:
        self._scene: Scene = scene_of(state, 0)
        self._movers = {_actor(fact) for fact in facts if isinstance(fact, f.Moved)}
        self._caption: Text = ""

    def play(self, facts: list[f.Fact]) -> Iterator[Beat]:
        self._caption = tell(facts) if facts else ""
        for fact in facts:
            yield from self._show(fact)

    def _show(self, fact: f.Fact) -> Iterator[Beat]:
        match fact:
            case f.Rolled(hero, roll=roll) if at := self._square_of(hero):
                yield self._beat(_ROLL_SECONDS, *dice_above(at, roll, ACTION_DIE, self._columns))
            case f.Moved(figure, to):
                self._change(figure, at=to)
                self._look_at(to)
                yield self._beat(_STEP_SECONDS)
            case f.Struck(monster, hero, shields) if at := self._square_of(hero):
                self._look_at(at)
                dice = dice_above(at, shields, SHIELD_DIE, self._columns) if shields.faces else []
                yield self._lunge(monster, at)
                if dice:
                    yield self._beat(_ROLL_SECONDS, *dice)
            case f.Wounded(figure, damage, hearts) if at := self._square_of(figure):
                self._change(figure, hearts=hearts)
                yield self._beat(_BLOW_SECONDS, _damage(at, damage))
                self._remove_fallen()
            case f.Done(verb=verb, thing=thing) if verb != "disarm":
                self._finish(thing.squares)
                yield self._beat(_STEP_SECONDS)
            case f.Alarm(monsters, woke=True) | f.Startled(monsters):
                for monster in monsters:
                    self._change(monster, asleep=False)
                yield self._beat(_BLOW_SECONDS)
            case f.Spawned(source, monster=Monster() as monster):
                self._bring(monster, source.at)
                yield self._beat(_BLOW_SECONDS)

    @property
    def _columns(self) -> range:
        scene = self._scene
        return scene.frame.columns if scene.frame else range(len(scene.map[0]))

    def _beat(self, seconds: float, *more: Piece) -> Beat:
        return Beat(stage_of(self._scene, *more), self._caption, seconds)

    def _lunge(self, monster: Monster, prey: Square) -> Beat:
        """A third of a square toward its prey. The next beat takes it back."""
        beat = self._beat(_STEP_SECONDS / 2)
        at = self._square_of(monster) or prey
        reach = SIDE / 3 / max(1, distance(at, prey))
        across, down = (to - start for start, to in zip(xy(at), xy(prey), strict=True))
        pieces = [
            replace(piece, x=piece.x + across * reach, y=piece.y + down * reach)
            if piece.id == monster_id(monster.letter)
            else piece
            for piece in beat.stage.pieces
        ]
        return Beat(dataclasses.replace(beat.stage, pieces=pieces), beat.caption, beat.seconds)

    def _figure_of(self, who: Hero | Monster) -> Figure | None:
        if isinstance(who, Hero):
            return next((each for each in self._scene.heroes if each.seat == who.seat), None)
        return next((each for each in self._scene.monsters if each.letter == who.letter), None)

    def _square_of(self, who: Hero | Monster) -> Square | None:
        figure = self._figure_of(who)
        return figure.at if figure else None

    def _change(self, who: Hero | Monster, **changes: Any) -> None:
        scene = self._scene
        figure = self._figure_of(who)
        heroes = [replace(each, **changes) if each is figure else each for each in scene.heroes]
        monsters = [replace(each, **changes) if each is figure else each for each in scene.monsters]
        zones = b"" if isinstance(who, Monster) and "at" in changes else scene.zones
        self._scene = replace(scene, heroes=heroes, monsters=monsters, zones=zones)

    def _remove_fallen(self) -> None:
        heroes = [hero for hero in self._scene.heroes if hero.hearts]
        monsters = [monster for monster in self._scene.monsters if monster.hearts]
        self._scene = replace(self._scene, heroes=heroes, monsters=monsters)

    def _finish(self, squares: tuple[Square, ...]) -> None:
        props = [
            replace(prop, done=True, trap=None) if prop.squares == squares else prop
            for prop in self._scene.props
        ]
        self._scene = replace(self._scene, props=props)

    def _bring(self, monster: Monster, source: Square) -> None:
        """A fact's monster stands where it ends the phase, so a mover starts at its source."""
        figure = monster_figure(monster, asleep=False)
        at = source if monster.letter in self._movers else monster.at
        self._scene = replace(self._scene, monsters=[*self._scene.monsters, replace(figure, at=at)])
        self._look_at(at)

    def _look_at(self, at: Square) -> None:
        frame = self._scene.frame
        if frame and not frame.squares >> at & 1:
            x, y = xy(at)
            left = max(0, min(x - frame.across // 2, len(self._scene.map[0]) - frame.across))
            top = max(0, min(y - frame.down // 2, len(self._scene.map) - frame.down))
            self._scene = replace(self._scene, frame=Frame(left, top, frame.across, frame.down))


def _damage(at: Square, damage: int) -> Piece:
    x, y = xy(at)
    number = Label(f"−{damage}", SIDE / 2, SIDE / 4, 80, _HURT, INK)
    return Piece(
        f"damage {at}", x * SIDE, y * SIDE, SIDE, SIDE, (number,), Layer.DICE, effect="rise"
    )
