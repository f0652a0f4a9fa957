"""The person behind a signed-in window: their language, their communities and their commands."""

import asyncio
from hashlib import blake2b

from delvebot._commands.context import WindowAnswer
from delvebot._contracts.incoming import Chat, User
from delvebot._contracts.site import Denied
from delvebot._live.parts import Parts
from delvebot._live.rights import Rights
from delvebot._model.buttons import Tap, WindowTap
from delvebot._model.chats import private_chat
from delvebot._model.tickets import SignIn
from delvebot._store.keys import chat_name
from delvebot._words.wording import _


def signed_out(parts: Parts) -> Denied:
    assert parts.environment.site
    command = parts.environment.site.command
    return Denied(
        _(
            "You are signed out. For a new link, send “{command}” to the bot in the chat.",
            command=command,
        )
    )


def handle_of(chat: Chat) -> str:
    """What a window calls a chat."""
    return blake2b(chat_name(chat.group).encode(), digest_size=6).hexdigest()


class Person:
    """Signed in with one browser's key."""

    def __init__(self, parts: Parts, sign_in: SignIn, digest: bytes) -> None:
        self.player = sign_in.player
        self.name = sign_in.name
        self.own_chat = private_chat(sign_in.player)
        self.rights = Rights(parts, sign_in.player)
        self.digest = digest
        self._parts = parts
        self._came_from = sign_in.chat

    async def require_signed_in(self) -> None:
        self.rights.require_not_barred()
        if not await self._parts.sign_ins.holds(self.player, self.digest):
            raise signed_out(self._parts)

    async def language(self) -> str:
        chats = self._parts.chats
        _chat, came_from = await chats.current(self._came_from)
        return await chats.chosen_language(self.own_chat) or came_from.language or "en"

    async def community(self, handle: str) -> Chat:
        """The chat with that handle, or else their latest group, if they may still be there."""
        groups = await self.rights.groups()
        for chat in [self.own_chat, *groups] if handle else groups:
            if handle in ("", handle_of(chat)) and not await self.rights.is_banned(chat):
                return chat
        return self.own_chat

    async def send(self, input_id: str, chat: Chat, tap: Tap, language: str) -> WindowAnswer:
        """As if they had tapped it in that chat."""
        transport = self._parts.environment.transports.get(chat.network)
        if transport is None:
            raise signed_out(self._parts)
        user = User(self.player.id, self.name, language)
        sent = WindowTap(f"page:{user.id}:{input_id}", chat, user, tap.data)
        # A window that closes must not stop its move halfway between the commit and the wake.
        answer = await asyncio.shield(self._parts.receive(transport, sent))
        return answer if isinstance(answer, WindowAnswer) else WindowAnswer()
