"""What the operator sets."""

from pydantic import Field, SecretStr

from delvebot import Settings


class IrcSettings(Settings):
    """The `DELVEBOT_IRC_*` settings."""

    irc_server: str = ""
    irc_port: int = Field(default=6697, gt=0, lt=65536)
    irc_tls: bool = True
    irc_password: SecretStr = SecretStr("")
    irc_nick: str = Field(default="delvebot", pattern=r"^[^\s:]+$")
    irc_channels: str = ""
    irc_line_seconds: float = Field(default=1, ge=0, le=5)

    @property
    def channels(self) -> list[str]:
        """The `#` is optional, because it can start a comment in `.env`."""
        names = self.irc_channels.lower().replace(",", " ").split()
        return [name if name[0] in "#&" else f"#{name}" for name in names]
