import logging
import traceback

import pytest

from delvebot import Chat, Message, SetupError, Span
from delvebot_telegram._transport import Telegram
from tests.servers import free_port


async def connect(host):
    transport = Telegram.configure()
    try:
        return await transport.connect(host)
    finally:
        await transport.close()


async def complaint(host):
    with pytest.raises(SetupError) as raised:
        await connect(host)
    assert "\n" not in str(raised.value)
    assert "Secret" not in "".join(traceback.format_exception(raised.value))
    return str(raised.value)


async def test_without_a_token_telegram_is_off(telegram, monkeypatch):
    monkeypatch.delenv("DELVEBOT_TELEGRAM_TOKEN")
    assert Telegram.configure() is None


async def test_connecting_gives_the_name_and_sets_the_menu(telegram, host, monkeypatch):
    monkeypatch.setenv("DELVEBOT_TELEGRAM_API_URL", f"{telegram.url}/")
    assert await connect(host) == "@DelveBot"
    assert telegram.menus[""] == dict(host.commands)


async def test_each_language_has_its_own_menu_and_english_is_the_default(telegram, host):
    await connect(host)
    summaries = {language: menu["new"] for language, menu in telegram.menus.items()}
    assert summaries == {"": "Open a table", "hu": "Új asztal"}


async def test_a_plugins_odd_command_does_not_cost_the_menu(telegram, host):
    host.commands += [("top-ten", "No hyphens here"), ("wordy", "x" * 300)]
    await connect(host)
    assert list(telegram.menus[""]) == ["new", "join", "wordy"]


@pytest.mark.filterwarnings("ignore:.*attribute `retry_after`")
async def test_a_refused_menu_does_not_stop_the_bot(telegram, host):
    telegram.faults.refuse("setMyCommands", 429, retry_after=900)
    assert await connect(host)


@pytest.mark.parametrize("token", ["4242:wrongSecret", "Secret", "4242:Secret/x", "bot1:Secret"])
async def test_a_wrong_token_is_named_but_not_shown(telegram, host, monkeypatch, token):
    monkeypatch.setenv("DELVEBOT_TELEGRAM_TOKEN", token)
    assert (await complaint(host)).startswith("DELVEBOT_TELEGRAM_TOKEN")


@pytest.mark.parametrize(
    "url",
    ["127.0.0.1:{free}", "http://127.0.0.1:{free}", "{url}/bot", "{url}/bot1:Secret", "{url}/app"],
)
async def test_a_wrong_api_url_is_named(telegram, host, monkeypatch, url):
    monkeypatch.setenv("DELVEBOT_TELEGRAM_API_URL", url.format(url=telegram.url, free=free_port()))
    assert "DELVEBOT_TELEGRAM_API_URL" in await complaint(host)


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "all_proxy"])
async def test_a_proxy_is_used(telegram, host, monkeypatch, variable):
    monkeypatch.setenv("DELVEBOT_TELEGRAM_API_URL", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv(variable, telegram.url)
    assert await connect(host)


async def test_no_proxy_exempts_a_server(telegram, host, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", f"http://ann:Secret@127.0.0.1:{free_port()}")
    assert "proxy" in await complaint(host)
    monkeypatch.setenv("NO_PROXY", "localhost,127.0.0.1")
    assert await connect(host)


async def test_a_socks_proxy_is_not_silently_gone_round(telegram, host, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{free_port()}")
    assert "SOCKS" in await complaint(host)


async def test_the_token_reaches_no_log_and_no_error(telegram, host, group, caplog):
    caplog.set_level(logging.DEBUG)
    transport = Telegram.configure()
    await transport.connect(host)
    telegram.faults.error_page("sendMessage")
    telegram.faults.disconnect("sendMessage")
    telegram.faults.refuse("sendMessage", 500, f"no worker for {telegram.token}")
    telegram.faults.refuse("sendMessage", 401)
    for _ in range(4):
        try:
            await transport.send(
                Chat("telegram", str(group.id)), Message(key="", spans=[Span(".")])
            )
        except Exception:
            logging.exception("Failed")
    await transport.close()
    assert caplog.text.count("Failed") == 4
    assert "Secret" not in caplog.text
