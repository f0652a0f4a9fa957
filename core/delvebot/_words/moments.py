"""Words a point in time."""

from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel import dates

from delvebot._contracts.text import Moment


def worded(moment: Moment, language: str) -> str:
    """As in `Wed, Dec 30, 8:00 PM (Budapest)`."""
    zone = zone_named(moment.zone)
    local = datetime.fromtimestamp(moment.at, zone)
    day = dates.format_skeleton("MMMEd", local, zone, locale=language)
    time = dates.format_time(local, "short", zone, locale=language)
    both = str(dates.get_datetime_format("short", language)).format(time, day)
    return f"{both} ({_zone_name(local, language)})"


def zone_named(name: str) -> tzinfo:
    """The words name their zone, so they stay true if this machine does not know the one asked."""
    try:
        if name.startswith(("UTC+", "UTC-")):
            return datetime.strptime(name, "UTC%z").tzinfo or UTC
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return UTC


def _zone_name(local: datetime, language: str) -> str:
    key = str(local.tzinfo)
    if "/" in key and not key.startswith("Etc/"):
        return dates.get_timezone_location(local, language, return_city=True)
    # The sign in a name such as Etc/GMT-2 is the opposite of what people expect.
    offset = f"{local:%z}"
    return f"UTC{offset[:3]}:{offset[3:5]}" if local.utcoffset() else "UTC"
