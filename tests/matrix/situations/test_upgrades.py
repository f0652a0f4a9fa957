"""All that belongs to a room follows it through upgrades that the bot did not see."""

import pytest

from tests.matrix.situations.scene import Scene
from tests.waiting import patiently

pytestmark = pytest.mark.slow


def mentioned(event):
    return event.content.get("m.mentions", {}).get("user_ids", [])


async def top_of(table, person):
    async with patiently("the game to be rated"):
        while "🥇" not in (top := await table.ask(person, "!top welcome", "Welcome")).body:
            await table.ask(person, "!help", "Commands")  # The bot repeats no answer.
    return top.body


@pytest.mark.parametrize("invited_to_the_middle", [True, False])
async def test_the_table_settings_ratings_club_and_listing_follow_two_upgrades(
    deployment, account, ann, bob, cat, invited_to_the_middle
):
    deployment.kill()
    await deployment.start(commands_a_minute=100_000)
    table = await Scene.in_new_room(account, ann, bob)
    await table.ask(ann, "!settings clock=slow", "slow")
    await table.begin(computers=0)
    await table.play_to_the_end()
    top = await top_of(table, ann)
    await table.begin(computers=0)
    waiting = await table.admit(cat)
    await table.ask(waiting, "!nextgame", "")

    deployment.kill()
    middle = await ann.upgrade(table.room)
    last = await ann.upgrade(middle)
    if invited_to_the_middle:
        await ann.invite(middle, account)
    await ann.invite(last, account)
    await ann.invite(last, bob)
    await bob.join(last)
    await bob.leave(table.room)
    await deployment.start(allowed_chats=table.room)

    table.room = last
    table.board = await bob.sees(last, "🏰", sender=account)
    assert "🤖" not in table.board.body
    await table.move("!pass")
    assert "Clock: slow" in (await table.ask(ann, "!settings", "Settings")).body
    assert await top_of(table, ann) == top
    await table.ask(bob, "!stop", "wants to stop")
    await table.ask(ann, "!stop", "voted to stop")
    await ann.say(last, "!new welcome")
    await ann.until(lambda: [e for e in ann.timelines[last] if cat.id in mentioned(e)])
    assert not any("I host" in message.body for message in await ann.messages(last, account))
