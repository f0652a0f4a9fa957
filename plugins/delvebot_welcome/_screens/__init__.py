"""The board, the rulebook, and why a move is refused."""
