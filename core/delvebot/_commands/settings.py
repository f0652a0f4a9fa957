"""A chat's settings."""

from collections.abc import Mapping

from delvebot._commands import authority
from delvebot._commands.context import CommandContext, Refusal
from delvebot._contracts.game import Choice, Option, OptionValue
from delvebot._contracts.text import Text, bold, join, lines, paragraphs
from delvebot._tables import viewing
from delvebot._tables.screens import command_at
from delvebot._tables.session import TableSession
from delvebot._tables.settings import PICTURES, SETTINGS, usual_clock
from delvebot._tables.viewers import Viewer
from delvebot._words import languages
from delvebot._words.options import parse_options, spell
from delvebot._words.wording import _


async def settings(context: CommandContext, words: str) -> None:
    session = context.session if context.session and context.session.table.is_open else None
    chosen = parse_options(_options(context), words, context.language)
    if not chosen:
        chats = session.table.playing_chats if session else [context.chat]
        held = session.table.settings if session else context.group.settings
        captions = context.group.wants_captions(usually=context.can.captions)
        pictures = {PICTURES.key: "captions" if captions else "apart"}
        _show(context, {"clock": usual_clock(*chats), **held, **pictures})
    elif PICTURES.key not in chosen:
        await _change(context, session, chosen)
    elif len(chosen) == 1:
        await _change_pictures(context, session, chosen)
    else:
        raise Refusal(_("Change the pictures with a command of their own."))


async def _change_pictures(
    context: CommandContext, session: TableSession | None, chosen: Mapping[str, OptionValue]
) -> None:
    """Like its language, this is each chat's own, and its players may choose."""
    if not ((session and context.my_seats) or await authority.is_admin(context)):
        raise Refusal(_("Only an admin, or a player at an open table, can change that."))
    context.group.settings |= chosen
    context.reply(_described(chosen))


async def _change(
    context: CommandContext, session: TableSession | None, chosen: Mapping[str, OptionValue]
) -> None:
    change = join(", ", _described(chosen))
    if session is None:
        if not await authority.is_admin(context):
            raise Refusal(_("Only an admin, or the host of an open table, can change settings."))
        context.reply(change)
    elif session.table.origin:
        raise Refusal(_("This table's game and settings are fixed."))
    elif not session.table.is_at_home(context.chat):
        raise Refusal(_("Only the chat that opened this table can change its settings."))
    elif await authority.may_decide_alone(context) or authority.vote(
        context,
        " ".join(["settings", *(f"{key}={spell(value)}" for key, value in chosen.items())]),
        _("{player} proposes: {setting}.", player=context.name, setting=change),
    ):
        _apply(session, chosen)
        session.remark(change)
    else:
        return
    if session is None or context.chat == session.table.home:
        context.group.settings |= chosen


def _apply(session: TableSession, chosen: Mapping[str, OptionValue]) -> None:
    session.table.settings |= chosen
    session.table.set_page(session.table.home, "")
    if "clock" in chosen:
        session.restart_clock()
    session.mark_changed()


async def language(context: CommandContext, words: str) -> None:
    """Each chat has its own, also at a table that is another chat's."""
    if len(found := languages.named(words)) != 1:
        choices = [Choice(languages.own_name(c), f"language {c}") for c in languages.languages()]
        context.reply(_("🌐 Which language should I speak here?"), choices)
        return
    session = context.session
    is_on = bool(session and session.table.is_open)
    if is_on and not (context.my_seats or await authority.is_admin(context)):
        raise Refusal(_("During a game, only its players or an admin can change the language."))
    context.group.language = found[0]
    if session:
        viewing.set_language(session, context.chat, found[0])
    # Translators: name the language of the translation.
    done = _("🌐 I speak English here from now on.")
    if session and is_on:
        viewing.say_aside(session, context.chat, done)
    else:
        context.reply(done)


def _options(context: CommandContext) -> tuple[Option, ...]:
    return (*SETTINGS, PICTURES) if context.can.caption and not context.can.edits else SETTINGS


def _show(context: CommandContext, held: Mapping[str, OptionValue]) -> None:
    options = _options(context)
    current = {option.key: held.get(option.key, next(iter(option.values))) for option in options}
    choices = [
        Choice([option.title, ": ", title], _command(context, option, value))
        for option in options
        for value, title in option.values.items()
        if value != current[option.key]
    ]
    advice = _("To change one, tap it:") if context.can.buttons else _("To change one, type:")
    text = paragraphs(lines(bold(_("Settings")), *_described(current)), advice)
    aside = _table_aside(context)
    context.reply(text, choices, aside.table if aside else None)


def _command(context: CommandContext, option: Option, value: OptionValue) -> str:
    command = f"settings {option.key}={spell(value)}"
    if aside := _table_aside(context):
        return command_at(aside, Viewer(context.chat, on_page=context.is_from_page), command)
    return command


def _table_aside(context: CommandContext) -> TableSession | None:
    """In private a bare `settings` is for the chat, so the choices must name such a table."""
    session = context.session
    is_aside = session and session.table.is_open and not session.table.is_in(context.chat)
    return session if is_aside else None


def _described(chosen: Mapping[str, OptionValue]) -> list[Text]:
    return [
        [o.title, ": ", o.values[chosen[o.key]]] for o in (*SETTINGS, PICTURES) if o.key in chosen
    ]
