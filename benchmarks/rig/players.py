"""Groups on the stand-in. Each taps once, then waits for the answer and the delivered board."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from time import perf_counter
from typing import Protocol, Self

from tests.newcomer import pick
from tests.telegram.party import KEENNESS
from tests.telegram.standin import StandIn
from tests.telegram.standin.chats import Chat, Post
from tests.telegram.standin.keyboard import Key
from tests.telegram.standin.people import Person

_AWAITED = re.compile(r"^▶ (\w+)", re.MULTILINE)
_NAMES = ("Ann", "Bob", "Cleo", "Dmitri", "Eszter", "Farid")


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
    """Two people who take turns at a peer's button."""

    def __init__(self, telegram: StandIn) -> None:
        self._people = [telegram.person("Ann"), telegram.person("Bob")]
        self._chat = telegram.group(self._people[0])
        self._board = self._chat.add(Post("Taps: 0", keyboard=[[Key("Tap", "0")]]))

    async def move(self) -> float:
        self._people.reverse()
        board = self._board
        seconds, self._board = await tap(self._people[0], self._chat, board, board.keys[0])
        return seconds


class Table(ABC):
    """People who play game after game. Starting again takes its time, but is no move."""

    def __init__(self, chat: Chat, people: list[Person], board: Post, seed: int = 0) -> None:
        self.chat, self.people, self.board = chat, people, board
        self._random = Random(seed)

    @classmethod
    async def begun(
        cls, telegram: StandIn, game: str, humans: int, computers: Sequence[str] = (), seed: int = 0
    ) -> Self:
        """`game` is what follows /new, and `computers` are levels."""
        host, *guests = people = [telegram.person(name) for name in _NAMES[:humans]]
        chat = telegram.group(host)
        await chat.message("I host board games")  # Or it could come late, and be taken for a board.
        commands = [(host, f"new {game}"), *((guest, "join") for guest in guests)]
        commands += [(host, f"addbot {level}") for level in computers]
        for seats, (person, command) in enumerate(commands, 1):
            person.command(chat, command)
            lobby = await chat.message(f"Seats taken: {seats}")
        _seconds, board = await tap(host, chat, lobby, lobby.key("Begin"))
        return cls(chat, people, board, seed)

    @property
    def is_over(self) -> bool:
        return bool(self.board.key("Play again"))

    async def move(self) -> float:
        while onward := self.board.key("Play again") or self.board.key("Begin"):
            _seconds, self.board = await tap(self.people[0], self.chat, self.board, onward)
        seconds, self.board = await self._tap()
        return seconds

    @abstractmethod
    async def _tap(self) -> tuple[float, Post]: ...


class WelcomeTable(Table):
    async def _tap(self) -> tuple[float, Post]:
        board = self.board
        first, *others = [key for row in board.keyboard[:-1] for key in row]
        keen = (board.key("Draw") or board.key("Add")) and self._random.random() < KEENNESS
        key = first if keen else self._random.choice(others)
        person = self.people[_NAMES.index(_AWAITED.findall(board.text)[0])]
        return await tap(person, self.chat, board, key)


class FantasyTable(Table):
    async def _tap(self) -> tuple[float, Post]:
        """People try the top row in turn, until one of them is not refused."""
        row = self.board.keyboard[0]
        key = row[pick([key.label for key in row])]
        for _person in range(len(self.people)):
            tapped = perf_counter()
            answer = self.people[0].press(self.chat, self.board, key.data)
            if not (await asyncio.wait_for(answer, self.chat.patience)).text:
                return perf_counter() - tapped, await next_board(self.chat, self.board)
            self.people.append(self.people.pop(0))
        raise RuntimeError(f"Nobody could tap {key.label} on\n{self.board}")


async def welcome_tables(telegram: StandIn, count: int, humans: int = 2) -> list[WelcomeTable]:
    tables = (WelcomeTable.begun(telegram, "welcome", humans, seed=seed) for seed in range(count))
    return await asyncio.gather(*tables)
