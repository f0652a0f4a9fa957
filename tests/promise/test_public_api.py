from tests.promise.public_api import PINNED, described


def test_the_public_api_changes_only_on_purpose():
    advice = (
        "If users gain by it: python -m tests.promise.public_api."
        " What is changed or taken away needs its upgrade step in CHANGELOG.md."
    )
    assert described() == PINNED.read_text().splitlines(), advice
