"""Boards go first, a bad post is set aside, and slow work delays only its own chat."""

import asyncio
from dataclasses import replace
from types import SimpleNamespace

import pytest

import delvebot_ratings
from delvebot import Command, Pace, RetryLater, hookimpl
from delvebot._background.tasks import cancel_all
from delvebot._model.seconds import HOUR
from delvebot._service import reception
from delvebot._store.keys import chat_shard, table_shard
from tests.core.club import Club, begin_game, open_club
from tests.core.network import RICH, Network, words
from tests.waiting import patiently

PERIOD = 4


async def pass_time(club, seconds, step):
    for _step in range(int(seconds / step)):
        await club.wait(step)


async def test_with_30_onlookers_asking_the_board_takes_the_next_slot_and_the_replies_one(
    redis_url,
):
    paced = Network("paced", replace(RICH, paces=[Pace("group", every=PERIOD)]))
    async with open_club(
        redis_url, plugins={"ratings": delvebot_ratings}, networks=[paced]
    ) as club:
        ann, _bob = await begin_game(paced, "Ann", "Bob")
        await club.wait(PERIOD)
        calls = len(ann.screen.calls)
        for number in range(30):
            await paced.person(f"Fan {number}").type("stats")
        await ann.type("draw", "add")

        await club.wait(PERIOD)
        assert ann.screen.board.awaited == ["bob"]
        await pass_time(club, 5 * PERIOD, PERIOD)
        _board, replies = ann.screen.calls[calls:]
        assert words(replies[1]).count("your results will be here") == 30


@pytest.mark.parametrize("held_up", [200, 400])
async def test_a_players_time_begins_when_their_board_arrives(club, network, held_up):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    await ann.type("draw")
    network.faults[ann.chat].append(RetryLater(held_up))
    await ann.type("add")
    await pass_time(club, held_up + 280, 20)
    assert len((await club.table(ann)).moves) == 2
    await pass_time(club, 80, 20)
    assert len((await club.table(ann)).moves) > 2


async def test_nor_does_it_run_in_one_paused_chat_while_another_is_fine(club):
    await (ann := club.rich.person("Ann")).type("new welcome")
    await (bob := club.plain.person("Bob", group="away")).type(f"join {await ann.invite()}")
    await ann.type("begin", "draw")
    club.plain.faults[bob.chat].append(RetryLater(600))
    await ann.type("add")
    await pass_time(club, 580, 20)
    assert len((await club.table(ann)).moves) == 2


async def queue_of(club, person):
    return club.database.keys.queue(table_shard((await club.table(person)).id), person.chat)


async def kept_aside(club, person):
    key = (await queue_of(club, person)).replace(":queue:", ":unreadable:")
    return await club.redis.smembers(key)


@pytest.mark.parametrize("post", [b"\x01damaged", b"", b"\x7fnewer"])
async def test_a_post_that_cannot_be_read_is_kept_aside_and_holds_up_nothing(club, caplog, post):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    queue = await queue_of(club, ann)
    await club.redis.persist(queue)  # An empty queue expires within a second.
    await club.redis.xadd(queue, {"post": post})
    await ann.type("draw", "add")
    assert ann.screen.board.awaited == ["bob"]
    assert caplog.text.count("Setting aside a post") == 1
    assert await kept_aside(club, ann) == {post}


@pytest.mark.parametrize("state", [b"\x01damaged", b"\x7fnewer"])
async def test_so_is_a_note_of_what_was_sent(club, state):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    delivery = (await queue_of(club, ann)).replace(":queue:", ":delivery:")
    await club.redis.hset(delivery, "state", state)
    await ann.type("draw", "add")
    assert ann.screen.board.awaited == ["bob"]
    assert await kept_aside(club, ann) == {state}


def choke_on(network, monkeypatch, poison):
    called = network._called

    def picky(how, chat, message):
        if poison in words(message):
            raise ConnectionError
        return called(how, chat, message)

    monkeypatch.setattr(network, "_called", picky)


async def test_a_post_that_cannot_be_sent_is_set_aside(club, network, monkeypatch):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    choke_on(network, monkeypatch, "Ann added")
    await ann.type("draw", "add")
    await pass_time(club, 45, 9)
    assert ann.screen.board.awaited == ["bob"]


async def test_but_none_is_while_the_whole_network_fails(club, network):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    await ann.type("draw")
    network.faults[ann.chat] += [ConnectionError()] * 100
    await ann.type("add", "help")
    await pass_time(club, 90, 9)
    network.faults.clear()
    await club.wait(9)
    assert "Ann added a monster" in words(ann.screen.board)
    assert "Commands" in ann.screen.last


