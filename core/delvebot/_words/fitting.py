"""Measures, joins and splits spans, so that they fit a network's messages."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from delvebot._contracts.text import Span


def width(text: str) -> int:
    """In UTF-16 code units, as Telegram counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def size(spans: Iterable[Span]) -> int:
    return width("".join([span.text for span in spans]))


def joined(separator: str, parts: Iterable[Sequence[Span]]) -> list[Span]:
    spans: list[Span] = []
    for part in parts:
        if part:
            spans += (Span(separator), *part) if spans else part
    return spans


def last_lines(spans: Sequence[Span], most: int) -> list[Span]:
    return joined("\n", _lines(spans)[-most:]) if most > 0 else []


def line_count(spans: Sequence[Span]) -> int:
    return sum(span.text.count("\n") for span in spans) + bool(spans)


def split(spans: Sequence[Span], limit: int) -> list[list[Span]]:
    """Cut between lines where possible, else between words."""
    limit = max(limit, 2)  # Or a wide character would never fit.
    if size(spans) <= limit:
        return [list(spans)]
    pages: list[list[Span]] = [[]]
    for line in _lines(spans):
        if pages[-1] and size(pages[-1]) + 1 + size(line) <= limit:
            pages[-1] += (Span("\n"), *line)
        else:
            pages += _wrapped(line, limit)
    return [_merged(page) for page in pages if page]


def split_by_mentions(spans: Sequence[Span], most: int) -> list[list[Span]]:
    """Cut between lines where possible, else before a mention. With `most` 0, never."""
    if not most or _mentions(spans) <= most:
        return [list(spans)]
    pages: list[list[Span]] = [[]]
    for line in _lines(spans):
        if pages[-1] and _mentions(pages[-1]) + _mentions(line) <= most:
            pages[-1] += (Span("\n"), *line)
        elif pages[-1] and not _mentions(pages[-1]):  # A heading needs no message of its own.
            pages[-1:] = _in_shares([*pages[-1], Span("\n"), *line], most)
        else:
            pages += _in_shares(line, most)
    return [_merged(page) for page in pages if page]


def _in_shares(spans: list[Span], most: int) -> list[list[Span]]:
    shares: list[list[Span]] = [[]]
    for span in spans:
        if span.style == "mention" and _mentions(shares[-1]) == most:
            shares.append([])
        shares[-1].append(span)
    return shares


def _mentions(spans: Iterable[Span]) -> int:
    return sum(span.style == "mention" for span in spans)


def _lines(spans: Iterable[Span]) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for span in spans:
        for index, text in enumerate(span.text.split("\n")):
            if index:
                lines.append([])
            if text:
                lines[-1].append(replace(span, text=text))
    return lines


def _wrapped(line: list[Span], limit: int) -> list[list[Span]]:
    parts: list[list[Span]] = [[]]
    for span in line:
        text = span.text
        while width(text) > (room := limit - size(parts[-1])):
            head = text.encode("utf-16-le", "replace")[: 2 * room].decode("utf-16-le", "ignore")
            last_gap = 0 if span.style == "time" else head.rfind(" ") + 1
            cut = last_gap or (0 if parts[-1] else len(head))
            if cut:
                parts[-1].append(replace(span, text=text[:cut]))
            parts.append([])
            text = text[cut:]
        parts[-1].append(replace(span, text=text))
    return parts


def _merged(spans: list[Span]) -> list[Span]:
    """Put the lines of a block together again."""
    merged: list[Span] = []
    for span in spans:
        if span.style == "block" and [s.style for s in merged[-2:]] == ["block", "plain"]:
            between = merged.pop().text
            span = Span(merged.pop().text + between + span.text, "block")
        merged.append(span)
    return merged
