"""Works out which game some words name."""

from typing import Any

from delvebot._commands.context import CommandContext, Refusal
from delvebot._contracts.game import Choice, Game, OptionValue
from delvebot._contracts.text import Typed, join
from delvebot._words.matching import matches
from delvebot._words.options import WrongOption, parse_options, settle_options
from delvebot._words.wording import _, say


def game_and_options(
    context: CommandContext, words: str
) -> tuple[Game[Any, Any, Any], dict[str, OptionValue]]:
    game, rest = named_game(context, words)
    if game is None and rest and "=" not in rest and not _are_options(context, rest):
        raise no_such_game(context)
    game = game or _usual_game(context)
    return game, settle_options(game.options, parse_options(game.options, rest, context.language))


def named_game(context: CommandContext, words: str) -> tuple[Game[Any, Any, Any] | None, str]:
    """The game that the first words name, and the words after them."""
    games = context.plugins.games
    spellings = {
        game.id: (game.id, say(game.title), context.reader.say(game.title))
        for game in games.values()
    }
    parts = words.split()
    for length in range(len(parts), 0, -1):
        if len(found := matches(" ".join(parts[:length]), spellings)) == 1:
            return games[found[0]], " ".join(parts[length:])
    return None, words


def no_such_game(context: CommandContext) -> Refusal:
    typed = join(", ", (Typed(f"new {game}") for game in context.plugins.games))
    return Refusal(_("I don't know that game. Try {games}.", games=typed))


def _usual_game(context: CommandContext) -> Game[Any, Any, Any]:
    if context.session:
        return context.session.game
    if not context.plugins.games:
        raise Refusal(_("No game is installed."))
    return next(iter(context.plugins.games.values()))


def _are_options(context: CommandContext, words: str) -> bool:
    try:
        return bool(parse_options(_usual_game(context).options, words, context.language))
    except WrongOption:
        return False


def play_buttons(context: CommandContext) -> list[Choice]:
    games = context.plugins.games.values()
    return [Choice(_("▶ Play {game}", game=game.title), f"new {game.id}") for game in games]
