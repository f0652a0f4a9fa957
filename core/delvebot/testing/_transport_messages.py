"""Checks of what a transport shows: order, secrets, inert names and sizes."""

import re
import unicodedata
from functools import partial

from delvebot._contracts.text import Span
from delvebot._words.fitting import joined, split, width
from delvebot.testing._transport_stage import Stage, message, text_of

_MARKUP = "<b>Eve</b> &lt; *a* _b_ `c` ~~d~~ [red]e[/red] [f](g) \\"
_LURES = ("@room", "@everyone", "/start", "#general", "https://eve.example", "www.example.com")
_CONTROLS = ("Eve\r\nQUIT :bye", "Eve\n/part", "Eve\rJOIN 0", "\x01Eve\x02\x03x\x1b[2J\x07")
# One, three and four bytes in UTF-8, and a sign that grows when it is escaped.
_FILLERS = ("x", "語", "🎲", "&")


class MessageChecks:
    """The tests of what people see of a transport's messages."""

    async def test_messages_keep_their_order(self, stage: Stage) -> None:
        sent = [message(f"line {n}\nline {n + 1}") for n in range(0, 6, 2)]
        order = re.findall(r"line (\d)", text_of(await stage.show(stage.ann, *sent)))
        assert order == list("012345"), (
            f"Lines 0 to 5 arrived as {order}. Post each once, and before `send` returns."
        )

    async def test_a_secret_reaches_its_owner_alone(self, stage: Stage) -> None:
        for owner, other in ((stage.ann, stage.bob), (stage.bob, stage.ann)):
            secret = f"secret {owner.user.name[::-1]}"
            await stage.patiently(partial(stage.transport.open_private, owner.user.id))
            await stage.send(owner.private, message(f"{secret} begins\n{secret} ends"))
            seen = await stage.sees(owner, f"{secret} ends", "A private chat has its user's id.")
            assert secret not in text_of(await stage.catch_up(other)), (
                f"{other.user.name} can read {owner.user.name}'s secret. "
                "Send every line of a private message where only its owner can read."
            )
            assert all(each.private for each in seen if secret in each.text), (
                "A secret is not shown as private. Send it to its owner's private chat."
            )

    async def test_markup_stays_text(self, stage: Stage) -> None:
        for span in (Span(_MARKUP), Span(_MARKUP, "bold"), Span(_MARKUP, "name")):
            text = text_of(await stage.show(stage.ann, message(span)))
            assert _shape(_MARKUP) in _shape(text), (
                f"The {span.style} span {_MARKUP!r} reads {text!r}. Escape every span's text."
            )

    async def test_names_ping_nobody_and_link_nowhere(self, stage: Stage) -> None:
        names = (stage.bob.user.name, stage.bob.user.id, f"@{stage.bob.user.name}", *_LURES)
        spans = joined(" ", ([Span(name, "name")] for name in names))
        pages = [message(*page) for page in split(spans, stage.can.text)]
        seen = await stage.show(stage.bob, *pages)
        advice = "Break a `name` span up with an unseen sign, or swap its signs for look-alikes."
        assert not any(each.pinged for each in seen), f"A name pinged Bob. {advice}"
        active = [part for each in seen for part in each.active]
        assert not active, f"Names became links or commands: {active}. {advice}"
        lost = [name for name in names if _shape(name) not in _shape(text_of(seen))]
        assert not lost, f"The names {lost} cannot be read. {advice}"

    async def test_control_characters_do_nothing(self, stage: Stage) -> None:
        for name in _CONTROLS:
            seen = await stage.show(stage.ann, message("Hi ", Span(name, "name"), " there"))
            assert _letters(f"Hi {name} there") in _letters(text_of(seen)), (
                f"The name {name!r} reads {text_of(seen)!r}. "
                "Let no line break or control character reach the network's protocol."
            )
            active = [part for each in seen for part in each.active]
            assert not active, f"The client acts on {active}. Drop control characters from spans."

    async def test_a_mention_pings_its_user_alone(self, stage: Stage) -> None:
        bob = stage.bob.user
        sent = message(Span(bob.name, "mention", bob.id), ", your turn")
        seen = await stage.show(stage.bob, sent)
        assert _shape(bob.name) in _shape(text_of(seen)), "Show a `mention` span's text."
        assert stage.driver.one_keyboard or any(each.pinged for each in seen), (
            "Bob was not pinged. Make a `mention` span notify its `user`."
        )
        assert not any(each.pinged for each in await stage.catch_up(stage.ann)), (
            "Bob's mention pinged Ann. Notify only the span's `user`."
        )

    async def test_the_longest_message_arrives_whole(self, stage: Stage) -> None:
        for filler in _FILLERS:
            text = filled(stage.can.text, filler)
            advice = "Lower `can.text`, or split by the network's own measure in `send`."
            try:
                seen = await stage.show(stage.ann, message(text))
            except Exception as error:
                raise AssertionError(f"A full message of {filler!r} failed. {advice}") from error
            assert text in "".join(text_of(seen).split()), (
                f"A message of {stage.can.text} UTF-16 units of {filler!r} was cut. {advice}"
            )


def filled(units: int, filler: str) -> str:
    """A text of exactly so many UTF-16 code units, whose end can be told from its middle."""
    count, rest = divmod(units - 1, width(filler))
    return filler * count + "z" * (rest + 1)


def _shape(text: str) -> str:
    """What is visible, with every sign alike, since a transport may swap in look-alikes."""
    visible = (char for char in text if unicodedata.category(char)[0] not in "CZ")
    return "".join(char if char.isalnum() else "?" for char in visible)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
