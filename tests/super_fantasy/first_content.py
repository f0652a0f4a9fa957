"""The heroes, monsters and items of rules version 1, which only tables and records still hold."""

import json
from pathlib import Path

import msgspec

from delvebot_super_fantasy._content.library import Content

_RECORDS = Path(__file__).parents[1] / "stored" / "sets" / "0.1.0" / "records.jsonl"
_record = json.loads(_RECORDS.read_bytes().splitlines()[1])

FIRST_CONTENT = msgspec.convert(_record["content"], Content)
"""Of The Pantry Job, for two heroes."""
