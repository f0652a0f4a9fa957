"""The screen of a table in each phase."""

from collections.abc import Sequence
from typing import Any

from delvebot._contracts.game import Choice, Game, Option, Screen
from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Name, Span, Text, bold, join, lines, paragraphs
from delvebot._model.table import Seat
from delvebot._tables.session import TableSession
from delvebot._tables.settings import CLOCK, clock_of
from delvebot._words.options import spell
from delvebot._words.wording import _, ngettext

LEVELS = {"random": _("Random"), "easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}

_INVITE = Choice(_("🎟 Invite a chat"), "invite")


def seat_name(seat: Seat) -> Text:
    if seat.player is None:
        number = seat.name.partition(" ")[2]
        return join(" ", ["🤖", LEVELS.get(seat.level, seat.level), number])
    return join(" ", ["🤖" if seat.level else None, Span(seat.name, "name")])


def table_screen(session: TableSession, chat: Chat, seat: int | None = None) -> Screen:
    table = session.table
    match table.phase:
        case "lobby":
            return _lobby_page(session) or _lobby(session, chat)
        case "playing" if not table.people:
            last = session.game.board(session.view(None), "")
            pause = bold(_("⏸ Everyone is away, so the game is paused."))
            resume = Choice(_("▶ I'm back"), "join")
            return Screen(paragraphs(pause, last.text), [[resume]], last.picture)
        case "playing":
            return session.game.board(session.view(seat), table.page)
        case "finished":
            last = session.game.board(session.view(None), "")
            return Screen(paragraphs(bold(_verdict(session)), last.text), picture=last.picture)
        case "stopped":
            return Screen(_("⏹ {game} is over, with no result.", game=session.game.title))


def shortcuts(session: TableSession, chat: Chat) -> list[Choice]:
    rules = Choice(_("📖 Rules"), "rules")
    if session.table.is_open:
        secrets = session.table.phase == "playing" and session.game.has_secrets
        cards = [Choice(_("👁 My cards"), "me")] if secrets else []
        undo = [Choice(_("↩ Undo"), "undo")] if session.table.undoable else []
        hinted = session.table.phase == "playing" and session.hint_level
        return [*undo, *cards, *([Choice(_("💡 Hint"), "hint")] if hinted else []), rules]
    again = [Choice(_("🔁 Play again"), "again")] if chat == session.table.home else []
    return [*again, Choice(_("📜 Record"), "export")] if session.table.state else again


def game_facts(game: Game[Any, Any, Any]) -> Text:
    if len(game.seats) == 1:
        return ngettext(
            "{n} player · about {minutes} minutes",
            "{n} players · about {minutes} minutes",
            game.seats[0],
            minutes=game.minutes,
        )
    return _(
        "{fewest}–{most} players · about {minutes} minutes",
        fewest=game.seats[0],
        most=game.seats[-1],
        minutes=game.minutes,
    )


def _verdict(session: TableSession) -> Text:
    winners = session.game.winners(session.state) or ()
    if not winners:
        return _("☠️ Nobody wins this time.")
    count = len({session.table.seats[seat].player or seat for seat in winners})
    return ngettext("🏆 {names} wins!", "🏆 {names} win!", count, names=session.names(winners))


def _lobby(session: TableSession, chat: Chat) -> Screen:
    game = session.game
    table = session.table
    taken = len(table.seats)
    missing = game.seats[0] - len(table.seats)
    alone = chat.private and session.environment.public
    if missing > 0 and alone:
        advice: Text = _("Add a computer to play at once, or invite a friend.")
    elif missing > 0:
        advice = ngettext(
            "We need {n} more player: a friend can join, or add a computer.",
            "We need {n} more players: friends can join, or add computers.",
            missing,
        )
    else:
        advice = _("Begin when everyone is here. I explain as you play.")
    text = paragraphs(
        lines(bold(game.title), game.blurb),
        lines(
            _("Seats taken: {taken} of {most}", taken=taken, most=game.seats[-1]),
            *(["• ", Name(seat)] for seat in range(taken)),
        ),
        lines(
            *([o.title, ": ", bold(_chosen(session, o))] for o in game.options),
            [CLOCK.title, ": ", clock_of(table).title] if session.environment.public else None,
        ),
        advice,
    )
    others = [] if alone else [Choice(_("✋ Join"), "join")]
    guests = [_INVITE] if alone and chat == table.home else []
    seating = [*others, Choice(_("🤖 Add computer"), "addbot"), *guests]
    more = [Choice.page(_("⚙ Options"), "options"), Choice(_("🚪 Leave"), "leave")]
    rows = [
        seating if taken < game.seats[-1] else [],
        [Choice.page(o.title, f"option {o.key}") for o in game.options if o.picks_content],
        [Choice(_("▶ Begin"), "begin")] if missing <= 0 else [],
        more,
    ]
    return Screen(text, [row for row in rows if row])


def _lobby_page(session: TableSession) -> Screen | None:
    game = session.game
    page = session.table.page
    back = [Choice.page(_("« Back"), "lobby")]
    if page == "options":
        options = [
            [Choice.page([o.title, ": ", _chosen(session, o)], f"option {o.key}")]
            for o in game.options
        ]
        others = [
            [Choice(_("Switch to {game}", game=other.title), f"new {other.id}")]
            for other in session.environment.plugins.games.values()
            if other is not game
        ]
        text = lines(bold(game.title), _("What would you like to change?"))
        shared = (
            [[Choice(_("⚙ Settings"), "settings"), _INVITE]] if session.environment.public else []
        )
        return Screen(text, [*options, *_seating_rows(session), *shared, *others, back])
    for option in game.options:
        if page == f"option {option.key}":
            values = [
                [Choice(title, f"option {option.key}={spell(value)}")]
                for value, title in option.values.items()
            ]
            return Screen(lines(bold(game.title), option.title), [*values, back])
    return None


def _seating_rows(session: TableSession) -> list[Sequence[Choice]]:
    if len(session.table.seats) == session.game.seats[-1]:
        return []
    levels = session.computers
    adds = [Choice(["+ 🤖 ", LEVELS.get(level, level)], f"addbot {level}") for level in levels]
    own = [[Choice(_("✋ Another seat for me"), "addseat")]] if session.game.several_seats else []
    return [*(adds[start : start + 2] for start in range(0, len(adds), 2)), *own]


def _chosen(session: TableSession, option: Option) -> Text:
    value = session.table.options.get(option.key, next(iter(option.values)))
    return option.values.get(value, spell(value))
