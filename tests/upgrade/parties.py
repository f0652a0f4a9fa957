"""Two people who play either game by its buttons, and note each move that they make."""

import asyncio
import json

from tests.bot_process import delvebot
from tests.newcomer import pick
from tests.telegram.party import Party

HASTE = 0.5
"""How often a hero ends the turn at once, which keeps a mission short."""


def table_of(key):
    return key.data.split(":", 2)[0]


def move_of(key):
    return key.data.split(":", 2)[2]


class NotingParty(Party):
    """What both games have in common."""

    def __init__(self, group, people, seed):
        super().__init__(group, people, seed)
        self.table_id = None
        self.made = []
        """Seat and move, as in a record."""

    async def open_lobby(self):
        await self.people[0].tap(self.group, f"Play {self.title}")
        lobby = await self.group.board("Join")
        self.table_id = table_of(lobby.key("Join"))
        return lobby

    async def join(self, lobby):
        await self.press(self.people[1], lobby, lobby.key("Join"))
        await self.group.message("Seats taken: 2")

    async def set_out(self):
        await self.join(await self.open_lobby())
        await self.begin()

    async def press(self, person, board, key):
        """Tap, and give the text of the answer."""
        popup = await person.press(self.group, board, key.data)
        self.popups.append((person.name, key.data, popup.text))
        return popup.text

    def note(self, person, board, key):
        self.answered(board)
        self.made.append([self.people.index(person), move_of(key)])

    async def play(self, moves):
        """Make this many moves, and give the board that follows."""
        for _move in range(moves):
            await self.move(await self.live_board())
        return await self.live_board()

    async def live_board(self):
        board = await self.next_board()
        assert board, "The game ended too early for this test."
        return board

    async def finish(self, folder):
        """Play to the end, and give the record, which must be whole and must replay."""
        while board := await self.next_board():
            await self.move(board)
        ending = await self.group.board("Record")
        self.people[0].command(self.group, "export")
        post = await self.group.until(lambda: self.group.newest(lambda post: post.document))
        record = json.loads(post.document.data)

        by_people = [[seat, move] for seat, move in record["moves"] if seat < len(self.people)]
        assert by_people == self.made
        endings = [post for post in self.group.history if "🏆" in post.text or "☠" in post.text]
        assert endings == [ending]
        winners = await _replayed_winners(folder, post.document)
        assert winners is not None
        assert bool(winners) == ("🏆" in ending.text)
        return record


class Welcome(NotingParty):
    """Players of Welcome to the Dungeon."""

    title = "Welcome"

    async def move(self, board):
        # Two passes can end a game, and the tests need one that lasts a few moves.
        keen = self.moves < 12 and (board.key("Draw") or board.key("Add"))
        await (self.tap(board, keen) if keen else super().move(board))

    async def tap(self, board, key):
        person = self.awaited(board)
        answer = await self.press(person, board, key)
        if move_of(key) == "draw":
            assert "You drew" in answer
        self.note(person, board, key)


class Mission(NotingParty):
    """Players of Super Fantasy's first mission."""

    title = "Super Fantasy"

    async def next_board(self):
        def arrived():
            board = self.group.newest(lambda post: post.photo)
            return board if board and board.keyboard != self._answered else None

        board = await self.group.until(arrived)
        return None if board.key("Play again") else board

    @property
    def last_mover(self):
        return self.people[self.made[-1][0] if self.made else 0]

    async def move(self, board):
        row = board.keyboard[0]
        hasty = self._random.random() < HASTE and board.key("End turn")
        await self.tap(board, hasty or row[pick([key.label for key in row])])

    async def tap(self, board, key):
        """Whoever the button is not for is refused, and then the other tries."""
        for person in sorted(self.people, key=lambda person: person is not self.last_mover):
            if not await self.press(person, board, key):
                self.note(person, board, key)
                return
        raise AssertionError(f"Nobody could tap {key} on\n{board}")

    async def play_into_a_turn(self):
        """Play on until somebody has just taken the turn, and give their board."""
        board = await self.play(1)
        while not self.made[-1][1].startswith("turn "):
            board = await self.play(1)
        return board

    async def turn_page(self, board, label):
        """Only the hero whose turn it is turns the group's board."""
        assert not await self.press(self.last_mover, board, board.key(label))
        self._answered = board.keyboard
        return await self.live_board()


async def _replayed_winners(folder, document):
    (folder / document.name).write_bytes(document.data)
    replay = await asyncio.to_thread(delvebot, folder, "replay", document.name, "--json")
    assert replay.returncode == 0, replay.stderr
    return json.loads(replay.stdout)["winners"]
