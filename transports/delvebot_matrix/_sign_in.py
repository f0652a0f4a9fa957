"""Signing in, by password only when no token works: logins are scarce, and each adds a device."""

import contextlib
import math
from collections.abc import Iterator

import nio
from aiohttp import ClientError, ClientSSLError

from delvebot import RetryLater, SetupError, Storage
from delvebot_matrix._client import Client, expect
from delvebot_matrix._errors import Refused, ServerError, SignedOut
from delvebot_matrix._settings import MatrixSettings
from delvebot_matrix._stored import Stored, load, save


class _Session(Stored):
    token: str
    device: str


async def sign_in(client: Client, settings: MatrixSettings, storage: Storage) -> None:
    if await _resume(client, settings.matrix_token.get_secret_value()):
        user = settings.matrix_user.lower().removeprefix("@")
        if user and not f"{client.user_id.lower()}:".startswith(f"@{user}:"):
            raise SetupError(
                f"DELVEBOT_MATRIX_TOKEN belongs to {client.user_id}, not to DELVEBOT_MATRIX_USER."
            )
        return
    if not (settings.matrix_password and settings.matrix_user):
        raise SetupError("The homeserver refused DELVEBOT_MATRIX_TOKEN: get a new one.")

    # The key names the homeserver, so that a token is never shown to another one.
    key = f"session:{settings.matrix_homeserver} {settings.matrix_user}"
    if session := await load(storage, key, _Session):
        client.device_id = session.device
        if await _resume(client, session.token):
            return
    login = await _log_in(client, settings.matrix_password.get_secret_value())
    await save(storage, key, _Session(login.access_token, login.device_id))


async def _resume(client: Client, token: str) -> bool:
    client.access_token = token
    if token:
        with contextlib.suppress(SignedOut):
            client.user_id = expect(nio.WhoamiResponse, await client.whoami()).user_id
            return True
    client.access_token = ""
    return False


async def _log_in(client: Client, password: str) -> nio.LoginResponse:
    try:
        return expect(nio.LoginResponse, await client.login(password, device_name="delvebot"))
    except (Refused, SignedOut) as error:
        raise SetupError(
            f"Check DELVEBOT_MATRIX_USER and DELVEBOT_MATRIX_PASSWORD: {error} to the login."
        ) from None


@contextlib.contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to reach the homeserver into one line for the operator."""
    check = "Check DELVEBOT_MATRIX_HOMESERVER"
    try:
        yield
    except RetryLater as pause:
        seconds = math.ceil(pause.seconds)
        raise SetupError(f"The Matrix homeserver limits logins: wait {seconds} s.") from None
    except ClientSSLError:
        raise SetupError(f"{check}: its TLS handshake or certificate is not valid.") from None
    except (ClientError, TimeoutError):
        raise SetupError(f"{check}: the homeserver cannot be reached.") from None
    except (Refused, ServerError) as error:
        raise SetupError(f"{check}: {error}.") from None
