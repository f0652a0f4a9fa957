"""Decides a chat's next message: what merges, what is edited and what stays."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from msgspec import structs

from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Span
from delvebot._contracts.transport import Button, Capabilities
from delvebot._delivery.choices import keyboard, menu
from delvebot._model.posts import Board, Delivered, Draft, Note, Post, Prompt, Rows, Story
from delvebot._words import fitting
from delvebot._words.fitting import joined
from delvebot._words.wording import plain

# A group may get 1.2 messages a move. A board costs 1, so five moves pay for one message more.
_MOVES_FOR_A_MESSAGE = 5
_OPENING_CREDIT = -_MOVES_FOR_A_MESSAGE - 1  # The first board follows no move.
_TALK_THAT_BURIES = 4
_STORY_LINES = 3
_REPEAT_SECONDS = 15


@dataclass
class Plan:
    """Send `draft`, if any. Then the posts in `done` are done with, and `after` holds."""

    draft: Draft | None
    done: list[str]
    after: Delivered
    fallbacks: list[tuple[Chat, list[Span]]] = field(default_factory=list)


@dataclass
class Planner:
    chat: Chat
    can: Capabilities
    before: Delivered
    talk: int
    now: float

    def __post_init__(self) -> None:
        if self.now < self.before.text_only_until:
            self.can = replace(self.can, caption=0, files=False)
        self._after = structs.replace(self.before, recent=dict(self.before.recent))

    def plan(self, posts: Mapping[str, Post]) -> Plan | None:
        """None when nothing can go yet."""
        if self.before.rest:
            return self._send(self.before.rest, {})
        batch = _next_batch(posts)
        notes = [post for post in batch.values() if isinstance(post, Note)]
        boards = [post for post in batch.values() if isinstance(post, Board)]
        if boards:
            return self._board(batch, boards, notes)
        return self._notes(batch, notes) if notes else None

    def _notes(self, batch: dict[str, Post], notes: list[Note]) -> Plan:
        first = notes[0]
        spans = self._note_text(notes)
        if not spans:
            return Plan(None, list(batch), self._after)
        file = first.file if self.can.files else None
        if first.file and not file:
            spans = first.instead
        self._after.buried = self._after.buried or first.kind == "reply"
        column = [[button] for button in first.shortcuts]
        keys = (column, []) if self.can.buttons else ([], first.shortcuts)
        return self._send(self._drafts(Draft(spans, file=file), *keys), batch)

    def _board(self, batch: dict[str, Post], boards: list[Board], notes: list[Note]) -> Plan:
        board, after, shown = boards[-1], self._after, self.before.prompt
        fresh = any(board.fresh for board in boards)
        if not shown or shown.table != board.table:
            after.story, after.credit, fresh = [], _OPENING_CREDIT, True
        if not shown or (shown.table, shown.step) != (board.table, board.step):
            after.recent = {}
            after.credit += bool(board.awaited)
        elif fresh and not notes and self._said_lately(board.spans):
            return Plan(None, [key for key, post in batch.items() if post in boards], after)

        stories = {key: post for key, post in batch.items() if isinstance(post, Story)}
        kept, story = _kept_and_passing(stories)
        held = joined("\n\n", [after.held, _told(kept)])
        if held and self.can.edits and after.credit >= _MOVES_FOR_A_MESSAGE and not board.final:
            return self._own_message(held, kept)

        asides = self._note_text(notes)
        old_lines = _STORY_LINES - fitting.line_count(story)
        stale = kept or board.final or not self.can.edits
        recap = joined("\n", [[] if stale else fitting.last_lines(after.story, old_lines), story])
        for told in (recap, story):
            draft = self._board_draft(board, held, joined("\n", [told, asides]))
            if self._fits(draft, board):
                break
        else:
            if (held or story) and (self.can.edits or draft.drawing):
                after.recent = self.before.recent
                return self._own_message(joined("\n\n", [held, story]), stories)
            if draft.drawing:
                self.can = replace(self.can, caption=0)
                draft = self._board_draft(board, held, joined("\n", [told, asides]))

        editable = self.can.edits and not board.final
        after.held, after.story = (held, told) if editable else ([], [])
        draft.place = "instead" if fresh or board.final or self._buried else "over"
        return self._send(self._drafts(draft, board.choices, board.shortcuts), batch)

    def _board_draft(self, board: Board, held: list[Span], story: list[Span]) -> Draft:
        drawing = board.drawing if self.can.caption else None
        sketch = board.drawing.instead if board.drawing and not drawing else []
        parts = [story, board.spans, sketch] if board.final else [sketch, board.spans, story]
        draft = Draft(joined("\n\n", [held, *parts]), drawing=drawing, awaited=board.awaited)
        if not board.final:
            data = [button.data for row in board.choices for button in row]
            draft.prompt = Prompt(board.table, board.step, data)
        return draft

    def _fits(self, draft: Draft, board: Board) -> bool:
        limit = self.can.caption if draft.drawing else self.can.text
        return fitting.size(self._with_menu(draft.spans, board.choices, board.shortcuts)) <= limit

    def _own_message(self, spans: list[Span], stories: Mapping[str, Post]) -> Plan:
        """The old board becomes the story, and the new board will be posted below it."""
        after = self._after
        after.held, after.story = [], []
        after.credit = self.before.credit - _MOVES_FOR_A_MESSAGE
        drafts = [Draft(page) for page in fitting.split(spans, self.can.text)]
        drafts[0].place = "instead" if self._buried else "over"
        return self._send(drafts, stories)

    def _drafts(self, whole: Draft, choices: Rows, shortcuts: list[Button]) -> list[Draft]:
        """The message with its choices, in as many parts as it takes."""
        *leading, last = fitting.split(
            self._with_menu(whole.spans, choices, shortcuts), self.can.text
        )
        whole.spans = last
        whole.buttons = keyboard(choices, shortcuts, self.can) if self.can.buttons else choices
        if leading and whole.place == "over":
            whole.place = "instead"
        return [*map(Draft, leading), whole]

    def _with_menu(self, spans: list[Span], choices: Rows, shortcuts: list[Button]) -> list[Span]:
        if self.can.buttons:
            return spans
        return joined("\n\n", [spans, menu(choices, shortcuts, self.can)])

    def _send(self, drafts: list[Draft], batch: Mapping[str, Post]) -> Plan:
        self._after.rest = drafts[1:]
        fallbacks = [p.fallback for p in batch.values() if isinstance(p, Note) and p.fallback]
        return Plan(drafts[0], list(batch), self._after, fallbacks)

    def _note_text(self, notes: list[Note]) -> list[Span]:
        distinct = {plain(note.spans): note for note in notes}.values()
        news = [n.spans for n in distinct if n.kind == "aside" or not self._said_lately(n.spans)]
        return joined("\n", news)

    def _said_lately(self, spans: list[Span]) -> bool:
        """Someone who asks the same thing over and over must not use up the group's messages."""
        if self.chat.private or not self.can.paces:
            return False
        recent = self._after.recent
        for old in [key for key, at in recent.items() if at < self.now - _REPEAT_SECONDS]:
            del recent[old]
        checksum = zlib.crc32(plain(spans).encode())
        said = checksum in recent
        recent.setdefault(checksum, self.now)
        return said

    @property
    def _buried(self) -> bool:
        return self.before.buried or self.talk >= _TALK_THAT_BURIES


