"""Spans as Telegram's HTML."""

import time
from collections.abc import Sequence
from html import escape

from telegram.constants import MessageLimit

from delvebot import Span

_TAGS = {
    "bold": "b",
    "italic": "i",
    "code": "code",
    "block": "pre",
    "mention": "a",
    "time": "tg-time",
}
_LONGEST_TIME = 31
_FURTHEST_SECONDS = 1095 * 86400

# Telegram finds links in plain text by these signs. Look-alikes keep a name's length, which the
# core has counted, and need no entity.
_INERT = str.maketrans("@/#$.", "＠∕＃＄․")


def to_html(spans: Sequence[Span]) -> str:
    """Past Telegram's limit on entities the last styles are dropped, and mentions never first."""
    parts = [_text(span) for span in spans]
    styled = [
        index for index, span in enumerate(spans) if span.style in _TAGS and not _is_bare(span)
    ]
    if len(styled) > MessageLimit.MESSAGE_ENTITIES:
        styled.sort(key=lambda index: spans[index].style != "mention")
    for index in styled[: MessageLimit.MESSAGE_ENTITIES]:
        parts[index] = _tagged(spans[index], parts[index])
    return "".join(parts)


def _is_bare(span: Span) -> bool:
    if span.style == "time":  # Telegram refuses a whole message for a date outside these.
        return not 0 < span.at < time.time() + _FURTHEST_SECONDS
    # Left bare, a command is sent by a tap, but without its arguments. As code it is copied.
    return span.style == "code" and span.text.startswith("/") and " " not in span.text


def _tagged(span: Span, html: str) -> str:
    tag = _TAGS[span.style]
    if span.style == "time":
        return f'<{tag} unix="{span.at}" format="wdt">{_short_time(span)}</{tag}>'
    link = f' href="tg://user?id={escape(span.user)}"' if span.style == "mention" else ""
    return f"<{tag}{link}>{html}</{tag}>"


def _short_time(span: Span) -> str:
    """Only old clients show these words, but Telegram refuses long ones."""
    if len(span.text.encode("utf-16-le", "replace")) // 2 <= _LONGEST_TIME:
        return _text(span)
    return time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(span.at))


def _text(span: Span) -> str:
    chosen_by_a_user = span.style in ("name", "mention")
    return escape(span.text.translate(_INERT) if chosen_by_a_user else span.text, quote=False)
