"""Telegram's launch data. No real Telegram client has opened the page."""

import hmac
import json
import subprocess
import time
from urllib.parse import urlencode

import pytest

from delvebot_telegram._mini_app import launch_of
from tests.peers import aiogram_python
from tests.web.browser import Visitor
from tests.web.deployment import open_table, web_settings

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
    assert launch_of(TOKEN, launch_data()) == ("7", "abc")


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


@pytest.mark.slow
async def test_a_button_on_the_board_opens_the_page_for_a_seated_user_alone(
    telegram, start_bot, browser
):
    settings = web_settings(telegram)
    bot = await start_bot(**settings, telegram_mini_app="t.me/DelveBot/table").ready()
    ann, bob = telegram.person("Ann"), telegram.person("Bob")
    group = await open_table(telegram, ann, "welcome")
    app, _equals, word = (await group.board("Web table")).key("Web table").url.partition("=")
    assert app == "https://t.me/DelveBot/table?startapp"

    async def launched(**how):
        fragment = {"tgWebAppData": launch_data(**{"token": telegram.token, "word": word} | how)}
        fragment["tgWebAppThemeParams"] = '{"bg_color":"#17212b"}'
        return await Visitor.opening(browser, f"{settings['web_url']}/#{urlencode(fragment)}")

    assert "Take a seat" in await (await launched(user=bob.id)).text()
    assert "no longer valid" in await (await launched(user=ann.id, age=3600)).text()
    assert "no longer valid" in await (await launched(user=ann.id, token=TOKEN)).text()
    assert "table is over" in await (await launched(user=ann.id, word="{made up}")).text()
    visitor = await launched(user=ann.id)
    assert await visitor.page.locator("html").get_attribute("data-theme") == "dark"
    await visitor.page.reload()
    await visitor.press("Add computer")
    await group.message("Seats taken: 2")
    assert "Traceback" not in bot.log
