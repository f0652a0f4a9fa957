"""A tournament as it is stored, and how it goes from round to round."""

from math import ceil
from random import Random

from msgspec import Struct

from delvebot import Chat, Ending, StoredKind

FEWEST, MOST = 5, 32
_A_TABLE = 4


class Match(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """One table of a round. Players go by their ids."""

    players: list[str]
    is_over: bool = False
    winner: str = ""
    """Nobody goes on from a table that everyone has walked away from."""


class Tournament(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A chat's latest. It has no `rounds` while people are joining."""

    id: str = ""
    place: Chat | None = None
    names: dict[str, str] = {}
    """By id, the organiser first."""
    rounds: list[list[Match]] = []
    deadline: float = 0
    is_over: bool = False

    @property
    def is_on(self) -> bool:
        return bool(self.id) and not self.is_over

    @property
    def is_joining(self) -> bool:
        return self.is_on and not self.rounds

    @property
    def champion(self) -> str:
        winners = self._winners if self.is_over and self.rounds else []
        is_decided = len(winners) == 1 and all(match.is_over for match in self.rounds[-1])
        return winners[0] if is_decided else ""

    def begin(self, deadline: float) -> None:
        self._draw(list(self.names), deadline)

    def settle(self, match: Match, winner: str, next_deadline: float) -> None:
        """A second result for a table changes nothing."""
        if match.is_over or self.is_over:
            return
        match.is_over = True
        match.winner = winner
        if all(each.is_over for each in self.rounds[-1]):
            if len(self._winners) > 1:
                self._draw(self._winners, next_deadline)
            else:
                self.is_over = True

    @property
    def _winners(self) -> list[str]:
        return [match.winner for match in self.rounds[-1] if match.winner]

    def _draw(self, players: list[str], deadline: float) -> None:
        """By lot, at as few tables as will do, whose sizes differ by one at most."""
        Random(f"{self.id} {len(self.rounds)}").shuffle(players)
        tables = ceil(len(players) / _A_TABLE)
        self.rounds.append([Match(players[first::tables]) for first in range(tables)])
        self.deadline = deadline


TOURNAMENTS = StoredKind("tournament", Tournament, days=7)


def goes_on(ending: Ending) -> str:
    """The winner or, if a computer won it for an absent player, the best of those who stayed."""
    summary = ending.summary
    stayed = [
        (seat.won, summary["successes"][number] - summary["failures"][number], seat.player.id)
        for number, seat in enumerate(ending.seats)
        if seat.player and seat.stayed and not ending.stopped
    ]
    return max(stayed, key=lambda each: each[:2])[2] if stayed else ""