def _next_batch(posts: Mapping[str, Post]) -> dict[str, Post]:
    """The posts that make up the next message: one reply, or all up to a table's newest board."""
    replies = {k: p for k, p in posts.items() if isinstance(p, Note) and p.kind == "reply"}
    boards: list[tuple[str, Board]] = []
    for key, post in posts.items():
        if key in replies and not boards:
            return {k: reply for k, reply in replies.items() if reply == post}
        if isinstance(post, Board):
            if boards and (boards[-1][1].final or boards[-1][1].table != post.table):
                break
            boards.append((key, post))
    if not boards:
        return {key: post for key, post in posts.items() if isinstance(post, Note)}
    keys = list(posts)
    return {key: posts[key] for key in keys[: keys.index(boards[-1][0]) + 1] if key not in replies}


def _kept_and_passing(stories: dict[str, Story]) -> tuple[dict[str, Story], list[Span]]:
    """What led up to a story to keep is kept with it, so that the order of events holds."""
    told = list(stories.items())
    cut = max((index + 1 for index, (_key, story) in enumerate(told) if story.keep), default=0)
    return dict(told[:cut]), _told(dict(told[cut:]))


def _told(stories: dict[str, Story]) -> list[Span]:
    spans: list[Span] = []
    apart = False
    for story in stories.values():
        spans = joined("\n\n" if apart or story.keep else "\n", [spans, story.spans])
        apart = story.keep
    return spans
