import asyncio

import pytest
from delvebot_irc._settings import IrcSettings
from delvebot_irc._transport import Irc
from network import Person, local_settings, ngircd

from delvebot import Chat, Message, Span, Undeliverable


class DeafHost:
    """A host that ignores every input."""

    async def receive(self, incoming):
        pass


async def test_a_secret_goes_to_a_nick_only_while_the_whole_mask_is_its_owners(tmp_path):
    """The bot never saw the nick change hands, as after a restart."""
    secret = Message(key="1", spans=[Span("a dragon")])
    with ngircd(tmp_path) as port:
        eve = await Person("Ann").arrive(port, "#games", user="eve")
        irc = Irc(IrcSettings(**local_settings(port)))
        listening = asyncio.create_task(irc.listen(DeafHost()))
        await eve.meets_bot("#games")
        with pytest.raises(Undeliverable):
            await irc.send(Chat("irc", "Ann!~ann@127.0.0.1", private=True), secret)
        await irc.send(Chat("irc", "Ann!~eve@127.0.0.1", private=True), secret)
        await eve.do("PING last")
        assert eve.from_bot() == [("Ann", "a dragon")]
        listening.cancel()
        eve.hang_up()
