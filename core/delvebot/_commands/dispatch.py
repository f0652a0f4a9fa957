"""Works out which command or move an input is, and runs it."""

import re

from delvebot._commands import moves, showing
from delvebot._commands.context import STALE, Refusal, Visit, WhichTable
from delvebot._commands.registry import run_command, summaries
from delvebot._contracts.game import Choice
from delvebot._contracts.incoming import Incoming, Said, Tapped
from delvebot._contracts.text import Span, Text, Typed, join
from delvebot._model.table import private_chat
from delvebot._store.keys import table_shard
from delvebot._store.outbox import Outbox, Queue
from delvebot._tables import seating
from delvebot._tables.buttons import Tap, fits_a_button
from delvebot._tables.posting import button, reader_at
from delvebot._words.languages import nearest
from delvebot._words.matching import fold, near_misses
from delvebot._words.options import WrongOption
from delvebot._words.wording import _

LONGEST_COMMAND = 200

_NUMBER = re.compile(r"(\d{1,3})[.)]?")
_AT_A_TABLE = re.compile(r"at\s+[0-9a-f]{4}\s+(.+)", re.IGNORECASE)


async def handle(visit: Visit, incoming: Incoming, tap: Tap | None) -> None:
    text = incoming.text if isinstance(incoming, Said) else tap.move if tap else "start"
    if visit.sender and visit.sender.language and not visit.group.language:
        visit.group.language = nearest(visit.sender.language)
    try:
        if not _is_served(visit):
            _turn_away(visit, incoming, text)
        elif isinstance(incoming, Said):
            await _said(visit, incoming)
        elif isinstance(incoming, Tapped):
            await _tapped(visit, tap)
        else:
            if visit.sitting and visit.sitting.table.is_open:
                seating.resume(visit.sitting)
            await showing.start(visit, "")
    except (Refusal, WrongOption) as refusal:
        if await visit.heed():
            visit.refuse(refusal.text)
    except WhichTable:
        if await visit.heed():
            _ask_which_table(visit, text)


def is_meant(visit: Visit, message: Said) -> bool:
    """Whether a message is for a bot at all."""
    prefixed = message.text.lstrip().startswith(visit.can.prefix)
    return prefixed or visit.chat.private or message.addressed


def _is_served(visit: Visit) -> bool:
    """Whoever sits at a table gets their secrets in private, listed or not."""
    if not visit.house.public or (visit.chat.private and (visit.rivals or visit.my_seats)):
        return True
    user_id = visit.sender.id if visit.sender else ""
    return visit.house.config.lists([visit.chat.id, *visit.group.former_ids], user_id)


def _turn_away(visit: Visit, incoming: Incoming, text: str) -> None:
    command = fold(text[:LONGEST_COMMAND]).partition(" ")[0]
    if isinstance(incoming, Said) and not (
        is_meant(visit, incoming) and command in ("start", "new", "join")
    ):
        return
    raise Refusal(
        _(
            "This bot is private. Its operator can allow the chat {chat} or the user {user}.",
            chat=Span(visit.chat.id, "code"),
            user=Span(visit.sender.id if visit.sender else "?", "code"),
        )
    )


def _ask_which_table(visit: Visit, text: str) -> None:
    words = " ".join(text.lstrip(visit.can.prefix + "/! ").split())
    question = _("You sit at more than one table. Which is that for?")
    advice = None if visit.can.buttons else _("Answer in its group, or type one of these:")
    note = visit.reply(join(" ", [question, advice]))
    for sitting in visit.rivals:
        table = sitting.table
        others = [n for n, seat in enumerate(table.seats) if seat.player != visit.player]
        label = join(" · ", [sitting.game.title, sitting.names(others)])
        move = f"at {table.tag} {words}"
        choice = Choice(label, move if fits_a_button(move) else f"at {table.tag} board")
        note.shortcuts.append(button(reader_at(sitting, visit.chat), choice, table))