async def test_a_table_that_can_never_be_shown_takes_no_turn_and_still_ends(club, monkeypatch):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    choke_on(club.rich, monkeypatch, "")
    await ann.type("draw", "add")
    await pass_time(club, 14 * HOUR, HOUR)
    table = await club.table(ann)
    assert (table.phase, len(table.moves)) == ("stopped", 2)


@pytest.fixture
async def hanging(redis_url):
    """A club with a plugin that waits for `club.release` in its command and at a game's end."""
    release = asyncio.Event()

    async def hang(_request):
        await release.wait()
        return "Done at last."

    @hookimpl
    async def delvebot_game_ended():
        await release.wait()

    commands = hookimpl(lambda: [Command("hang", "Hang", hang)])
    slow = SimpleNamespace(delvebot_commands=commands, delvebot_game_ended=delvebot_game_ended)
    async with open_club(redis_url, plugins={"ratings": delvebot_ratings, "slow": slow}) as club:
        club.clock.patch.setattr(reception, "_SLOW_SECONDS", 0.01)
        club.release = release
        yield club
        release.set()


async def test_a_hung_command_lets_its_network_go_on_and_keeps_its_chats_order(hanging):
    ann, bob = hanging.plain.person("Ann"), hanging.plain.person("Bob", group="other")
    for person, text in [(ann, "!hang"), (ann, "my diary"), (ann, "!new"), (bob, "!new")]:
        answer = await hanging.plain.host.receive(person.saying(text))
    if answer.later:  # On a busy machine Bob's input is parked too.
        await answer.later
    assert (await hanging.table(bob)).is_open
    inbox = hanging.database.keys.inbox(chat_shard(ann.chat))
    assert await hanging.redis.zcard(inbox) >= 3
    assert b"diary" not in b"".join(await hanging.redis.zrange(inbox, 0, -1))
    assert not ann.screen.calls

    hanging.release.set()
    await hanging.plain.host.settle()
    assert (await hanging.table(ann)).is_open
    assert "Done at last." in ann.screen.texts
    assert not await hanging.redis.keys("*:inbox")


async def test_another_process_takes_up_what_a_dead_one_had_parked(hanging):
    ann = hanging.plain.person("Ann")
    for text in ("!hang", "!new welcome", "!addbot"):
        await hanging.plain.host.receive(ann.saying(text))
    await cancel_all(asyncio.all_tasks() - {asyncio.current_task()})
    hanging.release.set()
    await hanging.start()
    hanging.bot.environment.names["plain"] = "bot"
    await hanging.wait(11)
    assert [seat.level for seat in (await hanging.table(ann)).seats] == ["", "normal"]


async def test_a_plugin_that_hangs_at_a_games_end_delays_no_other(hanging):
    ann, bob = await begin_game(hanging.plain, "Ann", "Bob")
    await bob.type("stop")
    await hanging.plain.host.receive(ann.saying("!stop"))
    endings = hanging.database.keys.endings(chat_shard(ann.chat))
    await until_async(lambda: hanging.redis.xlen(endings), 1)
    assert [list(fields) for _id, fields in await hanging.redis.xrange(endings)] == [[b"slow"]]


async def until_async(look, wanted):
    async with patiently(f"{wanted}"):
        while await look() != wanted:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_new_in_60_groups_at_once_opens_no_more_tables_than_the_limit(club):
    other = await Club(club.redis).start()
    people = [
        each.rich.person("Ann", group=f"{id(each)} {n}")
        for each in (club, other)
        for n in range(30)
    ]
    await asyncio.gather(*(person.type("new") for person in people))
    assert len(await club.redis.keys("*:table:*")) == 25


async def test_wrong_codes_in_many_groups_at_once_are_counted_too(club):
    people = [club.rich.person("Ann", group=str(number)) for number in range(20)]
    await asyncio.gather(*(person.type("join 0000-0000-0000") for person in people))
    assert sum("mistyped" in person.screen.last for person in people) == 5


async def test_forgetme_says_when_a_disabled_plugin_still_holds_data(redis_url):
    async with open_club(redis_url, disabled_plugins="ratings, unused") as club:
        await club.redis.set(club.database.keys.plugin("ratings", "chat:1"), "data")
        await (ann := club.plain.person("Ann")).type("forgetme yes")
        assert "except in what the operator has turned off: ratings. Ask" in ann.screen.last
