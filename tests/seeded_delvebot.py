"""`python -P seeded_delvebot.py SEED ARGUMENTS...` is `delvebot ARGUMENTS...` with fixed luck."""

import os
import sys
import time
from importlib.metadata import distribution
from pathlib import Path
from random import Random


def fix_luck(seed):
    # Not at the top, since the bot's worker processes import this file too.
    from delvebot._tables.session import TableSession

    def luck(session):
        """It depends on the position alone, so a retry or a restart rolls the same."""
        table = session.table
        # The stand-in numbers its chats alike on every run, so each can have a deal of its own.
        chat = table.home.id if table.home.network == "telegram" else ""
        return Random(f"{seed} {chat} {table.game} {len(table.moves)} {len(table.chance)}")

    assert isinstance(TableSession.random, property), "A table's luck comes from elsewhere now."
    TableSession.random = property(luck)


def follow_clock_steps(path):
    """The system's time is off by the seconds in this file, as after a step of its clock."""
    real_time = time.time
    time.time = lambda: real_time() + float(Path(path).read_text() or 0)


def main():
    if path := os.environ.get("TEST_CLOCK_FILE"):
        follow_clock_steps(path)
    _launcher, seed, *arguments = sys.argv
    fix_luck(seed)
    sys.argv = ["delvebot", *arguments]
    (program,) = distribution("delvebot").entry_points.select(group="console_scripts")
    sys.exit(program.load()())


if __name__ == "__main__":
    main()
