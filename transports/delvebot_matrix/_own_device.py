"""The bot's device. Clients reject one whose keys change, so new keys mean a new device."""

import contextlib
import logging
from collections.abc import AsyncIterator

from nio.store import SqliteStore

from delvebot import SetupError, Storage
from delvebot_matrix._client import Client
from delvebot_matrix._key_folder import KeyFolder
from delvebot_matrix._settings import MatrixSettings
from delvebot_matrix._sign_in import TOKEN_WITHOUT_KEYS, change_device
from delvebot_matrix._stored import Stored, load, save

_log = logging.getLogger(__name__)


@contextlib.asynccontextmanager
async def own_store(
    client: Client, settings: MatrixSettings, storage: Storage, folder: KeyFolder
) -> AsyncIterator[SqliteStore]:
    """The store of the signed-in device, or of a new one if its keys are lost."""
    if not await _keys_fit(client, storage, folder):
        if client.access_token == settings.matrix_token.get_secret_value():
            raise SetupError(TOKEN_WITHOUT_KEYS)
        lost = client.device
        await change_device(client, settings, storage)
        folder.store_of(client.user_id, lost).unlink(missing_ok=True)
        _log.warning(
            "The Matrix device %s or its keys are gone. %s replaces it.", lost, client.device
        )
    with folder.opened(client.user_id, client.device) as store:
        await save(storage, _mark(client), Stored())
        yield store


async def _keys_fit(client: Client, storage: Storage, folder: KeyFolder) -> bool:
    published = await client.published_key()
    if not folder.store_of(client.user_id, client.device).exists():
        # The mark remembers a device that has been deleted from the homeserver too.
        return not published and not await load(storage, _mark(client), Stored)
    with folder.opened(client.user_id, client.device) as store:
        account = store.load_account()
    if published:
        return account is not None and account.identity_keys["ed25519"] == published
    return account is None or not account.shared


def _mark(client: Client) -> str:
    return f"keyed:{client.user_id} {client.device}"
