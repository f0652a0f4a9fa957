import asyncio

import pytest
from telegram.error import Conflict, InvalidToken

from delvebot import Answer
from tests.telegram.standin.chats import Post


def texts(host):
    return [said.text for said in host.received]


async def test_a_batch_is_handed_over_together_and_confirmed_once_stored(
    telegram, host, listening, group, ann
):
    host.storing.clear()
    for command in ["new", "addbot", "begin"]:
        ann.command(group, command)
    await host.until(lambda: len(host.received) == 3)
    assert texts(host) == ["/new", "/addbot", "/begin"]
    assert len(telegram.updates.pending) == 3
    host.storing.set()
    await telegram.updates.confirmed()


async def test_an_input_that_was_not_stored_stays_with_telegram(
    telegram, host, listening, group, ann
):
    host.failures.append(ConnectionError("Redis is away"))
    ann.command(group, "new")
    with pytest.raises(ConnectionError):
        await listening
    assert len(telegram.updates.pending) == 1


async def test_ids_may_restart_lower_after_a_quiet_time(telegram, host, listening, group, ann):
    updates = telegram.updates
    updates.longest_poll = 0.01
    ann.command(group, "new")
    await updates.confirmed()
    polls = updates.polls
    await updates.until(lambda: updates.polls > polls)
    updates.next_id = 5
    for command in ["join", "begin"]:
        ann.command(group, command)
    await updates.confirmed()
    assert texts(host) == ["/new", "/join", "/begin"]


async def test_an_unreadable_update_holds_up_no_other(telegram, host, listening, group, ann):
    telegram.updates.push("my_chat_member", {"from": "a later Bot API"})
    ann.command(group, "new")
    await telegram.updates.confirmed()
    assert texts(host) == ["/new"]


@pytest.mark.parametrize("answer", [Answer(), Answer("Not your turn"), Answer("An Orc", True)])
async def test_a_tap_gets_the_cores_answer(host, listening, group, ann, answer):
    host.answer = answer
    assert await ann.press(group, group.add(Post("Board")), "x") == (answer.text, answer.alert, "")


async def test_a_slow_or_refused_answer_holds_up_nothing(telegram, listening, group, ann):
    board = group.add(Post("Board"))
    release = telegram.faults.hold("answerCallbackQuery")
    telegram.faults.refuse("answerCallbackQuery", 400, "query is too old")
    taps = []
    for _ in range(3):
        taps.append(ann.press(group, board, "x"))
        await telegram.updates.confirmed()
    _answered, waiting = await asyncio.wait(taps, return_when=asyncio.FIRST_COMPLETED)
    release.set()
    await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)


async def test_a_second_poller_is_explained(telegram, listening, caplog):
    await telegram.updates.poll(0, 100, 0, None)
    with pytest.raises(Conflict):
        await listening
    assert "Another program is reading" in caplog.text


async def test_a_webhook_is_explained(telegram, transport, host, caplog):
    telegram.updates.webhook = "set"
    with pytest.raises(Conflict):
        await transport.listen(host)
    assert "deleteWebhook" in caplog.text


async def test_a_slow_chat_holds_up_no_other_and_stays_unconfirmed(
    telegram, host, listening, group, ann, bob
):
    host.slow[str(group.id)] = stored = asyncio.Event()
    ann.command(group, "stop")
    await host.until(lambda: host.received)
    for _ in range(3):
        await bob.press(bob.private, bob.private.add(Post("Board")), "x")
    assert len(telegram.updates.pending) == 4
    stored.set()
    await telegram.updates.confirmed()
    assert len(host.received) == 4


async def test_an_update_that_trips_the_transport_is_logged_and_skipped(
    telegram, host, listening, group, ann, caplog
):
    ann.command(group, "stop", date=10**400)
    ann.command(group, "new")
    await telegram.updates.confirmed()
    assert texts(host) == ["/new"]
    assert "Skipped update" in caplog.text


async def test_half_a_character_costs_no_update(telegram, host, listening, group, ann):
    ann.command(group, "join \ud83d")
    ann.command(group, "new")
    await telegram.updates.confirmed()
    assert texts(host) == ["/join \ud83d", "/new"]


async def test_listening_again_starts_from_what_telegram_still_has(
    telegram, transport, host, listening, group, ann
):
    ann.command(group, "new")
    await telegram.updates.confirmed()
    listening.cancel()
    telegram.updates.next_id = 5
    ann.command(group, "join")
    again = asyncio.create_task(transport.listen(host))
    await telegram.updates.confirmed()
    again.cancel()
    assert texts(host) == ["/new", "/join"]


async def test_a_revoked_token_is_called_that(telegram, transport, host):
    telegram.faults.refuse("getUpdates", 401)
    with pytest.raises(InvalidToken):
        await transport.listen(host)
