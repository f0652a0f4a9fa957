"""An encrypted game across two Synapses, which federate on loopback with each other alone."""

import subprocess

import aiohttp
import pytest

from tests.matrix.clients.strict import StrictPerson
from tests.matrix.direct_players import Player, play_out
from tests.matrix.people import Person
from tests.matrix.synapse import LIFTED_LIMITS, Synapse
from tests.matrix.test_encryption import ENCRYPTED
from tests.servers import free_port

pytestmark = pytest.mark.slow


def federating(folder, port, other_port):
    folder.mkdir()
    key, certificate = folder / "tls.key", folder / "tls.crt"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    listener = {"port": port, "bind_addresses": ["127.0.0.1"], "type": "http", "tls": True}
    return Synapse(
        folder,
        more_listeners=[listener | {"resources": [{"names": ["federation"]}]}],
        server_name=f"localhost:{port}",
        tls_private_key_path=str(key),
        tls_certificate_path=str(certificate),
        federation_verify_certificates=False,
        federation_domain_whitelist=[f"localhost:{other_port}"],
        ip_range_whitelist=["127.0.0.1"],
        rc_federation={"sleep_limit": 1000, "reject_limit": 1000},
        **LIFTED_LIMITS,
    )


@pytest.fixture
def servers(tmp_path, monkeypatch):
    for name in ("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"):
        monkeypatch.delenv(name, raising=False)
    ports = free_port(), free_port()
    servers = [federating(tmp_path / "home", *ports), federating(tmp_path / "away", *ports[::-1])]
    yield servers
    for server in servers:
        server.kill()


async def test_a_whole_encrypted_game_across_two_servers(servers, start_bot, tmp_path):
    home, away = servers
    async with aiohttp.ClientSession() as http:
        bot = await Person(http, home.url, "Delve").register()
        process = await start_bot(**bot.settings).ready()
        ann = await StrictPerson(http, away.url, "Ann").start(tmp_path)
        bob = await StrictPerson(http, home.url, "Bob").start(tmp_path)
        try:
            await ann.be_strict()
            await bob.be_strict()
            room = await ann.create_room(bot, bob, initial_state=ENCRYPTED)
            await ann.sees(room, "I host", sender=bot)
            await bob.join(room)
            for person, command in ((ann, "!new welcome"), (bob, "!join")):
                await person.meets(room, ann, bob, bot)
                await person.say(room, command)
                await person.sees(room, f"• {person.name}", sender=bot)
            players = [await Player.accepting(person, bot, room) for person in (ann, bob)]
            await ann.say(room, "!begin")

            await play_out(*players)

            await ann.sees(room, "🏆", sender=bot)
            assert any("You drew" in event.body for event in ann.timelines[players[0].room])
            for each in (room, *(player.room for player in players)):
                sent = await bot.history(each, bot)
                assert {e.raw["type"] for e in sent if "state_key" not in e.raw} == {
                    "m.room.encrypted"
                }
        finally:
            await ann.stop()
            await bob.stop()
    assert "Traceback" not in process.log
