"""Decides a chat's next message: what merges, what is edited and what stays."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from msgspec import structs

from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Span
from delvebot._contracts.transport import Capabilities
from delvebot._delivery import cards, drafting, extras, pictures, resting
from delvebot._delivery.batches import Batch, next_batch
from delvebot._delivery.numbering import numbering_of
from delvebot._model.posts import Board, Delivered, Draft, Drawing, Note, Post, Story
from delvebot._words import fitting
from delvebot._words.fitting import joined
from delvebot._words.wording import plain

# A group may get 1.2 messages a move. A board costs 1, so five moves pay for one message more.
_MOVES_FOR_A_MESSAGE = 5
_OPENING_CREDIT = -_MOVES_FOR_A_MESSAGE - 1  # The first board follows no move.
_TALK_THAT_BURIES = 4
_STORY_LINES = 3
_REFUSALS_ON_A_BOARD = 4
_STORIES_FOR_ONLOOKERS = 3
_REPEAT_SECONDS = 15


@dataclass
class Plan:
    """Send `draft`, if any. Then the posts in `done` are done with, and `after` holds."""

    draft: Draft | None
    done: list[str]
    after: Delivered
    fallbacks: list[Note] = field(default_factory=list)
    """Its notes that have one."""


class Planner:
    """Plans one message, from what a chat has been sent so far. It sends and stores nothing."""

    def __init__(
        self, chat: Chat, can: Capabilities, before: Delivered, talk: int, now: float
    ) -> None:
        text_only = now < before.text_only_until
        can = replace(can, caption=0) if now < before.undrawn_until else can
        self._chat = chat
        self._can = replace(can, caption=0, files=False) if text_only else can
        self._pictures_go_apart = bool(self._can.caption) and not (can.captions or can.edits)
        self._now = now
        self._before = before
        self._after = structs.replace(before, recent=dict(before.recent))
        self._buried = before.buried or talk >= _TALK_THAT_BURIES

    def plan(self, posts: Mapping[str, Post]) -> Plan | None:
        """None when nothing can go yet."""
        if self._before.rest:
            first, *later = self._before.rest
            if not self._can.caption:  # Or a picture that fails would be tried for ever.
                first = structs.replace(first, drawing=None)
            return self._send([first, *later], Batch({}))
        # In private a secret must come before its board, and nobody else can crowd the chat.
        batch = next_batch(posts, boards_first=not self._chat.private, room=self._can.text)
        if batch.boards:
            self._turn_to(batch.boards[-1])
            return self._plan_board(batch)
        if batch.notes:
            return self._plan_notes(batch)
        return None

    def _turn_to(self, board: Board) -> None:
        if not self._chat.private or self._shows_table(board):
            return
        self._before = resting.turned_to(self._before, board.table)
        self._after = structs.replace(self._before, recent=dict(self._before.recent))
        # Below another table's board, one that asks nothing of its reader can stay where it is.
        self._buried = self._chat.id in board.awaited

    def _plan_notes(self, batch: Batch) -> Plan:
        first = batch.notes[0]
        if first.kind == "revision":
            return self._plan_revision(batch)
        spans = self._note_text(batch.notes) or (first.spans if self._changes_card(first) else [])
        if not spans:
            return self._drop(batch)
        if first.kind == "reply":
            self._after.buried = True
        return self._send(drafting.note_parts(first, spans, self._can), batch)

    def _plan_revision(self, batch: Batch) -> Plan:
        newest = batch.notes[-1]
        shown = cards.shown(self._before, newest.card)
        if not (shown and newest.spans and self._changes_card(newest)):
            return self._drop(batch)
        card = cards.card_for(newest, shown.message_id)
        return self._send([drafting.revision_draft(newest, card, self._can)], batch)

    def _changes_card(self, note: Note) -> bool:
        shown = cards.shown(self._before, note.card)
        return shown is not None and shown.checksum != cards.card_for(note).checksum

    def _plan_board(self, batch: Batch) -> Plan:
        board = batch.boards[-1]
        is_live = self._shows_table(board) and not self._before.shut_out
        if not is_live and all(each.update_only for each in batch.boards):
            return self._drop(batch.only(Board, Story))
        if is_live and _can_wait(batch):
            return self._drop(batch.only(Board))
        fresh = any(each.fresh for each in batch.boards) or not self._shows_table(board)
        if not self._shows_position(board):
            self._count_position(board)
        elif fresh and not batch.notes and self._said_lately(board.spans):
            return self._drop(batch.only(Board))

        kept, passing = batch.kept_and_passing()
        held = joined("\n\n", [self._after.held, kept.story])
        held_drawing = extras.merged(self._after.held_drawing, *kept.drawings)
        if held and self._can_pay_for_a_message(board):
            return self._plan_story(held, held_drawing, kept)

        board = structs.replace(board, drawing=extras.for_board(board, held_drawing, self._can))
        if fresh and not board.final:
            board = structs.replace(board, gist=[])
        picture: list[Draft] = []
        if board.drawing and self._pictures_go_apart:
            asked_for = fresh and self._shows_position(board) and not batch.notes
            has_one_chance = board.drawing.is_extra and bool(board.final or held_drawing)
            at_once = asked_for or has_one_chance
            picture = pictures.picture_drafts(board.drawing, self._after, at_once=at_once)
            board = structs.replace(board, drawing=None)

        # Advice about a running game cannot be followed once it is over.
        refusals = [note for note in batch.notes if note.kind != "aside" and not board.final]
        shown = refusals[-_REFUSALS_ON_A_BOARD:]
        asides = self._note_text([n for n in batch.notes if n.kind == "aside" or n in shown])
        *ahead, asides = fitting.split_by_mentions(asides, self._can.mentions)
        calls = [Draft(page) for share in ahead for page in drafting.pages(share, self._can)]
        story = passing.story
        told = story if kept.posts else self._with_earlier_lines(story, board)
        numbering = numbering_of(board, self._before.prompt)
        draft = drafting.board_draft(numbering, held, told, asides, self._can)
        if not drafting.fits(draft, self._can):
            told = story
            draft = drafting.board_draft(numbering, held, told, asides, self._can)
        if not drafting.fits(draft, self._can):
            if (held or story) and (self._can.edits or draft.drawing):
                self._after.recent = self._before.recent  # The notes are still to go.
                whole = joined("\n\n", [held, story])
                return self._plan_story(whole, held_drawing, batch.only(Story))
            text_only = replace(self._can, caption=0)
            draft = drafting.board_draft(numbering, held, told, asides, text_only)

        stays_live = self._can.edits and not board.final
        self._after.held = held if stays_live else []
        self._after.held_drawing = held_drawing if stays_live else None
        self._after.story = told if stays_live else []
        self._after.credit -= len(calls) * _MOVES_FOR_A_MESSAGE
        draft.place = "instead" if fresh or calls or board.final or self._buried else "over"
        return self._send([*picture, *calls, *drafting.parts(draft, self._can)], batch)

    def _plan_story(self, spans: list[Span], drawing: Drawing | None, stories: Batch) -> Plan:
        """The old board becomes the story, and the new board will be posted below it."""
        self._after.held = []
        self._after.held_drawing = None
        self._after.story = []
        self._after.credit = self._before.credit - _MOVES_FOR_A_MESSAGE
        drafts = [Draft(page) for page in drafting.pages(spans, self._can)]
        drafts[0].drawing = extras.for_story(drawing, spans, self._can)
        drafts[0].place = "instead" if self._buried else "over"
        return self._send(drafts, stories)

    def _shows_table(self, board: Board) -> bool:
        shown = self._before.prompt
        return shown is not None and shown.table == board.table

    def _shows_position(self, board: Board) -> bool:
        shown = self._before.prompt
        return shown is not None and (shown.table, shown.step) == (board.table, board.step)

    def _count_position(self, board: Board) -> None:
        """Each position of a running game earns credit, and lets old replies be given again."""
        after = self._after
        if not self._shows_table(board):
            after.story = []
            after.credit = _OPENING_CREDIT
            if self._pictures_go_apart:
                pictures.open_table(after)
        after.recent = {}
        if board.awaited:
            after.credit += 1
        if board.drawing and self._pictures_go_apart:
            pictures.count_position(after)

    def _can_pay_for_a_message(self, board: Board) -> bool:
        return self._can.edits and not board.final and self._after.credit >= _MOVES_FOR_A_MESSAGE

    def _with_earlier_lines(self, story: list[Span], board: Board) -> list[Span]:
        """An edit would wipe the last board's story, so its newest lines stay."""
        if board.final or not self._can.edits:
            return story
        room = _STORY_LINES - fitting.line_count(story)
        return joined("\n", [fitting.last_lines(self._after.story, room), story])

    def _note_text(self, notes: list[Note]) -> list[Span]:
        distinct = {plain(note.spans): note for note in notes}.values()
        news = [n.spans for n in distinct if n.kind == "aside" or not self._is_repeat(n)]
        return joined("\n\n" if notes and notes[0].kind == "reply" else "\n", news)

    def _is_repeat(self, note: Note) -> bool:
        return self._said_lately(note.spans, note.picture or note.card.encode())

    def _said_lately(self, spans: list[Span], beside: bytes = b"") -> bool:
        """Someone who asks the same thing over and over must not use up the group's messages."""
        if self._chat.private or not self._can.paces:
            return False
        oldest = self._now - _REPEAT_SECONDS
        recent = {said: at for said, at in self._after.recent.items() if at >= oldest}
        checksum = zlib.crc32(plain(spans).encode() + beside)
        self._after.recent = {checksum: self._now} | recent
        return checksum in recent

    def _send(self, drafts: list[Draft], batch: Batch) -> Plan:
        self._after.rest = drafts[1:]
        fallbacks = [note for note in batch.notes if note.fallback]
        return Plan(drafts[0], list(batch.posts), self._after, fallbacks)

    def _drop(self, batch: Batch) -> Plan:
        return Plan(None, list(batch.posts), self._after)


def _can_wait(batch: Batch) -> bool:
    """A chat where nobody plays gets a board for every few stories, and for each one to keep."""
    if batch.notes or not all(board.optional for board in batch.boards):
        return False
    kept, passing = batch.kept_and_passing()
    return not kept.posts and len(passing.posts) < _STORIES_FOR_ONLOOKERS
