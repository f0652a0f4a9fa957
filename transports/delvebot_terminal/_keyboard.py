"""Reads what people type."""

import asyncio
import sys
import termios
from collections import defaultdict
from collections.abc import Iterator, Mapping

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.keys import Keys


class Keyboard:
    """Reads lines from a terminal. Ctrl-C and Ctrl-D both raise `EOFError`."""

    def __init__(self) -> None:
        # One each, so that nobody's history shows another player what they tried in secret.
        self._prompts: dict[str, PromptSession[str]] = defaultdict(_prompt)
        self._drafts: dict[str, str] = {}

    async def read(self, name: str, offers: Mapping[str, str]) -> str:
        """A line, or "" if interrupted. `offers` maps each completion to its explanation."""
        return await self._prompts[name].prompt_async(
            [("bold ansicyan", name), ("", "> ")],
            completer=_Offers(offers),
            default=self._drafts.pop(name, ""),
        )

    def interrupt(self) -> None:
        """Step aside for a message. What was half typed comes back at the next `read`."""
        for name, prompt in self._prompts.items():
            if prompt.app.is_running and not prompt.app.is_done:
                self._drafts[name] = prompt.default_buffer.text
                prompt.app.exit(result="")

    async def wait_for_enter(self, words: str) -> None:
        prompt = _prompt()
        shown = asyncio.Event()
        prompt.app.after_render += lambda _app: shown.set()
        deaf = KeyBindings()
        deaf.add(Keys.Any)(lambda _event: None)
        # An Enter that was pressed too early must not uncover somebody else's secret. It may wait
        # in the library, from the last prompt, or in the terminal.
        deaf.add(Keys.Any, filter=~Condition(shown.is_set), eager=True)(lambda _event: None)
        termios.tcflush(sys.stdin, termios.TCIFLUSH)
        await prompt.prompt_async([("bold reverse", f" {words} ")], key_bindings=deaf)


def _prompt() -> PromptSession[str]:
    return PromptSession(
        erase_when_done=True,
        interrupt_exception=EOFError,
        complete_while_typing=False,  # An open menu would push the board off a small screen.
        reserve_space_for_menu=6,
    )


class _Offers(Completer):
    """Completes the whole line from the start of any word: `tor` becomes `discard torch`."""

    def __init__(self, offers: Mapping[str, str]) -> None:
        self._offers = offers

    def get_completions(self, document: Document, _event: CompleteEvent) -> Iterator[Completion]:
        before = document.text_before_cursor
        typed = before.lstrip().lower()
        starting = [offer for offer in self._offers if offer.startswith(typed)]
        within = [offer for offer in self._offers if f" {typed}" in offer.replace("-", " ")]
        for offer in starting or within:
            yield Completion(offer, -len(before), display_meta=self._offers[offer])
