"""`delvebot announce`."""

import asyncio
import time
import unicodedata
from functools import partial

import click

from delvebot._cli.operating import counted, is_served, with_store
from delvebot._contracts.incoming import Chat
from delvebot._service.maintenance import Announcement
from delvebot._setup.config import Config
from delvebot._store.bulk import BulkStore
from delvebot._store.census import each_with
from delvebot._store.database import Database

_LONGEST = 300
_LOOK_SECONDS = 0.5
_PATIENCE_SECONDS = 60


@click.command()
@click.argument("text", nargs=-1, required=True)
def announce(text: tuple[str, ...]) -> None:
    """Tell each chat that has an open table of maintenance, and wait until that has gone out."""
    words = " ".join(" ".join(text).split())
    if not words:
        raise click.UsageError('Say what will happen, such as "Back by 18:00 UTC."')
    if len(words) > _LONGEST:
        raise click.ClickException(f"That has {len(words)} characters. The most is {_LONGEST}.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in words):
        raise click.ClickException("That has a control character, or is not UTF-8.")
    with_store(partial(_announce, words))


async def _announce(words: str, database: Database, _config: Config) -> None:
    announcement = Announcement(database, words)
    audience = await announcement.audience()
    if not audience:
        click.echo("No chat has an open table, so nobody was told.")
        return
    # A bot that is down would send it after the maintenance, when it is no longer true.
    networks = {chat.network for chat in audience}
    down = [network for network in sorted(networks) if not await is_served(database, network)]
    if chats := [chat for chat in audience if chat.network not in down]:
        news = sum([is_new async for _chat, is_new in each_with(announcement.post, chats)])
        repeats = f" {len(chats) - news} had these words within the last hour."
        click.echo(f"Telling {counted(news, 'chat')}.{repeats if news < len(chats) else ''}")
        await _wait_until_sent(BulkStore(database), chats)
        if news:
            click.echo("It has gone out, to each chat that lets the bot write.")
    if down:
        untold = counted(len(audience) - len(chats), "chat")
        raise click.ClickException(f"No bot is running on {' or '.join(down)}: {untold} not told.")


async def _wait_until_sent(store: BulkStore, chats: list[Chat]) -> None:
    """For as long as it makes headway."""
    headway_at = time.monotonic()
    while chats:
        await asyncio.sleep(_LOOK_SECONDS)
        waiting = [chat async for chat, waits in each_with(store.is_waiting, chats) if waits]
        if len(waiting) < len(chats):
            headway_at = time.monotonic()
        elif time.monotonic() > headway_at + _PATIENCE_SECONDS:
            raise click.ClickException(
                f"It has not yet gone out to {counted(len(waiting), 'chat')}."
                " It waits in the store for a bot that can send it. The bot's log may say why."
            )
        chats = waiting
