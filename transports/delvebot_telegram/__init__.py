"""Telegram groups, forum topics and private chats."""

from delvebot import Transport, hookimpl
from delvebot_telegram._transport import Telegram

__all__: list[str] = []


@hookimpl
def delvebot_transports() -> list[type[Transport]]:
    return [Telegram]
