"""Words what has happened at a table for its windows, once for each language."""

from delvebot._contracts.results import Player
from delvebot._contracts.text import Text, lines
from delvebot._model.chats import private_chat
from delvebot._model.posts import Passage
from delvebot._tables.boards import reader_at
from delvebot._tables.session import TableSession


def passages(session: TableSession, news: list[Text], secrets: dict[Player, Text]) -> list[Passage]:
    table = session.table
    chats = dict.fromkeys([table.home, *table.playing_chats])
    found = []
    if news or session.owed.talk:
        for language, chat in {table.language_in(chat): chat for chat in chats}.items():
            reader = reader_at(session, chat)
            if spans := reader.spans(lines(*news)):
                found.append(Passage(None, None, spans, language))
            for said in session.owed.talk:
                spans = reader.spans(said.line)
                found.append(Passage(None, None, spans, language, "talk", said.seat))
    for chat in chats if session.ended else ():
        if remarks := session.owed.asides.get(chat):
            spans = reader_at(session, chat).spans(remarks)
            found.append(Passage(chat, None, spans, kind="remark"))
    for player, secret in secrets.items():
        spans = reader_at(session, private_chat(player)).spans(secret)
        found.append(Passage(None, player, spans, kind="secret"))
    return found
