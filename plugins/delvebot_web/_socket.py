"""One page's WebSocket: a hello, and then frames one way and choices the other."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from typing import Any, NoReturn

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from delvebot import Denied, Tables, Window, say
from delvebot_web import _limits
from delvebot_web._encoding import FrameEncoder, encode_answer
from delvebot_web._limits import Crowded, Occupancy, Rate
from delvebot_web._requests import Act, Hello, Ping, Request, Review, Turn

_log = logging.getLogger(__package__)

_HELLO = msgspec.json.Decoder(Hello)
_REQUEST = msgspec.json.Decoder(Request)
_SILENT_SECONDS = 35
"""A page pings every 10 seconds."""


class _Closing(Exception):
    """The socket ends with this code. The reason is for whoever writes a client."""

    def __init__(self, code: WSCloseCode, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class PageSocket:
    """Serves one page."""

    def __init__(self, tables: Tables, occupancy: Occupancy) -> None:
        self._tables = tables
        self._occupancy = occupancy
        self._socket = web.WebSocketResponse(max_msg_size=_limits.LARGEST_MESSAGE, timeout=1)
        self._language = "en"

    async def serve(self, request: web.Request) -> web.StreamResponse:
        try:
            await self._serve(request)
        except* Denied as group:
            denied = group.exceptions[0]
            assert isinstance(denied, Denied)
            with suppress(ConnectionError, TimeoutError):
                await self._send({"type": "denied", "text": say(denied.text, self._language)})
        except* _Closing as group:
            closing = group.exceptions[0]
            assert isinstance(closing, _Closing)
            await self._socket.close(code=closing.code, message=str(closing).encode())
        except* Crowded:
            if not self._socket.prepared:
                raise web.HTTPServiceUnavailable(text="Too many pages are open.") from None
            await self._socket.close(code=WSCloseCode.TRY_AGAIN_LATER, message=b"too many pages")
        except* (ConnectionError, TimeoutError):
            pass
        return self._socket

    async def _serve(self, request: web.Request) -> None:
        async with AsyncExitStack() as stack:
            with self._occupancy.stranger():
                await self._socket.prepare(request)
                key = await self._key()
                stack.enter_context(self._occupancy.page(key))
                window = await stack.enter_async_context(self._tables.open(key))
            async with asyncio.TaskGroup() as group:
                group.create_task(self._show(window))
                group.create_task(self._listen(window))

    async def _key(self) -> str:
        hello: Hello = await self._receive(_HELLO, _limits.HELLO_SECONDS)
        self._language = hello.language
        if not hello.proof:
            return hello.key
        key = await self._tables.key_for(hello.network, hello.proof)
        await self._send({"type": "key", "key": key})
        return key

    async def _show(self, window: Window) -> None:
        encoder = FrameEncoder()
        try:
            async for frame in window.frames():
                self._language = frame.language
                await self._send(encoder.encode(frame))
        except (ConnectionError, Denied, TimeoutError):
            raise
        except Exception:
            _log.exception("A page could not be shown.")
            raise _Closing(WSCloseCode.INTERNAL_ERROR, "the bot's log says why") from None

    async def _listen(self, window: Window) -> NoReturn:
        rate = Rate()
        while True:
            request = await self._receive(_REQUEST, _SILENT_SECONDS)
            if not rate.allows_another():
                raise _Closing(WSCloseCode.POLICY_VIOLATION, "too many messages")
            match request:
                case Act(input_id, table, step, move):
                    messages = await window.act(input_id, table, step, move)
                    await self._send(encode_answer(input_id, messages))
                case Turn(page):
                    window.turn(page)
                case Review(moves):
                    window.review(moves)
                case Ping():
                    await self._send({"type": "pong"})

    async def _receive(self, decoder: msgspec.json.Decoder[Any], seconds: float) -> Any:
        async with asyncio.timeout(seconds):
            message = await self._socket.receive()
        if message.type is not WSMsgType.TEXT:
            raise _Closing(WSCloseCode.UNSUPPORTED_DATA, "send text")
        try:
            return decoder.decode(message.data)
        except (msgspec.DecodeError, RecursionError):
            raise _Closing(WSCloseCode.INVALID_TEXT, "that is no message of this page") from None

    async def _send(self, message: dict[str, object]) -> None:
        data = msgspec.json.encode(message)
        # A compressor for each message, since one that is kept takes 256 KB.
        async with asyncio.timeout(_limits.SEND_SECONDS):
            await self._socket.send_frame(data, WSMsgType.TEXT, self._socket.compress or None)
