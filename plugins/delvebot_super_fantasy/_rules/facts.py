"""What can happen. Read only who a fact's hero or monster is: its numbers may have moved on."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from delvebot_super_fantasy._content.kinds import Ability, Fate, Harm, Item
from delvebot_super_fantasy._content.library import Content
from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._grid import Square
from delvebot_super_fantasy._rules.dice import Roll
from delvebot_super_fantasy._rules.state import Hero, Monster, Result

Figure: TypeAlias = Hero | Monster
Cause: TypeAlias = Literal["blow", "trap", "poison", "furniture"]


@dataclass(frozen=True)
class Chose:
    """A seat has chosen its hero."""

    hero: Hero


@dataclass(frozen=True)
class RoundBegan:
    """A new round begins."""

    round: int
    rounds_left: int


@dataclass(frozen=True)
class TurnBegan:
    """A hero takes the turn, with so many dice."""

    hero: Hero
    dice: int


@dataclass(frozen=True)
class Rolled:
    """The roll for an action. What came of it follows."""

    hero: Hero
    verb: str
    target: Thing | Figure | Ability | None
    roll: Roll
    weapon: Item | None = None
    from_behind: bool = False
    ambush: bool = False


@dataclass(frozen=True)
class Used:
    """An ability or an item. What came of it follows."""

    hero: Hero
    source: Ability | Item


@dataclass(frozen=True)
class Moved:
    """A hero or a monster has come to another square."""

    figure: Figure
    to: Square
    steps: int
    """0 for a figure that was thrown or teleported."""
    pinned: bool = False
    """A hero has come to stand in a blocking zone."""
    path: tuple[Square, ...] = ()
    """Each square of the steps, after the one that they began on."""


@dataclass(frozen=True)
class Done:
    """A thing is opened, smashed, pulled, taken or sealed, or its trap is disarmed."""

    hero: Hero
    verb: str
    thing: Thing


@dataclass(frozen=True)
class Breached:
    """A hero has knocked down a wall."""

    hero: Hero
    at: Square


@dataclass(frozen=True)
class Sprung:
    """A hero has set off a trap."""

    hero: Hero
    thing: Thing


@dataclass(frozen=True)
class Startled:
    """A crash has woken these monsters, in a hero's turn."""

    monsters: tuple[Monster, ...]


@dataclass(frozen=True)
class Found:
    """A hero has drawn an item, or found the pile empty."""

    hero: Hero
    item: Item | None


@dataclass(frozen=True)
class Handled:
    """A hero has equipped, packed, dropped or handed over an item."""

    hero: Hero
    verb: Literal["equip", "stow", "drop", "give"]
    item: Item
    to: Hero | None = None


@dataclass(frozen=True)
class Tracked:
    """An ability has become full, has been improved to `level`, or now gets the stars."""

    hero: Hero
    ability: Ability
    change: Literal["full", "improved", "focus"]
    level: int = 1


@dataclass(frozen=True)
class Gained:
    """A figure gets hearts, shields, armour or dice."""

    figure: Figure
    what: Literal["hearts", "shields", "armour", "dice"]
    amount: int


@dataclass(frozen=True)
class Wounded:
    """With no hearts left a monster is slain, and a hero is down."""

    figure: Figure
    damage: int
    hearts_left: int
    cause: Cause = "blow"


@dataclass(frozen=True)
class Afflicted:
    """A figure is poisoned or stunned."""

    figure: Figure
    harm: Harm


@dataclass(frozen=True)
class Levelled:
    """The party has reached a new level."""

    level: int


@dataclass(frozen=True)
class Escaped:
    """A hero has left by the exit."""

    hero: Hero


@dataclass(frozen=True)
class Returned:
    """A hero who was down is back on the map."""

    hero: Hero


@dataclass(frozen=True)
class MonsterPhase:
    """The Monster Phase begins."""


@dataclass(frozen=True)
class Alarm:
    """A room's monsters wake, or sleep on. `fate` was rolled if all that they heard was noise."""

    monsters: tuple[Monster, ...]
    woke: bool
    fate: Fate | None = None


@dataclass(frozen=True)
class Spawned:
    """`fate` is None for a boss's minion, and for a portal that a hero stands on."""

    source: Thing | Monster
    fate: Fate | None
    monster: Monster | None


@dataclass(frozen=True)
class Dazed:
    """A stunned monster loses its activation."""

    monster: Monster


@dataclass(frozen=True)
class Struck:
    """A monster's attack, with the shields rolled against it. A lost heart follows as `Wounded`."""

    monster: Monster
    hero: Hero
    shields: Roll
    outcome: Literal["shields", "armour", "heart"]


@dataclass(frozen=True)
class Ended:
    """The mission is won or lost."""

    result: Result
    content: Content


@dataclass(frozen=True)
class Tip:
    """A rule is due to be explained to newcomers."""

    topic: str


Fact: TypeAlias = (
    Chose
    | RoundBegan
    | TurnBegan
    | Rolled
    | Used
    | Moved
    | Done
    | Breached
    | Sprung
    | Startled
    | Found
    | Handled
    | Tracked
    | Gained
    | Wounded
    | Afflicted
    | Levelled
    | Escaped
    | Returned
    | MonsterPhase
    | Alarm
    | Spawned
    | Dazed
    | Struck
    | Ended
    | Tip
)
