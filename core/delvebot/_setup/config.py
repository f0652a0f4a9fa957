"""The core's own settings."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, PositiveInt, SecretStr, field_validator
from pydantic_settings import NoDecode

from delvebot._contracts.settings import Settings, SetupError


def _usual_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share", "delvebot")


class Config(Settings):
    """The `DELVEBOT_` settings that belong to no plugin."""

    redis_url: SecretStr | None = None
    embedded_store: bool = False
    data_dir: Path = Field(default_factory=_usual_data_dir)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["text", "json"] = "text"
    monitor: Annotated[tuple[str, int] | None, NoDecode] = None
    workers: int = Field(default=1, ge=0, le=60)
    pacing: bool = True
    allowed_chats: Annotated[frozenset[str], NoDecode] = frozenset()
    allowed_users: Annotated[frozenset[str], NoDecode] = frozenset()
    disabled_plugins: Annotated[frozenset[str], NoDecode] = frozenset()
    commands_a_minute: PositiveInt = 300
    tables_a_user: PositiveInt = 25

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().resolve()

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.lower()

    @field_validator("monitor", mode="before")
    @classmethod
    def _an_address(cls, address: object) -> object:
        if not isinstance(address, str):
            return address
        host, _colon, port = address.rpartition(":")
        if not (port.isdecimal() and 0 < int(port) < 2**16):
            raise ValueError("give a port, or a host and a port such as 127.0.0.1:9464")
        return host.strip("[]") or "127.0.0.1", int(port)

    @field_validator("allowed_chats", "allowed_users", "disabled_plugins", mode="before")
    @classmethod
    def _a_list(cls, ids: object) -> object:
        return re.findall(r"""[^\s,;'"]+""", ids) if isinstance(ids, str) else ids

    def lists(self, chat_ids: Iterable[str], user_id: str) -> bool:
        """Whether the operator serves this chat or this user. With no list, everyone is served."""
        if not (self.allowed_chats or self.allowed_users):
            return True
        ends = tuple(user[1:] for user in self.allowed_users if user.startswith("*:"))
        listed = user_id in self.allowed_users or user_id.endswith(ends)
        return listed or not self.allowed_chats.isdisjoint(chat_ids)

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
