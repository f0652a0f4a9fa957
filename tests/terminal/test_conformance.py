"""The transport passes the suite that other authors run, through a pipe."""

import os
import re
import sys
import threading
from pathlib import Path

import pytest

from delvebot import Chat, Message, Span
from delvebot.testing.transports import Driver, Seen, TransportSuite
from delvebot_terminal._transport import Terminal

POST = re.compile(r"(?:(?:── For (\w+) only )?─+\n)?(.*?)\n\n", re.DOTALL)


class TerminalDriver(Driver):
    keeps_inputs = False
    names_are_ids = True
    one_keyboard = True

    def __init__(self, keyboard, capsys):
        super().__init__(Terminal())
        self.keyboard, self.capsys = keyboard, capsys
        self.seated = []
        self.screen = ""

    async def join(self, name):
        """The terminal learns who is there from the lobby's board."""
        self.seated.append(Span(name, "name"))
        lobby = Message(key=name, spans=list(self.seated), awaited=())
        await self.transport.send(Chat("terminal", "table"), lobby)
        await self.seen(name)
        return name

    async def say(self, person, text, *, private):
        print(f"{person}: {text}", file=self.keyboard, flush=True)

    async def seen(self, person):
        print(file=self.keyboard, flush=True)  # Piped, it shows the news after each line.
        self.screen += self.capsys.readouterr().out
        return [read(text, to) for to, text in POST.findall(self.screen) if to in ("", person)]


def read(text, reader):
    saved = re.fullmatch("Saved as (.*)", text)
    return Seen(
        text,
        private=bool(reader),
        active=re.findall(r"[\x00-\x09\x0b-\x1f]", text),
        attachment=saved and Path(saved[1]).read_bytes(),
    )


@pytest.fixture
async def keyboard(monkeypatch):
    """Async, so that the threads that read it end before their event loop does."""
    others = set(threading.enumerate())
    out, into = os.pipe()
    with os.fdopen(out, encoding="utf-8") as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        with os.fdopen(into, "w", encoding="utf-8") as keys:
            yield keys
        for reader in set(threading.enumerate()) - others:
            reader.join()


class TestTerminal(TransportSuite):
    @pytest.fixture
    def driver(self, keyboard, capsys, monkeypatch, tmp_path):
        monkeypatch.chdir(tmp_path)  # Where files are saved.
        return TerminalDriver(keyboard, capsys)

    async def test_a_cancelled_read_swallows_no_line(self, stage):
        """More than the suite asks of a network that keeps no inputs."""
        await stage.stop_listening()
        stage.listen()
        for number in range(3):
            await stage.say(stage.ann.person, f"line {number}")
        assert len(stage.heard("line")) == 3
