"""What a person typed, without what their client put around it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import quote, unquote

_Value = TypeVar("_Value")

_MEDIA = ("m.image", "m.file", "m.video", "m.audio")
_PILL = re.compile(r"""href=["']https://matrix\.to/#/((?:@|%40)[^"'?/]+)""")
_USER_ID = re.compile(r"(?<!\S)@[^\s:]+:[\w.:\[\]-]*\w")


def field(value: object, kind: type[_Value], *path: str) -> _Value:
    """Any client can send anything, so a field of another type counts as empty."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, kind) else kind()


@dataclass(frozen=True)
class TypedMessage:
    """The parts of a message's content that the bot reads."""

    content: object

    @property
    def is_input(self) -> bool:
        """A notice is a bot's, and an edit would run a command again."""
        is_edit = self._relation("rel_type") == "m.replace"
        return not is_edit and field(self.content, str, "msgtype") not in ("", "m.notice")

    @property
    def thread(self) -> str:
        return self._relation("event_id") if self._relation("rel_type") == "m.thread" else ""

    @property
    def replies_to(self) -> str:
        """Everything in a thread poses as a reply, for clients that know no threads."""
        poses = field(self.content, bool, "m.relates_to", "is_falling_back")
        return "" if poses else self._relation("m.in_reply_to", "event_id")

    @property
    def text(self) -> str:
        """A text or a caption. Older clients open a reply by quoting the original."""
        kind = field(self.content, str, "msgtype")
        body = field(self.content, str, "body")
        has_caption = kind in _MEDIA and field(self.content, str, "filename") not in ("", body)
        if not (kind == "m.text" or has_caption):
            return ""
        if self._relation("m.in_reply_to", "event_id"):
            body = re.sub(r"\A(?:>.*\n)+", "", body)
        return body.strip()

    def mentioned(self, quoted_author: str) -> list[str]:
        """Clients list the author of what a reply answers too, though its text names nobody."""
        html = field(self.content, str, "formatted_body").rpartition("</mx-reply>")[2]
        shown = [*map(unquote, _PILL.findall(html)), *_USER_ID.findall(self.text)]
        listed = [user for user in self._listed_users if user != quoted_author]
        return list(dict.fromkeys([*shown, *listed]))

    def as_command_for(self, user_id: str, names: Iterable[str]) -> str | None:
        """With the prefix in place of the name, if it calls this user in any client's way."""
        name = _any_of(sorted(names, key=len, reverse=True))
        link = _any_of([user_id, quote(user_id)])
        forms = [
            re.escape(user_id),
            rf"\[[^\]]*\]\(https://matrix\.to/#/{link}(?:\?[^)]*)?\)",
            rf"@\[{name}\]",
            rf"@{name}",
            # A bare name may just be the subject of a sentence.
            name if user_id in self.mentioned("") else rf"{name}(?=[:,])",
        ]
        call = rf"(?:{'|'.join(forms)})[:,]?(?:\s+|$)"
        text = self.text
        where = rf"(?<=\s){call}" if text.startswith("!") else rf"^{call}"
        rest, calls = re.subn(where, "", text, count=1, flags=re.IGNORECASE)
        return f"!{rest.strip().lstrip('!！')}" if calls else None

    @property
    def _listed_users(self) -> list[str]:
        listed = field(self.content, list, "m.mentions", "user_ids")
        return [user for user in listed if isinstance(user, str)]

    def _relation(self, *path: str) -> str:
        return field(self.content, str, "m.relates_to", *path)


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, words))})"
