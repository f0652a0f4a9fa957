"""The transport. A user's id is their mask, `nick!user@host`, as the bot first saw it."""

import asyncio
import logging
import re
import time
from typing import Self
from uuid import uuid4

from irctokens.line import Line

from delvebot import (
    Arrived,
    Capabilities,
    Chat,
    Host,
    Left,
    Message,
    Pace,
    RetryLater,
    Said,
    SetupError,
    Transport,
    Undeliverable,
    User,
)
from delvebot_irc._connection import Connection, signed_in
from delvebot_irc._settings import IrcSettings
from delvebot_irc._text import plain, to_lines

log = logging.getLogger(__name__)

_BURST = 4  # Lines that any server takes at once.


class Irc(Transport):
    """Connects the bot to an IRC server."""

    network = "irc"
    setup_advice = "IRC: set DELVEBOT_IRC_SERVER and DELVEBOT_IRC_CHANNELS."

    def __init__(self, settings: IrcSettings) -> None:
        every = _BURST * settings.irc_line_seconds
        self.can = Capabilities(text=1000, paces=[Pace("network", every, 3)] if every else [])
        self._settings = settings
        self._connection: Connection | None = None
        self._renamed: dict[str, str] = {}  # The present mask, by id.
        self._sending = asyncio.Lock()
        self._rested_at = 0.0

    @classmethod
    def configure(cls) -> Self | None:
        settings = IrcSettings.load()
        if settings.irc_server and not settings.channels:
            raise SetupError("DELVEBOT_IRC_CHANNELS: name a channel to play in.")
        return cls(settings) if settings.irc_server else None

    async def connect(self, host: Host) -> str:
        """Only try the settings, under another nick: the real one is the listener's."""
        try:
            async with signed_in(self._settings, f"d{uuid4().hex[:8]}"):
                return self._settings.irc_nick
        except OSError as error:
            advice = "Check DELVEBOT_IRC_SERVER, _PORT, _TLS and _PASSWORD"
            raise SetupError(f"Cannot sign in to IRC ({error!r}). {advice}.") from None

    async def listen(self, host: Host) -> None:
        settings = self._settings
        async with signed_in(settings, settings.irc_nick) as irc, asyncio.TaskGroup() as tasks:
            for channel in settings.channels:
                irc.write("JOIN", channel)
            self._connection = irc
            try:
                while True:  # Read on meanwhile: the core may call `is_admin`, which needs a reply.
                    tasks.create_task(self._hear(host, irc, await irc.read()))
            finally:
                self._connection = None

    async def _hear(self, host: Host, irc: Connection, line: Line) -> None:
        mask, me = line.source or "", irc.nick.lower()
        user, key = User(self._id(mask), mask.partition("!")[0]), uuid4().hex
        channels = self._settings.channels
        match line.command, *line.params:
            case "PRIVMSG", to, text if "!" in mask and not text.startswith("\x01"):
                text, called = re.subn(rf"(?i)^{re.escape(me)}[:,] *!?", "!", plain(text))
                chat = Chat("irc", user.id, True) if to.lower() == me else Chat("irc", to.lower())
                if chat.private or chat.id in channels:
                    await host.receive(Said(key, chat, user, text, addressed=bool(called)))
            case "JOIN", channel, *_ if user.name.lower() == me:
                await host.receive(Arrived(key, Chat("irc", channel.lower())))
            case "INVITE", _, channel if channel.lower() in channels:
                irc.write("JOIN", channel)
            case "NICK", nick:
                self._renamed[user.id] = f"{nick}!{mask.partition('!')[2]}"
            case "PART", channel, *_:
                await self._part(host, user.id, [channel.lower()])
            case "KICK", channel, nick, *_:
                await self._part(host, self._id(await self._mask(nick)), [channel.lower()])
            case "QUIT", *_:
                await self._part(host, user.id, channels)
            case "403" | "471" | "473" | "474" | "475" | "477", _, channel, reason:
                log.warning("Cannot join %s: %s", channel, reason)

    async def _part(self, host: Host, user_id: str, channels: list[str]) -> None:
        self._renamed.pop(user_id, None)
        for channel in channels:
            await host.receive(Left(uuid4().hex, Chat("irc", channel), user_id))

    async def send(self, chat: Chat, message: Message) -> str:
        lines, seconds = to_lines(message.spans), self._settings.irc_line_seconds
        async with self._sending:
            for burst in (lines[at : at + _BURST] for at in range(0, len(lines), _BURST)):
                await asyncio.sleep(max(0, self._rested_at - time.monotonic()))
                self._rested_at = time.monotonic() + (len(burst) + 1) * seconds
                to = await self._nick(chat.id) if chat.private else chat.id
                if to is None:
                    raise Undeliverable("the player has gone, or the nick is somebody else's")
                for reply in await self._ask(*(("PRIVMSG", to, line) for line in burst)):
                    if re.fullmatch(r"[45]\d\d|716", reply.command) and to.lower() in _about(reply):
                        raise Undeliverable(reply.params[-1])
        return message.key

    async def is_admin(self, chat: Chat, user_id: str) -> bool:
        if chat.private or not (nick := await self._nick(user_id)):
            return False
        replies = await self._ask(("NAMES", chat.id))
        lists = [r.params[-1] for r in replies if r.command == "353" and chat.id in _about(r)]
        return not {f"{rank}{nick}" for rank in "~&@"}.isdisjoint(" ".join(lists).split())

    def _id(self, mask: str) -> str:
        return next((first for first, now in self._renamed.items() if now == mask), mask)

    async def _nick(self, user_id: str) -> str | None:
        """A user's nick, if the server says that it is still theirs."""
        mask = self._renamed.get(user_id, user_id)
        nick = mask.partition("!")[0]
        return nick if await self._mask(nick) == mask else None

    async def _mask(self, nick: str) -> str:
        found = [r.params[-1] for r in await self._ask(("USERHOST", nick)) if r.command == "302"]
        return re.sub(r"\*?=[+-]", "!", found[-1].strip(), count=1) if found else ""

    async def _ask(self, *commands: tuple[str, ...]) -> list[Line]:
        if self._connection is None:
            raise RetryLater(1)
        return await self._connection.ask(*commands)


def _about(reply: Line) -> list[str]:
    return [word.lower() for word in reply.params[1:-1]]
