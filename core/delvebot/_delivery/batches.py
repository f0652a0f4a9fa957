"""Picks the posts that make up a chat's next message."""

from collections.abc import Mapping
from dataclasses import dataclass

from delvebot._contracts.text import Span
from delvebot._model.posts import Board, Drawing, Note, Post, Story
from delvebot._words.fitting import joined, size


@dataclass(frozen=True)
class Batch:
    """Posts that go out as one message, by their ids in the queue."""

    posts: Mapping[str, Post]

    @property
    def notes(self) -> list[Note]:
        return [post for post in self.posts.values() if isinstance(post, Note)]

    @property
    def boards(self) -> list[Board]:
        return [post for post in self.posts.values() if isinstance(post, Board)]

    @property
    def story(self) -> list[Span]:
        """All its stories as one text, in which those to keep stand apart."""
        spans: list[Span] = []
        follows_kept = False
        for post in self.posts.values():
            if isinstance(post, Story):
                gap = "\n\n" if follows_kept or post.keep else "\n"
                spans = joined(gap, [spans, post.spans])
                follows_kept = post.keep
        return spans

    @property
    def drawings(self) -> list[Drawing]:
        """Those of its stories."""
        return [p.drawing for p in self.posts.values() if isinstance(p, Story) and p.drawing]

    def only(self, *kinds: type[Post]) -> "Batch":
        return Batch({key: post for key, post in self.posts.items() if isinstance(post, kinds)})

    def kept_and_passing(self) -> tuple["Batch", "Batch"]:
        """What led up to a story to keep is kept with it, so that the order of events holds."""
        stories = [(key, post) for key, post in self.posts.items() if isinstance(post, Story)]
        ends_of_kept = [place + 1 for place, (_key, story) in enumerate(stories) if story.keep]
        cut = max(ends_of_kept, default=0)
        return Batch(dict(stories[:cut])), Batch(dict(stories[cut:]))


def next_batch(posts: Mapping[str, Post], *, boards_first: bool, room: int) -> Batch:
    """All up to a table's newest board, or replies of so much text. Stories wait for a board."""
    boards = (post for post in posts.values() if isinstance(post, Board))
    if boards_first and (board := next(boards, None)):
        return _up_to_newest_board(posts, board.table)
    for key, post in posts.items():
        if isinstance(post, Board):
            return _up_to_newest_board(posts, post.table)
        if isinstance(post, Note) and post.kind == "revision":
            return _revisions(posts, post.card)
        if isinstance(post, Note) and post.card:
            return Batch({key: post})
        if isinstance(post, Note) and _is_reply(post):
            return _like_replies(posts, post, room if boards_first else 0)
    return Batch(posts).only(Note)


def _revisions(posts: Mapping[str, Post], card: str) -> Batch:
    """Those that come before the card is posted anew."""
    taken: dict[str, Post] = {}
    for key, post in posts.items():
        if isinstance(post, Note) and post.card == card:
            if post.kind != "revision":
                break
            taken[key] = post
    return Batch(taken)


def _like_replies(posts: Mapping[str, Post], first: Note, room: int) -> Batch:
    """Its repeats and, if it is only text, the other such replies that fit in beside it."""
    taken = [first]
    room -= size(first.spans)
    for post in posts.values():
        if isinstance(post, Note) and _is_text(post) and _is_text(first) and post not in taken:
            room -= size(post.spans) + len("\n\n")
            if room < 0:
                break
            taken.append(post)
    return Batch({key: post for key, post in posts.items() if post in taken})


def _is_text(note: Note) -> bool:
    has_buttons = note.shortcuts or note.links or note.to_copy
    has_more = has_buttons or note.file or note.picture or note.fallback or note.card
    return _is_reply(note) and not has_more


def _up_to_newest_board(posts: Mapping[str, Post], table_id: str) -> Batch:
    waiting = [(key, post) for key, post in posts.items() if _rides_on_board(post, table_id)]
    end = 0
    for place, (_key, post) in enumerate(waiting):
        if not isinstance(post, Board):
            continue
        if post.table != table_id:
            break
        end = place + 1
        if post.final:
            break
    return Batch(dict(waiting[:end]))


def _rides_on_board(post: Post, table_id: str) -> bool:
    if isinstance(post, Story):
        return post.table in ("", table_id)
    if isinstance(post, Note):
        return post.table in ("", table_id) and post.kind in ("refusal", "aside")
    return True


def _is_reply(post: Post) -> bool:
    return isinstance(post, Note) and post.kind == "reply"
