"""What a transport's author writes for the suite: the people on their network."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from delvebot._contracts.transport import Transport

Person = TypeVar("Person")


@dataclass(frozen=True, slots=True)
class Seen:
    """A message from the bot, or one line of it, as a person's client shows it."""

    text: str
    private: bool = False
    """It is in this person's private chat with the bot."""
    pinged: bool = False
    """It notifies this person."""
    active: Sequence[str] = ()
    """Whatever in it the client would act on: links, commands and control codes."""
    buttons: Sequence[str] = ()
    """Their labels."""
    attachment: bytes | None = None
    """Its picture or file."""


class Driver(ABC, Generic[Person]):
    """Plays the people in one group of a test server. A `Person` is any object that you like.

    Where your network lacks a property, say so here, and the suite checks a weaker one.
    """

    keeps_inputs: bool = True
    """False if an input is offered only once. The transport must still hear the next one."""
    names_are_ids: bool = False
    """True if there can be no namesakes. Whoever takes a new name must still be reachable."""
    one_keyboard: bool = False
    """True if all share a screen. Input is then the group's, and a mention need not ping.

    Nobody leaves such a group, or shuts the bot out. A secret must still be marked as its
    owner's: leave those of others out of `seen`.
    """
    patience: float = 20.0
    """Seconds to wait for something that should happen."""

    def __init__(self, transport: Transport) -> None:
        """Take a transport that is not connected yet. The suite connects and closes it."""
        self.transport = transport

    @abstractmethod
    async def join(self, name: str) -> Person:
        """Bring a new person in. Return once they and the bot are both in the group."""

    @abstractmethod
    async def say(self, person: Person, text: str, *, private: bool) -> None:
        """Say this to the group, or to the bot alone. Return once it is on its way."""

    @abstractmethod
    async def seen(self, person: Person) -> Sequence[Seen]:
        """All from the bot that this person can read now, in each chat's order. Do not wait."""

    async def rename(self, person: Person, name: str) -> None:
        """Change the name that others see. Needed unless `names_are_ids`."""
        raise NotImplementedError("Give the driver a `rename`, or set `names_are_ids`.")

    async def tap(self, person: Person, label: str) -> str:
        """Tap a button and return the pop-up's text, if any. Needed with `can.buttons`."""
        raise NotImplementedError("Give the driver a `tap`, since `can.buttons` is not 0.")

    async def leave(self, person: Person) -> None:
        """Take this person out of the group. Needed unless `one_keyboard`."""
        raise NotImplementedError("Give the driver a `leave`.")

    async def shut_out(self) -> None:
        """Make the network refuse the bot's posts to the group. Needed unless `one_keyboard`."""
        raise NotImplementedError("Give the driver a `shut_out`.")
