"""The screen of a table in each phase."""

from collections.abc import Sequence
from typing import Any

from delvebot._contracts.game import Choice, Game, Option, Screen
from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Name, Span, Text, bold, join, lines, paragraphs
from delvebot._model.table import Seat
from delvebot._tables.session import Sitting
from delvebot._tables.settings import CLOCK
from delvebot._words.options import spell
from delvebot._words.wording import _, ngettext

LEVELS = {"random": _("Random"), "easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}

_INVITE = Choice(_("🎟 Invite a chat"), "invite")


def seat_name(seat: Seat) -> Text:
    if seat.player is None:
        number = seat.name.partition(" ")[2]
        return join(" ", ["🤖", LEVELS.get(seat.level, seat.level), number])
    return join(" ", ["🤖" if seat.level else None, Span(seat.name, "name")])


def table_screen(sitting: Sitting, chat: Chat, seat: int | None = None) -> Screen:
    table = sitting.table
    match table.phase:
        case "lobby":
            return _lobby_page(sitting) or _lobby(sitting, chat)
        case "playing" if not table.people:
            last = sitting.game.board(sitting.view(None), "")
            pause = bold(_("⏸ Everyone is away, so the game is paused."))
            resume = Choice(_("▶ I'm back"), "join")
            return Screen(paragraphs(pause, last.text), [[resume]], last.picture)
        case "playing":
            return sitting.game.board(sitting.view(seat), table.page)
        case "finished":
            last = sitting.game.board(sitting.view(None), "")
            return Screen(paragraphs(bold(_verdict(sitting)), last.text), picture=last.picture)
        case "stopped":
            return Screen(_("⏹ {game} is over, with no result.", game=sitting.game.title))


def shortcuts(sitting: Sitting, chat: Chat) -> list[Choice]:
    rules = Choice(_("📖 Rules"), "rules")
    if sitting.table.is_open:
        secrets = sitting.table.phase == "playing" and sitting.game.has_secrets
        cards = [Choice(_("👁 My cards"), "me")] if secrets else []
        undo = [Choice(_("↩ Undo"), "undo")] if sitting.table.undoable else []
        coached = sitting.table.phase == "playing" and sitting.coach
        return [*undo, *cards, *([Choice(_("💡 Hint"), "hint")] if coached else []), rules]
    again = [Choice(_("🔁 Play again"), "again")] if chat == sitting.table.home else []
    return [*again, Choice(_("📜 Record"), "export")] if sitting.table.state else again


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


def _verdict(sitting: Sitting) -> Text:
    winners = sitting.game.winners(sitting.state) or ()
    if not winners:
        return _("☠️ Nobody wins this time.")
    count = len({sitting.table.seats[seat].player or seat for seat in winners})
    return ngettext("🏆 {names} wins!", "🏆 {names} win!", count, names=sitting.names(winners))


def _lobby(sitting: Sitting, chat: Chat) -> Screen:
    game, table = sitting.game, sitting.table
    taken, missing = len(table.seats), game.seats[0] - len(table.seats)
    alone = chat.private and sitting.house.public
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
            *([o.title, ": ", bold(_chosen(sitting, o))] for o in game.options),
            [CLOCK.title, ": ", table.clock.title] if sitting.house.public else None,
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


def _lobby_page(sitting: Sitting) -> Screen | None:
    game, page = sitting.game, sitting.table.page
    back = [Choice.page(_("« Back"), "lobby")]
    if page == "options":
        options = [
            [Choice.page([o.title, ": ", _chosen(sitting, o)], f"option {o.key}")]
            for o in game.options
        ]
        others = [
            [Choice(_("Switch to {game}", game=other.title), f"new {other.id}")]
            for other in sitting.house.plugins.games.values()
            if other is not game
        ]
        text = lines(bold(game.title), _("What would you like to change?"))
        shared = [[Choice(_("⚙ Settings"), "settings"), _INVITE]] if sitting.house.public else []
        return Screen(text, [*options, *_seating_rows(sitting), *shared, *others, back])
    for option in game.options:
        if page == f"option {option.key}":
            values = [
                [Choice(title, f"option {option.key}={spell(value)}")]
                for value, title in option.values.items()
            ]
            return Screen(lines(bold(game.title), option.title), [*values, back])
    return None


def _seating_rows(sitting: Sitting) -> list[Sequence[Choice]]:
    if len(sitting.table.seats) == sitting.game.seats[-1]:
        return []
    levels = sitting.house.plugins.computers(sitting.table.game)
    adds = [Choice(["+ 🤖 ", LEVELS.get(level, level)], f"addbot {level}") for level in levels]
    own = [[Choice(_("✋ Another seat for me"), "addseat")]] if sitting.game.several_seats else []
    return [*(adds[start : start + 2] for start in range(0, len(adds), 2)), *own]


def _chosen(sitting: Sitting, option: Option) -> Text:
    value = sitting.table.options.get(option.key, next(iter(option.values)))
    return option.values.get(value, spell(value))
