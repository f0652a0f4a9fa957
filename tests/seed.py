"""The one number that decides the bot's luck and the players' choices. See docs/testing.md."""

import os
import secrets

USUAL = 1


def _chosen():
    wanted = os.environ.get("TEST_SEED") or str(USUAL)
    if wanted == "random":
        return secrets.randbelow(10**6)
    if not wanted.isdecimal():
        raise SystemExit(f"TEST_SEED must be a whole number or `random`, not {wanted!r}.")
    return int(wanted)


SEED = _chosen()
os.environ["TEST_SEED"] = str(SEED)  # So that pytest's workers do not each draw their own.
