"""People who have read no manual: they tap or type only what the bot's messages offer them."""

import re
from random import Random
from typing import NamedTuple

from tests.seed import SEED
from tests.telegram.standin.chats import BOT
from tests.waiting import until

_NUMBERED = re.compile(r"(?:^|   )(\d+)\) (.+?)(?=   \d+\) |$)", re.MULTILINE)
_KEENNESS = 0.7


class Friend:
    def __init__(self, person):
        self.person = person
        self.name = person.name
        self.moves = 0
        self._random = Random(f"{SEED} {self.name}")

    async def sees(self, *texts, in_private=False, skipping=0):
        """The newest message with all of these, after `skipping` the first so many."""

        def found():
            posts = reversed(self.posts(in_private)[skipping:])
            return next((post for post in posts if all(t in post.text for t in texts)), None)

        return await until(found, f"{texts} for {self.name}", self.latest)

    def latest(self):
        posts = [*self.posts(False)[-3:], *self.posts(True)[-3:]]
        return "\n\n".join([self.name, *map(str, posts)])

    async def play(self, *, in_private):
        """Answers each of their prompts once. Gives the line that names the winner."""
        answered = []

        def refusals(board):
            """A number that crosses a crash may be turned down. They then answer again."""
            later = [post for post in self.boards(in_private) if post.id > board.id]
            return sum("That was for an earlier board" in post.text for post in later)

        def prompt_or_ending():
            posts = self.boards(in_private)
            board = next((p for p in reversed(posts) if "🏰" in p.text or "🏆" in p.text), None)
            is_mine = board and f"▶ {self.name}" in board.text and self.moves_on(board)
            is_new = is_mine and (self.prompt_of(board), refusals(board)) not in answered
            return board if is_new or (board and "🏆" in board.text) else None

        while "🏆" not in (board := await until(prompt_or_ending, seen=self.latest)).text:
            self.moves += not refusals(board)
            answered.append((self.prompt_of(board), refusals(board)))
            moves = self.moves_on(board)
            is_keen = self._random.random() < _KEENNESS
            await self.make(board, moves[0] if is_keen else self._random.choice(moves))
        return re.search("🏆.*", board.text)[0]


class TelegramFriend(Friend):
    def __init__(self, person, group):
        super().__init__(person)
        self.group = group

    def posts(self, in_private):
        chat = self.person.private if in_private else self.group
        return [post for post in chat.posts.values() if post.author is BOT]

    boards = posts

    async def type(self, command):
        self.person.command(self.group, command)

    async def choose(self, post, label):
        """The app follows a pop-up's link, and Start is then the only thing to tap."""
        popup = await self._press(post, post.key(label))
        if popup.url:
            self.person.follow(popup.url)

    def moves_on(self, board):
        return [key for row in board.keyboard[:-1] for key in row]

    def prompt_of(self, board):
        """A board that is sent again after a crash has the same buttons."""
        return self.moves_on(board)

    async def make(self, board, key):
        await self._press(board, key)

    def _press(self, post, key):
        is_private = any(post is each for each in self.person.private.history)
        return self.person.press(self.person.private if is_private else self.group, post, key.data)


class Message(NamedTuple):
    room: str
    id: int
    """Its place in the room."""
    text: str

    def __str__(self):
        return self.text


class MatrixFriend(Friend):
    def __init__(self, person, room, bot):
        super().__init__(person)
        self.room, self.bot = room, bot
        self._direct_room = None

    async def keep_syncing(self):
        """As a client does. They accept the bot's invite."""
        while True:
            await self.person.sync()
            while self.person.invites:
                if (room := self.person.invites.pop()) != self.room:
                    self._direct_room = await self.person.join(room)

    def posts(self, in_private):
        room = self._direct_room if in_private else self.room
        events = self.person.timelines[room] if room else []
        texts = [event.body for event in events if event.raw["sender"] == self.bot.id]
        return [Message(room, place, text) for place, text in enumerate(texts) if text]

    def boards(self, in_private):
        """A card takes them to their direct room, where they stay."""
        has_drawn = any("You drew" in post.text for post in self.posts(True))
        return self.posts(in_private or has_drawn)

    async def type(self, command):
        await self.person.say(self.room, f"!{command}")

    async def choose(self, post, label):
        """By its number, or by the command beside it."""
        numbers = [number for number, shown in _NUMBERED.findall(post.text) if label in shown]
        command = re.search(rf"{label}[^:\n]*: (!.+?)(?= · |$)", post.text, re.MULTILINE)
        await self.person.say(post.room, numbers[0] if numbers else command[1])

    def moves_on(self, board):
        return [number for number, _label in _NUMBERED.findall(board.text)]

    def prompt_of(self, board):
        return board.room, board.id

    async def make(self, board, number):
        await self.person.say(board.room, number)
