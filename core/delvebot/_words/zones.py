"""Reads a time zone as people type it."""

import difflib
import re
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel import Locale
from babel.core import get_global

from delvebot._contracts.text import Text, Typed, join, lines
from delvebot._words.languages import languages
from delvebot._words.matching import fold
from delvebot._words.options import WrongOption
from delvebot._words.wording import _

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2}?)(?:[:.]?([0-5]\d)|([.,]5))?")
_THE_WORD_TIME = re.compile(r"(?i) (standard |daylight )?time$|^hora (de )?| id[őo]$")
_OFFSET_MINUTES = range(-12 * 60, 14 * 60 + 1, 15)

# Whoever says "CET" or "EST" in July means the clock on their wall, so these follow summer time.
_ABBREVIATIONS = {
    "UTC": ("utc", "gmt"),
    "Europe/Lisbon": ("wet", "west"),
    "Europe/London": ("bst", "uk"),
    "Europe/Brussels": ("cet", "cest"),
    "Europe/Athens": ("eet", "eest"),
    "Europe/Moscow": ("msk",),
    "America/New_York": ("et", "est", "edt", "eastern"),
    "America/Chicago": ("ct", "cst", "cdt", "central"),
    "America/Denver": ("mt", "mst", "mdt", "mountain"),
    "America/Los_Angeles": ("pt", "pst", "pdt", "pacific"),
    "Asia/Tokyo": ("jst",),
    "Australia/Sydney": ("aest", "aedt"),
}


def read_zone(typed: str) -> str:
    """A name such as `Europe/Madrid`, or an offset such as `UTC+02:00`."""
    if offset := _OFFSET.fullmatch(re.sub("[−–]", "-", "".join(typed.lower().split()))):
        return _offset_name(offset)
    name = _squeezed(_THE_WORD_TIME.sub("", typed))
    zones = [zone for zone in _zones_by_name().get(name, []) if _is_installed(zone)]
    if len(set(map(_offsets, zones))) > 1:
        raise WrongOption(_several(zones))
    if not zones:
        raise WrongOption(_unknown(name))
    return zones[0]


def how_to_type_it() -> Text:
    return _(
        "Name your country, as in {country}, or give an offset, as in {offset}.",
        country=Typed("settings timezone=Hungary"),
        offset=Typed("settings timezone=UTC+2"),
    )


def _offset_name(offset: re.Match[str]) -> str:
    sign, hours, minutes, half = offset.groups()
    length = 60 * int(hours) + (30 if half else int(minutes or 0))
    if (-length if sign == "-" else length) not in _OFFSET_MINUTES:
        raise WrongOption(_("No time zone has that offset. They go from UTC-12 to UTC+14."))
    return f"UTC{sign}{length // 60:02}:{length % 60:02}" if length else "UTC"


def _several(zones: list[str]) -> Text:
    """One zone for each of the country's times."""
    examples = {_offsets(zone): zone for zone in sorted(zones, key=_fame)}
    commands = [Typed(f"settings timezone={zone}") for zone in examples.values()]
    return lines(_("That country has more than one time zone. Pick yours:"), *commands)


def _fame(zone: str) -> tuple[bool, ...]:
    """Windows names one big city for each time."""
    is_in_windows = zone in get_global("windows_zone_mapping").values()
    return zone in _ABBREVIATIONS, is_in_windows, zone.startswith("Europe/")


def _unknown(name: str) -> Text:
    names = _zones_by_name()
    close = difflib.get_close_matches(name, names, n=1, cutoff=0.8)
    zones = [zone for each in close for zone in names[each] if _is_installed(zone)]
    advice = how_to_type_it()
    if len(zones) == 1:
        advice = _("Did you mean {moves}?", moves=Typed(f"settings timezone={zones[0]}"))
    return join(" ", [_("I don't know that time zone."), advice])


@cache
def _zones_by_name() -> dict[str, list[str]]:
    """Countries and cities in all the bot's languages, and the zones' own names. Later ones win."""
    locales = [Locale(language) for language in languages()]
    names: dict[str, list[str]] = {}
    for country, zones in get_global("territory_zones").items():
        names |= {locale.territories.get(country, ""): zones for locale in locales}
    old_names = dict(get_global("zone_aliases"))
    own_names = {zone: zone for zone in get_global("zone_territories")}
    for name, zone in (old_names | own_names).items():
        if "/" in name and "/" in zone and not zone.startswith("Etc/"):
            cities = [locale.time_zones.get(zone, {}).get("city", "") for locale in locales]
            names |= {each: [zone] for each in (name, name.rpartition("/")[2], *cities)}
    for zone, abbreviations in _ABBREVIATIONS.items():
        names |= {each: [zone] for each in abbreviations}
    names["Etc/UTC"] = ["UTC"]
    return {_squeezed(name): zones for name, zones in names.items() if name}


def _squeezed(name: str) -> str:
    return fold(name).replace(" ", "")


def _is_installed(zone: str) -> bool:
    try:
        ZoneInfo(zone)
    except ZoneInfoNotFoundError:
        return False
    return True


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    """In this year's January and July."""
    now = datetime.now(ZoneInfo(zone))
    return tuple(now.replace(month=month, day=1).utcoffset() for month in (1, 7))
