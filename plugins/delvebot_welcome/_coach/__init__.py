"""The coach, who looks back on a game: `verdicts` picks the moments, and `lessons` words them."""
