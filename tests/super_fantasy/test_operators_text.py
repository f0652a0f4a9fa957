import re

import pytest

from delvebot import say
from delvebot_super_fantasy._words import worded

ACTIVE = re.compile(r"[@/#!]\w|\w\.[a-z]{2}|://")


@pytest.mark.parametrize(
    "text",
    ["Tell @all", "@room!", "Type /stop", "!stop", "#news", "evil.example", "https://a.bc/d"],
)
def test_a_missions_text_makes_no_mention_command_or_link(text):
    shown = say(worded(text))
    assert ACTIVE.search(text)
    assert not ACTIVE.search(shown)
    assert shown.replace("\u2060", "") == text
