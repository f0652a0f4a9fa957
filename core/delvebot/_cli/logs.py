"""The log, as text or as a JSON object a line."""

import json
import logging
from datetime import UTC, datetime

from delvebot._setup.config import Config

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


def start_log(config: Config, *, quiet: bool) -> None:
    """A quiet one has bare warnings only."""
    handler = logging.StreamHandler()
    if quiet or config.log_format == "text":
        layout = "%(message)s" if quiet else "%(asctime)s %(levelname)s %(message)s"
        handler.setFormatter(logging.Formatter(layout))
    else:
        handler.setFormatter(_JsonLines())
    # Libraries log requests and answers, and with them tokens and players' secrets.
    handler.addFilter(lambda line: line.name.startswith(("delvebot", "asyncio")))
    level = "warning" if quiet and config.log_level == "info" else config.log_level
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
