"""The map as a stage, for web pages."""
