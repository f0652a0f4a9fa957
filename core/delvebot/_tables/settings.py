"""What a chat can choose for its tables."""

from dataclasses import dataclass

from delvebot._contracts.game import Option, OptionValue
from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Text
from delvebot._model.seconds import DAY, HOUR, MINUTE
from delvebot._model.table import Table
from delvebot._words.wording import _


@dataclass(frozen=True, slots=True)
class Clock:
    """Seconds from the start of a wait."""

    title: Text
    reminder: float
    move: float | None
    """Until a computer makes the move."""
    warning: Text
    life: float
    """Until a game in which nothing happens is cleared away."""
    lobby: float = 30 * MINUTE
    at_once: bool = False
    """Whether a player is reminded as soon as the turn comes to them."""


CLOCKS = {
    "fast": Clock(
        _("fast, a minute a move"), 30, MINUTE, _("A computer makes it in 30 seconds."), HOUR
    ),
    "normal": Clock(
        _("normal, 5 minutes a move"),
        MINUTE,
        5 * MINUTE,
        _("A computer makes it in 4 minutes."),
        12 * HOUR,
    ),
    "slow": Clock(
        _("slow, a day a move"),
        10 * MINUTE,
        DAY,
        _("A computer makes it in a day."),
        7 * DAY,
        lobby=DAY,
        at_once=True,
    ),
    "off": Clock(_("off"), MINUTE, None, "", 30 * DAY),
}

CLOCK = Option("clock", _("⏱ Clock"), {key: clock.title for key, clock in CLOCKS.items()})
_SWITCH: dict[OptionValue, Text] = {True: _("on"), False: _("off")}
SETTINGS = (
    CLOCK,
    Option("hints", _("💡 Hints"), _SWITCH),
    Option("nudge", _("👉 Mention the next player"), _SWITCH),
)
PICTURES = Option(
    "pictures",
    _("🖼 Pictures"),
    {"apart": _("now and then, by themselves"), "captions": _("on every board, above its text")},
)
"""Each chat has its own, where boards are not edited."""


def usual_clock(*chats: Chat) -> str:
    """Someone who plays alone in private keeps nobody waiting."""
    return "off" if len(chats) == 1 and chats[0].private else "normal"


def clock_of(table: Table) -> Clock:
    return CLOCKS[str(table.settings.get("clock") or usual_clock(*table.playing_chats))]
