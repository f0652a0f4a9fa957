"""The rules: the cards, the state, the bidding and the run."""
