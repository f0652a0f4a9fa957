from tests.promise.public_api import PINNED, described


def test_nothing_public_is_changed_or_taken_away():
    broken = set(PINNED.read_text().splitlines()) - set(described())
    assert not broken, "A program written against a release must keep working."


def test_additions_are_pinned_on_purpose_and_fields_keep_their_order():
    advice = "If it is meant to be public for good: python -m tests.promise.public_api"
    assert described() == PINNED.read_text().splitlines(), advice
