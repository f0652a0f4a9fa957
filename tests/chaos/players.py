"""The people at one table, who keep their own list of the moves that they make.

They make one legal move at a time, on the newest board, and never send it again for want of an
answer. So each must take effect, and their list is what the record has to say.
"""

import asyncio
import re
from dataclasses import dataclass
from typing import NamedTuple

from tests.newcomer import pick
from tests.telegram.party import KEENNESS

NAMES = ("Ann", "Bob", "Cat")
TYPED = 0.3
"""Nothing binds a typed move to its board, so only the bot's memory stops a repeat."""
DOUBLE_TAPS = 0.1
PEEKS = 0.15

_CODE = re.compile(r"start=([\w-]+)")


@dataclass(frozen=True)
class Plan:
    game: str
    places: tuple[str, ...]
    """For each person: "group", "other group" or "private". All but the first's are invited."""
    computers: int


class Button(NamedTuple):
    table: str
    step: int
    move: str


def button(key):
    table, step, move = key.data.split(":", 2)
    return Button(table, int(step or 0), move)


def step_of(post):
    return button(post.keys[0]).step if post.keys else 0


def is_ending(post):
    return bool(post.key("Record"))


def is_claim(move):
    """The table makes some of these by itself, so they are on nobody's list."""
    return move.startswith("turn ")


def _is_one_move(choice):
    return not choice.startswith("page ") and " + " not in choice


def move_rows(post):
    *rows, _shortcuts = post.keyboard
    moves = ([key for key in row if _is_one_move(button(key).move)] for row in rows)
    return [row for row in moves if row]


class Players:
    def __init__(self, telegram, plan, random):
        self.plan, self._random = plan, random
        self.people = [telegram.person(name) for name in NAMES[: len(plan.places)]]
        shared = [place for place in dict.fromkeys(plan.places) if place != "private"]
        groups = {place: telegram.group(self.people[0]) for place in shared}
        self.chats = {
            person: groups.get(place, person.private)
            for person, place in zip(self.people, plan.places, strict=True)
        }
        self.home = self.chats[self.people[0]]
        self.moves = []
        """(name, move)"""
        self.answers = []
        """(name, the move's place in `moves` or None for a peek, the future pop-up)"""
        self.codes = []
        self.table = self.record = None
        self._step, self._heroes = 0, {}

    async def play(self):
        await self._sit_down()
        while not is_ending(board := await self._next_board(self.home)):
            await asyncio.sleep(self._random.uniform(0, 0.04))
            await self._move(board)
        self.people[0].command(self.home, "export")
        sent = await self.home.until(lambda: self.home.newest(lambda post: post.document))
        self.record = sent.document.data

    async def _sit_down(self):
        host, *guests = self.people
        for person in self.people:
            if self._random.random() < 0.5 and self.chats[person] is not person.private:
                person.command(person.private, "start")  # The others' secrets cannot be delivered.
        host.command(self.home, f"new {self.plan.game}")
        await self.home.message("Seats taken: 1")
        for seats, guest in enumerate([*guests, *[None] * self.plan.computers], 2):
            if guest:
                await self._bring(guest)
            else:
                host.command(self.home, "addbot")
            await self.home.message(f"Seats taken: {seats}")
        lobby = await self.home.board("Begin")
        self.table, self._step, _move = button(lobby.key("Begin"))
        host.press(self.home, lobby, lobby.key("Begin").data)

    async def _bring(self, guest):
        chat = self.chats[guest]
        if chat is self.home:
            guest.command(chat, "join")
            return

        def new_code():
            found = (_CODE.search(post.text) for post in self.home.history)
            return next((code[1] for code in found if code and code[1] not in self.codes), None)

        self.people[0].command(self.home, "invite")
        self.codes.append(await self.home.until(new_code))
        guest.command(chat, f"{'start' if chat.private else 'join'} {self.codes[-1]}")

    async def _next_board(self, chat):
        def arrived():
            board = chat.newest(lambda post: post.key("Rules") or is_ending(post))
            return board and step_of(board) > self._step and board

        return await chat.until(arrived)

    async def _move(self, board):
        if self.home.private:  # Its board has only its owner's choices.
            board = await self._board_with_choices()
        key = self._choose(board)
        person, random = self._whose(key, board), self._random
        chat, move = self.chats[person], button(key).move
        board = await self._next_board(chat)
        if board.key("My cards") and random.random() < PEEKS:
            peeker = random.choice([p for p in self.people if self.chats[p] is chat])
            popup = peeker.press(chat, board, board.key("My cards").data)
            self.answers.append((peeker.name, None, popup))
        if random.random() >= TYPED:
            for _tap in range(1 + (random.random() < DOUBLE_TAPS)):
                popup = person.press(chat, board, key.data)
                self.answers.append((person.name, len(self.moves), popup))
        elif person.private.bot_status == "member" and random.random() < 0.5:
            person.say(person.private, move)
        else:
            person.say(chat, move, reply_to=board)
        if not is_claim(move):
            self.moves.append((person.name, move))
        self._step = step_of(board)

    async def _board_with_choices(self):
        for chat in self.chats.values():
            if move_rows(board := await self._next_board(chat)):
                return board
        raise AssertionError("No chat's board has a move.")

    def _choose(self, board):
        rows = move_rows(board)
        if not board.key("My cards"):
            return rows[0][pick([key.label for key in rows[0]])]
        keys = [key for row in rows for key in row]
        return keys[0] if self._random.random() < KEENNESS else self._random.choice(keys)

    def _whose(self, key, board):
        """A board names the person to move, or their hero."""
        known = {person.name: person for person in self.people} | self._heroes
        names = "|".join(known)
        named = re.search(f"({names}): take the turn", key.label) or re.search(
            rf"(?:▶|▶ \S+|🎁|Level up!|Choose a hero:) ({names})", board.text
        )
        if button(key).move.startswith("hero "):
            self._heroes[re.search(r" (.+) ❤", key.label)[1]] = known[named[1]]
        return known[named[1]]
