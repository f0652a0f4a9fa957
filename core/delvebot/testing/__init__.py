"""Conformance suites for games and transports, to run with pytest.

`games` and `transports` are apart, since only the second needs pytest-asyncio.
"""
