"""What the server refuses, and how it serves its files."""

import aiohttp
import pytest

from delvebot import SetupError
from delvebot_web import _limits, delvebot_site
from delvebot_web._settings import WebSettings
from tests.core.club import begin_game
from tests.web.pages import key_of, open_web


@pytest.fixture
async def key(web):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    return await key_of(ann)


@pytest.mark.parametrize("origin", ["null", "http://127.0.0.1", "https://example.org"])
async def test_a_socket_from_another_origin_is_refused(web, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await web.connect(origin)


@pytest.mark.parametrize(
    "message",
    [
        "",
        "[" * 4000,
        '{"type": "hello"}',
        '{"type": "review", "moves": -1}',
        '{"type": "act", "id": "1", "table": "", "step": 1, "move": " "}',
        '{"type": "turn", "page": "\\ud800"}',
    ],
    ids=lambda message: message[:20],
)
async def test_a_message_that_no_page_sends_closes_the_socket(web, key, message, caplog):
    page = await web.open(key)
    await page.socket.send_str(message)
    assert await page.closed() == aiohttp.WSCloseCode.INVALID_TEXT
    assert not caplog.text


async def test_a_message_past_the_limit_closes_the_socket_however_well_it_compresses(web, key):
    page = await web.open(key)
    await page.send("turn", page="x" * 100_000)
    assert await page.closed() == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_a_flood_closes_the_socket(web, key, monkeypatch):
    monkeypatch.setattr(_limits, "_MESSAGES_A_SECOND", 0)
    page = await web.open(key)
    for _message in range(31):
        await page.send("ping")
    assert await page.closed() == aiohttp.WSCloseCode.POLICY_VIOLATION
    assert page.received.count('{"type":"pong"}') == 30


async def test_a_socket_that_shows_no_key_is_closed(web, monkeypatch):
    monkeypatch.setattr(_limits, "HELLO_SECONDS", 0.01)
    page = await web.connect()
    await page.closed()
    assert not page.received


async def test_one_key_opens_twenty_pages_at_most(web, key):
    *twenty, last = [await web.open(key) for _page in range(21)]
    assert all(page.frames for page in twenty)
    assert await last.closed() == aiohttp.WSCloseCode.TRY_AGAIN_LATER


async def test_a_full_process_refuses_before_it_upgrades(redis_url):
    async with open_web(redis_url, most_pages=1) as web:
        ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
        await web.page_of(ann)
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await web.connect()


async def test_the_page_comes_under_a_strict_policy_and_is_cached_by_its_tag(web):
    async with web.http.get(f"{web.address}/behind/a/proxy/") as first:
        policy = first.headers["Content-Security-Policy"]
        assert "<title>" in await first.text()
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert "unsafe" not in policy
    assert first.headers["Referrer-Policy"] == "no-referrer"
    async with web.http.get(web.address, headers={"If-None-Match": first.headers["ETag"]}) as again:
        assert again.status == 304


@pytest.mark.parametrize("path", ["_site.py", "..%2f_site.py", "static", "hu.po"])
async def test_nothing_but_the_pages_files_is_served(web, path):
    async with web.http.get(f"{web.address}/{path}") as response:
        assert response.status == 404


@pytest.fixture
def no_env_file(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_without_an_address_a_deployed_bot_has_no_site(no_env_file, monkeypatch):
    monkeypatch.setenv("DELVEBOT_WEB_LISTEN", "0.0.0.0:8080")
    assert delvebot_site(local=False) is None


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://play.example.org", "https://play.example.org/"),
        (' "HTTPS://Play.Example.org:443/" ', "https://play.example.org/"),
        ("https://example.org/games", "https://example.org/games/"),
    ],
)
def test_an_address_is_taken_as_people_type_it(no_env_file, monkeypatch, typed, address):
    monkeypatch.setenv("DELVEBOT_WEB_URL", typed)
    assert WebSettings.load().web_url == address


@pytest.mark.parametrize(
    ("name", "value"),
    [("URL", "play.example.org"), ("URL", "https://a.org/#x"), ("LISTEN", "http://a.org:80")],
)
def test_a_wrong_setting_is_named(no_env_file, monkeypatch, name, value):
    monkeypatch.setenv(f"DELVEBOT_WEB_{name}", value)
    with pytest.raises(SetupError, match=f"DELVEBOT_WEB_{name}: give"):
        WebSettings.load()
