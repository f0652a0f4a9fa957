"""The IRC example's folder, and the server and people of its own tests."""

from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "delvebot-irc"

network = import_module("examples.delvebot-irc.tests.network")
