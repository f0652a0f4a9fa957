"""Signing in, by password only when no token works: logins are scarce, and each adds a device."""

import contextlib
import math
from collections.abc import Iterator

import nio
from aiohttp import ClientError, ClientSSLError

from delvebot import RetryLater, SetupError, Storage
from delvebot_matrix._client import Client, expect
from delvebot_matrix._errors import Refused, ServerError, SignedOut
from delvebot_matrix._key_folder import KeyFolder
from delvebot_matrix._settings import MatrixSettings
from delvebot_matrix._stored import Stored, load, save

TOKEN_WITHOUT_KEYS = (
    "The device of DELVEBOT_MATRIX_TOKEN has its encryption keys elsewhere, or cannot have any. "
    "Set DELVEBOT_MATRIX_PASSWORD instead, or get a token from a login that no client has used."
)


class _Session(Stored):
    """The last login, kept so that a restart needs no new one."""

    token: str
    device: str


async def sign_in(
    client: Client, settings: MatrixSettings, storage: Storage, folder: KeyFolder
) -> None:
    trouble = "The homeserver refused DELVEBOT_MATRIX_TOKEN: get a new one."
    if await _resume(client, settings.matrix_token.get_secret_value()):
        user = settings.matrix_user.lower().removeprefix("@")
        if user and not f"{client.user_id.lower()}:".startswith(f"@{user}:"):
            raise SetupError(
                f"DELVEBOT_MATRIX_TOKEN belongs to {client.user_id}, not to DELVEBOT_MATRIX_USER."
            )
        if not settings.matrix_encryption or await _can_encrypt(client, folder):
            return
        trouble = TOKEN_WITHOUT_KEYS
    if not (settings.matrix_password and settings.matrix_user):
        raise SetupError(trouble)

    session = await load(storage, _key(settings), _Session)
    if not (session and await _resume(client, session.token)):
        client.device_id = session.device if session else folder.last_device(settings.matrix_user)
        await _start_session(client, settings, storage)


async def change_device(client: Client, settings: MatrixSettings, storage: Storage) -> None:
    """The old one is signed out, so that nobody encrypts for it any more."""
    old = {"Authorization": f"Bearer {client.access_token}"}
    client.device_id = ""
    await _start_session(client, settings, storage)
    with contextlib.suppress(Refused, RetryLater, ServerError, SignedOut):
        await (await client.send("POST", "/_matrix/client/v3/logout", "{}", old)).read()


async def _can_encrypt(client: Client, folder: KeyFolder) -> bool:
    if not client.device:
        return False
    has_keys = folder.store_of(client.user_id, client.device).exists()
    return has_keys or not await client.published_key()


def _key(settings: MatrixSettings) -> str:
    """It names the homeserver, so that a token is never shown to another one."""
    return f"session:{settings.matrix_homeserver} {settings.matrix_user}"


async def _resume(client: Client, token: str) -> bool:
    client.access_token = token
    if token:
        with contextlib.suppress(SignedOut):
            me = expect(nio.WhoamiResponse, await client.whoami())
            client.user_id = me.user_id
            client.device_id = me.device_id
            return True
    client.access_token = ""
    return False


async def _start_session(client: Client, settings: MatrixSettings, storage: Storage) -> None:
    login = await _log_in(client, settings.matrix_password.get_secret_value())
    await save(storage, _key(settings), _Session(login.access_token, login.device_id))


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
