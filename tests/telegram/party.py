"""People who play Welcome to the Dungeon in a group, by its buttons alone."""

import re
from random import Random

from tests.seed import SEED

KEENNESS = 0.7
"""How often a player draws rather than passes, and adds rather than discards."""


class Party:
    def __init__(self, group, people, seed=0):
        self.group, self.people = group, people
        self.moves = 0
        self.popups = []
        self._random = Random(f"{SEED} {seed}")
        self._answered = None

    async def sit_down(self, computers):
        """From the greeting to a full lobby."""
        host, *guests = self.people
        await host.tap(self.group, "Play Welcome")
        for guest in guests:
            await guest.tap(self.group, "Join")
            await self.group.message(guest.name)
        for seats in range(len(self.people), len(self.people) + computers):
            await host.tap(self.group, "Add computer")
            await self.group.message(f"Seats taken: {seats + 1}")

    async def begin(self):
        await self.people[0].tap(self.group, "Begin")

    async def next_board(self):
        """Wait for a board that nobody has answered yet; None once the game is over."""

        def arrived():
            board = self.group.newest(lambda post: post.key("My cards") or "🏆" in post.text)
            return board if board and board.keyboard != self._answered else None

        board = await self.group.until(arrived)
        return None if "🏆" in board.text else board

    def awaited(self, board):
        name = re.search(r"^▶ (\w+)", board.text, re.MULTILINE)[1]
        return next(person for person in self.people if person.name == name)

    def other(self, board):
        return next(person for person in self.people if person is not self.awaited(board))

    def answered(self, board):
        self._answered = board.keyboard
        self.moves += 1

    async def tap(self, board, key):
        self.answered(board)
        popup = await self.awaited(board).press(self.group, board, key.data)
        self.popups.append((key.label, popup))

    async def move(self, board):
        first, *others = [key for row in board.keyboard[:-1] for key in row]
        keen = (board.key("Draw") or board.key("Add")) and self._random.random() < KEENNESS
        await self.tap(board, first if keen else self._random.choice(others))

    async def play_until(self, label):
        """Play on to a board with this button."""
        while not (board := await self.next_board()).key(label):
            await self.move(board)
        return board

    async def play_out(self):
        """Play until the ending has taken the place of the last board, and return it."""
        while board := await self.next_board():
            await self.move(board)
        await self.group.until(lambda: not self.group.newest(lambda post: post.key("My cards")))
        return await self.group.message("🏆")


async def seated(telegram, people, computers=0, seed=0, **kind_of_group):
    """A full lobby in a new group, whose admin is the first of the people."""
    party = Party(telegram.group(people[0], **kind_of_group), people, seed)
    await party.sit_down(computers)
    return party


async def playing(telegram, people, computers=0, **kind_of_group):
    party = await seated(telegram, people, computers, **kind_of_group)
    await party.begin()
    return party
