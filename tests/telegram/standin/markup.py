"""Telegram's HTML, and the links that it finds in text by itself."""

import html
import re
import time
from typing import NamedTuple

from tests.telegram.standin.refusal import require

MAX_ENTITIES = 100

TAGS = {
    **dict.fromkeys(["b", "strong"], "bold"),
    **dict.fromkeys(["i", "em"], "italic"),
    **dict.fromkeys(["u", "ins"], "underline"),
    **dict.fromkeys(["s", "strike", "del"], "strikethrough"),
    **{tag: tag for tag in ["code", "pre", "blockquote"]},
    "tg-spoiler": "spoiler",
    "a": "text_link",
    "tg-time": "date_time",
}
TOKEN = re.compile(
    r"<(?P<closes>/)?(?P<tag>[\w-]+)(?: href=\"(?P<href>[^\"<>]*)\")?"
    r"(?: unix=\"(?P<unix>\d+)\"(?: format=\"(?:r|w?[dD]?[tT]?)\")?)?>"
    r"|(?P<escape>&(?:lt|gt|amp|quot|#\d+|#x[\da-fA-F]+);)"
    r"|(?P<text>[^<>&]+)"
    r"|(?P<stray>.)"
)
LINK = re.compile(
    r"(?P<url>\w+://\S+|\b[\w-]+(?:\.[\w-]+)*\.[a-zA-Z]{2,}\b(?:/\S*)?)"
    r"|(?<![\w/<>])(?P<bot_command>/[a-zA-Z0-9_]{1,64}(?:@\w+)?)"
    r"|(?<!\w)(?:(?P<mention>@\w{3,32})|(?P<hashtag>#\w*[^\W\d]\w*)|(?P<cashtag>\$[A-Z]{1,8}\b))"
)


class Entity(NamedTuple):
    """`start` and `end` count Python characters."""

    type: str
    start: int
    end: int
    url: str | None = None
    unix_time: int | None = None


def units(text):
    """Telegram measures in UTF-16 code units, so most emoji count twice."""
    return len(text.encode("utf-16-le")) // 2


def parse(source, mode):
    """The text that readers see, and its entities."""
    require(mode in (None, "HTML"), "unsupported parse_mode")
    text, entities = _parse_html(source) if mode else (source, [])
    require(len(entities) <= MAX_ENTITIES, "ENTITIES_TOO_LONG")
    for entity in entities:
        if entity.type == "date_time":
            require(units(text[entity.start : entity.end]) <= 31, "ENTITY_DATE_TOO_LONG")
            require(entity.unix_time <= time.time() + 1098 * 86400, "ENTITY_DATE_INVALID")
    opaque = [e for e in entities if e.type in ("code", "pre", "text_link", "text_mention")]
    for link in LINK.finditer(text):
        if not any(e.start < link.end() and link.start() < e.end for e in opaque):
            entities.append(Entity(link.lastgroup, *link.span()))
    return text, sorted(entities, key=lambda entity: entity.start)


def _parse_html(source):
    text, entities, opened = "", [], []
    for token in TOKEN.finditer(source):
        tag = token["tag"]
        _expect(not token["stray"], "Unescaped character", token)
        if not tag:
            text += token["text"] or html.unescape(token["escape"])
        elif not token["closes"]:
            _expect(tag in TAGS, "Unsupported start tag", token)
            _expect((tag == "a") == bool(token["href"]), "Only a link has an href", token)
            _expect((tag == "tg-time") == bool(token["unix"]), "Only a time has unix", token)
            opened.append((token, len(text)))
        else:
            _expect(opened and opened[-1][0]["tag"] == tag, "Unmatched end tag", token)
            opening, start = opened.pop()
            url = opening["href"] and html.unescape(opening["href"])
            mentions = re.fullmatch(r"tg://user\?id=\d+", url or "")
            unix_time = opening["unix"] and int(opening["unix"])
            if len(text) > start:
                kind = "text_mention" if mentions else TAGS[tag]
                entities.append(Entity(kind, start, len(text), url, unix_time))
    require(not opened, "can't parse entities: Can't find end tag")
    return text, entities


def _expect(condition, fault, token):
    if not condition:
        require(False, f"can't parse entities: {fault} {token[0]!r} at offset {token.start()}")
