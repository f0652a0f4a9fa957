"""Turns what happened at a table into posts, for each of its viewers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from delvebot._contracts.game import EVERYONE, Event
from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Name, Text, join, lines
from delvebot._model.posts import Board, Note, Passage, Post, Story
from delvebot._model.table import owner_of, private_chat
from delvebot._tables import pages, phases
from delvebot._tables.boards import board_for, onlookers_board, reader_at
from delvebot._tables.secrets import new_secrets, private_note
from delvebot._tables.session import Remark, TableSession
from delvebot._words.fitting import joined, width
from delvebot._words.wording import Reader, _

_News = list[tuple[Text, bool]]


@dataclass
class Mail:
    """What one change sends."""

    posts: defaultdict[Chat, list[Post]] = field(default_factory=lambda: defaultdict(list))
    popup: str = ""
    passages: list[Passage] = field(default_factory=list)
    """For web pages."""


def post_changes(session: TableSession, mail: Mail, tapper: Player | None = None) -> None:
    """Post the secrets, the news and the boards. `tapper` can be shown a secret in a pop-up."""
    table = session.table
    news = list(_public_news(session))
    stories = {chat: _stories(session, chat, news) for chat in table.chats}
    secrets = new_secrets(session)
    if session.environment.site:
        mail.passages = _passages(session, stories, secrets)
    secrets = {p: secret for p, secret in secrets.items() if not _page_has_hand(session, p)}
    may_name = phases.may_name_recipients(session, secrets)
    for player, secret in secrets.items():
        _post_secret(session, mail, player, secret, popup=player == tapper, may_name=may_name)
    _ask_in_private(session)

    unseen = not news and _is_all_private(session, secrets)
    is_due = session.is_on_pages and pages.are_onlookers_due(session)
    for chat, told in stories.items():
        if phases.would_tell_of_a_move(session, chat, secrets, has_news=bool(news)):
            continue
        if not session.is_on_pages or chat in session.asides or chat in session.requested:
            mail.posts[chat] += _venue_posts(session, chat, told, unseen=unseen)
        elif is_due:
            mail.posts[chat] += [*told, onlookers_board(session, chat)]
        else:
            mail.posts[chat] += [story for story in told if story.keep]

    closed = map(private_chat, session.closed_boards)
    for chat in dict.fromkeys([*table.viewing_chats, *closed, *session.requested]):
        is_spared = owner_of(chat) in session.on_page and chat not in session.requested
        would_tell = phases.would_tell_of_a_move(session, chat, secrets, has_news=bool(news))
        if not (table.is_in(chat) or (is_spared and table.is_open) or would_tell):
            mail.posts[chat] += _private_posts(session, chat, news)

    for venue in session.departed:
        farewell = Reader(venue.language).spans(_("⏹ This chat has left the table."))
        mail.posts[venue.chat].append(Board(table.id, table.step, farewell, final=True))


def _stories(session: TableSession, chat: Chat, news: _News) -> list[Story]:
    reader = reader_at(session, chat)
    return [Story(spans, keep) for text, keep in news if (spans := reader.spans(text))]


def _passages(
    session: TableSession, stories: dict[Chat, list[Story]], secrets: dict[Player, Text]
) -> list[Passage]:
    passages = []
    for chat, told in stories.items():
        remarks = session.asides.get(chat, "") if session.ended else ""
        parts = [*(story.spans for story in told), reader_at(session, chat).spans(remarks)]
        if spans := joined("\n", parts):
            passages.append(Passage(chat, None, spans))
    for player, secret in secrets.items():
        spans = reader_at(session, private_chat(player)).spans(secret)
        passages.append(Passage(None, player, spans))
    return passages


def _page_has_hand(session: TableSession, player: Player) -> bool:
    """Without a `hand`, a secret could not be asked for again if the page had just died."""
    seat = session.seat_of(player) if player in session.on_page else None
    return seat is not None and session.game.hand(session.view(seat)) is not None


def _post_secret(
    session: TableSession, mail: Mail, player: Player, secret: Text, *, popup: bool, may_name: bool
) -> None:
    chat = private_chat(player)
    can = session.environment.can(player.network)
    if popup:
        words = reader_at(session, chat).say(secret)
        if width(words) <= can.popup:
            mail.popup = words
            return
    note = private_note(session, player, secret)
    note.fallback = note.fallback if may_name else None
    mail.posts[chat].append(note)
    if session.awaits(player):
        show_in_private(session, player)


def _ask_in_private(session: TableSession) -> None:
    """Secret moves, and a hidden phase's choices, are on no group's board."""
    table = session.table
    awaited = [p for p in table.people if session.awaits(p) and p not in session.on_page]
    if session.is_hidden:
        has_begun = session.phase_changed or table.phase_step > session.step_at_load
        for player in awaited if has_begun else ():
            show_in_private(session, player)
    elif session.has_secret_moves:
        for player in _needing_own_board(session, awaited):
            # A new message notifies them. One who has just moved needs no notice.
            show_in_private(session, player, fresh=table.mover != player)


def _needing_own_board(session: TableSession, awaited: list[Player]) -> list[Player]:
    if not session.environment.public:  # People who share a keyboard choose one by one.
        return awaited[:1] if session.board != "same" else []
    if session.board == "fresh":
        return awaited
    offered_more = {session.table.seats[seat].player for seat in session.offered_more}
    return [p for p in awaited if session.has_new_choice(p) or p in offered_more]


def show_in_private(session: TableSession, player: Player, *, fresh: bool = True) -> None:
    """So that they can answer there."""
    chat = private_chat(player)
    if not session.table.is_in(chat):
        session.request_board(chat, fresh=fresh)
        if session.environment.can(player.network).edits:
            session.open_private_board(player)


def _is_all_private(session: TableSession, secrets: dict[Player, Text]) -> bool:
    """Whether all who are awaited get a secret, and so their own board, with this change."""
    table = session.table
    if session.is_hidden or not (secrets and session.board == "changed" and table.is_open):
        return False
    return all(table.seats[seat].player in secrets for seat in session.awaited)


def _venue_posts(
    session: TableSession, chat: Chat, stories: list[Story], *, unseen: bool
) -> list[Post]:
    reader = reader_at(session, chat)
    posts: list[Post] = [*stories]
    aside = session.asides.get(chat)
    if session.computer_due is not None:
        # The computers' moves come first, and all of it rides along on one board.
        return [*posts, Story(reader.spans(aside))] if aside else posts
    if aside:
        return [*posts, Note(reader.spans(aside), "aside"), board_for(session, chat, fresh=True)]

    # After a move that only its maker sees, a group that cannot edit its board is left alone.
    spared = unseen and not chat.private and not session.environment.can(chat.network).edits
    if chat in session.requested or (session.board != "same" and not spared):
        fresh = session.board == "fresh" or session.after_outage
        board = board_for(session, chat, fresh=fresh or session.requested.get(chat, False))
        board.optional = not board.fresh and _only_watches(session, chat)
        posts.append(board)
    elif spared and chat == session.moved_in and session.environment.public:
        posts.append(Note(reader.spans(_pointer_to_private(session, chat)), "refusal"))
    return posts


def _only_watches(session: TableSession, chat: Chat) -> bool:
    """Whether several people play on in private, where each move costs two messages already."""
    people = session.table.people
    if chat.private or session.environment.can(chat.network).edits or chat in session.requested:
        return False
    if session.is_hidden or session.was_hidden:
        return False  # Who has a private board tells who had a part in it.
    table = session.table
    plays_on = bool(session.moves_made and table.mover) and table.is_open and not session.timed_out
    return plays_on and len(people) > 1 and all(map(session.plays_in_private, people))


def _pointer_to_private(session: TableSession, chat: Chat) -> Text:
    moves = session.table.moves
    seat = moves[-1][0]
    is_first = sum(mover == seat for mover, _move in moves) == 1
    advice = session.environment.can(chat.network).private_advice if is_first else None
    pointer = _(
        "🔒 {player}, your secret and your choices are in our private chat.", player=Name(seat)
    )
    return join(" ", [pointer, advice])


def _private_posts(session: TableSession, chat: Chat, news: _News) -> list[Post]:
    """With edits, a private board follows every change. Without, it comes with each new choice."""
    table = session.table
    player = Player(chat.network, chat.id)
    reader = reader_at(session, chat)
    if table.is_open and player in session.closed_boards:
        farewell = reader.spans(_("⏹ You are no longer at this table."))
        return [Board(table.id, table.step, farewell, final=True, update_only=True)]

    posts: list[Post] = []
    if table.private_board(chat) or not table.is_open:
        told = (reader.spans(text) for text, _keep in news)
        posts += (Story(spans, table=table.id) for spans in told if spans)
    if session.computer_due is not None:
        return posts

    edits = session.environment.can(chat.network).edits
    if chat in session.requested:
        posts.append(board_for(session, chat, fresh=session.requested[chat]))
    elif not edits and session.has_new_choice(player):
        posts.append(board_for(session, chat, fresh=True))
    elif not edits and session.moves_made and table.mover == player and session.awaited:
        posts.append(_answer_to_a_move(session, chat, player))
    elif session.board != "same" and (edits or not table.is_open):
        update = board_for(session, chat, fresh=False)
        update.update_only = True
        posts.append(update)
    return posts


def _answer_to_a_move(session: TableSession, chat: Chat, player: Player) -> Board:
    """While others have the turn, one line stands in for the board."""
    if session.awaits(player) or session.is_hidden:
        return board_for(session, chat, fresh=True)
    table = session.table
    waiting = _(
        "⏳ Waiting for {players}. Your next choice will come here.",
        players=session.names(session.awaited),
    )
    return Board(table.id, table.step, reader_at(session, chat).spans(waiting))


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
