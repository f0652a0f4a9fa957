"""The connector."""

import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from telegram import Bot, InputFile, InputMediaPhoto
from telegram.constants import BotCommandLimit, ChatMemberStatus, ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError

from delvebot import (
    Catalog,
    Chat,
    Host,
    Message,
    Moved,
    SetupError,
    Span,
    Text,
    Transport,
    Undeliverable,
)
from delvebot_telegram._address import NETWORK, is_forum_topic, placing
from delvebot_telegram._errors import Silenced, ThreadGone, TooOldToDelete, translated_errors
from delvebot_telegram._html import to_html
from delvebot_telegram._http import call, make_bot
from delvebot_telegram._ids import Ids
from delvebot_telegram._intake import Intake
from delvebot_telegram._limits import CAPABILITIES
from delvebot_telegram._mini_app import MiniApp, launch_of
from delvebot_telegram._muted_chats import MutedChats
from delvebot_telegram._polling import poll
from delvebot_telegram._settings import TelegramSettings
from delvebot_telegram._upgrades import moved
from delvebot_telegram._webhook import Webhook

_ = Catalog("delvebot_telegram").gettext
_log = logging.getLogger(__package__)

_HTML = {"parse_mode": ParseMode.HTML.value}
_NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}

_ADMIN_SECONDS = 5
"""The chat's other inputs wait meanwhile."""


