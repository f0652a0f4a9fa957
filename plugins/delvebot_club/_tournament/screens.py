"""What a group reads of its tournament."""

from delvebot import Choice, Reply, Span, Style, Text, bold, join, lines, paragraphs
from delvebot_club._tournament.bracket import FEWEST, MOST, Match, Tournament
from delvebot_club._words import _

JOINING_MINUTES = 15


def invitation(tournament: Tournament) -> Reply:
    text = paragraphs(
        lines(
            bold(_("🎖 Tournament")),
            _(
                "A knockout at Welcome to the Dungeon, for {fewest} to {most} people. Tables play "
                "in private, a minute a move, and the final is here.",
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


def standings(tournament: Tournament, *, calling: bool = False) -> Text:
    """With `calling`, those who have a table to go to are mentioned."""
    rounds = []
    for number, matches in enumerate(tournament.rounds, 1):
        heading = _("Final") if len(matches) == 1 else _("Round {n}", n=number)
        rows = (_match(tournament, match, "mention" if calling else "name") for match in matches)
        rounds.append(lines(bold(heading), *rows))
    return paragraphs(bold(_("🎖 Tournament")), *rounds, _outlook(tournament))


def _match(tournament: Tournament, match: Match, style: Style) -> Text:
    if not match.is_over:
        return ["⏳ ", _names(tournament, match.players, style)]
    beaten = _names(tournament, [player for player in match.players if player != match.winner])
    if not match.winner:
        return ["✖ ", beaten]
    return _("✅ {winner} beat {others}", winner=_names(tournament, [match.winner]), others=beaten)


def _outlook(tournament: Tournament) -> "Text | None":
    if champion := tournament.champion:
        return bold(_("👑 {player} is the champion!", player=_names(tournament, [champion])))
    if tournament.is_over:
        return _("The tournament is over, with no champion.")
    if len(tournament.rounds[-1]) > 1:
        return _("Your table is in our private chat.")
    return _("The final is played here, or in private if this chat has a table open.")


def _names(tournament: Tournament, players: list[str], style: Style = "name") -> Text:
    """Whoever has asked to be forgotten has no name."""
    names = tournament.names
    return join(
        ", ",
        (
            Span(names[who], style, who if style == "mention" else "") if who in names else "?"
            for who in players
        ),
    )
