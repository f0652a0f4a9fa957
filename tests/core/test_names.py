import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from delvebot import Span
from delvebot._tables.names import LONGEST_NAME, tidy_name
from tests.core.club import begin_game


@pytest.mark.parametrize(
    ("chosen", "shown"),
    [
        ("Zoë", "Zoë"),
        ("", "?"),
        ("\u3164\u200b ", "?"),
        ("two\nlines", "two lines"),
        ("\u202eevil\x1b[2J", "evil[2J"),
        ("@room", "＠room"),
        ("🤖 Hard 🏆", "Hard"),
        ("Bartholomew the Unready", "Bartholomew the…"),
    ],
)
def test_a_name_is_made_safe(chosen, shown):
    assert tidy_name(chosen) == shown


def test_names_that_look_alike_are_told_apart():
    assert tidy_name("ANN", ["Ann", "Ánn 2"]) == "ANN 3"


@given(st.text())
def test_any_name_is_one_short_printable_line(chosen):
    name = tidy_name(chosen)
    assert 0 < len(name) <= LONGEST_NAME
    assert not {unicodedata.category(char) for char in name} & {"Cc", "Cf", "Zl", "Zp"}


async def test_markup_and_placeholders_in_a_name_stay_text(network):
    ann, _bob = await begin_game(network, "<b>{n}</b>", "Bob")
    assert Span("<b>{n}</b>", "name") in ann.screen.board.spans
