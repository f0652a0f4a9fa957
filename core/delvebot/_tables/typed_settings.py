"""Reads settings as people type them. A clock's length and a time zone may be several words."""

import re
from collections.abc import Sequence
from contextlib import suppress

from delvebot._contracts.game import Option, OptionValue
from delvebot._contracts.text import Text, Typed
from delvebot._tables.settings import CLOCK, CLOCKS, TIME_ZONE, clock_name
from delvebot._words.durations import read_minutes
from delvebot._words.matching import fold, matches
from delvebot._words.options import WrongOption, parse_options
from delvebot._words.wording import _
from delvebot._words.zones import read_zone

_MINUTES = range(5, 24 * 60 + 1)
_ZONE_KEY = re.compile(r"\b(time[ _-]?zone|zone|tz|zona( horaria)?|id[őo]z[óo]na)\b", re.IGNORECASE)


def read_settings(
    options: Sequence[Option], words: str, language: str = "en"
) -> dict[str, OptionValue]:
    keys = "|".join(option.key for option in options)
    key_pattern = rf"\b((?:{keys})\b|[a-z]+(?=\s*=))\s*[=:]?"
    keyless, *pairs = re.split(key_pattern, _with_plain_keys(words), flags=re.IGNORECASE)
    chosen = _without_key(options, keyless.strip(" ,"), language)
    for key, rest in zip(pairs[::2], pairs[1::2], strict=True):
        value = rest.strip(" ,;\"'“”")
        meant = matches(key, {option.key: [option.key] for option in options})
        if meant == [CLOCK.key]:
            chosen[CLOCK.key] = _clock(value, language)
        elif meant == [TIME_ZONE.key]:
            chosen[TIME_ZONE.key] = "off" if fold(value) in ("off", "none") else read_zone(value)
        elif not meant:
            raise _no_such_setting(options)
        else:
            chosen |= parse_options(options, f"{key}={value}" if value else key, language)
    return chosen


def key_alone(words: str) -> str:
    """What is asked about in `settings clock` or `settings time zone=`."""
    return fold(_with_plain_keys(words))


def how_to_type_a_clock() -> Text:
    return _(
        "The clock takes {names}, or any time from 5 minutes to a day, as in {example}.",
        names=", ".join(CLOCKS),
        example=Typed("settings clock=90m"),
    )


def _with_plain_keys(words: str) -> str:
    return _ZONE_KEY.sub(TIME_ZONE.key, words)


def _without_key(options: Sequence[Option], words: str, language: str) -> dict[str, OptionValue]:
    if read_minutes(words) is not None:
        return {CLOCK.key: _clock(words, language)}
    try:
        return parse_options([o for o in options if o is not TIME_ZONE], words, language)
    except WrongOption:
        raise _no_such_setting(options) from None


def _no_such_setting(options: Sequence[Option]) -> WrongOption:
    keys = ", ".join(option.key for option in options)
    return WrongOption(_("I don't know that setting. These exist: {keys}.", keys=keys))


def _clock(typed: str, language: str) -> OptionValue:
    if (minutes := read_minutes(typed)) is not None:
        name = clock_name(round(minutes))
        if round(minutes) in _MINUTES or (minutes >= 1 and name in CLOCKS):
            return name
    elif not typed.isdecimal():  # A bare number may be minutes or hours.
        with suppress(WrongOption):
            return parse_options([CLOCK], f"{CLOCK.key}={typed}", language)[CLOCK.key]
    raise WrongOption(how_to_type_a_clock())
