"""Settings from the environment and `.env`."""

import json
import re
from io import StringIO
from pathlib import Path
from typing import Any, Self

from dotenv import dotenv_values
from dotenv.parser import parse_stream
from pydantic import ValidationError, model_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict, SettingsError

_QUOTES = ("''", '""', "‘’", "“”", "„”", "„“")


class SetupError(Exception):
    """Something that the operator must mend. Its message has a line a fault, and no secret."""


class Settings(BaseSettings):
    """Subclass this: a field is read from the variable of its name, after `DELVEBOT_`."""

    model_config = SettingsConfigDict(
        env_prefix="DELVEBOT_",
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
        source = EnvSettingsSource(cls)
        source.env_vars = {**_saved_values(_saved_text()), **source.env_vars}
        try:
            return cls(**source())
        except SettingsError as error:  # It names the field, and not the value.
            field = re.search(r'field "(\w+)"', str(error))
            setting = f"DELVEBOT_{field[1]}".upper() if field else "A setting"
            raise SetupError(f'{setting}: write it as JSON, such as ["a", "b"].') from None
        except ValidationError as error:
            first = error.errors()[0]
            reason = first["msg"].removeprefix("Value error, ").rstrip(".")
            setting = f"DELVEBOT_{first['loc'][0]}: ".upper() if first["loc"] else ""
            raise SetupError(f"{setting}{reason}.") from None


def _saved_text() -> str:
    try:
        saved = Path(".env").read_bytes()
        # Notepad adds a byte-order mark, and PowerShell writes UTF-16.
        text = saved.decode(json.detect_encoding(saved))
    except (FileNotFoundError, IsADirectoryError):  # Some name a virtual environment .env.
        return ""
    except OSError as error:
        raise SetupError(f".env cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:  # PowerShell's >> appends UTF-16 to any file.
        raise SetupError(".env is not UTF-8 text: save it again as UTF-8.")
    return re.sub(r"\r*\n|\r", "\n", re.sub("[\ufeff\u200b\x1a]", "", text))


def _saved_values(text: str) -> dict[str, str]:
    """By lower-case name. As in compose, `${NAME}` is filled in unless it is in single quotes."""
    literal: dict[str, str | None] = {}
    for entry in parse_stream(StringIO(text)):
        written = entry.original.string.lstrip()
        garbled = entry.error or not re.fullmatch(r"\w*", entry.key or "")
        if garbled and "DELVEBOT_" in written.upper():
            line = entry.original.line + entry.original.string.removesuffix(written).count("\n")
            raise SetupError(f".env, line {line}: write it as NAME=value, and close any quote.")
        if entry.key:
            literal[entry.key] = entry.value if re.match(r"[^=]*=\s*'", written) else None
    filled = dotenv_values(stream=StringIO(text))
    return {key.lower(): value for key in literal if (value := literal[key] or filled[key])}


def _unquoted(value: str) -> str:
    value = value.strip()
    quoted = len(value) > 1 and value[0] + value[-1] in _QUOTES
    return value[1:-1].strip() if quoted else value
