"""Side tables, linked groups, and calls to many people."""

import re

import pytest

from tests.telegram.party import playing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_someone_who_never_wrote_to_the_bot_gets_a_side_table_and_a_rival(
    telegram, ann, bob, cat
):
    party = await playing(telegram, [ann], computers=1)
    group, board = party.group, await party.next_board()
    bob.command(group, "new welcome")
    popup = await bob.tap(group, "A table of my own")
    bob.follow(popup.url)
    assert "• Bob" in (await bob.private.message("Seats taken: 1")).text

    cat.follow((await cat.tap(group, "Join")).url)
    lobby = await cat.private.message("Seats taken: 2")
    assert "• Bob" in lobby.text
    assert "• Cat" in lobby.text
    await bob.private.message("Seats taken: 2")
    await bob.tap(bob.private, "Begin")
    await cat.private.board("My cards")
    assert (await group.board("My cards")).keyboard == board.keyboard


async def test_a_link_code_works_as_pasted_and_a_stranger_watches_the_other_chats_table(
    telegram, ann, bob, cat
):
    home, away = (await playing(telegram, [ann], computers=1)).group, telegram.group(bob)
    ann.command(home, "link")
    bob.say(away, re.search(r"/link\S* \S+", (await home.message("🔗")).text)[0])
    await away.message("Linked!")
    cat.command(away, "tables")
    cat.follow((await cat.tap(away, "Watch")).url)
    assert "Ann" in (await cat.private.board("Stop watching")).text

    ann.command(home, "say good <b>luck")
    await home.message("on their next board")
    await ann.tap(home, "Pass")
    await cat.private.message("💬 Ann: good <b>luck")


async def test_each_of_many_who_asked_for_the_next_game_is_notified(telegram, ann):
    group = telegram.group(ann)
    waiting = [telegram.person(f"Friend{number}") for number in range(12)]
    for person in waiting:
        person.command(group, "nextgame")
    await telegram.updates.confirmed()
    ann.command(group, "new welcome")

    def calls():
        named = (
            [text for kind, text in post.marked if "mention" in kind] for post in group.history
        )
        return [names for names in named if names]

    await group.until(lambda: sum(map(len, calls())) == len(waiting))
    assert [len(names) for names in calls()] == [5, 5, 2]
    assert {name for names in calls() for name in names} == {person.name for person in waiting}
