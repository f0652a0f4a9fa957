"""Secrecy in a chat: whatever a player types in the group, their secrets shape no answer there."""

from collections import defaultdict
from random import Random
from typing import Any

from delvebot._contracts.text import Text
from delvebot._contracts.transport import Capabilities
from delvebot._words.matching import fold
from delvebot._words.wording import Reader
from delvebot.testing._game_group import group_at
from delvebot.testing._game_play import AnyGame, require

_NETWORKS = (
    Capabilities(prefix="/", popup=200, buttons=100, edits=True),
    Capabilities(prefix="!"),
)
_COMMANDS = ("board", "me", "me private", "hint", "undo", "export", "page made up", "weather")
_NUMBERS = ("1", "2", "3", "9", "99")
_SLIPS = 12
_OTHER_INPUTS = 4


async def check_typing(
    game: AnyGame, state: Any, twin: Any, seats: int, seat: int, random: Random
) -> None:
    """`twin` differs from `state` only in what onlookers may not know."""
    can = random.choice(_NETWORKS)
    shown = {c.move for row in game.board(game.view(state, None), "").choices for c in row}
    in_full = _in_full(game, [state, twin], seats, seat)
    async with (
        group_at(game, state, seats, can) as real,
        group_at(game, twin, seats, can) as other,
    ):
        for text in _inputs(game, state, twin, seat, in_full, can.prefix, random):
            seen = await real.hear(seat, text)
            seen_instead = await other.hear(seat, text)
            made_in_one = set(real.moves_made) ^ set(other.moves_made)
            meant = {m for m in made_in_one if m in shown or fold(text) in {fold(m), *in_full[m]}}
            if made_in_one and meant == made_in_one:
                return  # The player has chosen to show that they have this move.
            require(
                (seen, real.moves_made) == (seen_instead, other.moves_made),
                f"When seat {seat} types {text!r}, the group learns a secret. Unless an onlooker "
                f"can tell each seat's moves, do not set `moves_are_public`.\nThe group gets "
                f"{seen}\nbut after `disguise` {seen_instead}",
            )


def _in_full(game: AnyGame, states: list[Any], seats: int, seat: int) -> dict[str, set[str]]:
    """The words that make a move with nothing left to complete: its own, and its button's."""
    names: list[Text] = [f"Player {number + 1}" for number in range(seats)]
    reader = Reader("en", "!", names, game.words)
    spellings: defaultdict[str, set[str]] = defaultdict(set)
    for state in states:
        view = game.view(state, seat)
        for row in (*game.board(view, "").choices, *game.brief_board(view, "").choices):
            for choice in row:
                spellings[choice.move].add(fold(reader.say(choice.label)))
        for move in game.moves(state, seat):
            spellings[move].add(fold(move))
    return spellings


def _inputs(
    game: AnyGame,
    state: Any,
    twin: Any,
    seat: int,
    in_full: dict[str, set[str]],
    prefix: str,
    random: Random,
) -> list[str]:
    real, other = ({*game.moves(each, seat)} for each in (state, twin))
    blanks = {blank.verb for each in (state, twin) for blank in game.blanks(each, seat)}
    moves = sorted(real | other | blanks | set(game.words))
    telling = {words for move in real ^ other for words in in_full[move]}
    verbs = {move.split()[0] for move in real | other} | blanks
    slips = sorted({s for m in moves for s in _slips(m, random) if fold(s) not in telling} - verbs)
    texts = [*sorted(verbs), *random.sample(slips, min(_SLIPS, len(slips)))]
    texts += random.sample(_COMMANDS + _NUMBERS, _OTHER_INPUTS)
    random.shuffle(texts)
    bare_number = random.choice(_NUMBERS[:2])  # Whether it counts depends on the talk before it.
    return [*(prefix + text for text in texts), bare_number]


def _slips(move: str, random: Random) -> list[str]:
    """The move as people type it: whole, cut short, in part, misspelt, or with a wrong word."""
    words = move.split()
    dropped = random.randrange(len(move))
    slips = [move, move[:3], " ".join(words[:-1]), " ".join(words[1:]), words[-1]]
    slips += [move[:dropped] + move[dropped + 1 :], " ".join([*words[:-1], "nothing"])]
    return [slip for slip in slips if slip.strip()]
