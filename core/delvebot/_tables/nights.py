"""Counts time without its nights. Points in time are Unix times."""

from datetime import datetime, time, timedelta, tzinfo

from delvebot._model.seconds import DAY, HOUR

MORNING = time(8)
EVENING = time(22)
WAKING_DAY = (EVENING.hour - MORNING.hour) * HOUR


def is_night(at: float, zone: tzinfo) -> bool:
    return not MORNING <= datetime.fromtimestamp(at, zone).time() < EVENING


def skip_night(at: float, zone: tzinfo) -> float:
    """The same time by day, and else the morning that follows."""
    if not is_night(at, zone):
        return at
    local = datetime.fromtimestamp(at, zone)
    day = local.date() + timedelta(days=local.time() >= EVENING)
    return datetime.combine(day, MORNING, zone).timestamp()


def waking_part(seconds: float) -> float:
    """The most waking time that a stretch this long can hold. So a day's clock lasts a day."""
    days, rest = divmod(seconds, DAY)
    return days * WAKING_DAY + min(rest, WAKING_DAY)


def after(start: float, waking_seconds: float, zone: tzinfo) -> float:
    """When this much waking time has passed. It is never at night."""
    at = skip_night(start, zone)
    while at + waking_seconds >= (evening := _evening(at, zone)):
        waking_seconds -= evening - at
        at = skip_night(evening, zone)
    return at + waking_seconds


def _evening(at: float, zone: tzinfo) -> float:
    return datetime.combine(datetime.fromtimestamp(at, zone).date(), EVENING, zone).timestamp()
