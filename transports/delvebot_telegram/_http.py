"""HTTP for python-telegram-bot, on aiohttp: a quarter of the CPU that its own client takes."""

import json
import logging
from functools import cache
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import msgspec
from telegram import Bot
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)
from telegram.request import BaseRequest, RequestData

from delvebot import SetupError

PATIENCE = 15.0
"""Seconds to wait for an answer, on top of a long poll's own time."""

_Body = aiohttp.BytesPayload | aiohttp.FormData
_REFUSALS: dict[int, type[TelegramError]] = {
    HTTPStatus.BAD_REQUEST: BadRequest,
    HTTPStatus.UNAUTHORIZED: InvalidToken,
    HTTPStatus.FORBIDDEN: Forbidden,
    HTTPStatus.NOT_FOUND: InvalidToken,  # Telegram's answer to a malformed token.
    HTTPStatus.CONFLICT: Conflict,
}


def make_bot(api_url: str, token: str) -> Bot:
    """The library quotes its token in logs and errors, so it is never told the real one."""
    # At debug level it quotes every call, with players' cards and the webhook's secret.
    logging.getLogger("telegram.Bot").setLevel(logging.INFO)
    request = _Request(api_url, token)
    return Bot("hidden", request=request, get_updates_request=request)


async def call(bot: Bot, method: str, parameters: dict[str, Any], seconds: float = PATIENCE) -> Any:
    """Plain JSON both ways. A refusal becomes the library's exception."""
    assert isinstance(bot.request, _Request)
    status, body = await bot.request.exchange(method, _json(parameters), seconds)
    answer = parse_json(body)
    if status != HTTPStatus.OK:
        raise _refusal(status, answer)
    return answer["result"]


class _Request(BaseRequest):
    """Sends python-telegram-bot's requests through aiohttp."""

    def __init__(self, api_url: str, token: str) -> None:
        self._root = f"{api_url}/bot{token}"
        self._secret = token.partition(":")[2]
        self._proxy = _proxy_for(api_url)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return PATIENCE

    async def initialize(self) -> None:
        self._session = self._session or aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    @staticmethod
    def parse_json_payload(payload: bytes) -> Any:
        return parse_json(payload)

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else PATIENCE
        body = _body(request_data) if request_data else None
        return await self.exchange(url.rpartition("/")[2], body, seconds)

    async def exchange(self, method: str, data: _Body | None, seconds: float) -> tuple[int, bytes]:
        if not self._session:
            raise NetworkError("not connected")
        try:
            async with self._session.post(
                f"{self._root}/{method}",
                data=data,
                proxy=self._proxy,
                timeout=_timeout(seconds),
            ) as response:
                body = await response.read()
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, ValueError) as error:
            raise NetworkError(_reason(error)) from None
        if not (body.lstrip().startswith(b"{") and b'"ok"' in body):
            raise NetworkError(f"HTTP {response.status}, from something that is no Bot API server")
        return response.status, body if response.ok else body.replace(self._secret.encode(), b"")


def parse_json(payload: bytes) -> Any:
    """Not by msgspec, to which half a character in one text would cost the updates around it."""
    return json.loads(payload.decode(errors="replace"))


def _refusal(status: int, answer: dict[str, Any]) -> TelegramError:
    """What the library raises for this answer. A test holds the two against each other."""
    parameters = answer.get("parameters") or {}
    if new_chat_id := parameters.get("migrate_to_chat_id"):
        return ChatMigrated(new_chat_id)
    if seconds := parameters.get("retry_after"):
        return RetryAfter(seconds)
    return _REFUSALS.get(status, NetworkError)(answer.get("description") or f"HTTP {status}")


@cache
def _timeout(seconds: float) -> aiohttp.ClientTimeout:
    return aiohttp.ClientTimeout(total=seconds)


def _reason(error: Exception) -> str:
    """Most of aiohttp's errors quote a URL, with the token or a proxy's password in it."""
    if isinstance(error, aiohttp.ClientConnectorError):
        return f"no connection to {error.host}:{error.port}: {error.os_error}"
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy answered HTTP {error.status}"
    return type(error).__name__


def _json(parameters: object) -> aiohttp.BytesPayload:
    return aiohttp.BytesPayload(msgspec.json.encode(parameters), content_type="application/json")


def _body(request: RequestData) -> _Body:
    if not request.contains_files:
        return _json(request.parameters)
    form = aiohttp.FormData(request.json_parameters)
    for field, (name, content, media_type) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=media_type)
    return form


def _proxy_for(url: str) -> str | None:
    """Looked up once: aiohttp's `trust_env` would do it in a thread for every request."""
    parts = urlsplit(url)
    proxies = getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    if proxy.startswith("socks"):
        variable = f"{parts.scheme.upper()}_PROXY"
        raise SetupError(f"Telegram cannot use a SOCKS proxy: set {variable} to an HTTP one.")
    return proxy if "://" in proxy else f"http://{proxy}"
