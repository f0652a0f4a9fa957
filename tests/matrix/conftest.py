import aiohttp
import pytest

from delvebot import Arrived
from tests.matrix.host import Bot
from tests.matrix.people import Person
from tests.matrix.synapse import LIFTED_LIMITS, Synapse


@pytest.fixture(scope="session")
def quick_synapse(tmp_path_factory):
    server = Synapse(tmp_path_factory.mktemp("synapse"), **LIFTED_LIMITS)
    yield server
    server.kill()


@pytest.fixture
def stock_synapse(tmp_path_factory):
    server = Synapse(tmp_path_factory.mktemp("synapse"))
    yield server
    server.kill()


@pytest.fixture
def synapse(request):
    """Slow tests get the rate limits that Synapse comes with."""
    slow = request.node.get_closest_marker("slow")
    return request.getfixturevalue("stock_synapse" if slow else "quick_synapse")


@pytest.fixture
async def person(synapse):
    """`await person("Ann")` registers a new account."""
    async with aiohttp.ClientSession() as http:
        yield lambda name: Person(http, synapse.url, name).register()


@pytest.fixture
async def ann(person):
    return await person("Ann")


@pytest.fixture
async def bob(person):
    return await person("Bob")


@pytest.fixture
async def account(person):
    """The bot's."""
    return await person("Delve")


@pytest.fixture
async def stopped_bot(account, tmp_path):
    bot = Bot(account, tmp_path / "matrix")
    yield bot
    await bot.stop()


@pytest.fixture
async def bot(stopped_bot):
    await stopped_bot.start()
    return stopped_bot


@pytest.fixture
async def room(ann, bot):
    """Ann's room, which the bot has joined."""
    room = await ann.create_room(bot)
    assert isinstance(await bot.next_input(), Arrived)
    return room
