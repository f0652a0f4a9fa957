"""Telegram's launch data. No real Telegram client has opened the page."""

import hmac
import json
import subprocess
import time
from urllib.parse import parse_qs, urlencode

import aiohttp
import pytest

from delvebot import User
from delvebot_telegram._mini_app import launch_of
from tests.peers import aiogram_python
from tests.web.browser import Visitor
from tests.web.deployment import open_table, web_settings
from tests.web.pages import Web
from tests.web.telegram_frame import telegram_frame

TOKEN = "123456:a-token"
AIOGRAMS = """
import sys
from aiogram.utils.web_app import check_webapp_signature

_script, token, *cases = sys.argv
print(*(check_webapp_signature(token, case) for case in cases))
"""


def launch_data(token=TOKEN, user=7, word="abc", age=0, **more):
    fields = {
        "user": json.dumps({"id": user, "first_name": "Á n&n=+%20"}, ensure_ascii=False),
        "chat_instance": "-1",
        "start_param": word,
        "auth_date": int(time.time() - age),
        "signature": "made-by-telegram",
        **more,
    }
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(key, lines.encode(), "sha256").hex()})


def forgeries():
    data = launch_data()
    return [
        launch_data(token="123456:another"),
        data.replace("%3A+7", "%3A+8"),
        data.replace("abc", "abd"),
        data.partition("&hash")[0],
        data.partition("&hash")[0] + "&hash=é",
        data.replace("&signature=made-by-telegram", ""),
        f"{data}&extra=1",
        "",
        "&&=",
    ]


def test_signed_launch_data_names_its_user_and_table():
    assert launch_of(TOKEN, launch_data()) == (User("7", "Á n&n=+%20", ""), "abc")


def test_forged_launch_data_names_nobody():
    for data in [*forgeries(), f"start_param=other&{launch_data()}"]:
        assert launch_of(TOKEN, data) is None, data


@pytest.mark.parametrize("age", [660, -120])
def test_launch_data_from_another_time_names_nobody(age):
    assert launch_of(TOKEN, launch_data(age=age)) is None


@pytest.mark.slow
def test_signatures_are_judged_as_aiogram_judges_them():
    cases = [launch_data(), launch_data(note="a\nb ü"), *forgeries()]
    cases = [case for case in cases if case.isascii()]  # aiogram raises for any other.
    theirs = subprocess.check_output([aiogram_python(), "-c", AIOGRAMS, TOKEN, *cases], text=True)
    assert [str(bool(launch_of(TOKEN, case))) for case in cases] == theirs.split()


@pytest.fixture
async def launching(telegram, start_bot):
    """Ann's lobby, and what makes the address that a client would load."""
    settings = web_settings(telegram)
    bot = await start_bot(**settings, telegram_mini_app="t.me/DelveBot/table").ready()
    ann = telegram.person("Ann")
    group = await open_table(telegram, ann, "welcome")
    app, _equals, word = (await group.board("Web table")).key("Web table").url.partition("=")
    assert app == "https://t.me/DelveBot/table?startapp"

    def address(**how):
        data = launch_data(**{"token": telegram.token, "word": word, "user": ann.id} | how)
        fragment = {"tgWebAppData": data, "tgWebAppThemeParams": '{"bg_color":"#17212b"}'}
        return f"{settings['web_url']}/#{urlencode(fragment)}"

    yield address, group
    assert "Traceback" not in bot.log


@pytest.fixture
async def frame(tmp_path):
    async with telegram_frame(tmp_path) as frame:
        yield frame
        assert frame.app.errors == []


@pytest.mark.slow
async def test_a_launch_opens_its_table_or_home_for_its_own_user_alone(telegram, launching, frame):
    address, _group = launching
    bob = telegram.person("Bob")

    for refused in address(age=3600), address(token=TOKEN):
        await frame.launch(refused)
        assert "no longer valid" in await frame.app.text()
    await frame.launch(address())
    await frame.app.reaches("lobby")
    for word in "", "{made up}":
        await frame.launch(address(word=word))
        assert "Dungeon club" in await frame.app.text("#community")

    await frame.launch(address(user=bob.id))
    await frame.app.reaches("lobby")
    await frame.send("back_button_pressed")
    await frame.app.reaches("home")
    assert "Your tables" not in await frame.app.text()


