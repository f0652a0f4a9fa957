"""The card table, for web pages."""
