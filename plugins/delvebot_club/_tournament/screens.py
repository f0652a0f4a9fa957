"""What a group reads of its tournament."""

from collections.abc import Collection, Iterable

from delvebot import Choice, Reply, Span, Text, bold, distinct_names, join, lines, paragraphs
from delvebot_club._tournament.bracket import FEWEST, MOST, Match, Tournament
from delvebot_club._words import _

JOINING_MINUTES = 15

_IN_PRIVATE = _("Your table is in our private chat.")


def invitation(tournament: Tournament) -> Reply:
    text = paragraphs(
        lines(
            bold(_("🎖 Tournament")),
            _(
                "A knockout at Welcome to the Dungeon, for {fewest} to {most} people. Tables play "
                "in private, a minute a move.",
                fewest=FEWEST,
                most=MOST,
            ),
            _("Write to me in private once, so that I can send you your table."),
        ),
        lines(
            _(
                "Entered ({n}): {players}",
                n=len(tournament.names),
                players=_names(tournament, list(tournament.names)),
            ),
            _("It begins by itself after {n} minutes.", n=JOINING_MINUTES),
        ),
    )
    buttons = [Choice(_("✋ Join"), "tournament join"), Choice(_("▶ Begin"), "tournament begin")]
    return Reply(text, buttons)


def standings(tournament: Tournament, called: Collection[str] = (), *, at_home: bool) -> Text:
    """Those who are `called` to their tables are mentioned."""
    rounds = []
    for number, matches in enumerate(tournament.rounds, 1):
        heading = _("Final") if len(matches) == 1 else _("Round {n}", n=number)
        rows = (_match(tournament, match, called) for match in matches)
        rounds.append(lines(bold(heading), *rows))
    outlook = _outlook(tournament, at_home=at_home)
    return paragraphs(bold(_("🎖 Tournament")), *rounds, outlook)


def call(tournament: Tournament, players: Collection[str]) -> Reply:
    """For those whom the standings had no mention left for."""
    text = ["🎖 ", _names(tournament, players, players), ": ", _IN_PRIVATE]
    return Reply(text, [Choice(_("🎖 Standings"), "tournament")])


def _match(tournament: Tournament, match: Match, called: Collection[str]) -> Text:
    if not match.is_over:
        return ["⏳ ", _names(tournament, match.players, called)]
    beaten = _names(tournament, [player for player in match.players if player != match.winner])
    if not match.winner:
        return ["✖ ", beaten]
    return _("✅ {winner} beat {others}", winner=_names(tournament, [match.winner]), others=beaten)


def _outlook(tournament: Tournament, *, at_home: bool) -> "Text | None":
    if champion := tournament.champion:
        return bold(_("👑 {player} is the champion!", player=_names(tournament, [champion])))
    if tournament.is_over:
        return _("The tournament is over, with no champion.")
    if len(tournament.rounds[-1]) > 1 or not at_home:
        return _IN_PRIVATE
    return _("The final is played here, or in private if this chat has a table open.")


def _names(tournament: Tournament, players: Iterable[str], called: Collection[str] = ()) -> Text:
    names = distinct_names(tournament.names)

    def shown(key: str) -> Text:
        if key not in names:  # They have asked to be forgotten.
            return "?"
        if key in tournament.gone:
            return _("{player} (left)", player=Span(names[key], "name"))
        if key in called:
            return Span(names[key], "mention", tournament.player(key).id)
        return Span(names[key], "name")

    return join(", ", map(shown, players))
