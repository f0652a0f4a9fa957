"""Sorts Redis's errors into those to wait out, those that need a new connection, and the rest."""

import re
from enum import Enum, auto

from redis import exceptions


class Remedy(Enum):
    """What the bot does about an error."""

    WAIT = auto()
    RECONNECT = auto()
    GIVE_UP = auto()


class Outage(Exception):
    """Redis cannot serve now. That says nothing about the work in hand, which is tried again."""

    def __init__(self, cause: str, remedy: Remedy = Remedy.WAIT) -> None:
        super().__init__(cause)
        self.remedy = remedy


# The first that matches counts. redis-py takes the code off the errors that it has a class for.
_KINDS: list[tuple[type[Exception] | str, Remedy, str]] = [
    (exceptions.AuthenticationError, Remedy.GIVE_UP, "it refused the password"),
    (exceptions.NoPermissionError, Remedy.GIVE_UP, "its user lacks a permission: {error}"),
    (
        "ACL failure in script|no permissions",
        Remedy.GIVE_UP,
        "its user lacks a permission: {error}",
    ),
    ("unknown command .eval", Remedy.GIVE_UP, "it has no scripting, which delvebot needs"),
    (exceptions.ReadOnlyError, Remedy.RECONNECT, "it is a read-only replica"),
    ("^UNBLOCKED|^WAIT cannot be used with replica", Remedy.RECONNECT, "it has failed over"),
    (exceptions.MasterDownError, Remedy.RECONNECT, "it is a replica that has lost its primary"),
    (exceptions.OutOfMemoryError, Remedy.WAIT, "it is full, so raise its maxmemory"),
    ("^MISCONF", Remedy.WAIT, "it cannot write to its disk, which may be full (MISCONF)"),
    ("^NOREPLICAS", Remedy.WAIT, "it has too few replicas to take a write (NOREPLICAS)"),
    ("^BUSY ", Remedy.WAIT, "it is busy with another program's script"),
    (exceptions.BusyLoadingError, Remedy.WAIT, "it is still loading its data"),
    (exceptions.ClusterError, Remedy.WAIT, "its Cluster is not whole"),
    (exceptions.RedisClusterException, Remedy.WAIT, "its Cluster is not whole"),
    (exceptions.TryAgainError, Remedy.WAIT, "its Cluster is moving keys"),
    (exceptions.AskError, Remedy.WAIT, "its Cluster is moving keys"),
    ("No master found", Remedy.RECONNECT, "no Sentinel knows a primary of that name"),
    ("CERTIFICATE_VERIFY_FAILED", Remedy.RECONNECT, "its TLS certificate is not trusted: {error}"),
    (r"\[SSL", Remedy.RECONNECT, "its TLS handshake failed: {error}"),
    (exceptions.TimeoutError, Remedy.RECONNECT, "it does not answer"),
    (TimeoutError, Remedy.RECONNECT, "it does not answer"),
    (exceptions.ConnectionError, Remedy.RECONNECT, "it cannot be reached"),
    (exceptions.InvalidResponse, Remedy.RECONNECT, "its answer is not Redis's"),
    (OSError, Remedy.RECONNECT, "it cannot be reached"),
]


def sorted_error(error: Exception) -> Exception:
    """An `Outage` with the true cause, or the error itself if the command was at fault."""
    if isinstance(error, Outage):
        return error
    for kind, remedy, cause in _KINDS:
        if re.search(kind, str(error), re.I) if isinstance(kind, str) else isinstance(error, kind):
            return Outage(cause.format(error=str(error).rstrip(".")), remedy)
    return error
