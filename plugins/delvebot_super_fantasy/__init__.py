"""Super Fantasy, after the game by Marco Valtriani."""

__all__: list[str] = []
