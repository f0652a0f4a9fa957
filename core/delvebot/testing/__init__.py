"""Conformance suites for games and transports, to run with pytest."""
