"""Networks that are down, and bots that change."""

import re

import pytest

from tests.servers import free_port
from tests.telegram.party import playing, seated
from tests.telegram.standin import StandIn

pytestmark = pytest.mark.slow


async def test_a_network_that_is_down_at_start_stops_no_other(start, monitor, telegram, ann):
    homeserver = f"http://127.0.0.1:{free_port()}"
    bot = start(matrix_homeserver=homeserver, matrix_user="bot", matrix_password="secret")
    await telegram.group(ann).message("I host")
    await bot.logs("Going on without matrix for now: Check DELVEBOT_MATRIX_HOMESERVER")
    assert await monitor.says("readyz", 503) == "matrix has not started\n"


async def test_and_is_tried_again(start_bot, tmp_path, monkeypatch):
    plugin = tmp_path / "idle-1.dist-info"
    plugin.mkdir()
    (plugin / "METADATA").write_text("Name: idle\nVersion: 1\n")
    (plugin / "entry_points.txt").write_text("[delvebot]\nidle = idle\n")
    (tmp_path / "idle.py").write_text(IDLE_NETWORK)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    port = free_port()
    bot = start_bot(telegram_token=StandIn.token, telegram_api_url=f"http://127.0.0.1:{port}")
    await bot.logs("Going on without telegram")
    async with StandIn(port=port) as telegram:
        assert await telegram.group(telegram.person("Ann")).message("I host")


IDLE_NETWORK = """
import asyncio
from delvebot import Capabilities, Transport, hookimpl

class Idle(Transport):
    network, can = "idle", Capabilities()
    configure = classmethod(lambda cls: cls())
    async def connect(self, host): return "bot"
    async def listen(self, host): await asyncio.Future()
    async def send(self, chat, message): return ""

@hookimpl
def delvebot_transports(): return [Idle]
"""


async def test_a_webhook_whose_name_does_not_resolve_yet_is_tried_again(
    start, monitor, telegram, ann
):
    port = free_port()
    telegram.faults.refuse("setWebhook", 400, "bad webhook: Failed to resolve host", times=3)
    start(telegram_webhook_url=f"http://127.0.0.1:{port}", telegram_webhook_listen=port)
    await monitor.says("readyz", 503, "not listening to telegram")
    assert await telegram.group(ann).message("I host")


async def test_a_bot_that_cannot_send_says_so(start, monitor, telegram, ann):
    await start().ready()
    telegram.faults.refuse("sendMessage", 502, times=3)
    group = telegram.group(ann)
    assert "cannot send to telegram" in await monitor.says("readyz", 503)
    await group.message("I host")
    await monitor.says("readyz", 200)


@pytest.mark.slow
async def test_a_second_bot_on_the_same_redis_is_refused(start, start_bot, telegram, ann):
    await start().ready()
    async with StandIn() as other:
        other.become(5151, "OtherBot")
        second = start_bot(telegram_token=other.token, telegram_api_url=other.url)
        await telegram.group(ann).message("I host")
        assert await second.exit_code() == 1
        assert other.calls["sendmessage"] == other.calls["getupdates"] == 0
    (line,) = second.log.splitlines()
    assert "Another telegram bot is running on this Redis" in line


async def test_a_changed_token_loses_no_message_and_no_game(start, telegram, ann):
    first = await start().ready()
    ann.command(ann.private, "new welcome")
    await ann.private.message("Seats taken: 1")
    first.process.terminate()
    await first.exit_code()

    telegram.become(5151, "OtherBot")
    await start().ready()
    hers = ann.command(ann.private, "addbot")
    await ann.private.message("Seats taken: 2")
    assert hers.id == 1


async def test_an_admin_is_known_where_members_are_hidden(start, telegram, ann, bob):
    await start().ready()
    cat = telegram.person("Cat")
    party = await playing(telegram, [ann, bob])
    party.group.hides_members = True
    party.group.admins.append(cat)
    cat.command(party.group, "stop")
    assert await party.group.message("Cat stopped the game")


@pytest.mark.parametrize("step", [-600, pytest.param(600, marks=pytest.mark.slow)])
async def test_after_a_step_of_the_clock_play_goes_on_and_nobody_loses_a_turn(
    start, telegram, ann, bob, tmp_path, monkeypatch, step
):
    (clock := tmp_path / "clock").write_text("0")
    monkeypatch.setenv("TEST_CLOCK_FILE", str(clock))
    first = await start(pacing="on").ready()
    party = await playing(telegram, [ann, bob])
    await party.move(await party.next_board())
    clock.write_text(str(step))
    await party.move(await party.next_board())
    await party.next_board()

    first.process.terminate()
    await first.exit_code()
    await start().ready()  # It starts on the new time.
    await party.move(await party.next_board())
    await party.next_board()
    assert not [post for post in party.group.history if "Time's up" in post.text]


async def test_a_hiccup_in_the_ban_check_loses_no_join(start, telegram, ann, bob):
    await start().ready()
    home = (await seated(telegram, [ann])).group
    ann.command(home, "invite")
    code = re.search(r"start=([\w-]+)", (await home.message("invites you")).text)[1]
    telegram.faults.error_page("getChatMember")
    telegram.faults.refuse("getChatMember", 429, retry_after=1)
    bob.command(bob.private, f"start {code}")
    assert "Bob" in (await home.message("Seats taken: 2")).text


async def test_nor_does_one_in_the_admin_check_lose_a_command(start, telegram, ann, bob):
    await start().ready()
    party = await playing(telegram, [ann, bob])
    party.group.admins.append(cat := telegram.person("Cat"))
    telegram.faults.error_page("getChatAdministrators", times=2)
    cat.command(party.group, "stop")
    assert await party.group.message("Cat stopped the game")


async def test_a_slow_admin_check_with_a_flood_behind_it_holds_up_no_other_chat(
    start, telegram, ann, bob
):
    await start().ready()
    slow = await playing(telegram, [ann, bob])
    board = await slow.next_board()
    release = telegram.faults.hold("getChatAdministrators")
    telegram.person("Cat").command(slow.group, "stop")
    hints = [
        slow.awaited(board).press(slow.group, board, board.key("Hint").data) for _n in range(250)
    ]

    await telegram.group(bob).message("I host")
    assert not any(hint.done() for hint in hints)

    release.set()
    assert all("💡" in popup.text for popup in [await hint for hint in hints])
