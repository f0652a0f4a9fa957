import re

import pytest
from delvebot_irc._settings import IrcSettings
from delvebot_irc._transport import Irc
from network import Person, local_settings, ngircd

from delvebot.testing.transports import Driver, Seen, TransportSuite

STYLES = re.compile(r"[\x02\x0f\x1d]")
ACTIVE = re.compile(r"[\x00-\x1f]|https?://\S+|www\.\S+|#\w+")


class IrcDriver(Driver):
    """Lets the suite act as people on a real IRC server."""

    keeps_inputs = False  # IRC has no history.
    names_are_ids = True  # No two people have one nick.

    def __init__(self, port, operator):
        super().__init__(Irc(IrcSettings(**local_settings(port))))
        self.port = port
        self.operator = operator
        self.people = [operator]

    async def join(self, name):
        person = await Person(name).arrive(self.port, "#games")
        self.people.append(person)
        await person.meets_bot("#games")
        return person

    async def say(self, person, text, *, private):
        await person.say("delvebot" if private else "#games", text)

    async def seen(self, person):
        lines = [(to, STYLES.sub("", text)) for to, text in person.from_bot()]
        nick = re.compile(rf"\b{person.nick}\b", re.IGNORECASE)
        return [
            Seen(text, to != "#games", pinged=bool(nick.search(text)), active=ACTIVE.findall(text))
            for to, text in lines
        ]

    async def rename(self, person, name):
        await person.rename(name)

    async def leave(self, person):
        await person.do("PART #games")

    async def shut_out(self):
        await self.operator.do("MODE #games +n")  # No messages from outside.
        await self.operator.do("KICK #games delvebot")


class TestIrc(TransportSuite):
    """What every transport must do, checked on IRC."""

    @pytest.fixture
    async def driver(self, tmp_path):
        with ngircd(tmp_path) as port:
            operator = await Person("Olga").arrive(port, "#games")  # The first to come is one.
            driver = IrcDriver(port, operator)
            yield driver
            for person in driver.people:
                person.hang_up()
