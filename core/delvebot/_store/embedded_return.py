"""Moves the private Redis's keys into a new embedded store.

The store appears whole, and only then is the server's folder set aside. A crash between the two
leaves the same games in both, and the next start asks which to keep.
"""

import logging
from datetime import UTC, datetime
from pathlib import Path

from redis import Redis, RedisError

from delvebot._contracts.settings import SetupError
from delvebot._store import embedded_file, private_server
from delvebot._store.embedded_folder import EmbeddedFolder
from delvebot._store.errors import sorted_error
from delvebot._store.key_copy import copy_key

log = logging.getLogger(__name__)


def move_back(program: str, folder: Path, embedded: EmbeddedFolder) -> None:
    """Call it while `deciding`, so that no process joins the server meanwhile."""
    if private_server.is_in_use(folder):
        raise SetupError(
            f"Another delvebot is using the games in {folder}."
            " Stop it, so that they can move into the embedded store."
        )
    with (
        private_server.running(program, folder) as server,
        Redis.from_url(server.url, protocol=2) as client,
    ):
        try:
            copies = (copy_key(client, name) for name in client.scan_iter(count=1000))
            embedded_file.create(embedded.path, filter(None, copies))
        except RedisError as error:
            raise sorted_error(error) from None
    aside = folder.with_name(f"redis-moved-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    embedded_file.rename_durably(folder, aside)
    log.warning(
        "The games have moved into the embedded store. You may delete their old copy, %s.", aside
    )
