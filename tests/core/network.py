"""A network in memory, whose people talk to the real core."""

import itertools
import re
from collections import defaultdict
from dataclasses import dataclass, field

from delvebot import (
    Capabilities,
    Chat,
    Message,
    MessageGone,
    Pace,
    Said,
    Tapped,
    Transport,
    User,
)

_LOOSE = [Pace("group", every=0.001, burst=1000)]
RICH = Capabilities(
    prefix="/",
    text=4096,
    caption=1024,
    popup=200,
    buttons=100,
    edits=True,
    files=True,
    paces=_LOOSE,
)
PLAIN = Capabilities(prefix="!", paces=_LOOSE, private_advice="Accept my invite.")

_NUMBERED = re.compile(r"(?:^|   )(\d+)\) (.+?)(?=   \d+\) |$)", re.MULTILINE)
_ids = itertools.count()


def words(message):
    return "".join(span.text for span in message.spans)


@dataclass
class Screen:
    """One chat as its members see it."""

    messages: dict[str, Message] = field(default_factory=dict)
    calls: list[tuple[str, Message]] = field(default_factory=list)

    @property
    def texts(self):
        return [words(message) for message in self.messages.values()]

    @property
    def last(self):
        return self.texts[-1]

    @property
    def board(self):
        return [message for message in self.messages.values() if message.awaited is not None][-1]

    @property
    def numbered(self):
        """The newest board's choices as its text shows them: each number's label."""
        return {int(number): label for number, label in _NUMBERED.findall(words(self.board))}

    def number_of(self, label):
        return next(number for number, shown in self.numbered.items() if label in shown)

    @property
    def mentions(self):
        spans = (span for _how, message in self.calls for span in message.spans)
        return [span.user for span in spans if span.style == "mention"]

    def button(self, wanted):
        newest_first = reversed(self.messages.values())
        buttons = (b for message in newest_first for row in message.buttons for b in row)
        by_move = wanted.islower()
        return next(b for b in buttons if (b.move == wanted if by_move else wanted in b.label))


class Network(Transport):
    def __init__(self, network, can):
        self.network, self.can = network, can
        self.screens = defaultdict(Screen)
        self.faults = defaultdict(list)
        self.admins = set()
        self.banned = set()
        self.members = set()
        """Pairs of a group's id and a user's."""
        self.unreachable = set()
        """The ids of the users for whom `can_tell` is False."""

    @classmethod
    def configure(cls):
        return None

    async def connect(self, host):
        self.host = host
        return "bot"

    async def listen(self, host):
        raise NotImplementedError

    async def send(self, chat, message):
        screen = self._called("send", chat, message)
        screen.messages[message_id := str(len(screen.calls))] = message
        return message_id

    async def edit(self, chat, message_id, message):
        if message_id not in self.screens[chat].messages:
            raise MessageGone
        self._called("edit", chat, message).messages[message_id] = message

    async def delete(self, chat, message_id):
        if not self.screens[chat].messages.pop(message_id, None):
            raise MessageGone

    async def can_tell(self, user_id):
        return user_id not in self.unreachable

    async def is_admin(self, chat, user_id):
        return user_id in self.admins

    async def is_member(self, chat, user_id):
        return (chat.id, user_id) in self.members

    async def is_banned(self, chat, user_id):
        return (chat.id, user_id) in self.banned

    def person(self, name, group="g", user_id=None, topic=""):
        chat = Chat(self.network, group, topic=topic)
        return Person(self, User(user_id or name.lower(), name), chat)

    def _called(self, how, chat, message):
        if self.faults[chat]:
            raise self.faults[chat].pop(0)
        limit = self.can.caption if message.picture else self.can.text
        assert len(words(message).encode("utf-16-le")) // 2 <= limit
        self.screens[chat].calls.append((how, message))
        return self.screens[chat]


@dataclass
class Person:
    network: Network
    user: User | None
    chat: Chat

    @property
    def screen(self):
        return self.network.screens[self.chat]

    @property
    def in_private(self):
        return Person(self.network, self.user, Chat(self.chat.network, self.user.id, private=True))

    def saying(self, text, **more):
        return Said(str(next(_ids)), self.chat, self.user, text, **more)

    def tapping(self, data):
        return Tapped(str(next(_ids)), self.chat, self.user, data)

    async def do(self, incoming):
        answer = await self.network.host.receive(incoming)
        await self.network.host.settle()
        return answer

    async def say(self, text, **more):
        await self.do(self.saying(text, **more))

    async def type(self, *commands):
        for command in commands:
            await self.say(self.network.can.prefix + command)

    async def invite(self):
        await self.type("invite")
        return re.findall(r"\w{4}-\w{4}-\w{4}", "\n".join(self.screen.texts))[-1]

    async def tap(self, button):
        button = self.screen.button(button) if isinstance(button, str) else button
        return await self.do(self.tapping(button.data))
