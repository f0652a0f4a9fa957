import asyncio

import aiohttp
import pytest

from tests.game_night.friends import MatrixFriend, TelegramFriend
from tests.matrix.conftest import quick_synapse  # noqa: F401 (a fixture)
from tests.matrix.people import Person
from tests.telegram.conftest import telegram  # noqa: F401 (a fixture)


@pytest.fixture
async def person(quick_synapse):  # noqa: F811
    async with aiohttp.ClientSession() as http:
        yield lambda name: Person(http, quick_synapse.url, name).register()


@pytest.fixture
async def account(person):
    """The bot's."""
    return await person("Delve")


@pytest.fixture
def start(start_bot, account, telegram):  # noqa: F811
    def start():
        return start_bot(
            **account.settings,
            matrix_encryption="off",
            telegram_token=telegram.token,
            telegram_api_url=telegram.url,
            pacing="off",
        ).ready()

    return start


@pytest.fixture
async def process(start):
    return await start()


@pytest.fixture
def on_telegram(process, telegram):  # noqa: F811
    """The first is the group's admin. None has ever written to the bot."""
    people = [telegram.person(name) for name in ("Tina", "Tom", "Tess", "Ted", "Tara")]
    group = telegram.group(people[0])
    return [TelegramFriend(person, group) for person in people]


@pytest.fixture
async def on_matrix(process, person, account):
    """The first is the room's admin."""
    admin, *others = [await person(name) for name in ("Mia", "Max", "Meg", "Milo", "Mona")]
    room = await admin.create_room(account, *others)
    for other in others:
        await other.join(room)
    friends = [MatrixFriend(each, room, account) for each in (admin, *others)]
    clients = [asyncio.create_task(friend.keep_syncing()) for friend in friends]
    yield friends
    for client in clients:
        client.cancel()
    await asyncio.wait(clients)
