"""The `hard` computer player."""
