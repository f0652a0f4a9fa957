"""The transport passes the suite that other authors run, against the stand-in."""

import pytest

from delvebot.testing.transports import Driver, Seen, TransportSuite
from delvebot_telegram._transport import Telegram
from tests.telegram.standin.chats import BOT

LINKS = {"url", "text_link", "bot_command", "mention", "hashtag", "cashtag"}


class TelegramDriver(Driver):
    def __init__(self, telegram):
        super().__init__(Telegram.configure())
        self.telegram = telegram
        self.group = telegram.group(telegram.person("Admin"))

    async def join(self, name):
        person = self.telegram.person(name)
        person.say(person.private, "/start")  # A bot cannot open a private chat.
        return person

    async def say(self, person, text, *, private):
        person.say(person.private if private else self.group, text)

    async def seen(self, person):
        return [
            Seen(
                post.text,
                private=chat.private,
                pinged=any(entity.url == f"tg://user?id={person.id}" for entity in post.entities),
                active=[text for kind, text in post.marked if kind in LINKS],
                buttons=[key.label for key in post.keys],
                attachment=(upload := post.photo or post.document) and upload.data,
            )
            for chat in (person.private, self.group)
            for post in chat.posts.values()
            if post.author is BOT
        ]

    async def rename(self, person, name):
        person.rename(name)

    async def leave(self, person):
        person.leave(self.group)

    async def shut_out(self):
        self.group.bot_status = "kicked"

    async def tap(self, person, label):
        return (await person.tap(self.group, label)).text


class TestTelegram(TransportSuite):
    @pytest.fixture
    def driver(self, telegram):
        telegram.privacy_mode = False  # The suite's commands do not name the bot.
        return TelegramDriver(telegram)
