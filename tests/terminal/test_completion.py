import pytest
from prompt_toolkit.document import Document

from delvebot_terminal._keyboard import _Offers

OFFERS = ["add", "discard torch", "discard holy-grail", "addbot", "help"]


@pytest.mark.parametrize(
    ("typed", "completions"),
    [
        ("", OFFERS),
        (" AD", ["add", "addbot"]),
        ("discard t", ["discard torch"]),
        ("gra", ["discard holy-grail"]),
        ("h", ["help"]),
        ("orch", []),
    ],
)
def test_a_line_is_completed_from_its_start_or_else_from_any_word(typed, completions):
    found = list(_Offers(dict.fromkeys(OFFERS, "")).get_completions(Document(typed), None))

    assert [completion.text for completion in found] == completions
    assert all(completion.start_position == -len(typed) for completion in found)
