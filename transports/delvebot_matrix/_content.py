"""Messages as the content of Matrix events."""

import html
import re
import struct
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from delvebot import File, Span

_TAGS = {"bold": "strong", "italic": "em", "code": "code"}
_LINK_SIGN = re.compile(r"[@#.:](?=\S)")
_WORD_JOINER = "\u2060"


def text_content(spans: Sequence[Span]) -> dict[str, Any]:
    """A notice wakes neither people nor bots, so only a message with a mention is `m.text`."""
    mentioned = sorted({span.user for span in spans if span.style == "mention" and span.user})
    return {
        "msgtype": "m.text" if mentioned else "m.notice",
        "body": "".join(map(_words, spans)),
        "format": "org.matrix.custom.html",
        "formatted_body": _markup(spans),
        # Even when empty: without it, servers look for people's names in the body.
        "m.mentions": {"user_ids": mentioned} if mentioned else {},
    }


def file_content(caption: Sequence[Span], file: File) -> dict[str, Any]:
    content = text_content(caption) if caption else {"body": file.name, "m.mentions": {}}
    info = {"mimetype": file.media_type, "size": len(file.data)}
    content |= {"msgtype": "m.file", "filename": file.name, "info": info}
    if file.media_type == "image/png":
        content["msgtype"] = "m.image"
        info["w"], info["h"] = struct.unpack_from(">II", file.data, 16)
    return content


def in_thread(content: dict[str, Any], thread: str) -> dict[str, Any]:
    fallback = {"is_falling_back": True, "m.in_reply_to": {"event_id": thread}}
    return content | {"m.relates_to": {"rel_type": "m.thread", "event_id": thread, **fallback}}


def _words(span: Span) -> str:
    """Clients make links of whatever looks like an address, unless an unseen sign breaks it up."""
    if span.style in ("name", "mention"):
        return _LINK_SIGN.sub(rf"\g<0>{_WORD_JOINER}", span.text)
    return span.text


def _markup(spans: Sequence[Span]) -> str:
    parts = [_html(span) for span in spans]
    # A span has one style, so a name would be a thin patch in a bold sentence.
    for place, span in enumerate(spans):
        beside = spans[max(place - 1, 0) : place + 2]
        if span.style in ("name", "mention") and any(other.style == "bold" for other in beside):
            parts[place] = f"<strong>{parts[place]}</strong>"
    # A <pre> brings its own line breaks.
    return re.sub(r"(?:<br>)?(</?pre>)(?:<br>)?", r"\1", "".join(parts))


def _html(span: Span) -> str:
    words = html.escape(_words(span), quote=False)
    if span.style == "block":
        return f"<pre><code>{words}</code></pre>"
    words = re.sub(r"(?<=[ \n]) ", "\u00a0", words).replace("\n", "<br>")
    if span.style == "mention" and span.user:
        return f'<a href="https://matrix.to/#/{quote(span.user, safe="@:")}">{words}</a>'
    tag = _TAGS.get(span.style)
    return f"<{tag}>{words}</{tag}>" if tag else words
