"""Groups on the stand-in. Each taps once, then waits for the answer and the delivered board."""

import asyncio
import re
from random import Random
from time import perf_counter
from typing import Protocol, Self

from tests.telegram.party import KEENNESS, playing
from tests.telegram.standin import StandIn
from tests.telegram.standin.chats import Chat, Post
from tests.telegram.standin.keyboard import Key
from tests.telegram.standin.people import Person

_AWAITED = re.compile(r"^▶ (\w+)", re.MULTILINE)


class Group(Protocol):
    async def move(self) -> float:
        """Play a move up to its board, and give the seconds from its tap to its answer."""


async def tap(person: Person, chat: Chat, board: Post, key: Key) -> tuple[float, Post]:
    """The seconds until the answer, and the next board. A refused tap brings none, and fails."""
    tapped = perf_counter()
    async with asyncio.timeout(chat.patience):
        await person.press(chat, board, key.data)
    seconds = perf_counter() - tapped
    return seconds, await next_board(chat, board)


async def next_board(chat: Chat, old: Post) -> Post:
    def arrived() -> Post | None:
        last: Post = chat.history[-1]
        return last if last.keyboard and last.keyboard != old.keyboard else None

    board: Post = await chat.until(arrived)
    del chat.history[:-1]  # Or this process's collector would pause for longer and longer.
    return board


class Tappers:
    """Two people who take turns at the stock bot's button."""

    def __init__(self, telegram: StandIn) -> None:
        self._people = [telegram.person("Ann"), telegram.person("Bob")]
        self._chat = telegram.group(self._people[0])
        self._board = self._chat.add(Post("Taps: 0", keyboard=[[Key("Tap", "0")]]))

    async def move(self) -> float:
        self._people.reverse()
        board = self._board
        seconds, self._board = await tap(self._people[0], self._chat, board, board.keys[0])
        return seconds


class WelcomeTable:
    """Two people who play game after game. Starting again takes its time, but is no move."""

    def __init__(self, chat: Chat, people: list[Person], board: Post, seed: int) -> None:
        self._chat, self._board, self._random = chat, board, Random(seed)
        self._people = {person.name: person for person in people}

    @classmethod
    async def begun(cls, telegram: StandIn, seed: int) -> Self:
        party = await playing(telegram, [telegram.person("Ann"), telegram.person("Bob")])
        return cls(party.group, party.people, await party.next_board(), seed)

    async def move(self) -> float:
        chat, board = self._chat, self._board
        while onward := board.key("Play again") or board.key("Begin"):
            _seconds, board = await tap(self._people["Ann"], chat, board, onward)
        first, *others = [key for row in board.keyboard[:-1] for key in row]
        keen = (board.key("Draw") or board.key("Add")) and self._random.random() < KEENNESS
        key = first if keen else self._random.choice(others)
        person = self._people[_AWAITED.findall(board.text)[0]]
        seconds, self._board = await tap(person, chat, board, key)
        return seconds


async def welcome_tables(telegram: StandIn, count: int) -> list[WelcomeTable]:
    return await asyncio.gather(*(WelcomeTable.begun(telegram, seed) for seed in range(count)))
