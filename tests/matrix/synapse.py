"""A real Synapse on loopback, installed on first use."""

import contextlib
import http.client
import json
import secrets
import subprocess

from tests.matrix.synapse_install import installed
from tests.servers import free_port
from tests.waiting import block_until

_PLENTY = {"per_second": 1000, "burst_count": 1000}
LIFTED_LIMITS = {
    "rc_message": _PLENTY,
    "rc_room_creation": _PLENTY,
    "rc_joins_per_room": _PLENTY,
    "rc_joins": {"local": _PLENTY},
    "rc_invites": {"per_room": _PLENTY, "per_user": _PLENTY, "per_issuer": _PLENTY},
    # The stock limit for each account stays: the bot must live within it.
    "rc_login": {"address": _PLENTY},
}


class Synapse:
    def __init__(self, folder, *, more_listeners=(), **settings):
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}"
        config = folder / "homeserver.yaml"
        usual = self._config(folder)
        usual["listeners"] += more_listeners
        config.write_text(json.dumps(usual | settings))
        log = folder / "synapse.log"
        with log.open("w") as output:
            self._process = subprocess.Popen(
                [installed(), "-m", "synapse.app.homeserver", "--config-path", config],
                cwd=folder,
                stdout=output,
                stderr=output,
            )
        block_until(
            lambda: self._process.poll() is not None or self._healthy(), "Synapse", log.read_text
        )
        assert self._process.poll() is None, log.read_text()

    def _config(self, folder):
        listener = {"port": self._port, "bind_addresses": ["127.0.0.1"], "type": "http"}
        return {
            "server_name": "localhost",
            "listeners": [listener | {"resources": [{"names": ["client"]}]}],
            "database": {"name": "sqlite3", "args": {"database": ":memory:"}},
            "media_store_path": str(folder / "media"),
            "max_upload_size": "1M",
            "signing_key": f"ed25519 test {secrets.token_hex(22)[:43]}",
            "macaroon_secret_key": secrets.token_hex(),
            "trusted_key_servers": [],
            "federation_domain_whitelist": [],
            "report_stats": False,
            "presence": {"enabled": False},
            "allow_guest_access": True,
            "enable_registration": True,
            "enable_registration_without_verification": True,
            "rc_registration": _PLENTY,
            "bcrypt_rounds": 4,
        }

    def _healthy(self):
        connection = http.client.HTTPConnection("127.0.0.1", self._port)
        with contextlib.closing(connection), contextlib.suppress(OSError):
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
        return False

    def kill(self):
        self._process.kill()
        self._process.wait()
