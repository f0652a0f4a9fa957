"""IRC channels and private messages."""

from delvebot import Transport, hookimpl
from delvebot_irc._transport import Irc


@hookimpl
def delvebot_transports() -> list[type[Transport]]:
    return [Irc]
