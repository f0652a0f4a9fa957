"""A position drawn as text, played with scripted dice. The first sign drawn is on a1.

# wall    . floor   , bones   o column   = furniture   + shut door   ' open doorway
% barrel  $ chest   ^ trap    / lever    ! object      * portal      > exit
1 to 6: the heroes Ann to Fay       a to n: monsters, and in capitals 2 by 2 big ones
"""

from msgspec.structs import replace

from delvebot_super_fantasy._content.house_rules import RULES_VERSION
from delvebot_super_fantasy._content.kinds import (
    Ability,
    Attributes,
    Effect,
    Fate,
    Harm,
    HeroKind,
    Item,
    MonsterKind,
    Pile,
    Power,
    Style,
)
from delvebot_super_fantasy._content.library import Content, Difficulty
from delvebot_super_fantasy._content.mission import Facing, Goal, Mission, Placement, Sort, Thing
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._grid import each, first, marked, name, named
from delvebot_super_fantasy._rules import moves, opening
from delvebot_super_fantasy._rules.dice import STAR
from delvebot_super_fantasy._rules.dungeon import Dungeon

GAME = SuperFantasy()
NAMES = ("ann", "bob", "cat", "dan", "eve", "fay")
ABILITIES = tuple(
    Ability(word, word, Effect.STRIKE, charges=(5, 4, 3), amount=(1, 2, 3))
    for word in ("jab", "hook", "kick")
)

CLUB = Item("club", "Club", "", style=Style.MELEE, bonus=2)
BOW = Item("bow", "Bow", "", style=Style.RANGED)
WAND = Item("wand", "Wand", "", style=Style.MAGIC)
SALVE = Item("salve", "Salve", "", Pile.SMALL, copies=2, power=Power(Effect.HEAL))
DART = Item("dart", "Dart", "", Pile.SMALL, power=Power(Effect.STRIKE, reach=3))
MACE = Item("mace", "Mace", "", Pile.MAGIC, style=Style.MELEE, on_star=Harm.STUN)

_FACES = {"1": 1, "2": 2, "*": STAR}
_SORTS = {"%": Sort.BARREL, "$": Sort.CHEST, "/": Sort.LEVER, "!": Sort.OBJECT, ">": Sort.EXIT}
_LETTERS = "abcdefghijklmn"


def snout(**changes):
    """By default it has 9 hearts and stands its ground."""
    return replace(MonsterKind("snout", "Snout", "", 9, 4, 3, 0, Fate.RED, figures=9), **changes)


class Script:
    """Chance that gives these outcomes: `"2*"` is two dice, and any other word is itself."""

    def __init__(self, words):
        self.left = []
        for word in words:
            self.left += [_FACES[face] for face in word] if set(word) <= set(_FACES) else [word]

    def pick(self, outcomes):
        assert self.left, f"the script has nothing for {outcomes}"
        assert self.left[0] in outcomes
        return self.left.pop(0)

    def roll(self, faces, dice):
        return [self.pick(faces) for _die in range(dice)]