class Telegram(Transport):
    """Connects the bot to Telegram's Bot API."""

    network = NETWORK
    setup_advice = "Telegram: ask @BotFather for a token, and set DELVEBOT_TELEGRAM_TOKEN."
    _host: Host
    _app_address = ""

    def __init__(self, bot: Bot, webhook: Webhook | None, mini_app: MiniApp) -> None:
        self.can = replace(CAPABILITIES, many_listeners=webhook is not None)
        self._bot = bot
        self._webhook = webhook
        self._mini_app = mini_app
        self._muted = MutedChats()
        self._ids = Ids()
        self._intake = Intake(bot, self._muted, self._ids)

    @classmethod
    def configure(cls) -> Self | None:
        settings = TelegramSettings.load()
        if not settings.telegram_token:
            return None
        token = settings.telegram_token.get_secret_value()
        bot = make_bot(settings.telegram_api_url, token)
        return cls(
            bot, Webhook.configure(settings, token), MiniApp(token, settings.telegram_mini_app)
        )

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
        if name := self._mini_app.short_name:
            self._app_address = f"{self._bot.link}/{name}"
        elif self._bot.bot.has_main_web_app:
            self._app_address = self._bot.link
        await self._ids.note_bot(self._bot.id, host.storage)
        for language in host.languages:
            await self._set_menu(host.menu(language), language)
        return self._bot.name

    async def listen(self, host: Host) -> None:
        if self._webhook:
            await self._webhook.serve(self._bot, self._intake, host)
        else:
            await poll(self._bot, self._intake, host)

    async def send(self, chat: Chat, message: Message) -> str:
        html = to_html(message.spans)
        content: dict[str, Any]
        if message.picture:
            method = "sendPhoto"
            content = {"photo": InputFile(message.picture), "caption": html}
        elif message.file:
            file = InputFile(message.file.data, message.file.name)
            file.mimetype = message.file.media_type
            method = "sendDocument"
            content = {"document": file, "caption": html}
        else:
            method = "sendMessage"
            content = {"text": html, **_NO_PREVIEW}
        try:
            sent = await self._write(
                chat, method, content | placing(chat) | _HTML | _keyboard(message)
            )
        except ThreadGone:
            if is_forum_topic(chat) and not await self._is_forum(chat):
                await self._host.receive(Moved(f"merged{message.key}", chat, chat.group))
            raise
        return self._ids.own(sent["message_id"])

    async def edit(self, chat: Chat, message_id: str, message: Message) -> None:
        html = to_html(message.spans)
        content: dict[str, Any]
        if message.same_picture:
            method = "editMessageCaption"
            content = {"caption": html, **_HTML}
        elif message.picture:
            photo = InputMediaPhoto(message.picture, html, ParseMode.HTML)
            method = "editMessageMedia"
            content = {"media": photo}
        else:
            method = "editMessageText"
            content = {"text": html, **_HTML, **_NO_PREVIEW}
        await self._write(
            chat,
            method,
            content | _keyboard(message) | {"message_id": self._ids.telegrams(message_id)},
        )

    async def delete(self, chat: Chat, message_id: str) -> None:
        board = {"message_id": self._ids.telegrams(message_id)}
        try:
            await self._write(chat, "deleteMessage", board)
        except TooOldToDelete:
            await self._write(chat, "editMessageReplyMarkup", board)  # Its buttons are dead.

    def group_link(self) -> str:
        return f"{self._bot.link}?startgroup=play"

    def app_link(self, word: str) -> str | None:
        return f"{self._app_address}?startapp={word}" if self._app_address else None

    def vouch(self, proof: str) -> tuple[str, str] | None:
        return launch_of(self._mini_app.token, proof)

    def invitation(self, code: str) -> Text:
        return _(
            "On Telegram, say {join} in a group that I'm in, or open {link}",
            link=f"{self._bot.link}?start={code}",
            join=Span(f"/join{self._bot.name} {code}", "code"),  # Privacy mode needs the name.
        )

    async def is_admin(self, chat: Chat, user_id: str) -> bool:
        try:
            admins = await self._bot.get_chat_administrators(
                int(chat.id), read_timeout=_ADMIN_SECONDS
            )
        except (BadRequest, ChatMigrated, Forbidden):
            return False
        return any(str(admin.user.id) == user_id for admin in admins)

    async def is_banned(self, chat: Chat, user_id: str) -> bool:
        """Telegram is sure to tell only a bot that is an admin."""
        try:
            member = await self._bot.get_chat_member(
                int(chat.id), int(user_id), read_timeout=_ADMIN_SECONDS
            )
        except (BadRequest, ChatMigrated, Forbidden):
            return False
        return member.status == ChatMemberStatus.BANNED

    async def close(self) -> None:
        await self._intake.finish()
        await self._bot.shutdown()

    async def _is_forum(self, chat: Chat) -> bool:
        with translated_errors():
            return bool(
                (await call(self._bot, "getChat", {"chat_id": int(chat.id)})).get("is_forum")
            )

    async def _write(self, chat: Chat, method: str, parameters: dict[str, Any]) -> Any:
        result = None  # It stays so after an edit that changes nothing.
        try:
            with translated_errors():
                result = await call(self._bot, method, {"chat_id": int(chat.id), **parameters})
        except ChatMigrated as upgrade:
            await self._host.receive(moved(int(chat.id), upgrade.new_chat_id))
            raise Undeliverable(upgrade.message) from None
        except Silenced:
            self._muted.begin(chat)
            raise
        self._muted.end(chat)
        return result

    async def _set_menu(self, menu: Sequence[tuple[str, str]], language: str) -> None:
        """One command that Telegram dislikes would lose the whole menu, and any can be typed."""
        commands = [
            (name, summary[: BotCommandLimit.MAX_DESCRIPTION])
            for name, summary in menu
            if summary and re.fullmatch(r"[a-z0-9_]{1,32}", name)
        ]
        try:
            await self._bot.set_my_commands(
                commands[: BotCommandLimit.MAX_COMMAND_NUMBER],
                language_code=None if language == "en" else language,  # English is for all others.
            )
        except TelegramError as error:
            _log.warning("Telegram keeps its old command menu: %s", error)


def _keyboard(message: Message) -> dict[str, Any]:
    rows = [
        [{"text": button.label, "callback_data": button.data} for button in row]
        for row in message.buttons
    ]
    rows += ([{"text": link.label, "url": link.url}] for link in message.links)
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}
