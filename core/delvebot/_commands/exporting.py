"""The last game, as a record for programs or as a story for people."""

import msgspec

from delvebot._commands.context import CommandContext, Refusal
from delvebot._contracts.game import Choice
from delvebot._contracts.text import Styled, Text, lines, paragraphs
from delvebot._contracts.transport import File
from delvebot._records.retelling import whole_story
from delvebot._tables import results
from delvebot._tables.boards import reader_at
from delvebot._tables.session import TableSession
from delvebot._words.fitting import size
from delvebot._words.matching import fold
from delvebot._words.wording import _, plain

_LONGEST_AS_TEXT = 3500


async def export(context: CommandContext, words: str) -> None:
    session = await _last_game(context)
    if fold(words) == "story":
        await _send_story(context, session)
        return
    record = msgspec.json.encode(results.record(session))
    file = File(f"{_stem(session)}.json", "application/json", record + b"\n")
    _send(context, session, file, Styled(record.decode(), "block"), [])


async def _last_game(context: CommandContext) -> TableSession:
    session = context.session
    if session and session.table.phase == "playing":
        raise Refusal(_("A record shows every secret, so I give it out once the game is over."))
    if session and session.table.state:
        return session
    previous = context.chat_state.previous
    found = await context.tables.load(previous) if previous else None
    if not found or found[0].is_open:
        raise Refusal(_("No game has ended here lately."))
    return TableSession(context.environment, *found)


async def _send_story(context: CommandContext, session: TableSession) -> None:
    heading = lines(session.game.title, session.names(range(len(session.table.seats))))
    told = await context.computer_workers.run(whole_story, results.record(session))
    story = paragraphs(heading, told)
    spans = reader_at(session, context.chat).spans(story)
    # Without the mark, phones take a text file for Latin-1.
    file = File(f"{_stem(session)}.txt", "text/plain", f"{plain(spans)}\n".encode("utf-8-sig"))
    _send(context, session, file, spans, [Choice(_("🧾 As JSON, for a replay"), "export")])


def _send(
    context: CommandContext, session: TableSession, file: File, text: Text, choices: list[Choice]
) -> None:
    """`text` is for a chat that takes no files."""
    caption = _("📜 The record of {game}: {file}", game=session.game.title, file=file.name)
    note = context.reply(caption, choices)
    note.file = file
    too_long = _("The record is too long for a message, and I may not send files here.")
    spans = context.reader.spans(text)
    note.instead = spans if size(spans) <= _LONGEST_AS_TEXT else context.reader.spans(too_long)


def _stem(session: TableSession) -> str:
    return f"{session.table.game}-{session.table.id}"
