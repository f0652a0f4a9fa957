"""Matrix rooms, through matrix-nio."""

import delvebot


@delvebot.hookimpl
def delvebot_transports() -> list[type[delvebot.Transport]]:
    # Imported late, so that commands which need no network do not wait for nio to load.
    from delvebot_matrix._connector import Matrix

    return [Matrix]
