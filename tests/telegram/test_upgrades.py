"""A group becomes a supergroup, as the transport reports it."""

from itertools import permutations

import pytest

from delvebot import Arrived, Chat, Message, Moved, Said, Span, Undeliverable
from delvebot_telegram import _upgrades


@pytest.fixture
def group(telegram, ann):
    group = telegram.group(ann, kind="group")
    telegram.updates.pending.clear()
    return group


def upgrade_of(group):
    return Moved(
        "upgrade", Chat("telegram", str(group.id)), Chat("telegram", str(group.migrated_to))
    )


@pytest.mark.parametrize("order", [*permutations(["member", "to", "from"])], ids="-".join)
async def test_an_upgrade_is_one_move_and_no_arrival(
    telegram, host, listening, group, ann, order, monkeypatch
):
    monkeypatch.setattr(_upgrades, "_NOTICE_SECONDS", 3600)
    monkeypatch.setattr(_upgrades, "_ECHO_SECONDS", 3600)
    ann.upgrade(group, news=[])
    for news in order:
        ann.tell_upgrade(group, [news])
        await telegram.updates.fetched()  # So that each comes in a batch of its own.
    await telegram.updates.confirmed()
    assert host.received == [upgrade_of(group)] * 2


async def test_a_bot_whose_arrival_upgrades_the_group_arrives_there(telegram, host, listening, ann):
    supergroup = ann.upgrade(telegram.group(ann, kind="group"))
    await telegram.updates.confirmed()
    arrivals = [incoming.chat.id for incoming in host.received if isinstance(incoming, Arrived)]
    assert str(supergroup.id) in arrivals


async def test_the_supergroup_waits_until_the_move_is_stored(telegram, host, listening, group, ann):
    host.storing.clear()
    ann.command(ann.upgrade(group, news=["to"]), "board")
    await host.until(lambda: host.received)
    assert host.received == [upgrade_of(group)]
    host.storing.set()
    await telegram.updates.confirmed()
    assert [type(incoming) for incoming in host.received] == [Moved, Said]


async def test_a_refusal_under_the_old_id_reports_the_move(transport, host, group, ann):
    ann.upgrade(group, news=[])
    chat, message = Chat("telegram", str(group.id)), Message(key="key", spans=[Span("Hello")])
    for attempt in [transport.send(chat, message), transport.edit(chat, "1", message)]:
        with pytest.raises(Undeliverable):
            await attempt
    assert not await transport.is_admin(chat, str(ann.id))
    assert host.received == [upgrade_of(group)] * 2
