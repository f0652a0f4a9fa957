"""Between spans and IRC's lines."""

import re
from collections.abc import Iterable

from delvebot import Span

_STYLES = {"bold": "\x02", "italic": "\x1d"}
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f]")
_FORMATTING = re.compile(r"\x03(\d\d?(,\d\d?)?)?|[\x02\x0f\x11\x16\x1d-\x1f]")
# A line has 512 bytes, and the server adds who sent it and where to. Cut at the end of one of the
# message's own lines, else between words, else between characters.
_LINE = re.compile(rb"(.{1,340})(?:$| \| )|(.{1,340}) |(.{1,340})(?![\x80-\xbf])", re.MULTILINE)


def to_lines(spans: Iterable[Span]) -> list[str]:
    """A line a paragraph, since every line costs time and scrolls the channel."""
    text = "".join(map(_formatted, spans)).replace("\r\r", "\n")
    text = re.sub(r"\r*\n[\r\n]*", "\n", text).replace(":\r", ": ").replace("\r", " | ")
    return [b"".join(cut).decode() for cut in _LINE.findall(text.encode(errors="replace"))]


def _formatted(span: Span) -> str:
    text = _CONTROLS.sub(" ", span.text)  # They would start a command, a CTCP or a colour.
    if span.style == "block":
        return f"\n{text}\n"
    if span.style == "name":  # Clients ring at a nick, unless a zero-width space breaks it.
        text = re.sub(r"(\b\w|[#&/])(?=\S)", "\\g<0>\u200b", text)
    text = text.replace("\n", "\r")  # From here on, a break that may become a bar.
    return f"{_STYLES[span.style]}{text}\x0f" if span.style in _STYLES else text


def plain(typed: str) -> str:
    return _FORMATTING.sub("", typed)
