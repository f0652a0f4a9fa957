"""Reading boards as a player does, and positions to read them in."""

from random import Random

from delvebot import Setup
from delvebot._records.chance import RecordingChance
from delvebot._words.wording import Reader
from delvebot_super_fantasy._content.mission import Goal
from delvebot_super_fantasy._game import SuperFantasy
from tests.super_fantasy.rules.table import Table, snout

GAME = SuperFantasy()
NAMES = [f"Bartholomew Jr {seat}" for seat in range(6)]
say = Reader(names=NAMES).say


def room(*rows, kinds=None, **more):
    """The goal is a lever, which is walled off unless one is drawn."""
    if "/" not in "".join(rows):
        rows = (*rows, "#" * len(rows[0]), "/".ljust(len(rows[0]), "#"))
    return Table(*rows, kinds={"snout": snout(), **(kinds or {})}, goals=(Goal.LEVERS,), **more)


def labels(state, page=""):
    return [[say(choice.label) for choice in row] for row in GAME.board(state, page).choices]


def caption(state, page=""):
    return say(GAME.board(state, page).text)


def legal(state):
    return {move: seat for seat in GAME.awaited(state) for move in GAME.moves(state, seat)}


def pages(state):
    """Every page that taps lead to."""
    found, waiting = {}, [""]
    while waiting:
        if (page := waiting.pop()) not in found:
            found[page] = GAME.board(state, page)
            moves = (choice.move for row in found[page].choices for choice in row)
            waiting += (move.removeprefix("page ") for move in moves if move.startswith("page "))
    return found


def game(mission, party, seed, choose):
    """Each state of a game in which `choose(state, random)` makes every move."""
    random = Random(seed)
    chance = RecordingChance(random, [])
    state = GAME.start(Setup(party, {"mission": mission, "difficulty": "normal"}), chance).state
    yield state
    while seats := legal(state):
        move = choose(state, random)
        state = GAME.apply(state, seats[move], move, chance).state
        yield state


def wander(state, random):
    """Random enough to try every verb, and guided enough to find loot and gain levels."""
    moves = list(legal(state))
    if random.random() < 0.7:
        rows = GAME.board(state, "").choices[:2]
        moves = [choice.move for row in rows for choice in row if choice.move in moves] or moves
    verb = random.choice(sorted({move.split()[0] for move in moves}))
    return random.choice([move for move in moves if move.split()[0] == verb])
