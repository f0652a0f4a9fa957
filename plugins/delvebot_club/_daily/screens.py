"""How a try, a date's results and a week's are shown."""

from collections import Counter
from collections.abc import Iterable, Sequence

from delvebot import Choice, Player, Span, Text, bold, distinct_names, join, lines, paragraphs
from delvebot_club._daily import dungeon, scoring
from delvebot_club._daily.results import Result
from delvebot_club._members import Outcome, Try
from delvebot_club._words import _, ngettext

PLAY = Choice(_("▶ Play today's dungeon"), "daily play", style="main")
PARTY = Choice(_("👥 As a party"), "daily party")
PRACTICE = Choice(_("🎓 Practice"), "daily practice")
STANDINGS = Choice(_("☀️ Today's results"), "daily")
THE_WEEK = Choice(_("📅 The week"), "daily week")
TRY_IS_USED = _("You have had today's try. A new dungeon comes at your midnight.")

_SHOWN = 10
_PARTIES_SHOWN = 5
_MEDALS = ("🥇", "🥈", "🥉")
_SIGNS_A_LINE = 8


def heading(day: int) -> Text:
    return bold(dungeon.title(day))


def own_result(its: Try, streak: int) -> Text:
    result = _("Your result: {result}", result=verdict(its.outcome, its.points))
    return lines(heading(its.day), TRY_IS_USED, result, *_story(its), in_a_row(streak))


def _story(its: Try) -> list[Text]:
    return [its.story[n : n + _SIGNS_A_LINE] for n in range(0, len(its.story), _SIGNS_A_LINE)]


def to_share(its: Try, streak: int, par: int | None) -> Text:
    party = _("👥 a party of {n}", n=its.party) if its.party > 1 else None
    notes = [party, None if par is None else _("par {n}", n=par), in_a_row(streak)]
    return lines(
        heading(its.day), *_story(its), verdict(its.outcome, its.points), join(" · ", notes)
    )


def in_a_row(streak: int) -> "Text | None":
    return ngettext("🔥 {n} day in a row", "🔥 {n} days in a row", streak) if streak > 1 else None


def verdict(outcome: Outcome, points: int) -> Text:
    match outcome:
        case "won":
            spare = scoring.spare_rounds_in(points)
            how = ngettext("won with {n} round to spare", "won with {n} rounds to spare", spare)
            return [_points(points), " · ", how]
        case "lost":
            return [_points(points), " · ", _("lost")]
        case "helped":
            return _("not ranked, since a computer played")
        case "practice":
            return _("not ranked, since it was practice")
        case _:
            return _("gave up")


def leaders(results: Sequence[Result]) -> Text:
    """Of one date."""
    names = names_in(results)
    alone = [each for each in results if not each.party]
    scores = [each.points for each in alone]
    rows = (
        [_mark(each.points, scores), " ", names[each.player], " · ", _brief_verdict(each)]
        for each in alone[:_SHOWN]
    )
    parties: dict[str, list[Result]] = {}
    for each in results:
        if each.party:
            parties.setdefault(each.party, []).append(each)
    party_rows = (
        ["👥 ", join(", ", (names[each.player] for each in party)), " · ", _brief_verdict(party[0])]
        for party in list(parties.values())[:_PARTIES_SHOWN]
    )
    return paragraphs(lines(*rows, _more(len(alone))), lines(*party_rows))


def week_totals(results: Iterable[Result]) -> Counter[Player]:
    totals = Counter[Player]()
    for each in results:
        if not each.party:
            totals[each.player] += each.points
    return totals


def week_table(results: Sequence[Result]) -> Text:
    names = names_in(results)
    totals = week_totals(results)
    scores = list(totals.values())
    rows = (
        [_mark(total, scores), " ", names[player], " · ", _points(total)]
        for player, total in totals.most_common(_SHOWN)
    )
    return lines(*rows, _more(len(totals)))


def names_in(results: Iterable[Result]) -> dict[Player, Span]:
    names = distinct_names({each.player: each.name for each in results})
    return {player: Span(name, "name") for player, name in names.items()}


def listed(names: Sequence[Span]) -> Text:
    return join(" ", [join(", ", names[:_SHOWN]), _more(len(names))])


def _brief_verdict(result: Result) -> Text:
    """So that a row fits a phone's line."""
    if result.outcome == "won":
        return [_points(result.points), " 🎉"]
    return _points(result.points) if result.outcome == "lost" else _("gave up")


def _points(points: int) -> Text:
    return ngettext("{n} point", "{n} points", points)


def _mark(points: int, scores: Iterable[int]) -> str:
    ahead = sum(other > points for other in scores)
    return _MEDALS[ahead] if points and ahead < len(_MEDALS) else "•"


def _more(count: int) -> "Text | None":
    return _("and {n} more", n=count - _SHOWN) if count > _SHOWN else None
