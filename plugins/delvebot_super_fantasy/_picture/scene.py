"""All that a map shows, and no more, since it is stored with every board."""

from msgspec import Struct

from delvebot_super_fantasy._content.kinds import Harm
from delvebot_super_fantasy._content.mission import Facing, Goal, Look, Sort, Thing
from delvebot_super_fantasy._grid import Square, Squares, covered, each
from delvebot_super_fantasy._picture.frame import Frame
from delvebot_super_fantasy._picture.framing import framed
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.quest import open_goals
from delvebot_super_fantasy._rules.state import Hero, Monster, Result, State
from delvebot_super_fantasy._words import _

RESULTS = {
    Result.WON: _("Victory!"),
    Result.OUT_OF_TIME: _("Out of time!"),
    Result.WIPED_OUT: _("Wiped out!"),
}


class Prop(Struct, frozen=True, array_like=True):
    """A door, chest or other thing, as the map shows it."""

    sort: Sort
    squares: tuple[Square, ...]
    trap: Harm | None
    done: bool
    name: str = ""
    """An object's, which chooses its picture."""


class Figure(Struct, frozen=True, array_like=True):
    """What the map shows of any hero or monster."""

    kind: str
    at: Square
    hearts: int
    poison: int
    stunned: bool


class HeroFigure(Figure, frozen=True):
    """A hero, as the map shows them."""

    seat: int
    shields: int
    armour: int
    active: bool


class MonsterFigure(Figure, frozen=True):
    """A monster, as the map shows it."""

    letter: str
    facing: Facing
    big: bool
    boss: bool
    asleep: bool

    @property
    def body(self) -> Squares:
        return covered(1 << self.at) if self.big else 1 << self.at


class Candidate(Struct, frozen=True, array_like=True):
    """A hero who is shown under the map while the party is being chosen."""

    kind: str
    name: str
    chosen: bool


class Deeds(Struct, frozen=True, array_like=True):
    """What one hero did in a game."""

    damage: int
    kills: int
    finds: int
    falls: int


class Veteran(Struct, frozen=True, array_like=True):
    """A hero at a game's end."""

    kind: str
    name: str
    deeds: Deeds


class Ending(Struct, frozen=True, array_like=True):
    """How a game ended, and in which round of how many."""

    result: Result
    difficulty: str
    round: int
    rounds: int
    party: list[Veteran]


class Scene(Struct, frozen=True, array_like=True):
    """What one map shows. Sets of squares are `packed`, as msgpack has no integers so long."""

    title: str
    rounds_left: int
    result: Result | None
    map: tuple[str, ...]
    entrance: Square
    breaches: tuple[Square, ...]
    asleep: bytes
    stirred: tuple[bytes, ...]
    """Room by room."""
    zones: bytes
    marked: bytes
    exit_barred: bool
    props: list[Prop]
    heroes: list[HeroFigure]
    monsters: list[MonsterFigure]
    candidates: list[Candidate]
    """Empty once the heroes are chosen."""
    # Queued posts hold the scenes of earlier releases, so a new field comes last and has a default.
    frame: Frame | None = None
    """None for the whole map."""
    goal: tuple[Square, ...] = ()
    """Where a sign points, if all of it is outside the frame."""
    ending: Ending | None = None
    """Drawn instead of the map."""
    look: Look = Look.CELLAR


def scene_of(state: State, marked: Squares, *, whole: bool = False) -> Scene:
    dungeon = Dungeon(state)
    frame, goal = (None, 0) if whole else framed(dungeon, marked)
    mission = state.content.mission
    rooms = dict(enumerate(dungeon.terrain.rooms))
    sleeping = {number: room for number, room in rooms.items() if number not in state.awake}
    active = state.turn.seat if state.turn and not state.result else None
    return Scene(
        title=mission.title,
        rounds_left=state.rounds_left,
        result=state.result,
        map=mission.map,
        entrance=mission.entrance,
        breaches=state.breaches,
        asleep=packed(sum(sleeping.values())),
        stirred=tuple(packed(room) for number, room in sleeping.items() if number in state.stirred),
        zones=packed(dungeon.zones & dungeon.ground),
        marked=packed(marked),
        exit_barred=any(goal is not Goal.ESCAPE for goal in open_goals(state)),
        props=[_prop(thing) for thing in state.things],
        heroes=[_hero(hero, hero.seat == active) for hero in state.standing if state.round],
        monsters=[monster_figure(monster, dungeon.asleep(monster)) for monster in state.monsters],
        candidates=[] if state.round else _candidates(state),
        frame=frame,
        goal=tuple(each(goal)),
        look=mission.look,
    )


def packed(squares: Squares) -> bytes:
    return squares.to_bytes((squares.bit_length() + 7) // 8)


def unpacked(squares: bytes) -> Squares:
    return int.from_bytes(squares)


def _prop(thing: Thing) -> Prop:
    trap = None if thing.done else thing.trap
    return Prop(thing.sort, thing.squares, trap, thing.done, thing.name)


def _hero(hero: Hero, active: bool) -> HeroFigure:
    figure = hero.kind.id, hero.at, hero.hearts, hero.poison, hero.stunned
    return HeroFigure(*figure, hero.seat, hero.shields, hero.armour, active)


def monster_figure(monster: Monster, asleep: bool) -> MonsterFigure:
    kind = monster.kind
    figure = kind.id, monster.at, monster.hearts, monster.poison, monster.stunned
    return MonsterFigure(
        *figure, monster.letter, monster.facing, kind.big, bool(kind.trick), asleep
    )


def _candidates(state: State) -> list[Candidate]:
    chosen = {hero.kind.id for hero in state.heroes}
    kinds = state.content.heroes.values()
    return [Candidate(kind.id, kind.name, kind.id in chosen) for kind in kinds]
