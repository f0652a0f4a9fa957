"""Which dungeon is a date's, and the tables at which it is played."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from delvebot import Chat, TablePlan, Text, User, bold, lines
from delvebot_club._daily.dates import date_of, end_of
from delvebot_club._daily.scoring import RULE
from delvebot_club._daily.trial import TRIAL_ROUNDS, Trial
from delvebot_club._words import _

GAME = "super-fantasy"
OPTIONS = {"mission": "random"}

_SEEDS = 1_000_000


class Tag(NamedTuple):
    """What a table was opened for."""

    day: int
    way: str
    """`solo`, `party` or `practice`. A table from before there was a choice has none."""

    @classmethod
    def read(cls, tag: str) -> "Tag":
        day, _space, way = tag.removeprefix("daily ").partition(" ")
        return cls(int(day), way)

    def is_practice(self, began_at: float) -> bool:
        """A lobby may have waited until its date was over."""
        return self.way == "practice" or began_at >= end_of(self.day)


def content_of(day: int, trial: Trial) -> Mapping[str, int | str]:
    return {
        "date": date_of(day).isoformat(),
        "seed": zlib.crc32(f"daily {day} {trial.draft}".encode()) % _SEEDS,
        "limit": trial.limit or TRIAL_ROUNDS,
        "armour": trial.armour,
    }


def title(day: int) -> Text:
    return _("☀️ Daily dungeon {date}", date=date_of(day).isoformat())


def challenge(day: int) -> Text:
    match date_of(day).weekday():
        case 0 | 1:
            return _("🌶 Gentle, as the week begins")
        case 2 | 3 | 4:
            return _("🌶🌶 Tricky, in the middle of the week")
    return _("🌶🌶🌶 Tough, for the weekend")


def solo(day: int, trial: Trial, chat: Chat, user: User) -> TablePlan:
    rule = _("There is no clock. This is your one try, even if you stop it.")
    return TablePlan(
        game=GAME,
        chat=chat,
        players=[user],
        tag=f"daily {day} solo",
        options=OPTIONS,
        settings={"hints": False, "clock": "off"},
        content=content_of(day, trial),
        title=title(day),
        intro=lines(bold(title(day)), challenge(day), rule, RULE),
        onward="daily",
        onward_label=_("☀️ Results and sharing"),
        solo=True,
        computers=False,
        wants_rounds=True,
        leaving_warning=_("This is your only try at this dungeon, and it will be used up."),
    )


def party(day: int, trial: Trial, chat: Chat, user: User) -> TablePlan:
    """It is played in private, so that the group does not see the map."""
    rule = _("This is each member's one try. A party is listed apart, and not in the week's table.")
    return replace(
        solo(day, trial, chat, user),
        tag=f"daily {day} party",
        title=_("👥 Daily dungeon {date}, as a party", date=date_of(day).isoformat()),
        intro=lines(rule, RULE),
        solo=False,
        in_private=True,
        onlookers=False,
    )


def practice(day: int, trial: Trial, chat: Chat, user: User) -> TablePlan:
    """`chat` is the player's private one, so that no friend comes upon it before their try."""
    return replace(
        party(day, trial, chat, user),
        tag=f"daily {day} practice",
        settings={"hints": True},
        title=_("🎓 Practice: the dungeon of {date}", date=date_of(day).isoformat()),
        intro=_("Practice is not ranked. Whoever plays it has no try left at this date's dungeon."),
        computers=True,
        onlookers=True,
        leaving_warning="",
        onward_label=_("☀️ Today's results"),
    )
