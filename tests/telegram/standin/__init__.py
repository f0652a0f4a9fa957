"""A strict stand-in for Telegram: the Bot API on loopback, and people to talk to the bot.

    async with StandIn() as telegram:
        ...  # Start a bot with telegram.url and telegram.token.
        ann = telegram.person("Ann")
        group = telegram.group(ann)
        ann.command(group, "new")
        popup = await ann.tap(group, "Join")
        await group.message("Ann")

Where Telegram would silently cut something off, the stand-in refuses it. It needs no pytest.
"""

from tests.telegram.standin.server import StandIn

__all__ = ["StandIn"]
