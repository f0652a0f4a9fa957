"""The bot's account, from the environment."""

import re
from typing import Literal

from pydantic import SecretStr, field_validator
from yarl import URL

from delvebot import Settings, SetupError


class MatrixSettings(Settings):
    """The `DELVEBOT_MATRIX_*` settings."""

    matrix_homeserver: str = ""
    matrix_user: str = ""
    matrix_password: SecretStr = SecretStr("")
    matrix_token: SecretStr = SecretStr("")
    matrix_encryption: bool = True
    matrix_reset_identity: bool = False
    matrix_reactions: bool | Literal["auto"] = "auto"
    matrix_captions: bool = False

    @field_validator("matrix_homeserver")
    @classmethod
    def _is_an_address(cls, address: str) -> str:
        if address and not _is_plain_url(address):
            raise ValueError("it must be an address such as https://matrix.example.org")
        return address.rstrip("/")

    @field_validator("matrix_reactions", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @field_validator("matrix_token")
    @classmethod
    def _fits_a_header(cls, token: SecretStr) -> SecretStr:
        if not re.fullmatch(r"[!-~]*", token.get_secret_value()):
            raise ValueError("it must be one word of ASCII, so copy it again")
        return token

    def turned_on(self) -> bool:
        """Whether there is an account. Half of one is a `SetupError`."""
        secret = self.matrix_password or self.matrix_token
        if not (self.matrix_homeserver or self.matrix_user or secret):
            return False
        needed = {
            "DELVEBOT_MATRIX_HOMESERVER": self.matrix_homeserver,
            "DELVEBOT_MATRIX_USER": self.matrix_user or self.matrix_token,  # A token knows whose.
            "DELVEBOT_MATRIX_PASSWORD or DELVEBOT_MATRIX_TOKEN": secret,
        }
        if missing := [name for name, value in needed.items() if not value]:
            raise SetupError(f"Matrix also needs {' and '.join(missing)}.")
        return True


def _is_plain_url(address: str) -> bool:
    try:
        url = URL(address)
    except ValueError:
        return False
    extras = url.user or url.password or url.query or url.fragment
    return url.scheme in ("http", "https") and bool(url.host) and not extras