async def _tapped(visit: Visit, tap: Tap | None) -> None:
    table = visit.sitting.table if visit.sitting else None
    if tap is None:
        raise Refusal(STALE)
    if tap.table and not (table and table.id == tap.table):
        raise Refusal(_("That table is gone. Start a new one with {new}.", new=Typed("new")))
    if tap.table and table and not table.phase_step <= tap.step <= table.step:
        raise Refusal(STALE)
    visit.tap = tap
    if tap.table and visit.chat.private and (at := _AT_A_TABLE.fullmatch(tap.move)):
        visit.require_fresh(visit.seated().table.seats_of(visit.player)[0])
        await _said(visit, Said("", visit.chat, visit.sender, at[1]))
    elif not await run_command(visit, tap.move):
        if not tap.table:
            raise Refusal(STALE)
        moves.tapped_move(visit, tap.move)


async def _said(visit: Visit, message: Said) -> None:
    text, prefix = message.text.strip(), visit.can.prefix
    prefixed = bool(prefix) and text.startswith(prefix)
    alone = visit.chat.private or not prefix
    if alone or prefixed:
        text = text.lstrip(prefix + "/!").lstrip()
    if visit.chat.private and (at := _AT_A_TABLE.fullmatch(text)):
        visit.at_table()  # The desk has found it by its tag.
        text = at[1]
    meant = is_meant(visit, message)
    if number := _NUMBER.fullmatch(text):
        await _numbered(visit, int(number[1]), visit.now - message.age, meant=meant)
    elif not meant or not text:
        return
    elif len(text) > LONGEST_COMMAND:
        if alone:
            raise Refusal(_("That is too long: I read {most} characters.", most=LONGEST_COMMAND))
    # A reply such as "stop bluffing" is talk, though it starts with a command's name.
    elif (prefixed or alone or " " not in text) and await run_command(visit, text):
        return
    elif not moves.typed_move(visit, text) and (alone or (prefixed and message.addressed)):
        raise Refusal(_puzzled(visit, text))


async def _numbered(visit: Visit, number: int, sent_at: float, *, meant: bool) -> None:
    """A number answers the last choices that its sender was shown, in the group or in private."""
    sitting = visit.sitting
    if not meant and not (sitting and visit.sender and _may_answer(visit)):
        return
    table = visit.at_table().table
    outbox, shard = Outbox(visit.database), table_shard(table.id)
    chats = {visit.chat, private_chat(visit.player)}
    chats |= {chat for seat in visit.my_seats if (chat := table.seats[seat].chat)}
    shown = [(await outbox.delivered(Queue(shard, chat))).prompt for chat in chats]
    prompts = [prompt for prompt in shown if prompt and prompt.table == table.id]
    prompt = max(prompts, key=lambda prompt: (prompt.step, -prompt.shown_at), default=None)
    if prompt is None or prompt.shown_at > sent_at:
        raise Refusal(STALE)
    if 1 <= number <= len(prompt.data):
        await _tapped(visit, Tap.parse(prompt.data[number - 1]))
    elif meant:
        raise Refusal(_("The choices go from 1 to {most}.", most=len(prompt.data)))


def _may_answer(visit: Visit) -> bool:
    """A bare number is talk, unless the table is waiting for its sender."""
    sitting = visit.sitting
    if sitting is None or visit.can.buttons:
        return False
    if sitting.table.paused:
        return visit.player in sitting.table.members
    return sitting.table.phase == "lobby" or bool(set(visit.my_seats) & set(sitting.awaited))


def _puzzled(visit: Visit, text: str) -> Text:
    names = {name: [name] for name in summaries(visit.house.plugins)}
    if close := near_misses(text.split()[0], names, most=1):
        return _("Did you mean {moves}?", moves=Typed(close[0]))
    return _("I didn't understand that. {help} lists what I know.", help=Typed("help"))
