"""What goes wrong on IRC: nicks change hands, people go, and operators mistype."""

import asyncio
import subprocess

import pytest

from tests.bot_process import delvebot
from tests.irc.channel import CHANNEL
from tests.irc.example import network

pytestmark = pytest.mark.slow


@pytest.fixture
async def people(start_bot, settings, arrive):
    """The channel's operator, who only watches, then Ann and Bob at a table."""
    people = op, ann, bob = [await arrive(nick) for nick in ("Op", "Ann", "Bob")]
    op.bot = await start_bot(**settings).ready()
    await bob.until(bob.reads)
    await ann.ask("!new welcome", "Seats taken: 1")
    await bob.ask("!join", "Seats taken: 2")
    return people


async def begin(ann, bob):
    """Gives the player whose turn it is."""
    board = await ann.ask("!begin", r"(?s)🏰.*!rules")
    await bob.until(lambda: "🏰" in bob.reads())
    return ann if "▶ Ann" in board else bob


async def test_cards_follow_a_player_to_a_new_nick_and_not_to_the_old_one(people, arrive):
    player = await begin(*people[1:])
    nick = player.nick
    await player.rename("Away")
    eve = await arrive(nick, user="eve")
    await eve.ask("!draw", "(?i)seat|playing|join")
    await player.draw()
    await eve.do("PING last")
    assert len(player.cards()) == 1
    assert not eve.reads(private=True)


async def test_parting_and_being_kicked_free_a_seat(people, arrive):
    op, ann, bob = people
    for go in (lambda: bob.do(f"PART {CHANNEL}"), lambda: op.do(f"KICK {CHANNEL} Bob")):
        before = len(ann.reads())
        await go()
        await ann.until(lambda at=before: "Seats taken: 1" in ann.reads()[at:])
        await bob.do(f"JOIN {CHANNEL}")
        await bob.ask("!join", "Seats taken: 2")
    await ann.do("PING last")
    before = len(ann.reads())
    bob.hang_up()
    await ann.until(lambda: "Seats taken: 1" in ann.reads()[before:])


async def test_a_channel_operator_can_stop_a_table_and_a_stranger_cannot(people, arrive):
    op, ann, bob = people
    await begin(ann, bob)
    eve = await arrive("Eve")
    assert "Eve: Only the host, an admin" in await eve.ask("!stop", "Eve")
    assert "Op stopped the game." in await op.ask("!stop", "stopped")


async def test_a_second_process_and_a_check_leave_the_nick_to_the_leader(
    people, start_bot, settings, tmp_path, redis_url
):
    op, ann, _bob = people
    second = await start_bot(**settings).ready()
    check = await asyncio.to_thread(delvebot, tmp_path, "check", redis_url=redis_url, **settings)
    assert "✓ Signed in to irc as delvebot" in check.stdout
    assert sum(line.startswith(":delvebot!") and " JOIN " in line for line in op.lines) == 1

    op.bot.kill()
    await op.until(lambda: sum(x.startswith(":delvebot!") and " JOIN " in x for x in op.lines) == 2)
    assert "Ann" in await ann.ask("!addbot", r"(?s)Seats taken: 3.*!rules")
    assert "Leading irc" in second.log


def test_tls_is_verified_and_a_wrong_password_is_named(tmp_path, redis_url, monkeypatch):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "cert.pem", network.free_port()
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key]
    make += ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate]
    subprocess.run(make, check=True, capture_output=True)
    tls = f"[SSL]\nCertFile = {certificate}\nKeyFile = {key}\nPorts = {port}\n"

    def check(password):
        server = {"irc_server": "127.0.0.1", "irc_port": port, "irc_channels": "games"}
        run = delvebot(tmp_path, "check", redis_url=redis_url, irc_password=password, **server)
        return run.stdout + run.stderr

    with network.ngircd(tmp_path, "sesame", tls):
        assert "CERTIFICATE_VERIFY_FAILED" in check("sesame")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert "✓ Signed in to irc" in check("sesame")
        refusal = check("barley")
    assert "PASSWORD" in refusal
    assert "barley" not in refusal
