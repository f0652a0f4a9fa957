"""The daily dungeon, the campaign and `nextgame` in a community, with people who come and go."""

import dataclasses

import pytest
from msgspec.structs import replace

import delvebot_club
from delvebot import Chat, Finisher, Left, Player, say
from delvebot.testing.plugins import MemoryActions, MemoryStorage, ask
from delvebot_club import _achievements, _campaign, _members
from delvebot_club._daily import command
from delvebot_club._daily.dates import today
from tests.club.playing import GROUP, ending, open_tables
from tests.club.test_daily import at_noon  # noqa: F401 (a fixture)
from tests.ratings.books import link

OTHER = Chat("other", "group")


async def try_daily(club, person):
    await person.type("daily play")
    await person.in_private.type("resign")
    await club.wait(1)


async def leaders(person):
    await person.type("daily")
    rows = person.screen.last.splitlines()
    return [
        row.removeprefix("• ").removesuffix(" · gave up") for row in rows if row.startswith("•")
    ]


async def test_several_people_play_the_daily_at_once(club):
    people = [club.rich.person(name) for name in ("Ann", "Bob", "Cyd")]
    for person in people:
        await person.type("daily play")
    assert [table.phase for table in await open_tables(club, people)] == ["playing"] * 3

    for person in people:
        await person.in_private.type("resign")
    await club.wait(1)
    assert sorted(await leaders(club.rich.person("Zed"))) == ["Ann", "Bob", "Cyd"]


async def test_a_private_daily_shows_in_the_groups_where_its_player_uses_the_bot(club, network):
    ann, talking, gone = (network.person("Ann", group) for group in ("g", "talk", "gone"))
    await ann.say("Good morning")
    await ann.type("help")
    await talking.say("Good morning")
    await gone.type("help")
    await gone.do(Left("left", gone.chat, "ann"))
    await try_daily(club, ann.in_private)
    shown = [await leaders(network.person("Zed", group)) for group in ("g", "talk", "gone")]
    assert shown == [["Ann"], [], []]


async def test_nothing_is_kept_about_someone_who_only_talks(club, network):
    await network.person("Ann").say("Good morning")
    assert not await club.redis.keys("*:plugin:*")


async def test_linked_chats_share_the_daily_with_the_newest_names_kept_distinct(club):
    ann, zoe = club.rich.person("Ann"), club.plain.person("Zoe")
    await try_daily(club, ann)
    await link(ann, zoe)
    await try_daily(club, zoe)
    assert await leaders(ann) == await leaders(zoe) == ["Ann", "Zoe"]

    await club.rich.person("Zoe", user_id="ann").say("Call me Zoe")
    assert await leaders(zoe) == ["Zoe (2)", "Zoe"]
    await zoe.type("daily on")
    await club.wait(20 * 3600)
    assert "Yesterday:\n• Zoe (2) · gave up\n• Zoe · gave up" in zoe.screen.last


async def test_a_try_follows_its_player_into_a_group_and_out_of_it(club):
    ann, zed = club.rich.person("Ann"), club.rich.person("Zed")
    await try_daily(club, ann.in_private)
    assert await leaders(zed) == []
    await ann.type("help")
    await club.wait(60)
    assert await leaders(zed) == ["Ann"]
    await ann.do(Left("left", ann.chat, "ann"))
    await ann.in_private.tap("Results and sharing")
    await club.wait(60)
    assert await leaders(zed) == []


async def test_unlinking_leaves_each_try_at_its_home(club):
    ann, zoe = club.rich.person("Ann"), club.plain.person("Zoe")
    await link(ann, zoe)
    for person in ann, zoe:
        await try_daily(club, person)
    await ann.type("unlink")
    assert (await leaders(ann), await leaders(zoe)) == (["Ann"], ["Zoe"])


