"""People who accept their direct room and then play Welcome to the Dungeon from there alone."""

import asyncio
from random import Random

from tests.matrix.table import choices
from tests.seed import SEED


class Player:
    """Answers each prompt in one room, by its number."""

    def __init__(self, person, bot, room):
        self.person, self.bot, self.room = person, bot, room
        self.moves = 0
        self._random = Random(f"{SEED} {person.name}")
        self._last = None

    @classmethod
    async def accepting(cls, person, bot, group):
        """Enter the direct room, and read what it says."""
        while (room := await person.next_invite()) == group:
            pass
        player = cls(person, bot, await person.join(room))
        await player.reads("will come here")
        return player

    async def reads(self, *texts):
        message = await self.person.sees(self.room, *texts, sender=self.bot, after=self._last)
        self._last = message.id
        return message

    async def play(self):
        """To the game's end, which it gives."""
        while "🏆" not in (board := await self.reads("🏰", "🏆")).body:
            if f"▶ {self.person.name}" in board.body and choices(board):
                await self.answer(board)
        return board

    async def answer(self, board):
        keen = self._random.random() < 0.6
        self.moves += 1
        await self.person.say(self.room, "1" if keen else self._random.choice(choices(board)))


class GroupPlayer(Player):
    """Never opens a direct room's board, and so adds every card."""

    async def answer(self, board):
        await self.person.say(self.room, "!draw" if "draw or pass" in board.body else "1")
        if "draw or pass" in board.body:
            answer = await self.person.sees(self.room, sender=self.bot, after=board.id)
            if "🔒" in answer.body:
                await self.person.say(self.room, "!add")


async def play_out(*players):
    """Gives each one's last message."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player.play()) for player in players]
    return [task.result() for task in tasks]
