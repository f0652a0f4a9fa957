"""The operator's announcement, and the count of open tables."""

from dataclasses import replace

from delvebot import Pace
from delvebot._background.metrics import REGISTRY
from delvebot._service.maintenance import Announcement
from tests.core.club import begin_game, open_club
from tests.core.network import RICH
from tests.core.test_bulk_posts import BURST, SLOT, Limited

WORDS = "Back by <b>six</b> {sharp}."


async def announce(club, words=WORDS):
    announcement = Announcement(club.database, words)
    return [await announcement.post(chat) for chat in await announcement.audience()]


async def let_it_go_out(club):
    for _chat in range(2):
        await club.wait(1)


def times_told(person, words=WORDS):
    return sum(words in text for text in person.screen.texts)


async def test_each_chat_with_an_open_table_is_told_once(club, network):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    cat = network.person("Cat")
    await cat.type("side welcome")
    idle = network.person("Dan", "idle")
    await idle.type("new welcome", "stop")

    assert await announce(club) == [True, True]
    assert await announce(club) == [False, False]
    await let_it_go_out(club)

    assert [*map(times_told, [ann, cat.in_private, ann.in_private, idle])] == [1, 1, 0, 0]
    await announce(club, "Make that seven.")
    await let_it_go_out(club)
    assert times_told(ann, "Make that seven.") == 1


async def test_it_keeps_within_the_networks_rate_limit(redis_url):
    net = Limited(replace(RICH, paces=[Pace("network", SLOT, BURST)]))
    async with open_club(redis_url, networks=[net]) as club:
        hosts = [net.person(f"Host{number}", f"g{number}") for number in range(2 * BURST)]
        for host in hosts:
            await host.type("new welcome")
            await club.wait(SLOT)

        await announce(club)
        await club.wait(0)
        assert 0 < sum(map(times_told, hosts)) < BURST
        for _host in hosts:
            await club.wait(SLOT)

        assert [*map(times_told, hosts)] == [1] * len(hosts)
        assert net.objections == 0


async def test_the_metric_counts_lobbies_and_games_until_they_end(club):
    async def counted():
        await club.wait(0)
        return REGISTRY.get_sample_value("delvebot_open_tables")

    await begin_game(club.rich, "Ann", "Bob")
    cat = club.plain.person("Cat")
    await cat.type("new welcome")
    assert await counted() == 2

    await cat.type("stop")
    assert await counted() == 1


async def test_a_paused_table_is_still_open(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    for person in ann, bob:
        await person.type("pause")
    await club.wait(3600)

    assert (await club.table(ann)).paused
    assert await Announcement(club.database, WORDS).audience() == {ann.chat}
