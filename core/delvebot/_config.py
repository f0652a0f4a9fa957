"""The core's own settings."""

import os
from pathlib import Path
from typing import Literal

from pydantic import Field, SecretStr, field_validator

from delvebot._contracts.settings import Settings, SetupError


def _usual_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share", "delvebot")


class Config(Settings):
    redis_url: SecretStr | None = None
    data_dir: Path = Field(default_factory=_usual_data_dir)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    pacing: bool = True

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().resolve()

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.lower()

    def make_data_dir(self) -> None:
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            usable = os.access(self.data_dir, os.W_OK)
        except OSError:
            usable = False
        if not usable:
            raise SetupError(
                f"DELVEBOT_DATA_DIR: {self.data_dir} is no folder that I can write to."
            )
