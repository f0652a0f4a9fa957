"""One connection to an IRC server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from uuid import uuid4

from irctokens.line import Line, build, tokenise

from delvebot import SetupError
from delvebot_irc._settings import IrcSettings

_SILENT_SECONDS = 400  # Servers ping more often than this.
_WRONG_SETTING = {"432": "DELVEBOT_IRC_NICK", "464": "DELVEBOT_IRC_PASSWORD"}


class Connection:
    """Writes lines to the server, and reads its lines and replies."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.nick = ""
        self._asking = asyncio.Lock()
        self._replies: asyncio.Queue[Line] | None = None

    def write(self, *words: str) -> None:
        self._writer.write(f"{build(words[0], list(words[1:])).format()}\r\n".encode())

    async def read(self) -> Line:
        async with asyncio.timeout(_SILENT_SECONDS):  # Python 3.11's `wait_for` can lose a cancel.
            data = await self._reader.readline()
        line = tokenise(data.strip(b"\r\n") or b"PONG") if data else build("ERROR", ["closed"])
        if line.command == "ERROR":
            raise ConnectionError(line.params[-1])
        if line.command == "PING":
            self.write("PONG", *line.params)
        if self._replies is not None:
            self._replies.put_nowait(line)
        return line

    async def ask(self, *commands: tuple[str, ...]) -> list[Line]:
        """All that the server says until it has done these. Another task must be reading."""
        async with self._asking, asyncio.timeout(20):
            self._replies, heard, mark = asyncio.Queue(), [], uuid4().hex
            try:
                for words in (*commands, ("PING", mark)):
                    self.write(*words)
                while mark not in (line := await self._replies.get()).params:
                    heard.append(line)
                return heard
            finally:
                self._replies = None


@asynccontextmanager
async def signed_in(settings: IrcSettings, nick: str) -> AsyncIterator[Connection]:
    opening = asyncio.open_connection(settings.irc_server, settings.irc_port, ssl=settings.irc_tls)
    async with asyncio.timeout(30):
        reader, writer = await opening
    with closing(writer):
        connection = Connection(reader, writer)
        if password := settings.irc_password.get_secret_value():
            connection.write("PASS", password)
        connection.write("NICK", nick)
        connection.write("USER", "delvebot", "0", "*", "Board games: say !help")
        async with asyncio.timeout(60):
            while (line := await connection.read()).command != "001":
                if line.command in _WRONG_SETTING:
                    raise SetupError(f"{_WRONG_SETTING[line.command]}: {line.params[-1]}.")
                if line.command in ("433", "437"):  # Perhaps by the process that led before.
                    raise ConnectionError(f"the nick {nick} is taken")
        connection.nick = line.params[0]  # The server may have shortened it.
        yield connection
