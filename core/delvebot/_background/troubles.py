"""What keeps this process from listening, committing or sending, for its health checks."""

import math
import time
from dataclasses import dataclass


@dataclass
class _Trouble:
    """One part's cause, and when it began and lapses."""

    cause: str
    since: float
    until: float


class Troubles:
    """Each part reports its own. A cause holds no secret, since anyone may ask for it."""

    def __init__(self) -> None:
        self._parts: dict[str, _Trouble] = {}

    def report(self, part: str, cause: str, seconds: float = math.inf) -> None:
        """It holds until `clear`, or until so many seconds pass without another report."""
        now = time.monotonic()
        earlier = self._parts.get(part)
        since = earlier.since if earlier and earlier.until > now else now
        self._parts[part] = _Trouble(cause, since, now + seconds)

    def clear(self, part: str) -> None:
        self._parts.pop(part, None)

    def causes(self, lasting: float = 0) -> list[str]:
        """Of those that have gone on for this many seconds."""
        now = time.monotonic()
        present = (t for t in self._parts.values() if t.since + lasting <= now < t.until)
        return list(dict.fromkeys(trouble.cause for trouble in present))
