"""Games at full tables, played once and then read in every language."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from delvebot import EVERYONE, Setup, Span
from delvebot._records.chance import RecordingChance
from delvebot._setup.plugins import Plugins
from delvebot._tables.names import LONGEST_NAME
from delvebot._words.options import settle_options
from delvebot._words.wording import Reader
from delvebot_super_fantasy._content.library import assemble, library
from delvebot_super_fantasy._missions.catalogue import SHIPPED, missions
from delvebot_super_fantasy._missions.generator.recipes import tales
from delvebot_super_fantasy._rules.opening import lay_out
from tests.super_fantasy.boards import pages, wander

PLUGINS = Plugins.installed()
WELCOME, FANTASY = PLUGINS.games["welcome"], PLUGINS.games["super-fantasy"]
NAMES = [Span(letter * LONGEST_NAME, "name") for letter in "ABCDEF"]


class Moment(NamedTuple):
    """A state, the events that led to it, and the seat that moves next."""

    game: Any
    state: Any
    events: list
    seat: int | None

    @property
    def view(self):
        return self.game.view(self.state, self.seat)

    @property
    def moves(self):
        return [] if self.seat is None else self.game.moves(self.state, self.seat)

    @property
    def public(self):
        return [event.fact for event in self.events if event.audience == EVERYONE]

    @property
    def secrets(self):
        return [event.fact for event in self.events if event.audience != EVERYONE]


def reader(language, game):
    return Reader(language, "/", NAMES, game.words)


@cache
def played(game, level):
    """A list of moments for each game."""
    if game is WELCOME:
        setups = [{"adventurer": "random", "first-draw-in": seed % 2 == 1} for seed in range(8)]
    else:
        setups = [{"mission": mission} for mission in SHIPPED][level == "random" :: 2]
    return [list(_play(game, level, options, seed)) for seed, options in enumerate(setups)]


def moments(game):
    return [each for level in ("random", "normal") for one in played(game, level) for each in one]


@cache
def boards(game):
    """With every page of some, and the opening of every mission and tale."""
    shown = [game.board(game.view(moment.state, None), "") for moment in moments(game)]
    if game is FANTASY:
        for moment in moments(game)[::60]:
            shown += pages(moment.state).values()
        for state in openings():
            shown += pages(state).values()
    return shown


@cache
def openings():
    last = missions()[SHIPPED[-1]]
    told = [replace(last, title=t.title, briefing=t.briefing, goals=t.goals) for t in tales()]
    every = [*(missions()[mission] for mission in SHIPPED), *told]
    return [lay_out(assemble(each, library().difficulties[0], 6), 6) for each in every]


@cache
def stories(game):
    """Of each move alone, and of several, which are told more briefly."""
    facts = [moment.public for moment in moments(game)]
    runs = [[fact for move in facts[n : n + 12] for fact in move] for n in range(0, len(facts), 12)]
    return [game.tell(run) for run in (*facts, *runs) if run]


@cache
def secrets(game):
    return [game.tell(moment.secrets) for moment in moments(game) if moment.secrets]


@cache
def hands(game):
    return [game.hand(moment.view) or "" for moment in moments(game) if moment.moves]


@cache
def hints(game):
    """Each with its moment and its move."""
    coach = [each for each in PLUGINS.computers(game.id).values() if each.explain][-1]
    open_ones = [moment for moment in moments(game) if moment.moves]
    asked = Random(0).sample(open_ones, 60)
    moves = [coach.choose(moment.view, moment.moves, Random(0)) for moment in asked]
    return [(m, move, coach.explain(m.view, move)) for m, move in zip(asked, moves, strict=True)]


def _play(game, level, options, seed):
    random = Random(seed)
    chance = RecordingChance(random, [])
    step = game.start(Setup(game.seats[-1], settle_options(game.options, options)), chance)
    while True:
        seat = next(iter(game.awaited(step.state)), None)
        yield (moment := Moment(game, step.state, list(step.events), seat))
        if seat is None:
            return
        move = PLUGINS.computers(game.id)[level].choose(moment.view, moment.moves, random)
        if game is FANTASY and level == "random" and moment.state.turn:
            move = wander(moment.state, random)
        step = game.apply(step.state, seat, move, chance)
