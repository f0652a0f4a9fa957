"""`stats` and `top`: which game they are about, and what they say when there is nothing to show."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from delvebot import (
    Command,
    Player,
    Reply,
    Request,
    Span,
    Text,
    Typed,
    UnreadableValue,
    bold,
    join,
    lines,
    paragraphs,
)
from delvebot_ratings import _screens, _window
from delvebot_ratings._bookkeeping import PLAYER_CHATS
from delvebot_ratings._community import pages_of
from delvebot_ratings._ledger import LEDGERS, GameResults, Tally
from delvebot_ratings._stored import digest
from delvebot_ratings._words import _, ngettext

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
    word: Callable[[Request, Mapping[str, GameResults], str], "Text | Reply"], request: Request
) -> "Text | Reply":
    if request.words and not request.game:
        games = join(", ", (Span(game, "code") for game in request.games))
        return _("I don't know that game. Try {games}.", games=games)
    try:
        results = await pages_of(request.community, request.storage)
    except UnreadableValue:
        return _screens.UNREADABLE
    newest_first = [game for game in reversed(results) if game in request.games]
    if request.words or not request.linked:  # Linked chats agree, whatever each has played last.
        newest_first.sort(key=lambda game: game != request.game)
    pages = {game: results[game] for game in newest_first}
    return word(request, pages, digest(Player(request.chat.network, request.user.id)))


async def _leaderboards(request: Request) -> "Text | Reply":
    return await _answer(_window.top if request.in_window else _top, request)


async def _stats_everywhere(request: Request) -> "Text | Reply":
    here = await _answer(_window.stats if request.in_window else _stats, request)
    if not request.chat.private or (request.words and not request.game):
        return here
    elsewhere = await _in_groups(request)
    if isinstance(here, Reply):
        return replace(here, text=paragraphs(here.text, elsewhere))
    return paragraphs(here, elsewhere)


async def _in_groups(request: Request) -> "Text | None":
    """In private, since it tells what a player does elsewhere."""
    player = digest(Player(request.chat.network, request.user.id))
    totals: defaultdict[str, Tally] = defaultdict(Tally)
    with suppress(UnreadableValue):
        for chat in (await PLAYER_CHATS.read(request.storage, player)).chats.keys() - {player}:
            for game, page in (await LEDGERS.read(request.storage, chat)).pages.items():
                if standing := page.standings.get(player):
                    totals[game].played += standing.total.played
                    totals[game].won += standing.total.won
    asked = request.game if request.words else None
    rows = [
        ngettext(
            "{game}: won {won} of {n} game",
            "{game}: won {won} of {n} games",
            totals[game.id].played,
            game=game.title,
            won=totals[game.id].won,
        )
        for game in request.games.values()
        if totals[game.id].played and asked in (None, game.id)
    ]
    return lines(bold(_("👥 In your other chats")), *rows) if rows else None


STATS = Command(
    "stats", _("See your results in this chat"), _stats_everywhere, tile=_window.RESULTS
)
TOP = Command("top", _("See this chat's best players"), _leaderboards, tile=_window.LEADERBOARDS)
