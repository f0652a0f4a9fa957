"""Reads a length of time as people type it."""

import re

from delvebot._words.matching import fold

_MINUTES_IN = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds", "segundos", "masodperc"), 1 / 60),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "minuto", "minutos", "perc"), 1),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours", "hora", "horas", "ora"), 60),
    **dict.fromkeys(("d", "day", "days", "dia", "dias", "nap"), 24 * 60),
    **dict.fromkeys(("w", "week", "weeks", "semana", "semanas", "het"), 7 * 24 * 60),
}
_REWRITES = (
    (r"^(half an?|media|fél) ", "0.5 "),
    (r"^(an?|one|una?|egy) ", "1 "),
    (r"^(\d+) ?[:h] ?([0-5]\d)$", r"\1h\2m"),
    (r"(?<=\d),(?=\d)", "."),
    (r" (and|y|és) ", " "),
)
_PART = re.compile(r"(\d{1,6}(?:\.\d{1,6})?) ?([^\W\d_]+) ?")


def read_minutes(typed: str) -> float | None:
    """As in `90m`, `1h30`, `1.5 hours` or `a day`. None if it is no length of time."""
    text = " ".join(typed.lower().split())
    for pattern, plainer in _REWRITES:
        text = re.sub(pattern, plainer, text)
    parts = [(float(number), fold(unit)) for number, unit in _PART.findall(text)]
    if not parts or _PART.sub("", text) or any(unit not in _MINUTES_IN for _n, unit in parts):
        return None
    return sum(number * _MINUTES_IN[unit] for number, unit in parts)
