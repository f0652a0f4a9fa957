"""nio's client, made to raise at once where it would sleep, retry or return an error."""

import contextlib
import json
import logging
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

import msgspec
import nio
from aiohttp import ClientResponse, ClientResponseError

from delvebot import RetryLater
from delvebot_matrix._errors import PASSING, Refused, ServerError, error_in

_Response = TypeVar("_Response", bound=nio.Response)
_PATIENCE = 120  # Seconds, for the calls that nio would wait on for ever.
_SLOW = 300


class Client(nio.AsyncClient):
    """A client whose failures are exceptions, with the few calls that nio lacks."""

    def __init__(self, homeserver: str, user: str) -> None:
        # nio logs whole events and responses, with cards and access tokens in them.
        logging.getLogger("nio").setLevel(logging.CRITICAL)
        config = nio.AsyncClientConfig(
            encryption_enabled=False, max_limit_exceeded=0, max_timeouts=0, request_timeout=30
        )
        super().__init__(homeserver, user, config=config)

    @property
    def device(self) -> str:
        return self.device_id or ""

    async def send(
        self,
        method: str,
        path: str,
        data: Any = None,
        headers: dict[str, str] | None = None,
        trace_context: Any = None,
        timeout: float | None = None,  # noqa: ASYNC109 (nio's signature)
    ) -> ClientResponse:
        """Every request of nio's passes through here."""
        timeout = _PATIENCE if timeout == 0 else timeout
        try:
            response: ClientResponse = await super().send(
                method, path, data, headers, trace_context, timeout
            )
        except ClientResponseError:  # It carries the request's headers, and so the token.
            raise ServerError("the homeserver's answer is not usable HTTP") from None
        if not response.ok:
            raise await error_in(response)
        return response

    async def call(
        self, method: str, path: str, body: object, *, slow: bool = False
    ) -> dict[str, Any]:
        """For the endpoints that nio lacks, or reads only in part. `slow` asks other servers."""
        headers = {"Authorization": f"Bearer {self.access_token}"}
        response = await self.send(
            method,
            f"/_matrix/client/v3/{path}",
            json.dumps(body),
            headers,
            timeout=_SLOW if slow else None,
        )
        try:
            return msgspec.json.decode(await response.read(), type=dict[str, Any])
        except msgspec.DecodeError:
            raise ServerError("the homeserver's answer is no JSON object") from None

    async def put_account_data(self, kind: str, content: object) -> None:
        await self.call("PUT", f"user/{quote(self.user_id, safe='')}/account_data/{kind}", content)

    async def own_keys(self) -> dict[str, Any]:
        return await self.call("POST", "keys/query", {"device_keys": {self.user_id: [self.device]}})

    async def published_key(self) -> str:
        """The signing key that others know this device by, if any."""
        devices = (await self.own_keys()).get("device_keys", {}).get(self.user_id, {})
        return str(devices.get(self.device, {}).get("keys", {}).get(f"ed25519:{self.device}", ""))

    async def join_via(self, room_id: str, server: str) -> None:
        via = urlencode({"via": server, "server_name": server})  # The new name, and the old.
        await self.call("POST", f"join/{quote(room_id, safe='')}?{via}", {}, slow=True)

    async def put_state(self, room_id: str, kind: str, key: str, content: object) -> None:
        path = f"rooms/{quote(room_id, safe='')}/state/{kind}/{quote(key, safe='')}"
        await self.call("PUT", path, content, slow=True)

    async def leave(self, room_id: str) -> None:
        """Forgetting the room lets the homeserver purge it. If either fails, no harm is done."""
        with contextlib.suppress(Refused, RetryLater, *PASSING):
            await self.room_leave(room_id)
            await self.room_forget(room_id)


def expect(kind: type[_Response], response: object) -> _Response:
    """Errors have been raised by now, so any other kind is a success that nio could not read."""
    if not isinstance(response, kind):
        raise ServerError(f"the homeserver's answer is no {kind.__name__}")
    return response
