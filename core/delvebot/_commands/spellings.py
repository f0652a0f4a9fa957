"""The ways in which a move or a page can be typed."""

from collections.abc import Collection
from dataclasses import replace

from delvebot._commands.context import CommandContext
from delvebot._commands.vocabulary import vocabulary
from delvebot._contracts.game import THEN, Choice
from delvebot._model.chats import private_chat
from delvebot._tables.routes import opens_page, page_opened_by
from delvebot._tables.screens import public_choices, screen_for
from delvebot._tables.session import TableSession
from delvebot._tables.viewers import Viewer

Spellings = dict[str, list[str]]


def of_moves(
    context: CommandContext, session: TableSession, own: Collection[str] = ()
) -> Spellings:
    """Of the sender's `own` moves, and of those on the public board, with their labels."""
    words = vocabulary(session.game, context.reader.language)
    choices = _choices(context, session)
    shown = [choice for choice in choices if not (opens_page(choice) or THEN in choice.move)]
    if own and session.has_secret_moves:
        shown += [choice for choice in _own_choices(context, session) if choice.move in own]
    moves = [*own, *(choice.move for choice in shown)]
    spellings = {move: [*{move, words.translated(move)}] for move in moves}
    for forms in spellings.values():
        forms += [_with_names(session, form) for form in forms if "#" in form]
    for choice in shown:
        spellings[choice.move] += _labels(context, choice)
    return spellings


def of_plans(context: CommandContext, session: TableSession) -> Spellings:
    """Of those on the public board."""
    words = vocabulary(session.game, context.reader.language)
    plans = (choice.move for choice in _choices(context, session) if THEN in choice.move)
    return {plan: [plan, words.translated(plan)] for plan in plans}


def of_pages(context: CommandContext, session: TableSession) -> Spellings:
    """Of the pages that the public board offers to the sender, by their names."""
    return {
        page_opened_by(choice): _labels(context, choice)
        for choice in _choices(context, session)
        if opens_page(choice) and (choice.seat is None or choice.seat in context.my_seats)
    }


def _choices(context: CommandContext, session: TableSession) -> list[Choice]:
    return [choice for row in public_choices(session, context.chat) for choice in row]


def _own_choices(context: CommandContext, session: TableSession) -> list[Choice]:
    screen = screen_for(session, Viewer.of(private_chat(context.player)), "")
    return [choice for row in screen.choices for choice in row]


def _labels(context: CommandContext, choice: Choice) -> list[str]:
    reader = context.reader
    english = replace(reader, language="en")
    return [*{reader.say(choice.label), english.say(choice.label)}]


def _with_names(session: TableSession, move: str) -> str:
    names = {f"#{number}": seat.name for number, seat in enumerate(session.table.seats, 1)}
    return " ".join(names.get(word, word) for word in move.split(" "))
