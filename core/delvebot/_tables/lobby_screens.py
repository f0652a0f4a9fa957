"""The lobby's screen, and its pages of options."""

from collections.abc import Sequence

from delvebot._contracts.game import Choice, Option, Screen
from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Name, Text, bold, lines, paragraphs
from delvebot._tables.names import LEVELS
from delvebot._tables.session import TableSession
from delvebot._tables.settings import CLOCK, clock_of
from delvebot._words.options import spell
from delvebot._words.wording import _, ngettext

_INVITE = Choice(_("🎟 Invite a chat"), "invite")
_BACK = Choice.page(_("« Back"), "")


def lobby_screen(session: TableSession, chat: Chat, page: str) -> Screen:
    """A group shares one board, so every page shows the seats, and Join as its first choice."""
    menu = _menu(session, page)
    if menu is None:
        return _first_page(session, chat)
    text = paragraphs(bold(session.game.title), _seats(session), menu.text)
    rows = [_join(session, chat), *menu.choices, [_BACK]]
    return Screen(text, [row for row in rows if row])


def _first_page(session: TableSession, chat: Chat) -> Screen:
    game = session.game
    table = session.table
    missing = game.seats[0] - len(table.seats)
    text = paragraphs(
        lines(bold(game.title), game.blurb),
        _seats(session),
        lines(
            *([o.title, ": ", bold(_chosen(session, o))] for o in game.options),
            [CLOCK.title, ": ", clock_of(table).title] if session.environment.public else None,
        ),
        _advice(missing, alone=_is_alone(session, chat)),
    )
    guests = [_INVITE] if _is_alone(session, chat) and chat == table.home else []
    seating = [*_join(session, chat), Choice(_("🤖 Add computer"), "addbot"), *guests]
    rows = [
        [] if session.is_full else seating,
        [Choice.page(o.title, f"option {o.key}") for o in game.options if o.picks_content],
        [Choice(_("▶ Begin"), "begin")] if missing <= 0 else [],
        [Choice.page(_("⚙ Options"), "options"), Choice(_("🚪 Leave"), "leave")],
    ]
    return Screen(text, [row for row in rows if row])


def _seats(session: TableSession) -> Text:
    taken = len(session.table.seats)
    names: list[Text] = [["• ", Name(seat)] for seat in range(taken)]
    return lines(
        _("Seats taken: {taken} of {most}", taken=taken, most=session.game.seats[-1]),
        *names,
    )


def _advice(missing: int, *, alone: bool) -> Text:
    if missing <= 0:
        return _("Begin when everyone is here. I explain as you play.")
    if alone:
        return _("Add a computer to play at once, or invite a friend.")
    return ngettext(
        "We need {n} more player: a friend can join, or add a computer.",
        "We need {n} more players: friends can join, or add computers.",
        missing,
    )


def _join(session: TableSession, chat: Chat) -> list[Choice]:
    return [] if session.is_full or _is_alone(session, chat) else [Choice(_("✋ Join"), "join")]


def _is_alone(session: TableSession, chat: Chat) -> bool:
    return chat.private and session.environment.public


def _menu(session: TableSession, page: str) -> Screen | None:
    if page == "options":
        return _options(session)
    for option in session.game.options:
        if page == f"option {option.key}":
            values = [
                [Choice(title, f"option {option.key}={spell(value)}")]
                for value, title in option.values.items()
            ]
            return Screen(option.title, values)
    return None


def _options(session: TableSession) -> Screen:
    environment = session.environment
    options = [
        [Choice.page([o.title, ": ", _chosen(session, o)], f"option {o.key}")]
        for o in session.game.options
    ]
    shared = [Choice(_("⚙ Settings"), "settings"), _INVITE] if environment.public else []
    other_games = [
        [Choice(_("Switch to {game}", game=other.title), f"new {other.id}")]
        for other in environment.plugins.games.values()
        if other is not session.game
    ]
    rows = [*options, *_seating_rows(session), shared, *other_games]
    return Screen(_("What would you like to change?"), rows)


def _seating_rows(session: TableSession) -> list[Sequence[Choice]]:
    if session.is_full:
        return []
    levels = session.computers
    adds = [Choice(["+ 🤖 ", LEVELS.get(level, level)], f"addbot {level}") for level in levels]
    own = [[Choice(_("✋ Another seat for me"), "addseat")]] if session.game.several_seats else []
    return [*(adds[start : start + 2] for start in range(0, len(adds), 2)), *own]


def _chosen(session: TableSession, option: Option) -> Text:
    value = session.table.options.get(option.key, next(iter(option.values)))
    return option.values.get(value, spell(value))
