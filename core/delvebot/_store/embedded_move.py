"""Moves the embedded store's keys into a Redis, where it overwrites nothing.

A mark in Redis names the content that is on its way. Each key arrives whole, and the folder is set
aside only after the last one. So after a crash the same move goes on, and adds what is missing.
"""

import asyncio
import logging
from contextlib import closing
from hashlib import sha256
from itertools import islice

import msgspec
from redis.asyncio import Redis, RedisCluster
from redis.exceptions import RedisError

from delvebot._contracts.settings import SetupError
from delvebot._store.database import Database
from delvebot._store.embedded_file import EmbeddedFile
from delvebot._store.embedded_folder import EmbeddedFolder
from delvebot._store.errors import sorted_error
from delvebot._store.key_copy import BUILD, KeyCopy
from delvebot._store.keys import Keys

log = logging.getLogger(__name__)

_KEYS_AT_ONCE = 200
_BOOKKEEPING = (b"moving", b"probe", b"replicas")
"""Kinds of key that hold nobody's data."""


async def move(folder: EmbeddedFolder, client: Redis | RedisCluster, where: str) -> None:
    """Call it while `deciding`, with the folder not in use."""
    database = Database(client, Keys())
    with closing(EmbeddedFile(folder.path)) as file:
        names = set(filter(_holds_data, file.names()))
        mark = f"{database.keys.namespace}:moving:{_digest(file)}"
        present = await _names_beside(names, client)
        has_begun = await database.call("EXISTS", mark)
        if present and not (has_begun and present <= names):
            raise SetupError(
                f"There are games both in {folder.path} and in {where}, so I changed neither."
                " To keep the folder's, give me an empty Redis. To keep Redis's, rename the folder."
            )
        await database.call("SET", mark, "")
        await _copy(file, database)
    if names:
        aside = folder.set_aside()
        log.warning(
            "The games have moved into %s. You may delete their old copy, %s.", where, aside
        )
    else:
        folder.remove()
    await database.call("DEL", mark)


async def _copy(file: EmbeddedFile, database: Database) -> None:
    async def build(copy: KeyCopy) -> None:
        await database.script(BUILD, [copy.name.decode()], *copy.build_arguments())

    copies = file.read_all()
    while batch := list(islice(copies, _KEYS_AT_ONCE)):
        await asyncio.gather(*map(build, batch))


async def _names_beside(names: set[bytes], client: Redis | RedisCluster) -> set[bytes]:
    """Those in the same namespaces. A terminal's game does not clash with a server's."""
    namespaces = {name.partition(b":")[0] for name in names}
    found = set[bytes]()
    try:
        for namespace in namespaces:
            found |= {name async for name in client.scan_iter(namespace + b":*", count=1000)}
    except (RedisError, OSError) as error:
        raise sorted_error(error) from None
    return set(filter(_holds_data, found))


def _holds_data(name: bytes) -> bool:
    return name.split(b":")[1] not in _BOOKKEEPING


def _digest(file: EmbeddedFile) -> str:
    digest = sha256()
    for copy in file.read_all():
        digest.update(msgspec.msgpack.encode(copy))
    return digest.hexdigest()
