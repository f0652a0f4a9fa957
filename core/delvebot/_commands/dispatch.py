"""Works out which command or move an input is, and runs it."""

import logging
import re
from collections.abc import Awaitable, Callable

from delvebot._commands import leaving, lobby, looking, moves
from delvebot._commands.visit import STALE, Refusal, Visit
from delvebot._contracts.incoming import Said
from delvebot._contracts.plugin import Request
from delvebot._contracts.text import Text, Typed, bold, lines, paragraphs
from delvebot._matching import fold, near_misses
from delvebot._options import WrongOption
from delvebot._plugins import Plugins
from delvebot._store.database import OUTAGES
from delvebot._store.keys import table_shard
from delvebot._store.outbox import Outbox, Queue
from delvebot._store.plugin_storage import PluginStorage
from delvebot._tables.buttons import Tap
from delvebot._tables.table import private_chat
from delvebot._wording import _

log = logging.getLogger(__name__)

LONGEST_COMMAND = 200

_NUMBER = re.compile(r"(\d{1,3})[.)]?")


async def _help(visit: Visit, _words: str) -> None:
    commands = summaries(visit.house.plugins).items()
    visit.reply(
        paragraphs(
            lines(bold(_("Commands")), *([Typed(name), " · ", what] for name, what in commands)),
            _("To move, tap a button, or type the move's name.")
            if visit.can.buttons
            else _("To move, type its number on the board, or its name."),
        )
    )


# Those without a summary are there for buttons, and stay out of the menus.
_BUILT_IN: dict[str, tuple[Callable[[Visit, str], Awaitable[None]], "Text | None"]] = {
    "new": (lobby.new, _("Open a table")),
    "join": (lobby.join_table, _("Take a seat")),
    "addbot": (lobby.addbot, _("Seat a computer player")),
    "addseat": (lobby.addseat, _("Take another seat, where the game allows it")),
    "begin": (lobby.begin, _("Begin the game")),
    "board": (looking.board, _("Show the board again")),
    "me": (looking.me, _("See your cards, in private")),
    "undo": (moves.undo, _("Take back a move that rolled no dice")),
    "rules": (looking.rules, _("How to play")),
    "leave": (leaving.leave, _("Give up your seat")),
    "stop": (leaving.stop, _("End the game early")),
    "again": (lobby.again, _("Play the last game again")),
    "export": (looking.export, _("Get the record of the last game")),
    "start": (looking.start, _("See the games")),
    "help": (_help, _("List the commands")),
    "option": (lobby.option, None),
    "page": (moves.page, None),
}


def summaries(plugins: Plugins) -> dict[str, Text]:
    own = {name: summary for name, (_run, summary) in _BUILT_IN.items() if summary}
    added = {name: command.summary for name, (_plugin, command) in plugins.commands.items()}
    return own | {name: summary for name, summary in added.items() if name not in _BUILT_IN}


def is_meant(visit: Visit, message: Said) -> bool:
    """Whether a message is for a bot at all."""
    prefixed = message.text.lstrip().startswith(visit.can.prefix)
    return prefixed or visit.chat.private or message.addressed


def opens_table(text: str) -> bool:
    """In private, these are about the private chat, though its owner sits in a group's game."""
    return fold(text[:LONGEST_COMMAND]).partition(" ")[0] in ("new", "again")


async def answer(visit: Visit, act: Awaitable[None]) -> None:
    try:
        await act
    except (Refusal, WrongOption) as refusal:
        visit.refuse(refusal.text)


async def tapped(visit: Visit, tap: Tap | None) -> None:
    table = visit.sitting.table if visit.sitting else None
    if tap is None:
        raise Refusal(STALE)
    if tap.table and not (table and table.id == tap.table):
        raise Refusal(_("That table is gone. Start a new one with {new}.", new=Typed("new")))
    if tap.table and table and not table.phase_step <= tap.step <= table.step:
        raise Refusal(STALE)
    visit.tap = tap
    if not await _command(visit, tap.move):
        if not tap.table:
            raise Refusal(STALE)
        moves.tapped_move(visit, tap.move)


async def said(visit: Visit, message: Said) -> None:
    text, prefix = message.text.strip(), visit.can.prefix
    prefixed = bool(prefix) and text.startswith(prefix)
    alone = visit.chat.private or not prefix
    if alone or prefixed:
        text = text.lstrip(prefix + "/!").lstrip()
    meant = is_meant(visit, message)
    if number := _NUMBER.fullmatch(text):
        await _numbered(visit, int(number[1]), visit.now - message.age, meant=meant)
    elif not meant or not text:
        return
    elif len(text) > LONGEST_COMMAND:
        if alone:
            raise Refusal(_("That is too long: I read {most} characters.", most=LONGEST_COMMAND))
    # A reply such as "stop bluffing" is talk, though it starts with a command's name.
    elif (prefixed or alone or " " not in text) and await _command(visit, text):
        return
    elif not moves.typed_move(visit, text) and (alone or (prefixed and message.addressed)):
        raise Refusal(_puzzled(visit, text))


async def _command(visit: Visit, text: str) -> bool:
    first, *rest = text.split()
    name, words = fold(first), " ".join(rest)
    if name in _BUILT_IN:
        await _BUILT_IN[name][0](visit, words)
    elif name in visit.house.plugins.commands:
        await _plugin_command(visit, name, words)
    else:
        return False
    return True


async def _plugin_command(visit: Visit, name: str, words: str) -> None:
    plugin, command = visit.house.plugins.commands[name]
    request = Request(visit.chat, visit.user, words, PluginStorage(visit.store.database, plugin))
    try:
        visit.reply(await command.run(request))
    except OUTAGES:
        raise
    except Exception:
        log.exception("The plugin %s failed in its command %s.", plugin, name)
        raise Refusal(_("That command failed. The bot's log says why.")) from None


async def _numbered(visit: Visit, number: int, sent_at: float, *, meant: bool) -> None:
    """A number answers the last choices that its sender was shown, in the group or in private."""
    sitting = visit.sitting
    if not meant and not (sitting and visit.sender and _may_answer(visit)):
        return
    table = visit.at_table().table
    outbox, shard = Outbox(visit.store.database), table_shard(table.id)
    chats = {visit.chat, private_chat(visit.player)}
    chats |= {venue.chat for venue in table.venues if venue.chat.network == visit.chat.network}
    shown = [(await outbox.delivered(Queue(shard, chat))).prompt for chat in chats]
    prompts = [prompt for prompt in shown if prompt and prompt.table == table.id]
    prompt = max(prompts, key=lambda prompt: (prompt.step, -prompt.shown_at), default=None)
    if prompt is None or prompt.shown_at > sent_at:
        raise Refusal(STALE)
    if 1 <= number <= len(prompt.data):
        await tapped(visit, Tap.parse(prompt.data[number - 1]))
    elif meant:
        raise Refusal(_("The choices go from 1 to {most}.", most=len(prompt.data)))


def _may_answer(visit: Visit) -> bool:
    """A bare number is talk, unless the table is waiting for its sender."""
    sitting = visit.sitting
    if sitting is None or visit.can.buttons:
        return False
    return sitting.table.phase == "lobby" or bool(set(visit.my_seats) & set(sitting.awaited))


def _puzzled(visit: Visit, text: str) -> Text:
    names = {name: [name] for name in summaries(visit.house.plugins)}
    if close := near_misses(text.split()[0], names, most=1):
        return _("Did you mean {moves}?", moves=Typed(close[0]))
    return _("I didn't understand that. {help} lists what I know.", help=Typed("help"))
