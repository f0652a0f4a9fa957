"""The conformance suite for transports. It needs pytest and pytest-asyncio, and no Redis."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import pytest
import pytest_asyncio

from delvebot.testing._transport_capabilities import CapabilityChecks
from delvebot.testing._transport_driver import Driver, Seen
from delvebot.testing._transport_inputs import InputChecks
from delvebot.testing._transport_messages import MessageChecks
from delvebot.testing._transport_stage import Stage, staged
from delvebot.testing._transport_trust import TrustChecks

__all__ = ["Driver", "Seen", "TransportSuite"]


@pytest.mark.asyncio
class TransportSuite(InputChecks, MessageChecks, CapabilityChecks, TrustChecks):
    """Subclass it as `Test...`, with a fixture `driver` that gives each test a new `Driver`.

        class TestMyNetwork(TransportSuite):
            @pytest.fixture
            def driver(self, server):
                return MyDriver(MyTransport(server.address))

    The suite pauses for `RetryLater` but keeps no `Pace`, so lift the test server's rate limits.
    """

    @pytest_asyncio.fixture
    async def stage(self, driver: Driver[Any], tmp_path: Path) -> AsyncIterator[Stage]:
        async with staged(driver, tmp_path / "transport") as stage:
            yield stage
