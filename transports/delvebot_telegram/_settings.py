"""What an operator sets."""

import re
from urllib.parse import urlsplit

from pydantic import SecretStr, field_validator

from delvebot import Settings


class TelegramSettings(Settings):
    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"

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
