"""What an operator sets."""

import re
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import SecretStr, field_validator
from pydantic_settings import NoDecode

from delvebot import Settings


class TelegramSettings(Settings):
    """The `DELVEBOT_TELEGRAM_*` settings."""

    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    telegram_webhook_url: str | None = None
    telegram_webhook_listen: Annotated[tuple[str, int], NoDecode] = ("127.0.0.1", 8080)
    telegram_webhook_secret: SecretStr | None = None
    telegram_mini_app: str = ""

    @field_validator("telegram_token")
    @classmethod
    def _is_a_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("this is no bot token. Copy all of it from @BotFather: 123456:ABC...")
        return token

    @field_validator("telegram_api_url")
    @classmethod
    def _is_a_root(cls, url: str) -> str:
        parts = urlsplit(url := url.rstrip("/"))
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("give the server's address, starting with http:// or https://")
        if re.search(r"/bot(\d+:.*)?$", parts.path):
            raise ValueError("give the server's root, without /bot")
        return url

    @field_validator("telegram_webhook_url")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        """A self-hosted Bot API server takes plain HTTP too, so Telegram is left to refuse it."""
        if url and not re.match(r"https?://[^/\s]+\S*$", url, re.IGNORECASE):
            raise ValueError("give the address that Telegram is to call, starting with https://")
        return url

    @field_validator("telegram_webhook_listen", mode="before")
    @classmethod
    def _host_and_port(cls, address: object) -> object:
        if not isinstance(address, str):
            return address
        found = re.fullmatch(r"(?:\[?([\w.:-]*?)\]?:)?(\d{1,5})", address, re.ASCII)
        if not found or not 0 < int(found[2]) < 2**16:
            raise ValueError("give a port, or an address and a port, such as 127.0.0.1:8080")
        return found[1] or "127.0.0.1", int(found[2])

    @field_validator("telegram_mini_app")
    @classmethod
    def _is_a_short_name(cls, name: str) -> str:
        """BotFather shows it at the end of a link, which people paste whole."""
        name = name.rstrip("/").rpartition("/")[2]
        if not re.fullmatch(r"(\w{3,30})?", name, re.ASCII):
            raise ValueError("give the app's short name, as you gave it to @BotFather's /newapp")
        return name

    @field_validator("telegram_webhook_secret")
    @classmethod
    def _fits_a_header(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[\w-]{1,256}", secret.get_secret_value(), re.ASCII):
            raise ValueError("Telegram takes up to 256 of A-Z, a-z, 0-9, _ and -")
        return secret
