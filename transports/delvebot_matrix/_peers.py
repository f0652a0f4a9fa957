"""Other people's devices, and the bot's Olm sessions with them."""

import time
from collections import Counter
from collections.abc import Collection, Iterable

import nio
from nio.crypto import OlmDevice

from delvebot_matrix._client import Client
from delvebot_matrix._olm import OlmLease, skipping_malformed

_RETRY = 60  # Seconds until a silent homeserver, or a device out of keys, is asked again.
_FEDERATION_MS = 10_000


class Peers:
    """Tracks other people's devices, and keeps a working session with each."""

    def __init__(self, client: Client, olm: OlmLease) -> None:
        self._client = client
        self._olm = olm
        self._changes: Counter[str] = Counter()
        self._looked_up: dict[str, int] = {}  # The count of changes that each answer includes.
        self._failed_at: dict[str, float] = {}

    def changed(self, users: Iterable[str]) -> None:
        self._changes.update(users)

    def is_known(self, user: str) -> bool:
        return self._looked_up.get(user) == self._changes[user]

    async def devices(self, users: Collection[str]) -> list[OlmDevice]:
        stale = {u: self._changes[u] for u in users if not self.is_known(u) and self._is_due(u)}
        if stale:
            form = {"device_keys": {user: [] for user in stale}, "timeout": _FEDERATION_MS}
            found = (await self._client.call("POST", "keys/query", form)).get("device_keys", {})
            for user, changes in stale.items():
                if user not in found:
                    self._failed_at[user] = time.monotonic()
                    continue
                with skipping_malformed():
                    self._olm().learn(nio.KeysQueryResponse({user: found[user]}, {}))
                self._looked_up[user] = changes
        known = self._olm().device_store
        return [device for user in users for device in known.active_user_devices(user)]

    async def reachable(self, users: Collection[str]) -> list[OlmDevice]:
        devices = await self.devices(users)
        await self._claim([device for device in devices if not self._has_session(device)])
        return [device for device in devices if self._has_session(device)]

    async def mend_sessions(self) -> None:
        """Start afresh with devices whose messages no session can read."""
        await self._claim(self._olm().wedged_devices)

    async def _claim(self, devices: Iterable[OlmDevice]) -> None:
        due = [device for device in devices if self._is_due(device.curve25519)]
        if not due:
            return
        wanted: dict[str, dict[str, str]] = {}
        for device in due:
            wanted.setdefault(device.user_id, {})[device.id] = "signed_curve25519"
        form = {"one_time_keys": wanted, "timeout": _FEDERATION_MS}
        found = (await self._client.call("POST", "keys/claim", form)).get("one_time_keys", {})
        for device in due:
            with skipping_malformed():
                key = {device.user_id: {device.id: found[device.user_id][device.id]}}
                self._olm().learn(nio.KeysClaimResponse(key, {}))
            if not self._has_session(device) or device in self._olm().wedged_devices:
                self._failed_at[device.curve25519] = time.monotonic()

    def _has_session(self, device: OlmDevice) -> bool:
        return self._olm().session_store.get(device.curve25519) is not None

    def _is_due(self, name: str) -> bool:
        return name not in self._failed_at or time.monotonic() - self._failed_at[name] > _RETRY
