"""What a person typed, without what their client put around it."""

import re
from collections.abc import Iterable
from urllib.parse import quote

import msgspec


class _Reference(msgspec.Struct, frozen=True):
    """A pointer to another event."""

    event_id: str = ""


class _Relation(_Reference, frozen=True):
    """How a message relates to another: as an edit, a reply or part of a thread."""

    rel_type: str = ""
    is_falling_back: bool = False
    reply: _Reference = msgspec.field(name="m.in_reply_to", default=_Reference())


class _Mentions(msgspec.Struct, frozen=True):
    """The users whom a message mentions."""

    user_ids: tuple[str, ...] = ()


class TypedMessage(msgspec.Struct):
    """The parts of a text message that the bot reads."""

    body: str
    relation: _Relation = msgspec.field(name="m.relates_to", default=_Relation())
    mentions: _Mentions = msgspec.field(name="m.mentions", default=_Mentions())

    @property
    def is_edit(self) -> bool:
        return self.relation.rel_type == "m.replace"

    @property
    def thread(self) -> str:
        return self.relation.event_id if self.relation.rel_type == "m.thread" else ""

    @property
    def replies_to(self) -> str:
        """Everything in a thread poses as a reply, for clients that know no threads."""
        return "" if self.relation.is_falling_back else self.relation.reply.event_id

    @property
    def text(self) -> str:
        """Older clients open a reply by quoting the original."""
        quoted = r"\A(?:>.*\n)+"
        return (
            re.sub(quoted, "", self.body) if self.relation.reply.event_id else self.body
        ).strip()

    def after_mention(self, user_id: str, names: Iterable[str]) -> str | None:
        """The rest of the text if it opens by calling this user, in any client's way."""
        name = _any_of(sorted(names, key=len, reverse=True))
        link = _any_of([user_id, quote(user_id)])
        forms = [
            re.escape(user_id),
            rf"\[[^\]]*\]\(https://matrix\.to/#/{link}(?:\?[^)]*)?\)",
            rf"@\[{name}\]",
            rf"@{name}",
            # A bare name may just be the subject of a sentence.
            name if user_id in self.mentions.user_ids else rf"{name}(?=[:,])",
        ]
        call = re.match(rf"(?:{'|'.join(forms)})[:,]?(?:\s+|$)", self.text, re.IGNORECASE)
        return self.text[call.end() :] if call else None


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, words))})"
