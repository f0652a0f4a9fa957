"""What release 23a6717 stored is where its groups left it, also after a link and an unlink."""

import re

import pytest

from tests.club.playing import open_tables, play_out
from tests.stored import samples
from tests.stored.playing import figures, play
from tests.stored.samples import people_of

FOLDER = samples.SETS / "23a6717"
EXPECTED = samples.expected(FOLDER)


@pytest.fixture
def folder():
    return FOLDER


@pytest.fixture
def zoe(club):
    """The admin of a group that the stored set does not know."""
    club.rich.admins.add("zoe")
    return club.rich.person("Zoe", "newcomers")


async def link(asker, accepter):
    for admin in asker, accepter:
        admin.network.admins.add(admin.user.id)
    await asker.type("link")
    await accepter.type(re.search(r"link \w{4}-\w{4}-\w{4}", asker.screen.last)[0])
    assert accepter.screen.last.startswith("🔗")


async def answer(club, person, command):
    club.skipped += 20  # A reply that was given a moment ago is not repeated.
    before = len(person.screen.calls)
    await person.type(command)
    assert len(person.screen.calls) > before
    return person.screen.last


async def assert_answers_as_stored(club, community):
    for asked in EXPECTED["answers"][community]:
        now = await answer(club, samples.person_from(club, asked["person"]), asked["command"])
        assert figures(now) == figures(asked["answer"]), now


def records(top):
    """Each line's name, wins and games."""
    return sorted(re.findall(r"^\S+ (\w+).* won (\d+) of (\d+)$", top, re.MULTILINE))


@pytest.mark.parametrize("newcomers_ask", [False, True])
@pytest.mark.parametrize("community", ["ratings", "upgraded", "daily"])
async def test_a_link_shares_a_leaderboard_and_an_unlink_leaves_it_at_home(
    club, zoe, community, newcomers_ask
):
    ann, *_others = people_of(club, FOLDER, community)
    command = EXPECTED["answers"][community][0]["command"]
    await (link(zoe, ann) if newcomers_ask else link(ann, zoe))
    await assert_answers_as_stored(club, community)
    leader = re.search("🥇.*", await answer(club, ann, command))[0]
    assert leader in await answer(club, zoe, command)

    await zoe.type("unlink")
    await assert_answers_as_stored(club, community)
    assert "🥇" not in await answer(club, zoe, command)


async def test_two_groups_with_ratings_share_them_all_and_part_with_their_own(club):
    ann, *_others = people_of(club, FOLDER, "ratings")
    other, _bob = people_of(club, FOLDER, "upgraded")
    apart = [records(await answer(club, admin, "top welcome")) for admin in (ann, other)]
    await link(ann, other)
    for admin in ann, other:
        assert records(await answer(club, admin, "top welcome")) == sorted(apart[0] + apart[1])

    await ann.type("unlink")
    await assert_answers_as_stored(club, "ratings")
    await assert_answers_as_stored(club, "upgraded")


async def test_two_groups_that_had_shared_a_table_agree_while_linked_and_part_with_their_own(club):
    ann, *_others = people_of(club, FOLDER, "ratings")
    (guest,) = people_of(club, FOLDER, "ratings-guests")
    await link(ann, guest)
    assert await answer(club, guest, "top welcome") == await answer(club, ann, "top welcome")

    await guest.type("unlink")
    await assert_answers_as_stored(club, "ratings")


async def test_a_game_that_ends_during_a_link_stays_with_its_group(club, zoe):
    ann, _bob, _cat = people_of(club, FOLDER, "ratings")
    await link(zoe, ann)
    await play(club, ann)
    assert len([text for text in zoe.screen.texts if "has won" in text]) == 1
    await ann.type("unlink")

    assert "of 5 games" in await answer(club, ann, "stats")
    assert records(await answer(club, zoe, "top welcome")) == []


@pytest.mark.parametrize("newcomers_ask", [False, True])
async def test_a_link_shares_a_campaign_and_an_unlink_leaves_it_at_home(
    club, find, zoe, newcomers_ask
):
    _table, ann = await find("club", "campaign")
    before = await answer(club, ann, "campaign")
    assert "✅ The Pantry Job" in before
    await (link(zoe, ann) if newcomers_ask else link(ann, zoe))
    for person in ann, zoe:
        assert "✅ The Pantry Job" in await answer(club, person, "campaign")

    await ann.type("unlink")
    assert await answer(club, ann, "campaign") == before
    assert "✅" not in await answer(club, zoe, "campaign")


async def test_each_open_table_is_listed_in_its_group_and_for_its_host(club, find):
    stored = [await find(*name.split("/")) for name in EXPECTED["tables"]]
    still_open = [(table, host) for table, host in stored if table.is_open]
    assert len(still_open) == 23
    for table, host in still_open:
        for person in host, host.in_private:
            assert table.tag in await answer(club, person, "tables"), person.chat


async def test_a_topics_table_is_listed_in_a_linked_group_until_the_unlink(club, zoe):
    ann, *_others = people = people_of(club, FOLDER, "ratings")
    (table,) = await open_tables(club, people)
    await link(zoe, ann)
    for person in ann, zoe:
        assert table.tag in await answer(club, person, "tables")

    await zoe.type("unlink")
    assert table.tag in await answer(club, ann, "tables")
    assert "No table is open" in await answer(club, zoe, "tables")
    assert await open_tables(club, people) == [table]


@pytest.mark.parametrize("unlinks", [False, True])
async def test_a_tournament_under_way_ends_with_a_champion_in_its_group(club, zoe, unlinks):
    ann, *_others = people = people_of(club, FOLDER, "knockout")
    await link(zoe, ann)
    assert "Round 1" in await answer(club, zoe, "tournament")
    if unlinks:
        await zoe.type("unlink")
    await play_out(club, people)

    told = [sum("is the champion" in text for text in each.screen.texts) for each in (ann, zoe)]
    assert told == [1, 0 if unlinks else 1]


async def test_a_lobby_takes_a_player_from_a_linked_group_and_is_played_out_after_an_unlink(
    club, find, zoe
):
    table, ann = await find("welcome", "lobby")
    await link(zoe, ann)
    await zoe.type("tables")
    await zoe.tap("Join")
    await ann.type("kick #3", "begin", "unlink")  # A computer's win would rate nobody.
    await play(club, ann)

    ended = await club.table(ann)
    assert (ended.id, ended.phase, ended.seats[-1].name) == (table.id, "finished", "Zoe")
    assert "Zoe" in await answer(club, ann, "top welcome")
    assert records(await answer(club, zoe, "top welcome")) == []
