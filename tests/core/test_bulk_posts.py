"""What scheduled jobs post goes when a network has room to spare. No real time passes here."""

import asyncio
import time
from dataclasses import replace

import pytest

from delvebot import Chat, Choice, Pace, Reply, RetryLater, hookimpl
from delvebot._model import steady_time
from tests.core.club import Club, begin_game, open_club
from tests.core.network import RICH, Network, words

BURST = 10
SLOT = 5


class Newsletter:
    """A job's name is a group and a text."""

    def __init__(self):
        self.calls = []

    @hookimpl
    async def delvebot_due(self, name, actions):
        self.calls.append(name)
        group, text = name.split(" ", 1)
        await actions.post(name, Chat("net", group), Reply(text, [Choice("Play", "new")]))

    @hookimpl
    async def delvebot_table_opened(self):
        self.calls.append("opened")


class Limited(Network):
    """It objects as a stock Synapse does, and notes the order of all that it takes."""

    def __init__(self, can):
        super().__init__("net", can)
        self.is_lifted = False
        self.is_down = False
        self.objections = 0
        self.taken = []
        self._full_at = 0

    @property
    def news(self):
        return [group for group, text in self.taken if text == "News"]

    def _called(self, how, chat, message):
        if self.is_down:
            raise ConnectionError
        now = steady_time.now()
        wait = self._full_at - now - SLOT * (BURST - 1)
        if wait > 0.1 and not self.is_lifted:
            self.objections += 1
            raise RetryLater(wait)
        self._full_at = max(self._full_at, now) + SLOT
        self.taken.append((chat.id, words(message)))
        return super()._called(how, chat, message)


@pytest.fixture(params=[False, True], ids=["always", "on demand"])
def on_demand(request):
    return request.param


@pytest.fixture
def net(on_demand):
    paces = [Pace("network", SLOT, BURST, on_demand), Pace("group", every=4, burst=5)]
    return Limited(replace(RICH, paces=paces, many_senders=True))


@pytest.fixture
async def club(redis_url, net):
    async with open_club(redis_url, plugins={"news": Newsletter()}, networks=[net]) as club:
        club.actions = club.bot.sweeper._service.actions_of("news")
        yield club


async def schedule_news(club, groups):
    """Gives the groups' ids."""
    ids = [f"reader{number}" for number in range(groups)]
    await asyncio.gather(*(club.actions.schedule(f"{each} News", time.time()) for each in ids))
    return ids


async def pass_slots(club, slots):
    for _slot in range(slots):
        await club.wait(SLOT)


async def test_boards_and_replies_go_at_once_and_then_every_post_arrives_once(club, net):
    ann, bob = await begin_game(net, "Ann", "Bob")
    readers = await schedule_news(club, 40)
    await pass_slots(club, 10)
    assert 0 < len(net.news) < 10

    await ann.type("draw", "add")
    assert ann.screen.board.awaited == [bob.user.id]
    await (stranger := net.person("Cyd", group="elsewhere")).type("help")
    assert "Commands" in stranger.screen.last

    await pass_slots(club, 45)
    assert sorted(net.news) == sorted(readers)
    assert not net.objections
    assert not await club.redis.keys("*:bulk[:-]*")


async def test_a_reply_does_not_wait_behind_its_own_chats_posts(club, net):
    for number in range(20):
        await club.actions.schedule(f"g Issue {number}", time.time())
    await pass_slots(club, 2)
    await (ann := net.person("Ann")).type("help")
    assert "Commands" in ann.screen.last
    await pass_slots(club, 45)
    assert sum(text.startswith("Issue") for text in ann.screen.texts) == 20


async def test_a_network_that_is_never_idle_still_gives_them_one_slot_in_ten(club, net):
    askers = (net.person(f"P{number}", group=f"g{number}") for number in range(100))
    for _message in range(BURST):
        await next(askers).type("help")
    await schedule_news(club, 20)
    for _slot in range(35):
        await next(askers).type("help")
        await club.wait(SLOT)
    assert len(net.news) in (3, 4)


async def test_posts_do_not_pile_up_ahead_of_boards_while_a_network_is_down(club, net):
    ann, bob = await begin_game(net, "Ann", "Bob")
    readers = await schedule_news(club, 30)
    net.is_down = True
    await pass_slots(club, 50)
    await ann.type("draw", "add")
    net.is_down = False
    while ann.screen.board.awaited != [bob.user.id]:
        await club.wait(SLOT)
    assert len(net.news) <= 5
    await pass_slots(club, 60)
    assert sorted(net.news) == sorted(readers)


async def test_chats_whose_posts_always_fail_do_not_stop_the_others(club, net):
    for reader in await schedule_news(club, 4):
        net.faults[Chat("net", reader)] += [ConnectionError()] * 1000
    for _minute in range(6):
        await club.wait(60)
    await club.actions.schedule("g News", time.time())
    for _minute in range(6):
        await club.wait(60)
    assert net.screens[Chat("net", "g")].texts == ["News"]


async def test_two_processes_share_one_pace_and_a_restart_loses_nothing(club, net):
    other = Club(club.redis, plugins={"news": Newsletter()}, networks=[net])
    await other.start()
    readers = await schedule_news(club, 20)
    for slot in range(1, 26):
        await asyncio.gather(club.wait(SLOT), other.bot.sweeper.sweep())
        await other.rich.host.settle()
        assert len(net.news) <= slot + 1
        if slot == 5:
            await club.start()
    assert sorted(net.news) == sorted(readers)


async def test_a_plugins_later_post_does_not_overtake_its_scheduled_one(club, net):
    await club.actions.schedule("first News", time.time())
    await club.wait(1)
    await club.actions.schedule("g Round 1", time.time())
    await club.wait(1)
    ann = net.person("Ann")
    assert not ann.screen.calls
    await club.actions.post("later", ann.chat, "Round 2")
    await club.wait(1)
    assert ann.screen.texts == ["Round 1", "Round 2"]


@pytest.mark.parametrize("on_demand", [True])
async def test_a_server_that_has_shown_its_limit_to_be_lifted_gets_them_faster(club, net):
    net.is_lifted = True
    for number in range(3 * BURST):
        await net.person(f"P{number}", group=f"g{number}").type("help")
    await schedule_news(club, 20)
    for _step in range(20):
        await club.wait(0.05)
    assert len(net.news) == 20


@pytest.mark.parametrize("on_demand", [False])
async def test_a_pile_of_jobs_runs_a_few_at_a_time_and_after_those_for_new_lobbies(club, net):
    calls = club.modules["news"].calls
    await schedule_news(club, 500)
    await net.person("Ann").type("new")
    await club.wait(0.5)
    assert "opened" in calls
    assert len(calls) <= 1 + 16 * 4
    for _sweep in range(15):
        await club.wait(0.5)
    assert len(calls) == len(set(calls)) == 501
