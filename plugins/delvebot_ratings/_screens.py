"""One player's sheet, and a game's leaders."""

from collections.abc import Mapping
from typing import Any

from delvebot import Game, Span, Styled, Text, Typed, bold, distinct_names, join, lines, paragraphs
from delvebot_ratings._ledger import Clear, GameResults, Medal, Standing
from delvebot_ratings._skill import FIRST_RATING
from delvebot_ratings._words import _, ngettext

LEADERS_SHOWN = 10
CLEARS_SHOWN = 21
SETTLED_AFTER = 5
UNREADABLE = _(
    "I cannot read this chat's results, so I have left them as they are."
    " The bot may need an upgrade."
)

_NAMES_A_CLEAR = 3
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_UNRATED = _("Ratings begin when one person beats another. Computers don't count.")


def sheet(name: Text, title: Text, page: GameResults, player: str) -> Text:
    standing = page.standings[player]
    together = standing.together
    alone = standing.alone
    clears = sum(player in clear.party for clear in page.clears)
    facts = [
        ngettext(
            "👥 With other people: won {won} of {n} game",
            "👥 With other people: won {won} of {n} games",
            together.played,
            won=together.won,
        ),
        ngettext(
            "🔥 {n} win in a row",
            "🔥 {n} wins in a row",
            standing.streak if standing.streak > 1 else 0,
        ),
        ngettext(
            "🤖 Alone or with computers: won {won} of {n} game",
            "🤖 Alone or with computers: won {won} of {n} games",
            alone.played,
            won=alone.won,
        ),
        ngettext("🗺 {n} best clear in this chat", "🗺 {n} best clears in this chat", clears),
        ngettext(
            "🚪 {n} game left early, counted as lost",
            "🚪 {n} games left early, counted as lost",
            standing.left,
        ),
        ngettext(
            "⏹ {n} game stopped, not counted", "⏹ {n} games stopped, not counted", standing.stopped
        ),
    ]
    return lines(
        ["📊 ", name, " · ", bold(title)],
        _rating(page, player) if standing.rated else None,
        *(fact for fact in facts if fact.count),
        _UNRATED if page.competitive and not standing.rated else None,
    )


def leaders(
    game: Game[Any, Any, Any], page: GameResults, reader: str, *, can_type: bool = True
) -> Text:
    """The first few, and the reader wherever they stand."""
    names = _names(page)
    places = page.places
    shown = [player for n, player in enumerate(places) if n < LEADERS_SHOWN or player == reader]
    standings = [page.standings[player] for player in shown]
    rows = (
        [_mark(places[player], its, page), " ", names[player], " · ", _score(its, page)]
        for player, its in zip(shown, standings, strict=True)
    )
    return paragraphs(
        lines(["📊 ", bold(game.title)], *rows),
        _legend(standings) if page.competitive else None,
        lines(bold(_("🏅 Last season")), winners(page, page.medals)) if page.medals else None,
        lines(
            _clears(game, page.clears[-CLEARS_SHOWN:], names),
            _challenge(game, page.clears[-1]) if can_type else None,
        )
        if page.clears
        else None,
    )


def _rating(page: GameResults, player: str) -> Text:
    standing = page.standings[player]
    places = page.places
    return lines(
        _(
            "⭐ Rating {rating}, place {place} of {players}",
            rating=bold(standing.skill.rating),
            place=places[player],
            players=len(places),
        ),
        _(
            "{arrow} {change} in your last rated game",
            arrow="📉" if standing.change < 0 else "📈",
            change=f"{standing.change:+}".replace("-", "−"),
        ),
    )


def winners(page: GameResults, medals: Mapping[str, Medal]) -> Text:
    names = _names(page)
    rows = ([_MEDALS[its.place], " ", names[who], " · ", its.rating] for who, its in medals.items())
    return lines(*rows)


def _names(page: GameResults) -> dict[str, Text]:
    names = distinct_names({player: its.name for player, its in page.standings.items()})
    return {player: Span(name, "name") for player, name in names.items()}


def _mark(place: int, standing: Standing, page: GameResults) -> str:
    won = standing.together.won if page.competitive else standing.total.won
    return _MEDALS[place] if won and place in _MEDALS else f"{place}."


def _score(standing: Standing, page: GameResults) -> Text:
    tally = standing.together if page.competitive else standing.total
    wins = _("won {won} of {played}", won=tally.won, played=tally.played)
    if not page.competitive:
        return wins
    sprout = " 🌱" if standing.rated < SETTLED_AFTER else ""
    return [bold(standing.skill.rating), sprout, " · ", wins]


def _legend(shown: list[Standing]) -> Text:
    if not shown:
        return _UNRATED
    how = _(
        "Everyone starts at {rating}. The stronger the player you beat, the more you gain.",
        rating=FIRST_RATING,
    )
    new = _("🌱 Only a few games so far, so this rating is a first guess.")
    any_new = any(standing.rated < SETTLED_AFTER for standing in shown)
    return Styled(lines(how, new if any_new else None), "italic")


def _clears(game: Game[Any, Any, Any], clears: list[Clear], names: Mapping[str, Text]) -> Text:
    rows = (
        join(
            " · ",
            [
                _mission(game, clear),
                ngettext("{n} round", "{n} rounds", clear.rounds),
                _party(clear, names),
            ],
        )
        for clear in sorted(clears, key=lambda clear: (clear.mission, clear.difficulty))
    )
    return lines(bold(_("🗺 Best clears")), *rows)


def _challenge(game: Game[Any, Any, Any], newest: Clear) -> Text:
    again = Typed(f"new {game.id} {newest.mission} {newest.difficulty}")
    return _("Beat the newest in fewer rounds: {new}", new=again)


def _mission(game: Game[Any, Any, Any], clear: Clear) -> Text:
    """By its id, if the mission is no longer installed."""
    titles = {option.key: option.values for option in game.options}
    chosen = {"mission": clear.mission, "difficulty": clear.difficulty}
    return join(", ", (titles.get(key, {}).get(value, value) for key, value in chosen.items()))


def _party(clear: Clear, names: Mapping[str, Text]) -> Text:
    named = join(", ", (names[player] for player in clear.party[:_NAMES_A_CLEAR]))
    more = len(clear.party) - _NAMES_A_CLEAR
    return join(" ", [named, f"+{more}" if more > 0 else None, "🤖" * clear.computers])
