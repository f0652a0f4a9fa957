"""The computer heroes."""
