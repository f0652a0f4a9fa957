"""Updates that Telegram posts to the bot. Any process may take any of them."""

import asyncio
import hmac
import logging
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from typing import Self

from aiohttp import web
from telegram import Bot

from delvebot import Host, SetupError
from delvebot_telegram._http import parse_json
from delvebot_telegram._intake import Intake
from delvebot_telegram._registration import Registration
from delvebot_telegram._settings import TelegramSettings

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_LARGEST_BODY = 2**20
"""Bytes. The longest message, with all the entities and the quote it can have, is far less."""

_log = logging.getLogger(__package__)


@dataclass(frozen=True)
class Webhook:
    """Where Telegram posts updates to."""

    address: tuple[str, int]
    registration: Registration

    @classmethod
    def configure(cls, settings: TelegramSettings, token: str) -> Self | None:
        if not settings.telegram_webhook_url:
            return None
        # Every process derives the same one, and a proxy that sees it learns nothing of the token.
        secret = hmac.new(token.encode(), b"delvebot webhook", "sha256").hexdigest()
        if chosen := settings.telegram_webhook_secret:
            secret = chosen.get_secret_value()
        registration = Registration(settings.telegram_webhook_url, secret)
        return cls(settings.telegram_webhook_listen, registration)

    async def serve(self, bot: Bot, intake: Intake, host: Host) -> None:
        async with AsyncExitStack() as stack:
            # Any path: a proxy may or may not strip its own part.
            serving = host.http.serve(
                self.address, "POST", "/", partial(self._receive, intake, host)
            )
            try:
                await stack.enter_async_context(serving)
            except OSError as error:
                raise SetupError(
                    f"DELVEBOT_TELEGRAM_WEBHOOK_LISTEN: I cannot listen there ({error.strerror}). "
                    "Each process on a machine needs a port of its own."
                ) from None
            await self.registration.keep(bot, host.storage)

    async def _receive(self, intake: Intake, host: Host, request: web.Request) -> web.Response:
        offered = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self.registration.secret.encode()):
            raise web.HTTPForbidden
        if (size := request.content_length or 0) > _LARGEST_BODY:
            raise web.HTTPRequestEntityTooLarge(_LARGEST_BODY, size)
        try:
            update = parse_json(await request.read())
        except (ValueError, RecursionError):
            update = None
        if not (isinstance(update, dict) and isinstance(update.get("update_id"), int)):
            raise web.HTTPBadRequest(text="This is no Telegram update.")
        try:
            for storing in intake.take([update], host).values():
                await asyncio.shield(storing)  # If Telegram hangs up, its next try finds this task.
        except Exception as error:
            _log.warning("An update was not stored (%r); Telegram will send it again.", error)
            raise web.HTTPServiceUnavailable from None
        return web.Response()
