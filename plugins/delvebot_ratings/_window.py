"""`stats` and `top` in a browser, where a button stands for each command that a chat is told."""

from collections.abc import Mapping

from delvebot import Choice, Reply, Request, Span, bold, lines, paragraphs
from delvebot_ratings import _screens
from delvebot_ratings._ledger import GameResults
from delvebot_ratings._words import _

RESULTS = _("📊 Your results")
LEADERBOARDS = _("🏆 Leaderboards")


def stats(request: Request, pages: Mapping[str, GameResults], player: str) -> Reply:
    name = Span(request.user.name, "name")
    sheets = [
        _screens.sheet(name, request.games[game].title, page, player)
        for game, page in pages.items()
        if player in page.standings
    ]
    if not sheets:
        text = _("Your results will be here once you finish a game.")
        return Reply(lines(bold(RESULTS), text), _new_games(request))
    return Reply(paragraphs(bold(RESULTS), *sheets), [Choice(LEADERBOARDS, "top")])


def top(request: Request, pages: Mapping[str, GameResults], player: str) -> Reply:
    boards = [
        _screens.leaders(request.games[game], page, player, can_type=False)
        for game, page in pages.items()
        if any(standing.total.played for standing in page.standings.values())
    ]
    if not boards:
        text = _("The leaders will be here once somebody finishes a game.")
        return Reply(lines(bold(LEADERBOARDS), text), _new_games(request))
    return Reply(paragraphs(bold(LEADERBOARDS), *boards), [Choice(RESULTS, "stats")])


def _new_games(request: Request) -> list[Choice]:
    return [
        Choice(_("▶ Play {game}", game=game.title), f"new {game.id}")
        for game in request.games.values()
    ]
