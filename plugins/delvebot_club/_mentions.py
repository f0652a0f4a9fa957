"""Splits a call to many people into messages that notify them all."""

from collections.abc import Sequence

_A_MESSAGE = 5  # Telegram notifies nobody who is mentioned after them.


def in_batches(people: Sequence[str]) -> list[Sequence[str]]:
    """Give each batch's message a button: those of text alone may be sent as one."""
    return [people[first : first + _A_MESSAGE] for first in range(0, len(people), _A_MESSAGE)]