class Table:
    """Heroes have 5 hearts, and 3 in each attribute but those given. Monsters face south.

    `kinds` gives monsters by letter, and `things` changes things by square. It is Ann's turn,
    and the rooms that heroes stand in are awake.
    """

    def __init__(
        self,
        *rows,
        kinds=None,
        things=None,
        goals=(),
        rounds=10,
        begin=True,
        rules=RULES_VERSION,
        **attributes,
    ):
        spots = [first(found) for sign in "123456" if (found := marked(rows, sign))]
        kinds, placements = _monsters(rows, kinds or {})
        drawn = [replace(t, **(things or {}).get(name(t.at), {})) for t in _things(rows)]
        if not goals:  # One that cannot be met, so that play goes on.
            goals, drawn = (Goal.FETCH,), [*drawn, Thing(Sort.OBJECT, (named("t20"),))]
        ground = tuple(
            "".join("+" if sign == "'" else sign if sign in " #,o=+" else "." for sign in row)
            for row in rows
        )
        mission = Mission(
            "test", "", "", goals, (rounds,) * 6, ground, spots[0], tuple(drawn), placements
        )
        values = replace(Attributes(3, 3, 3, 3, 3, 3), **attributes)
        heroes = {who: HeroKind(who, who, "", "", 5, values, ABILITIES, ()) for who in NAMES}
        items = {item.id: item for item in (SALVE, DART, MACE)}
        content = Content(rules, mission, Difficulty("normal", ""), rounds, 3, heroes, kinds, items)
        self.state = opening.lay_out(content, len(spots))
        while not self.state.round:
            self.do(f"hero {NAMES[len(self.state.heroes)]}")
        for hero, at in zip(self.state.heroes, spots, strict=True):
            hero.at = at
        self.state.awake = self.dungeon.terrain.rooms_at(self.dungeon.heroes)
        self.state.stirred = frozenset()
        if begin and not self.state.turn:
            self.do("turn ann")

    def __getitem__(self, word):
        """A hero by name or a monster by letter; None for one that is slain."""
        heroes = {hero.kind.id: hero for hero in self.state.heroes}
        return (heroes | {monster.letter: monster for monster in self.state.monsters}).get(word)

    @property
    def ann(self):
        return self["ann"]

    @property
    def dungeon(self):
        return Dungeon(self.state)

    @property
    def awaited(self):
        return GAME.awaited(self.state)

    @property
    def dice(self):
        return self.state.turn.dice

    @property
    def charges(self):
        return [track.charge for track in self.ann.tracks]

    def where(self, word):
        return name(self[word].at)

    def hearts(self, letters):
        return [self[letter].hearts for letter in letters]

    def asleep(self, letter):
        return self.dungeon.asleep(self[letter])

    def thing(self, square):
        return next(thing for thing in self.state.things if named(square) in thing.squares)

    def moves(self, start=""):
        return [move for move in GAME.moves(self.state, self.awaited[0]) if move.startswith(start)]

    def offers(self):
        return list(moves.offers(self.state, self.awaited[0]))

    def told(self, kind):
        """The facts of one kind that the last move gave."""
        return [fact for fact in self.facts if isinstance(fact, kind)]

    def do(self, move, *outcomes, seat=None):
        """Make a legal move, which must use up exactly these outcomes."""
        seat = self.awaited[0] if seat is None else seat
        assert move in GAME.moves(self.state, seat)
        script = Script(outcomes)
        self.step = GAME.apply(self.state, seat, move, script)
        assert not script.left
        self.state, self.facts = self.step.state, [event.fact for event in self.step.events]
        return self

    def after(self, move, *outcomes):
        """The table as it would be after a move. This one stays as it is."""
        twin = object.__new__(Table)
        twin.state = self.state
        return twin.do(move, *outcomes)

    def ends(self, faces):
        """The squares on which a move with this roll may end."""
        return {move[3:] for move in self.after(f"move {len(faces)}", faces).moves("go ")}

    def end_round(self, *outcomes):
        """Go on to the Monster Phase, with no die kept as a shield."""
        if not self.state.turn:
            self.do(self.moves("turn")[0])
        for hero in self.state.heroes:
            hero.has_played = True
        self.state.turn.dice = 0
        return self.do("end", *outcomes)

    def asleep_again(self):
        """As if the heroes had only just come in."""
        self.state.stirred, self.state.awake = self.state.awake, frozenset()
        return self

    def fill(self, ability=ABILITIES[0], level=1):
        """Make this Ann's first ability, fully charged."""
        track = replace(self.ann.tracks[0], ability=ability, level=level)
        self.ann.tracks = (replace(track, charge=track.cost), *self.ann.tracks[1:])
        return self


def _monsters(rows, given):
    """Keys of `given` that are not on the map are kinds that may appear later."""
    kinds, placements = dict(given), []
    for letter in _LETTERS:
        if body := marked(rows, letter + letter.upper()):
            kind = given.get(letter, snout())
            kinds[letter] = replace(kind, big=body.bit_count() == 4)
            placements.append(Placement(letter, first(body), Facing.SOUTH))
    return kinds, tuple(placements)


def _things(rows):
    leaves = list(each(marked(rows, "+")))
    while leaves:
        one = leaves.pop(0)
        leaves.remove(other := one + 1 if one + 1 in leaves else one + named("a2"))
        yield Thing(Sort.DOOR, (one, other))
    for sign, sort in _SORTS.items():
        yield from (Thing(sort, (at,)) for at in each(marked(rows, sign)))
    yield from (Thing(Sort.TRAP, (at,), Harm.WOUND) for at in each(marked(rows, "^")))
    if portal := marked(rows, "*"):
        yield Thing(Sort.PORTAL, tuple(each(portal)))
