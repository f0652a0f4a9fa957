"""Tables with settings of their own, and the time of day in Madrid."""

import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from delvebot._store.chats import ChatStore

MINUTE, HOUR, DAY = 60, 3600, 86400
MADRID = ZoneInfo("Europe/Madrid")


async def begin_with(settings, network, *names, game="welcome"):
    """They are chosen in the lobby, where the host needs no vote."""
    host, *guests = people = [network.person(name) for name in names]
    await host.type(f"new {game}", f"settings {settings}")
    for guest in guests:
        await guest.type("join")
    await host.type("begin")
    return people


async def begin_aside(settings, network, *names):
    """A side table. Its players are returned in their private chats."""
    host, *guests = people = [network.person(name) for name in names]
    await host.type("side welcome")
    await host.in_private.type(f"settings {settings}")
    for guest in guests:
        await guest.type("join")
    await host.in_private.type("begin")
    return [person.in_private for person in people]


async def own_table(club, person):
    """The first that they sat down at, wherever it is shown."""
    (table, _revision), *_later = await ChatStore(club.database).noted_tables(
        person.in_private.chat
    )
    return table


def local_time():
    return datetime.fromtimestamp(time.time(), MADRID)


def next_year(month, day, hour):
    return datetime(local_time().year + 1, month, day, hour, tzinfo=MADRID)


async def go_to(club, moment):
    await club.wait(moment.timestamp() - time.time())


async def wait_until(club, hour, minute=0):
    """The next time that clocks in Madrid show this."""
    now = local_time()
    moment = now.replace(hour=hour, minute=minute, second=1, microsecond=0)
    await go_to(club, moment if moment > now else moment + timedelta(days=1))


def times_shown(message):
    """As the day of the month and the time in Madrid."""
    times = (span.at for span in message.spans if span.style == "time")
    return [f"{datetime.fromtimestamp(at, MADRID):%d %H:%M}" for at in times]
