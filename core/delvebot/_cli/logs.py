"""The log, as text or as a JSON object a line."""

import json
import logging
from datetime import UTC, datetime

from delvebot._setup.config import Config

_LONGEST_LINE = 400
_FIELDS = ("network", "chat", "table", "game", "plugin")


class _JsonLines(logging.Formatter):
    """Formats a log record as one line of JSON."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **{field: getattr(record, field) for field in _FIELDS if hasattr(record, field)},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def shortened(message: str) -> str:
    """A huge value that a message quotes loses its middle."""
    half = _LONGEST_LINE // 2
    lines = message.split("\n")
    return "\n".join(f"{s[:half]} … {s[-half:]}" if len(s) > _LONGEST_LINE else s for s in lines)


def _is_ours(record: logging.LogRecord) -> bool:
    """Libraries log requests and answers, and with them tokens and players' secrets."""
    if not record.name.startswith(("delvebot", "asyncio")):
        return False
    record.msg = shortened(record.getMessage())
    record.args = None
    return True


def start_log(config: Config, *, quiet: bool) -> None:
    """A quiet one has bare warnings only."""
    handler = logging.StreamHandler()
    if quiet or config.log_format == "text":
        layout = "%(message)s" if quiet else "%(asctime)s %(levelname)s %(message)s"
        handler.setFormatter(logging.Formatter(layout))
    else:
        handler.setFormatter(_JsonLines())
    handler.addFilter(_is_ours)
    level = "warning" if quiet and config.log_level == "info" else config.log_level
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
