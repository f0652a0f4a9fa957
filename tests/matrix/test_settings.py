import os

import pytest

from delvebot import SetupError
from delvebot_matrix._connector import Matrix

ACCOUNT = {"homeserver": "http://127.0.0.1:1", "user": "@delve:localhost", "password": "hunter2"}


@pytest.fixture
def configure(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("DELVEBOT_")]:
        monkeypatch.delenv(name)

    def configure(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"DELVEBOT_MATRIX_{name.upper()}", value)
        return Matrix.configure()

    return configure


def test_matrix_is_off_without_settings(configure):
    assert configure(homeserver="", password=" ") is None


def test_a_token_needs_no_user(configure):
    assert configure(homeserver=ACCOUNT["homeserver"], token="hunter2")


@pytest.mark.parametrize("missing", ACCOUNT)
def test_half_an_account_names_what_is_missing(configure, missing):
    with pytest.raises(SetupError, match=f"needs DELVEBOT_MATRIX_{missing.upper()}"):
        configure(**ACCOUNT | {missing: ""})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("homeserver", "localhost"),
        ("homeserver", "http://127.0.0.1:port"),
        ("homeserver", "http://delve:hunter2@127.0.0.1"),
        ("token", "hunter2\nhunter2"),
    ],
)
def test_a_wrong_setting_is_named_but_not_quoted(configure, name, value):
    with pytest.raises(SetupError, match=f"^DELVEBOT_MATRIX_{name.upper()}: ") as raised:
        configure(**ACCOUNT | {name: value})
    assert "hunter2" not in str(raised.value)
