"""Turns what happened at a table into posts. Secrets take their own way here, and only here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from delvebot._contracts.game import EVERYONE, Choice, Event
from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Span, Text, Typed, join, lines
from delvebot._contracts.transport import Button
from delvebot._model.posts import Board, Drawing, Note, Post, Story
from delvebot._model.table import Table, private_chat
from delvebot._tables.buttons import Tap
from delvebot._tables.screens import seat_name, shortcuts, table_screen
from delvebot._tables.session import Remark, TableSession
from delvebot._words.fitting import width
from delvebot._words.wording import Reader, _


@dataclass
class Mail:
    """What one change sends."""

    posts: defaultdict[Chat, list[Post]] = field(default_factory=lambda: defaultdict(list))
    popup: str = ""


def reader_at(session: TableSession, chat: Chat) -> Reader:
    """A player's private chat reads the language of the chat where they sat down."""
    table = session.table
    seat = table.members.get(Player(chat.network, chat.id)) if chat.private else None
    venue = max(table.venues, key=lambda v: (v.chat == chat, bool(seat and seat.chat == v.chat)))
    names = [seat_name(seat) for seat in table.seats]
    words = session.game.words
    return Reader(venue.language, session.environment.can(chat.network).prefix, names, words)


def post_changes(session: TableSession, mail: Mail, tapper: Player | None = None) -> None:
    """Post the news and the board. `tapper` can be shown a secret in a pop-up."""
    table = session.table
    public = list(_public_news(session))
    secrets = _secrets(session)
    for player, secret in secrets.items():
        _post_secret(session, mail, player, secret, popup=player == tapper)

    # After a move that only its maker sees, a chat that cannot edit its board is better left alone.
    unseen = bool(secrets) and not public and session.board == "changed" and table.is_open
    unseen = unseen and all(table.seats[seat].player in secrets for seat in session.awaited)
    for chat in table.chats:
        reader = reader_at(session, chat)
        posts = mail.posts[chat]
        posts += (Story(spans, keep) for text, keep in public if (spans := reader.spans(text)))
        if aside := session.asides.get(chat):
            said = reader.spans(aside)  # A story waits for the board that the computers hold up.
            posts.append(Note(said, "aside") if session.computer_due is None else Story(said))
        spared = unseen and not chat.private and not session.environment.can(chat.network).edits
        # The computers' moves come first: they ride along on one board.
        if (aside or (session.board != "same" and not spared)) and session.computer_due is None:
            fresh = bool(aside) or session.board == "fresh" or session.after_outage
            posts.append(board_for(session, chat, fresh=fresh))
    for venue in session.departed:
        farewell = Reader(venue.language).spans(_("⏹ This chat has left the table."))
        mail.posts[venue.chat].append(Board(table.id, table.step, farewell, final=True))


def button(reader: Reader, choice: Choice, table: Table | None) -> Button:
    tap = Tap(choice.move, table.id, table.step) if table else Tap(choice.move)
    return Button(reader.say(choice.label), tap.data, choice.move)


def board_for(session: TableSession, chat: Chat, *, fresh: bool, seat: int | None = None) -> Board:
    table = session.table
    reader = reader_at(session, chat)
    screen = table_screen(session, chat, seat)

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
        shortcuts=buttons(shortcuts(session, chat)),
        drawing=drawing,
        awaited=[player.id for player in players if player and player.network == chat.network],
        fresh=fresh,
        final=not table.is_open,
    )


def private_note(session: TableSession, player: Player, secret: Text, command: str = "me") -> Note:
    """A secret. If it cannot be delivered, the group learns only how its owner can get it."""
    chat = private_chat(player)
    can = session.environment.can(player.network)
    # On a live board, the next edit would wipe it.
    note = Note(reader_at(session, chat).spans(secret), "reply" if can.edits else "aside")
    seat = session.table.seats[session.table.seats_of(player)[0]]
    who = Span(seat.name, "mention", player.id)
    if can.popup and command == "me":
        advice: Text = _("{player}, tap 👁 to see your cards.", player=who)
    elif can.popup:
        advice = _("{player}, tap 💡 for your hint.", player=who)
    else:
        again = _("Then type {command} again.", command=Typed(command))
        if command == "me":
            again = _("Then type {me} to see your cards.", me=Typed("me"))
        unreached = _("{player}, I can't reach you in private.", player=who)
        advice = join(" ", [unreached, can.private_advice, again])
    if seat.chat and not seat.chat.private:
        note.fallback = seat.chat, reader_at(session, seat.chat).spans(advice)
    return note


def private_prompt(session: TableSession, player: Player) -> list[Post]:
    """The player's own board, if the game waits for them, so that they can answer in private."""
    chat = private_chat(player)
    seats = [seat for seat in session.awaited_people if session.table.seats[seat].player == player]
    return [board_for(session, chat, fresh=True, seat=seat) for seat in seats[:1]]


def _post_secret(
    session: TableSession, mail: Mail, player: Player, secret: Text, *, popup: bool
) -> None:
    chat = private_chat(player)
    if popup:
        words = reader_at(session, chat).say(secret)
        if width(words) <= session.environment.can(player.network).popup:
            mail.popup = words
            return
    mail.posts[chat].append(private_note(session, player, secret))
    if not session.table.is_in(chat):
        mail.posts[chat] += private_prompt(session, player)


def _public_news(session: TableSession) -> Iterator[tuple[Text, bool]]:
    """Each stretch of story, and whether it is to be kept."""

    def kind(item: Event[Any] | Remark) -> str:
        return "remark" if isinstance(item, Remark) else "keep" if item.keep else "story"

    public = (n for n in session.news if isinstance(n, Remark) or n.audience == EVERYONE)
    for key, run in groupby(public, kind):
        items = list(run)
        facts = [item.fact for item in items if isinstance(item, Event)]
        remarks = [item.text for item in items if isinstance(item, Remark)]
        yield session.game.tell(facts) if facts else lines(*remarks), key == "keep"


def _secrets(session: TableSession) -> dict[Player, Text]:
    facts: defaultdict[int, list[object]] = defaultdict(list)
    for event in session.news:
        if isinstance(event, Event) and event.audience != EVERYONE:
            facts[event.audience].append(event.fact)
    secrets: dict[Player, Text] = {}
    for number, known in facts.items():
        seat = session.table.seats[number]
        if seat.player and not seat.level:
            secrets[seat.player] = lines(secrets.get(seat.player), session.game.tell(known))
    return secrets
