"""Settings that the operator has written, and that nothing reads."""

import difflib
import os
from collections.abc import Iterator
from pathlib import Path

from delvebot._contracts.settings import Settings, saved_names

_PREFIX = "DELVEBOT_"
_READ_BY_COMPOSE = {"DELVEBOT_EXTRA_PLUGINS"}
_MEANT_FOR_DOTENV = (".env", "env", ".env.txt", "env.txt", ".env.rtf", "delvebot.env")


def misnamed_files() -> Iterator[str]:
    """Editors add an ending, which Windows and macOS then hide."""
    dotenv = Path(".env")
    for file in sorted(Path().glob("*[eE][nN][vV]*")):
        is_like_it = file.name.lower().strip() in _MEANT_FOR_DOTENV and file.is_file()
        if is_like_it and not (dotenv.exists() and file.samefile(dotenv)):
            remedy = "move its lines to .env" if dotenv.exists() else "rename it to .env"
            yield f"{file.name} is not read: {remedy}."


def unknown_settings() -> Iterator[str]:
    """Call it once the plugins have loaded theirs. It never shows a value."""
    known = {*_names(Settings), *_READ_BY_COMPOSE}
    endings = [name.removeprefix(_PREFIX) for name in known]
    saved = {name.upper() for name in saved_names()}
    exported = {name.upper() for name, value in os.environ.items() if value}
    for name in sorted((saved | exported) - known):
        if name.startswith(_PREFIX):
            close = difflib.get_close_matches(name.removeprefix(_PREFIX), endings, 1, 0.75)
            advice = f" Did you mean {_PREFIX}{close[0]}?" if close else ""
            yield f"{name} is no setting of delvebot or of a plugin in use.{advice}"
        elif name in saved and (close := difflib.get_close_matches(name, known, 1, 0.9)):
            yield f"{name} in .env is not read. Did you mean {close[0]}?"
        elif name in saved and _PREFIX + name in known - saved - exported:
            yield f"{name} in .env is not read. Did you mean {_PREFIX}{name}?"


def _names(settings: type[Settings]) -> Iterator[str]:
    prefix = settings.model_config.get("env_prefix", "")
    for name, field in settings.model_fields.items():
        alias = field.validation_alias
        yield (alias if isinstance(alias, str) else prefix + name).upper()
    for subclass in settings.__subclasses__():
        yield from _names(subclass)