@pytest.mark.parametrize("tag", ["daily {today} party", "campaign 0 5"])
async def test_taking_a_seat_over_earns_nothing_and_spends_no_try(tag):
    storage = MemoryStorage()
    game = ending(tag.format(today=today()), difficulty="epic")
    late = Finisher("Bob", Player("test", "bob"), won=True, joined_late=True)
    game = replace(game, seats=(*game.seats, late))
    assert "Bob" not in say(await delvebot_club.delvebot_remark(game, GROUP, storage))
    await delvebot_club.delvebot_game_ended(game, storage, MemoryActions())
    assert await _members.read(storage, late.player) == _members.Member()
    assert "epic" in (await _members.read(storage, Player("test", "ann"))).achievements
    assert "Bob" not in say((await ask(command.COMMAND, storage=storage)).text)


async def test_a_rivals_resignation_earns_no_achievement():
    game = replace(ending(game="welcome", runs=[]), forfeited=True)
    assert not await _achievements.remark(game, MemoryStorage())


class Campaigners:
    """Two groups, which are linked while `linked` is true."""

    def __init__(self):
        self.storage = MemoryStorage()
        self.linked = False

    async def say(self, chat, words):
        self.actions = MemoryActions()
        self.actions.admins.add("ann")
        self.actions.linked = [GROUP, OTHER] if self.linked else []
        return await ask(
            _campaign.COMMAND, words, storage=self.storage, actions=self.actions, chat=chat
        )

    async def begin(self, chat):
        await self.say(chat, "play")
        (plan,) = self.actions.tables.values()
        return replace(ending(plan.tag), chats=(chat,))

    async def win(self, game):
        for _delivery in range(2):
            await _campaign.count(game, self.storage)

    async def ticks(self):
        return [say((await self.say(chat, "")).text).count("✅") for chat in (GROUP, OTHER)]


async def test_the_campaign_is_the_furthest_of_the_linked_chats():
    groups = Campaigners()
    for _mission in range(2):
        await groups.win(await groups.begin(GROUP))
    assert await groups.ticks() == [2, 0]
    groups.linked = True
    assert await groups.ticks() == [2, 2]
    at_once = [await groups.begin(OTHER), await groups.begin(GROUP)]
    for game in at_once:
        await groups.win(game)
    assert await groups.ticks() == [3, 3]
    under_way = await groups.begin(OTHER)
    groups.linked = False
    await groups.win(under_way)
    assert await groups.ticks() == [3, 4]


async def test_starting_the_campaign_anew_does_so_in_every_linked_chat():
    groups = Campaigners()
    await groups.win(await groups.begin(GROUP))
    groups.linked = True
    under_way = await groups.begin(GROUP)
    question = await groups.say(OTHER, "restart")
    assert "linked chats start anew too" in say(question.text)
    await groups.say(OTHER, question.choices[0].move.partition(" ")[2])
    assert [chat for chat, _reply in groups.actions.posts.values()] == [GROUP]
    await groups.win(under_way)
    assert await groups.ticks() == [0, 0]


async def test_nextgame_calls_linked_chats_to_a_side_table_with_a_join_that_works(club):
    ann, bob = club.rich.person("Ann"), club.rich.person("Bob")
    zoe = club.plain.person("Zoe", user_id="ann", topic="games")
    await link(ann, zoe)
    await club.rich.person("Cyd").type("new relay")
    await club.wait(1)
    for person in bob, zoe:
        await person.type("nextgame")
    await ann.type("side welcome")
    await club.wait(1)
    assert (bob.screen.mentions, zoe.screen.mentions) == (["bob"], ["ann"])

    assert "a table has opened" in bob.screen.last
    await bob.tap("Join")
    await zoe.say(zoe.screen.last.rpartition(": ")[2])
    (table,) = await open_tables(club, [ann])
    assert [seat.name for seat in table.seats] == ["Ann", "Bob", "Zoe"]


async def test_nextgame_notifies_each_of_many_and_nobody_who_has_left(club):
    club.rich.can = dataclasses.replace(club.rich.can, mentions=5)
    await club.start()
    host, gone, *others = [club.rich.person(f"P{number}") for number in range(14)]
    for person in gone, *others:
        await person.type("nextgame")
    await gone.do(Left("left", gone.chat, gone.user.id))
    await host.type("new welcome")
    await club.wait(1)
    assert host.screen.mentions == [person.user.id for person in others]
    calls = (message for _how, message in host.screen.calls)
    assert max(sum(span.style == "mention" for span in call.spans) for call in calls) == 5
