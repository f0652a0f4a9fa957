"""Webhook mode, as far as the transport goes."""

import asyncio
import io
import logging
import socket
from contextlib import asynccontextmanager

import aiohttp
import pytest
from telegram.error import Conflict

from delvebot import Answer, Moved, RetryLater, SetupError
from delvebot_telegram import _registration
from delvebot_telegram._transport import Telegram
from tests.servers import free_port
from tests.telegram.standin.chats import Post
from tests.telegram.standin.webhook import SECRET_HEADER

URL, LISTEN, SECRET = (f"DELVEBOT_TELEGRAM_WEBHOOK_{end}" for end in ("URL", "LISTEN", "SECRET"))
MEBIBYTE = 2**20


@pytest.fixture(autouse=True)
def url(telegram, monkeypatch):
    port = free_port()
    monkeypatch.setenv(URL, url := f"http://127.0.0.1:{port}/telegram")
    monkeypatch.setenv(LISTEN, str(port))
    monkeypatch.setattr(_registration, "_BEAT_SECONDS", 0.01)
    return url


@pytest.fixture
def post(telegram, listening, url):
    async def post(body, secret=None):
        headers = {} if secret == "" else {SECRET_HEADER: secret or telegram.webhook.secret}
        async with aiohttp.request("POST", url, data=body, headers=headers) as response:
            return response.status

    return post


@asynccontextmanager
async def running(host):
    """A process's transport, by the settings as they are now."""
    transport = Telegram.configure()
    await transport.connect(host)
    task = asyncio.create_task(transport.listen(host))
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        await transport.close()


async def test_connecting_sets_no_webhook(telegram, transport):
    assert transport.can.many_listeners
    assert telegram.updates.webhook is None


async def test_an_update_is_acknowledged_only_once_stored(telegram, host, listening, group, ann):
    host.storing.clear()
    host.failures.append(ConnectionError("Redis is away"))
    ann.command(group, "new")
    await host.until(lambda: host.received)
    assert not telegram.webhook.responses
    host.storing.set()
    await telegram.updates.confirmed()
    assert [status for _url, status in telegram.webhook.responses.elements()] == [503, 200]
    assert [said.text for said in host.received] == ["/new", "/new"]


async def test_a_tap_is_answered_while_another_chat_is_slow(host, listening, group, ann, bob):
    host.answer, host.slow[str(group.id)] = Answer("An Orc", True), asyncio.Event()
    slow = ann.press(group, group.add(Post("Board")), "x")
    assert await bob.press(bob.private, bob.private.add(Post("Board")), "x") == ("An Orc", True, "")
    assert not slow.done()
    host.slow[str(group.id)].set()
    await slow


async def test_an_upgrade_is_no_arrival(telegram, host, listening, ann):
    ann.upgrade(telegram.empty_group("group", [ann]), news=[])
    [group] = [chat for chat in telegram.chats.values() if chat.migrated_to]
    group.bot_status = telegram.chats[group.migrated_to].bot_status = "member"
    ann.tell_upgrade(group, ["member", "to", "from"])
    await telegram.updates.confirmed()
    assert [type(incoming) for incoming in host.received] == [Moved, Moved]


@pytest.mark.parametrize("secret", ["", "wrong", "kő"])
async def test_a_call_without_the_secret_is_refused(post, host, secret):
    update = """{"update_id": 1, "message":
        {"message_id": 1, "date": 1, "chat": {"id": 5, "type": "private"}}}"""
    assert await post(update, secret) == 403
    assert host.received == []
    assert await post(update) == 200
    assert len(host.received) == 1


async def test_a_body_past_the_limit_is_refused_with_or_without_a_length(post):
    async def in_chunks():
        yield b" " * (MEBIBYTE + 1)

    assert await post(io.BytesIO(b'{"update_id": 1}'.ljust(MEBIBYTE))) == 200
    assert await post(io.BytesIO(b" " * (MEBIBYTE + 1))) == 413
    assert await post(in_chunks()) == 413


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b'{"update_id": []}', b"\xff", b"[" * 99_999], ids=len
)
async def test_what_is_no_update_is_refused(post, body):
    assert await post(body) == 400


async def test_an_unreadable_update_is_skipped_so_that_it_does_not_return(post, caplog):
    assert await post('{"update_id": 7, "message": "of a later Bot API"}') == 200
    assert "Skipped update 7" in caplog.text


async def test_processes_agree_on_a_secret_that_is_not_the_token(telegram, host, caplog):
    caplog.set_level(logging.DEBUG)
    secrets = set()
    for _ in range(2):
        await telegram.webhook.delete()
        async with running(host):
            await telegram.updates.until(lambda: telegram.updates.webhook)
            secrets.add(telegram.webhook.secret)
    [secret] = secrets
    assert telegram.token.partition(":")[2] not in secret
    assert secret not in caplog.text


async def test_an_operator_may_choose_the_secret(telegram, host, monkeypatch):
    monkeypatch.setenv(SECRET, "my-own_1")
    async with running(host):
        assert await telegram.updates.until(lambda: telegram.webhook.secret) == "my-own_1"


@pytest.mark.parametrize(
    ("setting", "value"),
    [(URL, "bot.example.org"), (LISTEN, "localhost"), (LISTEN, ":70000"), (SECRET, "a b")],
)
async def test_a_wrong_setting_is_named(monkeypatch, setting, value):
    monkeypatch.setenv(setting, value)
    with pytest.raises(SetupError, match=setting):
        Telegram.configure()


async def test_a_taken_port_is_named_and_no_webhook_is_set(telegram, host, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv(LISTEN, f"127.0.0.1:{taken.getsockname()[1]}")
        async with running(host) as listening:
            with pytest.raises(SetupError, match=LISTEN):
                await listening
    assert telegram.updates.webhook is None


async def test_a_url_that_telegram_refuses_is_named(telegram, transport, host):
    telegram.faults.refuse("setWebhook", 400, "bad webhook: An HTTPS URL must be provided")
    with pytest.raises(SetupError, match=f"(?i){URL}.*HTTPS"):
        await transport.listen(host)


async def test_the_webhook_is_set_despite_errors_and_again_if_it_vanishes(
    telegram, host, monkeypatch, url
):
    monkeypatch.setattr(_registration, "_REVIEW_SECONDS", 0.01)
    telegram.faults.refuse("setWebhook", 500, times=2)
    async with running(host):
        for _ in range(2):
            assert await telegram.updates.until(lambda: telegram.updates.webhook) == url
            await telegram.webhook.delete()


async def test_polling_takes_over_once_no_process_serves_the_webhook(
    telegram, host, monkeypatch, group, ann
):
    async with running(host):
        await telegram.updates.until(lambda: telegram.updates.webhook)
        monkeypatch.delenv(URL)
        async with running(host) as polling:
            with pytest.raises(RetryLater):
                await polling
    ann.command(group, "new")
    del host.storage["webhook-served"]  # As it expires.
    async with running(host):
        await telegram.updates.confirmed()
    assert [said.text for said in host.received] == ["/new"]


async def test_polling_leaves_another_programs_webhook(telegram, host, monkeypatch, url):
    async with running(host):
        await telegram.updates.until(lambda: telegram.updates.webhook)
    del host.storage["webhook-served"]
    telegram.updates.webhook = f"{url}/other"
    monkeypatch.delenv(URL)
    async with running(host) as polling:
        with pytest.raises(Conflict):
            await polling
    assert telegram.updates.webhook == f"{url}/other"
