"""Runs a transport as the core would, with two people in its group."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

from delvebot._contracts.incoming import Chat, Said, User
from delvebot._contracts.text import Span
from delvebot._contracts.transport import Message, RetryLater
from delvebot.testing._transport_driver import Driver, Seen
from delvebot.testing._transport_host import MemoryHost

T = TypeVar("T")


@dataclass(frozen=True)
class Member:
    """A driver's person, and who the transport says they are."""

    person: Any
    user: User
    group: Chat

    @property
    def private(self) -> Chat:
        return Chat(self.group.network, self.user.id, private=True)


def message(*spans: Span | str, **more: Any) -> Message:
    styled = [Span(span) if isinstance(span, str) else span for span in spans]
    return Message(key=uuid4().hex, spans=styled, **more)


def text_of(seen: Sequence[Seen]) -> str:
    return "\n".join(each.text for each in seen)


class Stage:
    """A connected transport, its host, and two people in its group."""

    ann: Member
    bob: Member

    def __init__(self, driver: Driver[Any], folder: Path) -> None:
        self.driver = driver
        self.transport = driver.transport
        self.can = driver.transport.can
        self.host = MemoryHost(folder)
        self._listening: asyncio.Task[None] | None = None
        self._last_error: Exception | None = None

    @property
    def group(self) -> Chat:
        return self.ann.group

    def listen(self) -> None:
        self._listening = asyncio.create_task(self._keep_listening())

    async def stop_listening(self) -> None:
        task = self._listening
        self._listening = None
        if task and task.cancel():
            await self._wait_for(task)
            assert not task.cancel(), "`listen` outlived its cancellation. Let CancelledError out."

    async def join(self, name: str) -> Member:
        return await self.identify(await self.driver.join(name))

    async def identify(self, person: object) -> Member:
        said = await self.say(person, f"hello {uuid4().hex[:8]}")
        assert said.user, "`Said.user` is None. Keep that for identities that people share."
        return Member(person, said.user, said.chat)

    async def say(self, person: object, words: str, *, private: bool = False) -> Said:
        await self.driver.say(person, self.can.prefix + words, private=private)
        return await self.hears(words)

    def heard(self, words: str) -> list[Said]:
        return [each for each in self.host.taken if isinstance(each, Said) and words in each.text]

    async def hears(self, words: str, advice: str = "Hand every message to the host.") -> Said:
        heard = await self.until(lambda: self.heard(words), f"{words!r} never came in. {advice}")
        return heard[0]

    async def hears_again(self, advice: str) -> None:
        """Keep talking, since a network may lose what is said while the transport reconnects."""

        async def heard() -> list[Said]:
            if not self.heard("anyone there"):
                await self.driver.say(
                    self.ann.person, self.can.prefix + "anyone there", private=False
                )
            return self.heard("anyone there")

        await self._poll(heard, f"The transport hears nothing more. {advice}")

    async def send(self, chat: Chat, sent: Message) -> str:
        return await self.patiently(lambda: self.transport.send(chat, sent))

    async def patiently(self, call: Callable[[], Awaitable[T]]) -> T:
        async def obey_pauses() -> T:
            while True:
                try:
                    return await call()
                except RetryLater as pause:
                    await asyncio.sleep(pause.seconds)

        return await self.finish(obey_pauses())

    async def finish(self, work: Awaitable[T]) -> T:
        task = asyncio.ensure_future(work)
        try:
            await self._wait_for(task)
            if not task.done():
                raise TimeoutError(f"No answer in {self.driver.patience} s.")
            return task.result()
        finally:
            task.cancel()

    async def show(self, reader: Member, *messages: Message) -> Sequence[Seen]:
        """Send these to the group, and return what the reader sees of them."""
        before = len(await self.driver.seen(reader.person))
        for each in messages:
            await self.send(self.group, each)
        return (await self.catch_up(reader))[before:]

    async def catch_up(self, reader: Member) -> Sequence[Seen]:
        """A last message shows that whatever is missing by then is not just late."""
        mark = f"mark {uuid4().hex[:8]}"
        await self.send(self.group, message(mark))
        return await self.sees(reader, mark, "`send` must post to the chat that it is given.")

    async def sees(self, reader: Member, words: str, advice: str) -> Sequence[Seen]:
        return await self.until_seen(
            reader,
            lambda text: words in text,
            f"{reader.user.name} never saw {words!r}. {advice}",
        )

    async def until_seen(
        self, reader: Member, holds: Callable[[str], bool], fault: str
    ) -> Sequence[Seen]:
        async def look() -> list[Sequence[Seen]]:
            seen = await self.driver.seen(reader.person)
            return [seen] if holds(text_of(seen)) else []

        return (await self._poll(look, fault))[0]

    async def until(self, find: Callable[[], list[T]], fault: str) -> list[T]:
        async def look() -> list[T]:
            return find()

        return await self._poll(look, fault)

    async def _poll(self, look: Callable[[], Awaitable[list[T]]], fault: str) -> list[T]:
        for pause in self._pauses():
            await asyncio.sleep(pause)
            if found := await look():
                return found
            if self._listening and self._listening.done():
                raise AssertionError("`listen` returned, which ends the bot. Loop, or raise.")
        raise AssertionError(fault) from self._last_error

    async def _wait_for(self, task: asyncio.Future[Any]) -> None:
        for pause in self._pauses():
            await asyncio.wait([task], timeout=pause)
            if task.done():
                return

    def _pauses(self) -> Iterator[float]:
        """Only these count against the patience, so that a busy machine fails no test."""
        waited = 0.0
        pause = 0.001
        while waited < self.driver.patience:
            yield pause
            waited += pause
            pause = min(pause * 2, 0.25)

    async def _keep_listening(self) -> None:
        while True:
            try:
                return await self.transport.listen(self.host)
            except Exception as error:
                self._last_error = error
                await asyncio.sleep(0.02)


@asynccontextmanager
async def staged(driver: Driver[Any], folder: Path) -> AsyncIterator[Stage]:
    stage = Stage(driver, folder)
    try:
        await stage.transport.connect(stage.host)
        stage.can = stage.transport.can  # Signing in may have told it more.
        stage.listen()
        stage.ann = await stage.join("Ann")
        stage.bob = await stage.join("Bob")
        yield stage
    finally:
        try:
            await stage.stop_listening()
        finally:
            await stage.transport.close()
