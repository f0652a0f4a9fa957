"""Whom a message is for: this bot, another one, or nobody in particular."""

import re

# Telegram has every bot's username end in "bot".
_COMMAND_FOR_SOMEONE = re.compile(
    r"/\w+(?:@(?P<glued>\w+)|\s+@(?P<spaced>\w*bot)\b)", re.IGNORECASE
)
_USERNAME = re.compile(r"(?<![\w@])@(\w+)")
_WIDE_SIGNS = str.maketrans("／＠", "/@")


def for_bot(text: str, username: str) -> tuple[str, bool]:
    """The text without this bot's name, and whether it names the bot. Another bot's is empty."""
    if "@" not in text and "＠" not in text:
        return text, False
    text = text.translate(_WIDE_SIGNS).strip()
    command = _COMMAND_FOR_SOMEONE.match(text)
    if command and (command["glued"] or command["spaced"]).lower() != username.lower():
        return "", False
    name = rf"@{re.escape(username)}\b"
    anywhere = rf"\s*{name}" if text.startswith("/") else rf"^{name}[:,]?\s*"
    rest, calls = re.subn(anywhere, "", text, count=1, flags=re.IGNORECASE)
    if calls:
        return f"/{rest.removeprefix('/')}", True
    # A sentence that ends in the name may be about the bot, so it gets no prefix.
    rest, calls = re.subn(rf",?\s+{name}$", "", text, flags=re.IGNORECASE)
    return rest, bool(calls)


def usernames_in(text: str) -> list[str]:
    return _USERNAME.findall(text) if "@" in text else []
