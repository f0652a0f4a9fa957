"""The commands that there are, the core's and the plugins'."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec import structs

from delvebot._commands import (
    exporting,
    forgetting,
    hints,
    invitations,
    leaving,
    links,
    lobby,
    moves,
    opening,
    pages,
    settings,
    showing,
    typed_moves,
)
from delvebot._commands.context import Anonymous, CommandContext, Refusal
from delvebot._commands.games import named_game
from delvebot._contracts.actions import Reply
from delvebot._contracts.game import Choice
from delvebot._contracts.plugin import Command, Request
from delvebot._contracts.site import Denied, Site
from delvebot._contracts.text import Text, Typed, bold, lines, paragraphs
from delvebot._model.buttons import fits_a_button
from delvebot._setup.plugins import PLUGIN_SECONDS, Plugins, log_plugin_failure
from delvebot._store.errors import Outage
from delvebot._store.plugin_storage import PluginStorage
from delvebot._tables.names import tidy_name
from delvebot._words.matching import fold
from delvebot._words.wording import _

_Run = Callable[[CommandContext, str], Awaitable[None]]


async def _help(context: CommandContext, _words: str) -> None:
    commands = summaries(context.plugins, context.environment.site).items()
    context.reply(
        paragraphs(
            lines(bold(_("Commands")), *([Typed(name), " · ", what] for name, what in commands)),
            _("To move, tap a button, or type the move's name.")
            if context.can.buttons
            else _("To move, type its number on the board, or its name."),
        )
    )


# Those without a summary are there for buttons, and stay out of the menus.
_BUILT_IN: dict[str, tuple[_Run, "Text | None"]] = {
    "new": (opening.new, _("Open a table")),
    "join": (lobby.join_table, _("Take a seat, or use an invitation's code")),
    "addbot": (lobby.addbot, _("Seat a computer player")),
    "addseat": (lobby.addseat, _("Take another seat, where the game allows it")),
    "begin": (lobby.begin, _("Begin the game")),
    "invite": (invitations.invite, _("Get a code that brings another chat to the table")),
    "board": (showing.board, _("Show the board again")),
    "me": (showing.me, _("See your cards, in private")),
    "undo": (moves.undo, _("Take back a move that rolled no dice")),
    "hint": (hints.hint, _("Get a good move and its reason, in private")),
    "rules": (showing.rules, _("How to play")),
    "leave": (leaving.leave, _("Give up your seat")),
    "kick": (leaving.kick, _("Remove a player from the table")),
    "stop": (leaving.stop, _("End the game early")),
    "settings": (settings.settings, _("See or change this chat's settings")),
    "language": (settings.language, _("Choose this chat's language")),
    "again": (opening.again, _("Play the last game again")),
    "export": (exporting.export, _("Get the record of the last game")),
    "forgetme": (forgetting.forgetme, _("Erase your ratings and statistics")),
    "start": (showing.start, _("See the games")),
    "help": (_help, _("List the commands")),
    "option": (lobby.option, None),
    "page": (pages.page, None),
}

_WITHOUT_WORDS = frozenset(
    ("addseat", "again", "begin", "board", "export", "help", "hint", "leave", "me", "stop", "undo")
)
RESERVED = frozenset({*_BUILT_IN, "at"})


def summaries(plugins: Plugins, site: Site | None = None) -> dict[str, Text]:
    own = {name: summary for name, (_run, summary) in _BUILT_IN.items() if summary}
    if site:
        own[site.command] = site.summary
    commands = plugins.commands
    return own | {name: command.summary for name, (_plugin, command) in commands.items()}


async def run_command(context: CommandContext, text: str) -> bool:
    """False if the text is no command."""
    first, *rest = text.split()
    name = fold(first)
    words = " ".join(rest)
    if name in _WITHOUT_WORDS and words and context.message and context.message.mentions:
        return True  # It is for whoever it mentions, such as another bot.
    if not (run := _command(context, name, text)):
        return False
    try:
        if await context.check_flood_limit():
            await run(context, words)
    except Anonymous as refusal:
        if not (context.can.buttons and fits_a_button(command := f"{name} {words}".strip())):
            raise
        table = context.session.table if context.session else None
        advice = [refusal.text, " ", _("A button does tell me:")]
        context.reply(advice, [Choice(Typed(command), command)], table)
    return True


def _command(context: CommandContext, name: str, text: str) -> _Run | None:
    site = context.environment.site
    if name in _BUILT_IN:
        return _BUILT_IN[name][0]
    if name in context.plugins.commands:
        run = partial(_plugin_command, name)
    elif site and name == site.command:
        run = partial(links.send_link, site)
    else:
        return None
    return None if typed_moves.is_a_move(context, text) else run


async def _plugin_command(name: str, context: CommandContext, words: str) -> None:
    commands = [context.plugins.commands[name], *context.plugins.appendices.get(name, ())]
    replies = [await _reply_of(plugin, command, context, words) for plugin, command in commands]
    text = paragraphs(*(reply.text for reply in replies))
    if replies[0].brief:
        context.refuse(text)
    elif text:
        context.reply(text, [choice for reply in replies for choice in reply.choices])


async def _reply_of(plugin: str, command: Command, context: CommandContext, words: str) -> Reply:
    game = named_game(context, words)[0] or (context.session and context.session.game)
    request = Request(
        context.venue.lasting,
        structs.replace(context.user, name=tidy_name(context.user.name)),
        words,
        PluginStorage(context.database, plugin),
        game.id if game else None,
        context.plugins.games,
        context.input_id,
        context.chat,
        context.actions_of(plugin),
    )
    try:
        async with asyncio.timeout(PLUGIN_SECONDS):
            reply = await command.run(request)
        reply = reply if isinstance(reply, Reply) else Reply(reply)
        context.reader.spans(reply.text)  # A text that cannot be worded is the plugin's fault.
        return reply
    except Outage:
        raise
    except Denied as denied:
        raise Refusal(denied.text) from None
    except Exception:
        log_plugin_failure(plugin, f"its command {command.name}")
        raise Refusal(_("That command failed. The bot's log says why.")) from None
