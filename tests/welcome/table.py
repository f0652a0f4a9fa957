"""A game of Welcome to the Dungeon with a stacked deck, played by its moves."""

from collections import Counter
from random import Random

from delvebot import EVERYONE, Setup
from delvebot._records.chance import RecordingChance
from delvebot._words.wording import Reader
from delvebot_welcome._game import Welcome
from delvebot_welcome._rules.cards import DECK

GAME = Welcome()
say = Reader(prefix="/", names=["Ann", "Bo", "Cy", "Di"]).say


class Stacked:
    """Every round's deck begins with the same cards, and goes on from the weakest."""

    def __init__(self, first, top):
        self._first = first
        self._top = top.split()

    def pick(self, outcomes):
        return outcomes[self._first]

    def shuffle(self, cards):
        assert Counter(self._top) <= Counter(cards)
        return [*self._top, *(Counter(cards) - Counter(self._top)).elements()]


class Table:
    def __init__(self, adventurer="warrior", deck="", *, seats=2, first=0, first_draw_in=False):
        self.chance = Stacked(first, deck)
        options = {"adventurer": adventurer, "first-draw-in": first_draw_in}
        step = GAME.start(Setup(seats, options), self.chance)
        self.state, self.events = step.state, step.events

    def play(self, *moves):
        for move in moves:
            assert move in self.moves
            step = GAME.apply(self.state, self.turn, move, self.chance)
            self.state, self.events = step.state, step.events
        return self

    def add(self, cards=1):
        return self.play(*["draw", "add"] * cards)

    def discard(self, tiles):
        for tile in tiles.split():
            self.play("draw", f"discard {tile}")
        return self

    @property
    def turn(self):
        (seat,) = GAME.awaited(self.state)
        return seat

    @property
    def moves(self):
        return GAME.moves(self.state, self.turn)

    @property
    def view(self):
        return GAME.view(self.state, self.turn)

    @property
    def board(self):
        return say(GAME.board(GAME.view(self.state, None), "").text)

    @property
    def outcome(self):
        """Whether the last run was survived, and the hit points left."""
        run = GAME.summary(self.state)["runs"][-1]
        return run["survived"], run["hp"]

    def told(self, audience=EVERYONE):
        return say(GAME.tell([event.fact for event in self.events if event.audience == audience]))


def run(adventurer, monsters, *, without="", deck=""):
    """Ann enters a dungeon of `monsters`, in the order met, with `deck` on top of the deck."""
    dungeon = monsters.split()[::-1]
    spare = Counter(monster.id for monster in DECK) - Counter(dungeon + deck.split())
    aside = list(spare.elements())[: len(without.split())]
    drawn = len(dungeon + aside)
    table = Table(adventurer, " ".join([*dungeon, *aside, deck]), first=(drawn + 1) % 2)
    table.add(len(dungeon)).discard(without)
    return table.play("pass") if drawn < len(DECK) else table


def steps(seed, choose=None, seats=None):
    """Every step of a whole game. Without `choose` it is random, with a taste for long rounds."""
    random = Random(seed)
    chance = RecordingChance(random, [])
    options = {"adventurer": "random", "first-draw-in": seed % 4 == 0}
    step = GAME.start(Setup(seats or 2 + seed % 3, options), chance)
    yield step
    while awaited := GAME.awaited(step.state):
        seat = awaited[0]
        moves = GAME.moves(step.state, seat)
        if choose:
            move = choose[seat](GAME.view(step.state, seat), moves, random)
        else:
            move = random.choices(moves, [6 if m in ("draw", "add") else 1 for m in moves])[0]
        step = GAME.apply(step.state, seat, move, chance)
        yield step
