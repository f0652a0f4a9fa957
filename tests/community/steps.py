"""What the tests of many tables do again and again."""

import re

from tests.community.world import tables_of
from tests.core.network import words


async def table_of(club, person):
    """The one open table where they have a seat."""
    tables = (table for table in await tables_of(club) if table.is_open)
    (table,) = (t for t in tables if person.user.id in (player.id for player in t.members))
    return table


async def side_game(club, host, *guests):
    await host.type("side duel")
    tag = (await table_of(club, host)).tag
    for guest in guests:
        await guest.type(f"join {tag}")
    await host.in_private.type(f"at {tag} begin")
    return await table_of(club, host)


async def play_out(first, second):
    """A duel of two, which the first wins."""
    for person in (first, second, first):
        await person.type("strike")


async def link_code(admin):
    await admin.type("link")
    return re.findall(r"link (\w{4}-\w{4}-\w{4})", admin.screen.last)[-1]


async def link(first, second):
    await second.type(f"link {await link_code(first)}")


def all_text(person):
    return "\n".join(words(message) for _how, message in person.screen.calls)
