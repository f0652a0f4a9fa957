"""`stats` and `top`: which game they are about, and what they say when there is nothing to show."""

import time
from collections.abc import Callable, Mapping
from functools import partial

from delvebot import Command, Player, Request, Span, Text, Typed, join, paragraphs
from delvebot_ratings import _screens
from delvebot_ratings._ledger import LEDGERS, GameResults
from delvebot_ratings._stored import Unreadable, digest
from delvebot_ratings._words import _

_MOST_AT_ONCE = 4


def _stats(request: Request, pages: Mapping[str, GameResults], player: str) -> Text:
    name = Span(request.user.name, "name")
    asked = request.game if request.words else None
    games = [g for g, page in pages.items() if player in page.standings and asked in (None, g)]
    if games:
        sheets = (
            _screens.sheet(name, request.games[game].title, pages[game], player)
            for game in games[:_MOST_AT_ONCE]
        )
        return paragraphs(*sheets, _("See the leaders with {top}.", top=Typed(f"top {games[0]}")))
    if asked:
        return _(
            "{player}, you have not played {game} in this chat yet. Open a table with {new}.",
            player=name,
            game=request.games[asked].title,
            new=Typed(f"new {asked}"),
        )
    return _(
        "{player}, your results will be here once you finish a game in this chat."
        " Open a table with {new}.",
        player=name,
        new=Typed("new"),
    )


def _top(request: Request, pages: Mapping[str, GameResults], player: str) -> Text:
    finished = [
        game for game, page in pages.items() if any(s.total.played for s in page.standings.values())
    ]
    game = request.game if request.words else next(iter(finished), None)
    if game is None:
        return _(
            "No game has been finished in this chat yet. Open a table with {new}, and the"
            " leaders will be here.",
            new=Typed("new"),
        )
    if game in finished:
        shown = _screens.leaders(request.games[game], pages[game], player)
    else:
        shown = _(
            "Nobody has finished {game} in this chat yet. Be the first with {new}.",
            game=request.games[game].title,
            new=Typed(f"new {game}"),
        )
    others = join(", ", [Typed(f"top {other}") for other in finished if other != game])
    return paragraphs(shown, others and _("Also played here: {games}", games=others))


async def _answer(
    word: Callable[[Request, Mapping[str, GameResults], str], Text], request: Request
) -> Text:
    if request.words and not request.game:
        games = join(", ", (Span(game, "code") for game in request.games))
        return _("I don't know that game. Try {games}.", games=games)
    try:
        ledger = await LEDGERS.read(request.storage, digest(request.chat))
    except Unreadable:
        return _(
            "I cannot read this chat's results, so I have left them as they are."
            " The bot may need an upgrade."
        )
    ledger.trim(time.time())
    newest_first = [game for game in reversed(ledger.pages) if game in request.games]
    newest_first.sort(key=lambda game: game != request.game)
    pages = {game: ledger.pages[game] for game in newest_first}
    return word(request, pages, digest(Player(request.chat.network, request.user.id)))


STATS = Command("stats", _("See your results in this chat"), partial(_answer, _stats))
TOP = Command("top", _("See this chat's best players"), partial(_answer, _top))
