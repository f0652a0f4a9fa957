"""Reads a game's options as people type them and as records hold them."""

import re
from collections.abc import Mapping, Sequence

from delvebot._contracts.game import Option, OptionValue
from delvebot._contracts.text import Text
from delvebot._words.matching import matches
from delvebot._words.wording import _, say

_SWITCH: dict[OptionValue, tuple[str, ...]] = {
    True: ("true", "yes", "on", "1"),
    False: ("false", "no", "off", "0"),
}


class WrongOption(Exception):
    """An option or value that the game does not have. `text` says which exist."""

    def __init__(self, text: Text) -> None:
        super().__init__(say(text))
        self.text = text


def spell(value: OptionValue) -> str:
    return str(value).lower()


def settle_options(
    options: Sequence[Option], chosen: Mapping[str, OptionValue]
) -> dict[str, OptionValue]:
    """Every option's value: the chosen one, or the default."""
    settled = {option.key: next(iter(option.values)) for option in options}
    return settled | dict(_pair(options, key, spell(value)) for key, value in chosen.items())


def parse_options(
    options: Sequence[Option], words: str, language: str = "en"
) -> dict[str, OptionValue]:
    """Read `key=value` pairs. A value that only one option has, or a switch, needs no `=`."""
    chosen = {}
    for word in re.sub(r"\s*[=:]\s*", "=", words).replace(",", " ").split():
        key, equals, value = word.partition("=")
        option, settled = (
            _pair(options, key, value, language) if equals else _alone(options, word, language)
        )
        chosen[option] = settled
    return chosen


def _pair(
    options: Sequence[Option], key: str, typed: str, language: str = "en"
) -> tuple[str, OptionValue]:
    keys = matches(key, {option.key: [option.key] for option in options})
    if len(keys) != 1:
        raise _no_such_option(options)
    option = next(option for option in options if option.key == keys[0])
    values = _values(option, typed, language)
    if len(values) != 1:
        listed = ", ".join(map(spell, option.values))
        raise WrongOption(_("The option {key} takes one of: {values}.", key=keys[0], values=listed))
    return option.key, values[0]


def _alone(options: Sequence[Option], word: str, language: str) -> tuple[str, OptionValue]:
    found: list[tuple[str, OptionValue]] = []
    for option in options:
        if True not in option.values:
            found += [(option.key, value) for value in _values(option, word, language)]
        elif matches(word, {True: [option.key]}):
            found.append((option.key, True))
    if len(found) != 1:
        raise _no_such_option(options)
    return found[0]


def _values(option: Option, typed: str, language: str) -> list[OptionValue]:
    spellings = {
        value: (*_SWITCH.get(value, ()), spell(value), say(title), say(title, language))
        for value, title in option.values.items()
    }
    return matches(typed, spellings)


def _no_such_option(options: Sequence[Option]) -> WrongOption:
    if not options:
        return WrongOption(_("This game has no options."))
    listed = "; ".join(f"{o.key}={'|'.join(map(spell, o.values))}" for o in options)
    return WrongOption(_("I don't know that option. These exist: {options}.", options=listed))
