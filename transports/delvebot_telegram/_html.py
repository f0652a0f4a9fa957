"""Spans as Telegram's HTML."""

from collections.abc import Sequence
from html import escape

from telegram.constants import MessageLimit

from delvebot import Span

_TAGS = {"bold": "b", "italic": "i", "code": "code", "block": "pre", "mention": "a"}

# Telegram finds links in plain text by these signs. Look-alikes keep a name's length, which the
# core has counted, and need no entity.
_INERT = str.maketrans("@/#$.", "＠∕＃＄․")


def to_html(spans: Sequence[Span]) -> str:
    """Past Telegram's limit on entities the last styles are dropped, and mentions never first."""
    styled = [index for index, span in enumerate(spans) if _needs_tag(span)]
    styled.sort(key=lambda index: spans[index].style != "mention")
    tagged = set(styled[: MessageLimit.MESSAGE_ENTITIES])
    return "".join(_tagged(s) if index in tagged else _text(s) for index, s in enumerate(spans))


def _needs_tag(span: Span) -> bool:
    if span.style == "code" and span.text.startswith("/"):
        # Left bare, a command is sent by a tap, but without its arguments. As code it is copied.
        return " " in span.text
    return span.style in _TAGS


def _tagged(span: Span) -> str:
    tag = _TAGS[span.style]
    link = f' href="tg://user?id={escape(span.user)}"' if span.style == "mention" else ""
    return f"<{tag}{link}>{_text(span)}</{tag}>"


def _text(span: Span) -> str:
    chosen_by_a_user = span.style in ("name", "mention")
    return escape(span.text.translate(_INERT) if chosen_by_a_user else span.text, quote=False)
