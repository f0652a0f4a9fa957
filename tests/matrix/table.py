"""People who play Welcome to the Dungeon by what the bot's messages show them."""

import re
from random import Random

from tests.seed import SEED

_CHOICE = re.compile(r"(?:^|   )(\d+)\) ", re.MULTILINE)


def choices(message):
    return _CHOICE.findall(message.body)


class Table:
    def __init__(self, bot, room, people):
        self.bot, self.room, self.people = bot, room, people
        self.direct_rooms = {}
        self.board = None
        self.moves = 0
        self._random = Random(SEED)
        self._last_card = {}

    @classmethod
    async def in_new_room(cls, bot, host, *guests):
        room = await host.create_room(bot, *guests)
        await host.sees(room, "!new", sender=bot)
        for guest in guests:
            await guest.join(room)
        return cls(bot, room, [host, *guests])

    async def ask(self, person, text, *answers):
        asked = await person.say(self.room, text)
        return await person.sees(self.room, *answers, sender=self.bot, after=asked)

    async def fill_lobby(self, computers):
        host, *guests = self.people
        self.board = await self.ask(host, "!new welcome", "Seats taken: 1")
        for guest in guests:
            self.board = await self.ask(guest, "!join", guest.name)
        for _computer in range(computers):
            self.board = await self.ask(host, "!addbot", "🤖 Normal")

    async def begin(self, computers):
        """Seat everyone and begin. Gives the lobby's last message."""
        await self.fill_lobby(computers)
        lobby = self.board
        await self.people[0].say(self.room, "!begin")
        await self.next_board()
        return lobby

    @property
    def over(self):
        return "🏆" in self.board.body

    @property
    def awaited(self):
        return next(person for person in self.people if f"▶ {person.name}" in self.board.body)

    async def play_to_the_end(self):
        while not self.over:
            await self.take_turn()

    async def take_turn(self):
        if "draw or pass?" not in self.board.body:
            await self.move(self._random.choice(choices(self.board)))
        elif self._random.random() < 0.25:
            await self.move(self._random.choice(["2", "!2", "!pass"]))
        else:
            await self.place(await self.draw())

    async def move(self, text, room=None):
        await self._say(room or self.room, text)
        await self.next_board()

    async def draw(self):
        person = self.awaited
        await self._say(self.room, self._random.choice(["!1", "!draw"]))
        if person not in self.direct_rooms:
            self.direct_rooms[person] = await person.join(await person.next_invite())
        room, last = self.direct_rooms[person], self._last_card.get(person)
        card = await person.sees(room, "You drew", sender=self.bot, after=last)
        self._last_card[person] = card.id
        return card

    async def place(self, card):
        """By its name, since the group shows no numbers for it."""
        if "Add to the dungeon" in card.body:
            discards = re.findall(r"\d\) \S+ (Discard \w+)", card.body)
            await self.move(f"!{self._random.choice(['add', self._random.choice(discards)])}")
        else:  # With no equipment left, it has been added already.
            await self.next_board()

    async def _say(self, room, text):
        self.moves += 1
        await self.awaited.say(room, text)

    async def next_board(self):
        """Everyone waits until they have it, as they would before answering."""
        last = self.board.id
        for person in self.people:
            self.board = await person.sees(self.room, "🏰", "🏆", sender=self.bot, after=last)
