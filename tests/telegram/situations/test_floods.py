"""Too much input, with the bot's pacing and Telegram's flood control both on."""

import time

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture(scope="module")
def settings():
    return {"pacing": "on"}


@pytest.fixture(autouse=True)
def flood_control(telegram):
    telegram.flood.enabled = True


async def test_a_chat_with_100_commands_waits_and_others_get_their_share(telegram, group, ann, bob):
    began = time.monotonic()
    for command in ["rules welcome", "rules super", "new", "help", "start"] * 20:
        ann.command(group, command)
    await telegram.group(bob).message("I host board games")
    await group.until(lambda: len(group.history) >= 3)
    assert len(group.history) <= 5 + (time.monotonic() - began) / 4  # The group's pace.
    assert group.refusals == []


async def test_a_forums_topics_share_the_groups_budget(telegram, ann):
    topics = range(1, 6)
    group = telegram.group(ann, topics=topics)
    for topic in topics:
        telegram.person("Host").command(group, "new", topic=topic)
    await group.until(lambda: len(group.history) >= 4 or group.refusals)
    assert group.refusals == []
