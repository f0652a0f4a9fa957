"""Turns what happened at a table into posts, for each of its viewers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from delvebot._contracts.game import EVERYONE, Event, Picture
from delvebot._contracts.incoming import Chat
from delvebot._contracts.results import Player
from delvebot._contracts.text import Name, Text, join, lines
from delvebot._model.chats import owner_of, private_chat
from delvebot._model.posts import Board, Note, Passage, Post, Story
from delvebot._tables import notices, phases, sparing, viewing
from delvebot._tables.boards import board_for, drawing_for, onlookers_board, reader_at
from delvebot._tables.passages import passages
from delvebot._tables.private_posts import private_posts
from delvebot._tables.secrets import moves_to_type, new_secrets, private_note
from delvebot._tables.session import Remark, TableSession
from delvebot._words.fitting import width
from delvebot._words.wording import Reader, _


class _Stretch(NamedTuple):
    """Some consecutive public news."""

    text: Text
    in_windows: Text
    keep: bool = False
    picture: Picture | None = None


_News = list[_Stretch]


@dataclass
class Mail:
    """What one change sends."""

    posts: defaultdict[Chat, list[Post]] = field(default_factory=lambda: defaultdict(list))
    popup: str = ""
    passages: list[Passage] = field(default_factory=list)
    """For windows."""


def post_changes(session: TableSession, mail: Mail, tapper: Player | None = None) -> None:
    """Post the secrets, the news and the boards. `tapper` can be shown a secret in a pop-up."""
    table = session.table
    news = list(_public_news(session))
    secrets = new_secrets(session)
    if session.environment.site:
        mail.passages = passages(session, [stretch.in_windows for stretch in news], secrets)
    secrets = {p: secret for p, secret in secrets.items() if not _window_has_hand(session, p)}
    for player, secret in secrets.items():
        may_name = phases.may_name_recipients(session, secrets)
        _post_secret(session, mail, player, secret, popup=player == tapper, may_name=may_name)
    _ask_in_private(session)
    sparing.note_awaited(session)
    _post_talk(session, mail)

    unseen = not news and _is_all_private(session, secrets)
    all_use_windows = viewing.all_use_windows(session)
    is_due = all_use_windows and sparing.are_onlookers_due(session)
    for chat in table.chats:
        if phases.would_tell_of_a_move(session, chat, secrets, has_news=bool(news)):
            continue
        if not all_use_windows or chat in session.owed.asides or chat in session.owed.requested:
            told = _stories(session, chat, news)
            mail.posts[chat] += _venue_posts(session, chat, told, unseen=unseen)
        elif is_due:
            mail.posts[chat] += [*_stories(session, chat, news), onlookers_board(session, chat)]
        else:
            mail.posts[chat] += _stories(session, chat, [each for each in news if each.keep])

    for venue in session.owed.gave_way:
        mail.posts[venue.chat].append(notices.gave_way(session, venue))

    _post_in_private(session, mail, news, secrets)
    for venue in session.owed.departed:
        farewell = Reader(venue.language).spans(_("⏹ This chat has left the table."))
        mail.posts[venue.chat].append(Board(table.id, table.step, farewell, final=True))


def _post_in_private(
    session: TableSession, mail: Mail, news: _News, secrets: dict[Player, Text]
) -> None:
    table = session.table
    closed = session.owed.closed_boards
    for chat in dict.fromkeys([*table.viewing_chats, *closed, *session.owed.requested]):
        is_asked = chat in session.owed.requested or chat in session.owed.asides
        owner = owner_of(chat)
        is_spared = owner in session.in_window and not is_asked
        would_tell = phases.would_tell_of_a_move(session, chat, secrets, has_news=bool(news))
        if table.is_in(chat) or would_tell:
            continue
        if not (owner and is_spared and table.is_open):
            mail.posts[chat] += private_posts(session, chat, [stretch.text for stretch in news])
        elif owner not in table.spared:
            table.spared.append(owner)


def _stories(session: TableSession, chat: Chat, news: _News) -> list[Story]:
    if not news:
        return []
    reader = reader_at(session, chat)
    return [
        Story(spans, stretch.keep, drawing=drawing_for(session, chat, reader, stretch.picture))
        for stretch in news
        if (spans := reader.spans(stretch.text))
    ]


def _post_talk(session: TableSession, mail: Mail) -> None:
    table = session.table
    for said in session.owed.talk:
        for chat in table.viewing_chats if said.is_for_chats else ():
            if chat != said.chat and owner_of(chat) not in session.in_window:
                story = Story(reader_at(session, chat).spans(said.line), table=table.id)
                mail.posts[chat].append(story)


def _window_has_hand(session: TableSession, player: Player) -> bool:
    """Without a `hand`, a secret could not be asked for again if the window had just died."""
    seat = session.seat_of(player) if player in session.in_window else None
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
        viewing.show_in_private(session, player)


def _ask_in_private(session: TableSession) -> None:
    """Secret moves, and a hidden phase's choices, are on no group's board."""
    table = session.table
    awaited = [p for p in table.people if p not in session.in_window and session.awaits(p)]
    if session.is_hidden:
        has_begun = session.phase_changed or table.phase_step > session.step_at_load
        for player in awaited if has_begun else ():
            viewing.show_in_private(session, player)
    elif session.has_secret_moves:
        for player in _needing_own_board(session, awaited):
            # A new message notifies them. One who has just moved needs no notice.
            viewing.show_in_private(session, player, fresh=table.mover != player)


def _needing_own_board(session: TableSession, awaited: list[Player]) -> list[Player]:
    if not session.environment.public:  # People who share a keyboard choose one by one.
        return awaited[:1] if session.owed.board != "same" else []
    if session.owed.board == "fresh":
        return awaited
    offered_more = {session.table.seats[seat].player for seat in session.offered_more}
    return [p for p in awaited if session.has_new_choice(p) or p in offered_more]


def _is_all_private(session: TableSession, secrets: dict[Player, Text]) -> bool:
    """Whether all who are awaited get a secret, and so their own board, with this change."""
    table = session.table
    if session.is_hidden or not (secrets and session.owed.board == "changed" and table.is_open):
        return False
    return all(table.seats[seat].player in secrets for seat in session.awaited)


def _venue_posts(
    session: TableSession, chat: Chat, stories: list[Story], *, unseen: bool
) -> list[Post]:
    reader = reader_at(session, chat)
    posts: list[Post] = [*stories]
    aside = session.owed.asides.get(chat)
    if session.computer_due is not None:
        # The computers' moves come first, and all of it rides along on one board.
        return [*posts, Story(reader.spans(aside))] if aside else posts
    if aside:
        return [*posts, Note(reader.spans(aside), "aside"), board_for(session, chat, fresh=True)]

    # After a move that only its maker sees, a group that cannot edit its board is left alone.
    spared = unseen and not chat.private and not session.environment.can(chat.network).edits
    if chat in session.owed.requested or (session.owed.board != "same" and not spared):
        fresh = session.owed.board == "fresh" or session.after_outage
        board = board_for(session, chat, fresh=fresh or session.owed.requested.get(chat, False))
        board.optional = not board.fresh and _only_watches(session, chat)
        posts.append(board)
    elif spared and chat == session.moved_in and session.environment.public:
        posts.append(Note(reader.spans(_pointer_to_private(session, chat)), "refusal"))
    return posts


def _only_watches(session: TableSession, chat: Chat) -> bool:
    """Whether several people play on in private, where each move costs two messages already."""
    people = session.table.people
    if (
        chat.private
        or session.environment.can(chat.network).edits
        or chat in session.owed.requested
    ):
        return False
    if session.is_hidden or session.was_hidden:
        return False  # Who has a private board tells who had a part in it.
    table = session.table
    plays_on = bool(session.moves_made and table.mover) and table.is_open and not session.timed_out
    return (
        plays_on and len(people) > 1 and all(viewing.plays_in_private(session, p) for p in people)
    )


def _pointer_to_private(session: TableSession, chat: Chat) -> Text:
    moves = session.table.moves
    seat = moves[-1][0]
    if sum(mover == seat for mover, _move in moves) > 1:
        return _("🔒 {player}, choose in our private chat.", player=Name(seat))
    advice = session.environment.can(chat.network).private_advice
    pointer = _(
        "🔒 {player}, your secret and your choices are in our private chat.", player=Name(seat)
    )
    return join(" ", [pointer, advice, moves_to_type(session, seat)])


def _public_news(session: TableSession) -> Iterator[_Stretch]:
    public = (n for n in session.news if isinstance(n, Remark) or n.audience == EVERYONE)
    for key, run in groupby(public, _kind_of):
        items = list(run)
        facts = [item.fact for item in items if isinstance(item, Event)]
        remarks = [item for item in items if isinstance(item, Remark)]
        if remarks:
            in_windows = lines(*(each.in_windows for each in remarks))
            yield _Stretch(lines(*(each.text for each in remarks)), in_windows)
            continue
        text = session.game.tell(facts)
        scene = session.game.illustrate(facts) if key == "keep" else None
        yield _Stretch(text, text, key == "keep", Picture(scene, "", "extra") if scene else None)


def _kind_of(item: Event[Any] | Remark) -> str:
    return "remark" if isinstance(item, Remark) else "keep" if item.keep else "story"
