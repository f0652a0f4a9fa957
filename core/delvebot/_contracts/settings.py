"""Settings from the environment and `.env`."""

from typing import Any, Self

from pydantic import ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class SetupError(Exception):
    """Something that the operator must mend. Its message has a line a fault, and no secret."""


class Settings(BaseSettings):
    """Subclass this: the field `irc_server` is read from `DELVEBOT_IRC_SERVER`."""

    model_config = SettingsConfigDict(
        env_prefix="DELVEBOT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",  # Windows editors write a byte-order mark.
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Drop the spaces and quotes that `docker run --env-file` and shells leave in."""
        tidy = {key: _unquoted(v) if isinstance(v, str) else v for key, v in values.items()}
        return {key: value for key, value in tidy.items() if value != ""}

    @classmethod
    def load(cls) -> Self:
        """Read the settings, or raise a `SetupError` that names the wrong one, not its value."""
        try:
            return cls()
        except UnicodeDecodeError:
            raise SetupError(".env is not UTF-8 text: save it again as UTF-8.") from None
        except OSError as error:
            raise SetupError(f".env cannot be read: {error.strerror}.") from None
        except ValidationError as error:
            first = error.errors()[0]
            reason = first["msg"].removeprefix("Value error, ").rstrip(".")
            setting = f"DELVEBOT_{first['loc'][0]}: ".upper() if first["loc"] else ""
            raise SetupError(f"{setting}{reason}.") from None


def _unquoted(value: str) -> str:
    value = value.strip()
    quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "'\""
    return value[1:-1].strip() if quoted else value
