"""A card game sends the table's board and then a player's own. One screen needs only one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from delvebot import Message, Span
from delvebot_terminal._privacy import Post

_GAP = "\n\n"


def with_one_board(posts: Sequence[Post], *, others_watch: bool) -> Iterator[Post]:
    """The table's board loses its choices and, unless `others_watch`, all that is repeated."""
    for place, post in enumerate(posts):
        own = [p.message for p in posts[place:] if p.reader and _asks_the_same(p, post)]
        if post.reader or not own:
            yield post
            continue
        *kept, _choices = _paragraphs(post.message)
        if not others_watch:
            repeated = [_words(paragraph) for paragraph in _paragraphs(own[0])]
            kept = [paragraph for paragraph in kept if _words(paragraph) not in repeated]
        spans = [span for paragraph in kept for span in (Span(_GAP), *paragraph)][1:]
        if spans:
            awaited = post.message.awaited if others_watch else None
            yield Post(None, replace(post.message, spans=spans, buttons=(), awaited=awaited))


def _asks_the_same(one: Post, other: Post) -> bool:
    return bool(one.message.awaited) and one.message.awaited == other.message.awaited


def _paragraphs(message: Message) -> list[list[Span]]:
    """On a running game's board, the last one lists its choices and commands."""
    paragraphs: list[list[Span]] = [[]]
    for span in message.spans:
        first, *rest = (Span(text, span.style) for text in span.text.split(_GAP))
        paragraphs[-1].append(first)
        paragraphs += ([part] for part in rest)
    return paragraphs


def _words(spans: list[Span]) -> str:
    return "".join(span.text for span in spans)
