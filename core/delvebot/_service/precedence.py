"""Keeps tables with pictures or computers from slowing the plain ones beside them."""

import asyncio
from collections import deque
from time import monotonic, thread_time

from delvebot._background.tasks import Tasks
from delvebot._contracts.incoming import Chat

_MOST_LOAD = 0.4
"""Of a core. Below it, most plain inputs find the event loop free."""
_LONGEST_GAP = 0.1
"""Seconds. However busy the loop is, costly inputs go on at this pace."""
_TICK = 0.005
_PLAIN_SECONDS = 2
_MOST_REMEMBERED = 10_000


class Precedence:
    """While plain chats are playing, the costly ones take turns, as the event loop has time."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._costly: dict[Chat, None] = {}
        self._waiting = deque[asyncio.Future[None]]()
        self._plain_at = -float("inf")
        self._last_chat: Chat | None = None
        self._let_in_at = 0.0
        self._cpu_then = 0.0

    def note(self, chat: Chat, *, costly: bool) -> None:
        """A chat's next input is taken to cost what its last move did."""
        self._costly.pop(chat, None)
        if not costly:
            self._plain_at = monotonic()
            return
        self._costly[chat] = None
        if len(self._costly) > _MOST_REMEMBERED:
            del self._costly[next(iter(self._costly))]

    def turn_of(self, chat: Chat) -> asyncio.Future[None] | None:
        """What its input must wait for, if anything. A lone costly chat never waits."""
        if chat not in self._costly:
            return None
        has_rivals = monotonic() - self._plain_at < _PLAIN_SECONDS and chat != self._last_chat
        if not self._waiting and (not has_rivals or self._has_time()):
            self._last_chat = chat
            self._note_entry()
            return None
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._tasks.start("precedence", self._let_in)
        return turn

    async def _let_in(self) -> None:
        while self._waiting:
            await asyncio.sleep(_TICK)
            if self._has_time():
                self._note_entry()
                turn = self._waiting.popleft()
                if not turn.cancelled():
                    turn.set_result(None)

    def _has_time(self) -> bool:
        passed = monotonic() - self._let_in_at
        used = thread_time() - self._cpu_then
        return passed >= _LONGEST_GAP or (passed >= _TICK and used <= passed * _MOST_LOAD)

    def _note_entry(self) -> None:
        self._let_in_at = monotonic()
        self._cpu_then = thread_time()