@pytest.mark.slow
@pytest.mark.parametrize("why", ["left", "banned", "hidden"])
async def test_a_launch_shows_no_table_to_one_who_is_not_known_to_be_in_its_group(
    telegram, launching, why
):
    address, group = launching
    bob = telegram.person("Bob")

    async def is_let_in():
        site, _hash, fragment = address(user=bob.id).partition("/#")
        [proof] = parse_qs(fragment)["tgWebAppData"]
        async with aiohttp.ClientSession() as http:
            page = await Web(site, http).open(network="telegram", proof=proof)
            await page.socket.close()
        return bool(page.frames)

    assert await is_let_in()
    if why == "hidden":
        group.hides_members = True
    else:
        group.gone[bob.id] = "left" if why == "left" else "kicked"
    assert not await is_let_in()


@pytest.mark.slow
async def test_back_reload_and_the_theme_in_a_frame(launching, frame):
    address, _group = launching
    app = frame.app
    await frame.launch(address())
    await frame.last_heard("iframe_ready", reload_supported=True)
    await frame.last_heard("web_app_setup_back_button", is_visible=True)
    await app.finds("html[data-theme=dark]")

    await frame.send("theme_changed", theme_params={"bg_color": "#ffffff"})
    await app.finds("html[data-theme=light]")
    await frame.reload()
    await frame.last_heard("iframe_will_reload")
    await app.finds("html[data-theme=light] main[data-screen=lobby]")

    await frame.send("back_button_pressed")
    await app.reaches("home")
    await frame.last_heard("web_app_setup_back_button", is_visible=False)
    await app.use("#account")
    await frame.last_heard("web_app_setup_back_button", is_visible=True)
    await frame.send("back_button_pressed")
    await frame.last_heard("web_app_setup_back_button", is_visible=False)
    assert not await app.has("dialog[open]")


@pytest.mark.slow
async def test_old_launch_data_falls_back_on_its_own_users_key(telegram, launching, browser):
    address, _group = launching
    launch = address()
    visitor = await Visitor.opening(browser, launch)
    await visitor.press("Home")
    await visitor.press("Super Fantasy")
    await visitor.reaches("lobby")

    await visitor.reopen(launch)  # As some clients reload.
    assert "Super Fantasy" in await visitor.text()
    await visitor.reopen(address(age=3600))
    assert "Welcome to the Dungeon" in await visitor.text()
    await visitor.reopen(address(age=3600, user=telegram.person("Bob").id))
    assert "no longer valid" in await visitor.text()


@pytest.mark.slow
async def test_the_chat_takes_over_from_a_minimised_app(launching, frame):
    address, group = launching
    await frame.launch(address())
    await frame.app.add_computer()
    await frame.app.begin()
    await group.message("They are playing")
    await frame.app.move("draw")
    before = len(group.history)

    await frame.send("visibility_changed", is_visible=False)

    await group.until(lambda: len(group.history) > before)


@pytest.mark.slow
async def test_the_events_of_phones_and_of_desktop_arrive(launching, browser):
    address, _group = launching
    for client in "Telegram.WebView", "TelegramGameProxy":
        visitor = await Visitor.opening(browser, address())
        await visitor.reaches("lobby")
        await visitor.page.evaluate(f"{client}.receiveEvent('back_button_pressed')")
        await visitor.reaches("home")


@pytest.mark.slow
async def test_a_link_that_no_button_may_have_comes_as_text_and_is_not_logged(telegram, start_bot):
    settings = web_settings(telegram) | {"web_url": "http://localhost:8080", "log_level": "debug"}
    bot = await start_bot(**settings).ready()
    ann = telegram.person("Ann")

    ann.command(ann.private, "web")

    key = (await ann.private.message("http://localhost:8080/#")).text.rpartition("#")[2]
    assert len(key) > 20
    assert key not in bot.log
