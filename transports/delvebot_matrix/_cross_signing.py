"""Signing the bot's own device, without which strict clients will not talk to it."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from nio import Api
from nio.crypto import OlmAccount

from delvebot import Storage
from delvebot_matrix._client import Client
from delvebot_matrix._errors import NeedsApproval, Refused, ServerError, SignedOut
from delvebot_matrix._settings import MatrixSettings
from delvebot_matrix._stored import Stored, decode, load, save

_log = logging.getLogger(__name__)
_USES = ("master", "self_signing", "user_signing")
_UNSIGNED = "Clients that exclude unsigned devices cannot play in encrypted Matrix rooms"


class _Identity(Stored):
    """The account's private cross-signing keys."""

    keys: dict[str, bytes]
    """By use. Each is an Olm account, which serves here as a bare signing key."""

    def public(self, use: str) -> str:
        return OlmAccount.from_pickle(self.keys[use]).identity_keys["ed25519"]

    def signed(self, use: str, user_id: str, value: dict[str, Any]) -> dict[str, Any]:
        bare = {key: part for key, part in value.items() if key not in ("signatures", "unsigned")}
        signature = OlmAccount.from_pickle(self.keys[use]).sign(Api.to_canonical_json(bare))
        return bare | {"signatures": {user_id: {f"ed25519:{self.public(use)}": signature}}}


class CrossSigning:
    """Signs the bot's device with the account's identity.

    The identity is kept both in a file and in Redis, so it outlives the loss of either.
    """

    def __init__(
        self, client: Client, settings: MatrixSettings, storage: Storage, file: Path
    ) -> None:
        self._client = client
        self._settings = settings
        self._storage = storage
        self._file = file
        self._key = f"identity:{client.user_id}"

    async def sign_device(self) -> None:
        """Unsigned, the bot still works with most clients, so a refusal is only a warning."""
        user = self._client.user_id
        device = self._client.device
        published = await self._client.own_keys()
        masters = published.get("master_keys", {}).get(user, {}).get("keys", {}).values()
        identity = next(
            (kept for kept in await self._kept() if kept.public("master") in masters), None
        )
        if identity:
            await self._keep(identity)
        elif masters and not self._settings.matrix_reset_identity:
            _log.warning(
                "%s: %s has a cross-signing identity whose keys the bot lacks. To replace it, "
                "start once with DELVEBOT_MATRIX_RESET_IDENTITY=on and DELVEBOT_MATRIX_PASSWORD.",
                _UNSIGNED,
                user,
            )
        else:
            identity = await self._create(replacing=bool(masters))
        if identity is None:
            return
        keys = published["device_keys"][user][device]
        if f"ed25519:{identity.public('self_signing')}" not in keys["signatures"][user]:
            signed = {user: {device: identity.signed("self_signing", user, keys)}}
            answer = await self._client.call("POST", "keys/signatures/upload", signed)
            if answer.get("failures"):
                _log.warning("%s: the homeserver refused the device's signature.", _UNSIGNED)

    async def _create(self, *, replacing: bool) -> _Identity | None:
        user = self._client.user_id
        identity = _Identity({use: OlmAccount().pickle() for use in _USES})
        await self._keep(identity)  # First, since published keys that are lost need the password.
        form: dict[str, Any] = {}
        for use in _USES:
            public = identity.public(use)
            key = {"user_id": user, "usage": [use], "keys": {f"ed25519:{public}": public}}
            form[f"{use}_key"] = identity.signed("master", user, key)
        if password := self._settings.matrix_password.get_secret_value():
            who = {"type": "m.id.user", "user": user}
            form["auth"] = {"type": "m.login.password", "identifier": who, "password": password}
        try:
            await self._client.call("POST", "keys/device_signing/upload", form)
        except NeedsApproval as approval:
            _log.warning(
                "%s: sign in as %s at %s and approve the reset. Within 10 minutes, restart the "
                "bot with DELVEBOT_MATRIX_RESET_IDENTITY=on.",
                _UNSIGNED,
                user,
                approval.address,
            )
            return None
        except (Refused, ServerError, SignedOut) as error:
            _log.warning(
                "%s: the bot's identity was not taken (%s). Check DELVEBOT_MATRIX_PASSWORD.",
                _UNSIGNED,
                error,
            )
            return None
        if replacing:
            _log.warning("Replaced the cross-signing identity of %s, as the settings ask.", user)
        return identity

    async def _kept(self) -> list[_Identity]:
        copies = [await load(self._storage, self._key, _Identity)]
        with suppress(FileNotFoundError, msgspec.DecodeError):
            copies.append(decode(self._file.read_bytes(), _Identity))
        return [copy for copy in copies if copy]

    async def _keep(self, identity: _Identity) -> None:
        await save(self._storage, self._key, identity)
        draft = self._file.with_suffix(".draft")
        draft.write_bytes(msgspec.json.encode(identity))
        draft.replace(self._file)
