"""The connector."""

import logging
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, Self

from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputFile,
    InputMediaPhoto,
    LinkPreviewOptions,
)
from telegram.constants import BotCommandLimit, ChatMemberStatus, ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError

from delvebot import Catalog, Chat, Host, Message, SetupError, Span, Text, Transport, Undeliverable
from delvebot_telegram._address import NETWORK
from delvebot_telegram._errors import Silenced, translated_errors
from delvebot_telegram._html import to_html
from delvebot_telegram._http import make_bot
from delvebot_telegram._limits import CAPABILITIES
from delvebot_telegram._polling import Poller
from delvebot_telegram._settings import TelegramSettings
from delvebot_telegram._silences import Silences
from delvebot_telegram._upgrades import moved

_ = Catalog("delvebot_telegram").gettext
_log = logging.getLogger(__package__)

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Telegram(Transport):
    network = NETWORK
    can = CAPABILITIES
    setup_advice = "Telegram: ask @BotFather for a token, and set DELVEBOT_TELEGRAM_TOKEN."
    _host: Host

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._silences = Silences()
        self._poller = Poller(bot, self._silences)

    @classmethod
    def configure(cls) -> Self | None:
        settings = TelegramSettings.load()
        if not settings.telegram_token:
            return None
        return cls(make_bot(settings.telegram_api_url, settings.telegram_token.get_secret_value()))

    async def connect(self, host: Host) -> str:
        self._host = host
        try:
            await self._bot.initialize()
        except InvalidToken:
            raise SetupError(
                "DELVEBOT_TELEGRAM_TOKEN: Telegram does not know this token. "
                "Copy it again from @BotFather."
            ) from None
        except TelegramError as error:
            raise SetupError(
                f"Telegram cannot be reached ({error}). "
                "Check the network, any proxy, and DELVEBOT_TELEGRAM_API_URL."
            ) from None
        await self._set_menu(host.menu())
        return self._bot.name

    async def listen(self, host: Host) -> None:
        await self._poller.run(host)

    async def send(self, chat: Chat, message: Message) -> str:
        chat_id = int(chat.id)
        html = to_html(message.spans)
        common: dict[str, Any] = {
            "message_thread_id": int(chat.topic) if chat.topic else None,
            "parse_mode": ParseMode.HTML,
            "reply_markup": _keyboard(message),
        }
        async with self._writing_in(chat):
            if message.picture:
                sent = await self._bot.send_photo(chat_id, message.picture, html, **common)
            elif message.file:
                file = InputFile(message.file.data, message.file.name)
                file.mimetype = message.file.media_type
                sent = await self._bot.send_document(chat_id, file, html, **common)
            else:
                sent = await self._bot.send_message(
                    chat_id, html, link_preview_options=_NO_PREVIEW, **common
                )
        return str(sent.id)

    async def edit(self, chat: Chat, message_id: str, message: Message) -> None:
        html = to_html(message.spans)
        common: dict[str, Any] = {
            "chat_id": int(chat.id),
            "message_id": int(message_id),
            "reply_markup": _keyboard(message),
        }
        async with self._writing_in(chat):
            if message.same_picture:
                await self._bot.edit_message_caption(
                    caption=html, parse_mode=ParseMode.HTML, **common
                )
            elif message.picture:
                photo = InputMediaPhoto(message.picture, html, ParseMode.HTML)
                await self._bot.edit_message_media(photo, **common)
            else:
                await self._bot.edit_message_text(
                    html, parse_mode=ParseMode.HTML, link_preview_options=_NO_PREVIEW, **common
                )

    async def delete(self, chat: Chat, message_id: str) -> None:
        async with self._writing_in(chat):
            await self._bot.delete_message(int(chat.id), int(message_id))

    def invitation(self, code: str) -> Text:
        return _(
            "On Telegram, say {join} in a group that I'm in, or open {link}",
            link=f"{self._bot.link}?start={code}",
            join=Span(f"/join{self._bot.name} {code}", "code"),  # Privacy mode needs the name.
        )

    async def is_admin(self, chat: Chat, user_id: str) -> bool:
        try:
            member = await self._bot.get_chat_member(int(chat.id), int(user_id))
        except (BadRequest, ChatMigrated, Forbidden):
            return False
        return member.status in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)

    async def close(self) -> None:
        await self._poller.finish()
        await self._bot.shutdown()

    @asynccontextmanager
    async def _writing_in(self, chat: Chat) -> AsyncIterator[None]:
        try:
            with translated_errors():
                yield
        except ChatMigrated as upgrade:
            await self._host.receive(moved(int(chat.id), upgrade.new_chat_id))
            raise Undeliverable(upgrade.message) from None
        except Silenced:
            self._silences.begin(chat)
            raise
        self._silences.end(chat)

    async def _set_menu(self, menu: Sequence[tuple[str, str]]) -> None:
        """One command that Telegram dislikes would lose the whole menu, and any can be typed."""
        commands = [
            (name, summary[: BotCommandLimit.MAX_DESCRIPTION])
            for name, summary in menu
            if summary and re.fullmatch(r"[a-z0-9_]{1,32}", name)
        ]
        try:
            await self._bot.set_my_commands(commands[: BotCommandLimit.MAX_COMMAND_NUMBER])
        except TelegramError as error:
            _log.warning("Telegram keeps its old command menu: %s", error)


def _keyboard(message: Message) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(button.label, callback_data=button.data) for button in row]
        for row in message.buttons
    ]
    return InlineKeyboardMarkup(rows) if rows else None
