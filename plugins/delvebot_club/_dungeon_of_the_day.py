"""Which dungeon is today's, and how a day and a try are shown."""

import time
import zlib
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from delvebot import (
    Chat,
    Choice,
    Leaderboard,
    Score,
    Span,
    Storage,
    Text,
    bold,
    distinct_names,
    join,
    lines,
)
from delvebot_club._members import Try, key_of
from delvebot_club._words import _, ngettext

DAY = 86_400
DAYS_KEPT = 3
PLAY = Choice(_("▶ Play today's dungeon"), "daily play")

_SEEDS = 1_000_000
_LEADERS_SHOWN = 10
_MEDALS = ("🥇", "🥈", "🥉")
_SQUARES_A_LINE = 8


def today() -> int:
    """By UTC, so that it is the same everywhere."""
    return int(time.time() // DAY)


def seed_of(day: int) -> int:
    return zlib.crc32(f"daily {day}".encode()) % _SEEDS


def title(day: int) -> Text:
    date = datetime.fromtimestamp(day * DAY, UTC).date().isoformat()
    return bold(_("☀️ Daily dungeon {date}", date=date))


def leaderboard(storage: Storage, chat: str, day: int) -> Leaderboard:
    return Leaderboard(storage, f"{chat}:{day}", DAYS_KEPT)


async def scores_in(storage: Storage, community: Iterable[Chat], day: int) -> list[Score]:
    """The best first, in an order that is the same whichever of the chats asks."""
    boards = (leaderboard(storage, chat, day) for chat in sorted(map(key_of, community)))
    scores = {score.player: score for board in boards for score in await board.scores()}
    return sorted(scores.values(), key=lambda score: -score.points)


def points(first: Try) -> int:
    """A larger party has fewer rounds, so it is the spare ones that count."""
    return 1 + first.spare_rounds if first.won else 0


def leaders(scores: Sequence[Score]) -> Text:
    names = distinct_names({score.player: score.name for score in scores})
    rows: list[Text] = []
    for score in scores[:_LEADERS_SHOWN]:
        ahead = sum(other.points > score.points for other in scores)
        mark = _MEDALS[ahead] if score.points and ahead < len(_MEDALS) else "•"
        rows.append([mark, " ", Span(names[score.player], "name"), " · ", _result(score.points)])
    return lines(*rows)


def to_share(first: Try, streak: int) -> Text:
    """A square for each round: used, the last, and to spare."""
    squares = "🟨" * (first.rounds - 1) + ("🟩" if first.won else "🟥") + "⬜" * first.spare_rounds
    rows = (squares[n : n + _SQUARES_A_LINE] for n in range(0, len(squares), _SQUARES_A_LINE))
    days = ngettext("🔥 {n} day in a row", "🔥 {n} days in a row", streak) if streak > 1 else None
    return lines(
        title(first.day), *rows, join(" · ", ["🧍" * first.party, _result(points(first)), days])
    )


def _result(scored: int) -> Text:
    if not scored:
        return _("lost")
    return ngettext("won with {n} round to spare", "won with {n} rounds to spare", scored - 1)
