"""Two people whose bot is killed again and again, and who look at what is left."""

import asyncio
from itertools import cycle

from delvebot_super_fantasy._content.library import library
from tests.club.test_processes import Evening, OnTelegram, ticks
from tests.deploy.stores import opened
from tests.telegram.party import playing
from tests.waiting import patiently


class Survival:
    def __init__(self, telegram, start_bot, data_dir):
        self._telegram, self._start_bot, self._data_dir = telegram, start_bot, data_dir
        self._side = OnTelegram(telegram)
        self._people = [telegram.person("Ann"), telegram.person("Bob")]
        self._bot = None

    async def start(self, where, redis_url=""):
        """After a `kill -9` of the last one."""
        if self._bot:
            self._bot.kill()
            assert "Traceback" not in self._bot.log
        self._bot = self._start_bot(**self._side.settings, pacing="off", redis_url=redis_url)
        await self._bot.logs(f"Games are kept in {where}")

    async def clear_a_mission(self):
        """The player reads the embedded store beside the bot, to play as a computer would."""
        await self._side.gather(1)
        ((who, self._hero),) = self._side.people.items()
        async with opened(self._data_dir) as store:
            evening = Evening(self._side, self._start_bot, store.client)
            evening.bot = self._bot
            for kind in cycle(library().heroes):
                await self._side.say(who, "campaign play")
                table = await evening.after(await evening.table_of(who), who, "begin")
                table = await evening.after(table, who, f"hero {kind.id}")
                if await evening.play(table, "hard"):
                    break
            await ticks(evening, who, table.home, 1)
        self._campaigners = self._telegram.chats[int(table.home.id)]
        return (await evening.hears("🗺 Campaign"))[-1]

    async def earn_a_rating(self):
        party = await playing(self._telegram, self._people)
        await party.play_out()
        self._rated = party.group
        return await self.ratings()

    async def ratings(self):
        return await _answer(self._people[0], self._rated, "top", "🥇")

    async def campaign(self):
        return await _answer(self._hero, self._campaigners, "campaign", "✅")

    async def begin_a_game(self):
        self.party = await playing(self._telegram, self._people)
        self._board = await self.party.play_until("Add")

    async def go_on_with_the_game(self):
        """It is where its last board showed it, and takes a move."""
        group = self.party.group
        self._people[0].command(group, "board")
        shown = await group.until(
            lambda: group.newest(lambda post: post.id > self._board.id and post.key("My cards"))
        )
        assert shown.keyboard == self._board.keyboard
        await self.party.move(shown)
        self._board = await self.party.next_board()


async def _answer(person, chat, command, words):
    """It asks again: a rating follows its game without a message, and a quick repeat gets none."""
    last = chat.newest(lambda _post: True)
    async with patiently(words):
        while not (answer := chat.newest(lambda post: post.id > last.id and words in post.text)):
            person.command(chat, command)
            await asyncio.sleep(1)
    return answer.text
