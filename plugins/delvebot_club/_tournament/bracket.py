"""A tournament as it is stored, and how it goes from round to round."""

from collections.abc import Collection
from math import ceil
from random import Random

from msgspec import Struct

from delvebot import Chat, Ending, Player, StoredKind

FEWEST, MOST = 5, 32
_A_TABLE = 4


class Match(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """One table of a round. Players go by their keys."""

    players: list[str]
    is_over: bool = False
    winner: str = ""
    """Nobody goes on from a table that everyone has walked away from."""


class Guest(Struct, frozen=True):
    """Someone who has entered from a linked chat."""

    id: str
    chat: Chat
    place: Chat
    """Where in that chat they did so."""


class Tournament(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A chat's latest. It has no `rounds` while people are joining."""

    id: str = ""
    place: Chat | None = None
    names: dict[str, str] = {}
    """By the entrants' keys, the organiser first."""
    rounds: list[list[Match]] = []
    deadline: float = 0
    is_over: bool = False
    guests: dict[str, Guest] = {}
    gone: list[str] = []
    """Those who have left their chat since it began. They get no further table."""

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

    def key(self, player: Player) -> str:
        """Their id and, if it is another than the tournament's, their network."""
        is_own = self.place and self.place.network == player.network
        return player.id if is_own else f"{player.network} {player.id}"

    def player(self, key: str) -> Player:
        if guest := self.guests.get(key):
            return Player(guest.chat.network, guest.id)
        assert self.place
        return Player(self.place.network, key)

    def withdraw(self, key: str) -> None:
        self.names.pop(key, None)
        self.guests.pop(key, None)

    def withdraw_unlinked(self, community: Collection[Chat]) -> None:
        """Their chat would hear no more of it, and they could not leave it."""
        for key, guest in list(self.guests.items()):
            if self.is_joining and guest.chat not in community:
                self.withdraw(key)

    def begin(self, deadline: float) -> None:
        self._draw(list(self.names), deadline)

    def goes_on(self, ending: Ending) -> str:
        """The winner or, if a computer won for an absent player, the best of those who stayed."""
        summary = ending.summary
        is_played_out = not (ending.stopped or ending.forfeited)
        merits = {
            self.key(seat.player): (seat.won, summary["successes"][n] - summary["failures"][n])
            for n, seat in enumerate(ending.seats)
            if seat.player and seat.stayed and (seat.won or is_played_out)
        }
        still_in = [key for key in merits if key in self.names and key not in self.gone]
        return max(still_in, key=lambda key: merits[key], default="")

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
        winners = (match.winner for match in self.rounds[-1])
        return [winner for winner in winners if winner and winner not in self.gone]

    def _draw(self, players: list[str], deadline: float) -> None:
        """By lot, at as few tables as will do, whose sizes differ by one at most."""
        Random(f"{self.id} {len(self.rounds)}").shuffle(players)
        tables = ceil(len(players) / _A_TABLE)
        self.rounds.append([Match(players[first::tables]) for first in range(tables)])
        self.deadline = deadline


TOURNAMENTS = StoredKind("tournament", Tournament, days=7, format=2)
