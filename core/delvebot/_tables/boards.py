"""Words a screen for one chat, with its language, its names and its buttons."""

from collections.abc import Iterable

from delvebot._contracts.game import Choice
from delvebot._contracts.incoming import Chat
from delvebot._contracts.transport import Button
from delvebot._model.posts import Board, Drawing
from delvebot._model.table import Table, owner_of
from delvebot._tables.buttons import Tap
from delvebot._tables.names import seat_name
from delvebot._tables.screens import screen_for, shortcuts
from delvebot._tables.session import TableSession
from delvebot._tables.viewers import Viewer
from delvebot._words.wording import Reader


def reader_at(session: TableSession, chat: Chat) -> Reader:
    names = [seat_name(seat) for seat in session.table.seats]
    prefix = session.environment.can(chat.network).prefix
    return Reader(_language(session.table, chat), prefix, names, session.game.words)


def button(reader: Reader, choice: Choice, table: Table | None) -> Button:
    tap = Tap(choice.move, table.id, table.step) if table else Tap(choice.move)
    return Button(reader.say(choice.label), tap.data, choice.move)


def board_for(session: TableSession, chat: Chat, *, fresh: bool) -> Board:
    table = session.table
    reader = reader_at(session, chat)
    viewer = Viewer.of(chat)
    screen = screen_for(session, viewer, table.page_of(chat))

    def buttons(row: Iterable[Choice]) -> list[Button]:
        return [button(reader, choice, table) for choice in row]

    drawing = None
    if picture := screen.picture:
        drawing = Drawing(table.game, picture.scene, reader.language, reader.spans(picture.text))
    players = dict.fromkeys(table.seats[seat].player for seat in session.awaited_people)
    return Board(
        table=table.id,
        step=table.step,
        spans=reader.spans(screen.text),
        choices=[buttons(row) for row in screen.choices],
        shortcuts=buttons(shortcuts(session, viewer)),
        drawing=drawing,
        awaited=[player.id for player in players if player and player.network == chat.network],
        fresh=fresh,
        final=not table.is_open,
    )


def _language(table: Table, chat: Chat) -> str:
    """A player's private chat reads the language of the chat where they sat down."""
    languages = {venue.chat: venue.language for venue in table.venues}
    if chat in languages:
        return languages[chat]
    owner = owner_of(chat)
    sat_in = (seat.chat for seat in table.seats if seat.player == owner and seat.chat in languages)
    return languages[next(sat_in, None) or table.home]
