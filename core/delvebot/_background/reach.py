"""Asks a network whether a private message would reach somebody."""

import asyncio
import logging

from delvebot._contracts.transport import Transport

log = logging.getLogger(__name__)

_SECONDS = 2


async def can_tell(transport: Transport, user_id: str) -> bool:
    try:
        async with asyncio.timeout(_SECONDS):
            return await transport.can_tell(user_id)
    except Exception as error:  # Nobody is turned away for the network's own trouble.
        log.info("Cannot ask %s whom it can reach: %r", transport.network, error)
        return True
