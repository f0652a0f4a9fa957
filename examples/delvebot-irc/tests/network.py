"""A real ngircd on loopback, and people who talk to it."""

import asyncio
import contextlib
import shutil
import socket
import subprocess
import time
from uuid import uuid4

CONFIG = """
[Global]
Name = irc.test
Info = For tests
Listen = 127.0.0.1
Ports = {port}
MotdPhrase = Hello
Password = {password}
[Limits]
MaxConnectionsIP = 0
MaxPenaltyTime = 0
[Options]
DNS = no
Ident = no
PAM = no
IncludeDir =
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextlib.contextmanager
def ngircd(folder, password="", more=""):
    """Gives its port."""
    assert shutil.which("ngircd"), "These tests need ngircd on PATH."
    port, config = free_port(), folder / "ngircd.conf"
    config.write_text(CONFIG.format(port=port, password=password) + more)
    server = subprocess.Popen(["ngircd", "-n", "-f", config], stdout=subprocess.DEVNULL)
    try:
        while True:
            assert server.poll() is None, "ngircd did not start."
            with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.02)
        yield port
    finally:
        server.kill()
        server.wait()


def local_settings(port):
    server = {"irc_server": "127.0.0.1", "irc_port": port, "irc_tls": False, "irc_password": ""}
    return server | {"irc_nick": "delvebot", "irc_channels": "Games", "irc_line_seconds": 0}


class Person:
    """A bare client, which keeps every line that it is sent."""

    def __init__(self, nick):
        self.nick, self.lines = nick, []

    async def arrive(self, port, channel, user=None):
        reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        self._reading = asyncio.create_task(self._read(reader))
        self._writer.write(f"NICK {self.nick}\r\nUSER {user or self.nick} 0 * :-\r\n".encode())
        await self.until(lambda: any(" 001 " in line for line in self.lines))
        await self.do(f"JOIN {channel}")
        return self

    async def _read(self, reader):
        async for line in reader:
            self.lines.append(line.decode().removesuffix("\r\n"))
            if line.startswith(b"PING"):
                self._writer.write(b"PONG" + line[4:])

    async def do(self, command):
        """Returns once the server has done it."""
        mark = uuid4().hex
        self._writer.write(f"{command}\r\nPING {mark}\r\n".encode())
        await self.until(lambda: any(mark in line for line in reversed(self.lines)))

    async def say(self, to, text):
        await self.do(f"PRIVMSG {to} :{text}")

    async def rename(self, nick):
        await self.do(f"NICK {nick}")
        self.nick = nick

    def from_bot(self):
        """Each line's target and text."""
        parts = (line.split(" ", 3) for line in self.lines if line.startswith(":delvebot!"))
        return [(p[2], p[3].removeprefix(":")) for p in parts if p[1] == "PRIVMSG"]

    async def meets_bot(self, channel):
        await self.do(f"NAMES {channel}")
        await self.until(lambda: any("delvebot" in line for line in self.lines))

    async def until(self, find):
        for _ in range(6000):
            if found := find():
                return found
            await asyncio.sleep(0.01)
        raise AssertionError("Waited in vain, after:\n" + "\n".join(self.lines[-20:]))

    def hang_up(self):
        self._reading.cancel()
        self._writer.close()
