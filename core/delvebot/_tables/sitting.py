"""A table while one input or timer works on it: the authority between players and rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Literal

import msgspec

from delvebot._chance import RecordingChance
from delvebot._contracts.game import Event, Game, Setup, Step
from delvebot._contracts.plugin import Ending, Finisher, Player
from delvebot._contracts.text import Name, Span, Styled, Text, join
from delvebot._contracts.transport import Capabilities
from delvebot._plugins import Plugins
from delvebot._record import FORMAT, Record
from delvebot._store.formats import decode
from delvebot._tables.table import Table
from delvebot._wording import _


class MissingGame(Exception):
    """A stored table's game is not installed, so the table must be left alone."""


@dataclass(frozen=True)
class House:
    """What all tables share."""

    plugins: Plugins
    networks: Mapping[str, Capabilities]
    random: Random
    clocks: bool = True

    def can(self, network: str) -> Capabilities:
        return self.networks.get(network) or Capabilities()


@dataclass(frozen=True, slots=True)
class Remark:
    """A public line of the core's own. An `aside` is shown once, and is no part of the story."""

    text: Text
    aside: bool = False


@dataclass
class Sitting:
    house: House
    table: Table
    revision: int
    now: float
    news: list[Event[Any] | Remark] = field(default_factory=list)
    changed: bool = False
    board: Literal["same", "changed", "fresh"] = "same"
    ended: bool = False

    @property
    def game(self) -> Game[Any, Any, Any]:
        return self.house.plugins.games[self.table.game]

    @cached_property
    def state(self) -> Any:
        return decode(self.table.state, self.game.state_type)

    @property
    def awaited(self) -> Sequence[int]:
        return self.game.awaited(self.state) if self.table.phase == "playing" else ()

    @property
    def awaited_people(self) -> list[int]:
        return [seat for seat in self.awaited if not self.table.seats[seat].level]

    @property
    def computer_due(self) -> int | None:
        """The seat that a computer should move now. Computers go after people."""
        return None if self.awaited_people else next(iter(self.awaited), None)

    def names(self, seats: Iterable[int]) -> Text:
        """A person with several of these seats is named once."""
        distinct = {self.table.seats[seat].player or seat: Name(seat) for seat in seats}
        return join(", ", distinct.values())

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def begin(self) -> None:
        self._enter("playing")
        setup = Setup(len(self.table.seats), self.table.options)
        self._take(self.game.start(setup, self._chance), None)

    def move(self, seat: int, move: str) -> None:
        table, outcomes = self.table, len(self.table.chance)
        step = self.game.apply(self.state, seat, move, self._chance)
        table.moves.append((seat, move))
        if self.game.can_undo and len(table.chance) == outcomes and not table.seats[seat].level:
            table.undoable, table.checkpoint = table.undoable + 1, table.checkpoint or table.state
        else:
            table.undoable, table.checkpoint = 0, b""
        self._take(step, seat)

    def undo(self) -> None:
        """Make the moves since the checkpoint again, but for the last."""
        table = self.table
        state = decode(table.checkpoint, self.game.state_type)
        for seat, move in table.moves[-table.undoable : -1]:
            state = self.game.apply(state, seat, move, self._chance).state
        seat, move = table.moves.pop()
        table.undoable -= 1
        table.checkpoint = table.checkpoint if table.undoable else b""
        self._take(Step(state, free=True), seat)
        self.remark(_("↩ {player} took back {move}.", player=Name(seat), move=Styled(move, "code")))
        self._outdate_choices()

    def welcome_back(self, player: Player) -> bool:
        """Give a player the seats that a computer has been keeping, if there are any."""
        kept = [seat for seat in self.table.seats if seat.player == player and seat.level]
        for seat in kept:
            seat.level = ""
        if kept:
            self.remark(_("{player} is back.", player=Span(kept[0].name, "name")))
        return bool(kept)

    def stop(self, why: Text) -> None:
        self.remark(why)
        self._enter("stopped")

    def remark(self, text: Text) -> None:
        self.news.append(Remark(text))
        self.touch()

    def touch(self, by: Player | None = None) -> None:
        """Note a change that shows on the board. It outdates only the buttons of its maker."""
        self.table.step += 1
        for seat in self.table.seats:
            if by and seat.player == by:
                seat.prompt = self.table.step
        if self.table.phase == "lobby":
            self.table.waiting_since = self.now
        self.changed = True
        if self.board == "same":
            self.board = "changed"

    def record(self) -> Record:
        table = self.table
        return Record(
            format=FORMAT,
            game=table.game,
            players=[seat.name for seat in table.seats],
            options=table.options,
            content=self.game.content(self.state),
            chance=table.chance,
            moves=table.moves,
        )

    def ending(self) -> Ending:
        table = self.table
        winners = self.game.winners(self.state) or ()
        return Ending(
            id=table.id,
            game=table.game,
            options=table.options,
            chats=tuple(venue.chat for venue in table.venues),
            seats=tuple(
                Finisher(seat.name, seat.player, number in winners)
                for number, seat in enumerate(table.seats)
            ),
            summary=self.game.summary(self.state),
            stopped=table.phase == "stopped",
        )

    @property
    def _chance(self) -> RecordingChance:
        return RecordingChance(self.house.random, self.table.chance)

    def _take(self, step: Step[Any, Any], mover: int | None) -> None:
        table = self.table
        self.state = step.state
        table.state, table.page = msgspec.msgpack.encode(step.state), ""
        self.news += step.events
        self.touch(None if mover is None else table.seats[mover].player)
        if not step.free:
            table.waiting_since, table.reminded = self.now, False
            self._outdate_choices()
        if self.game.winners(step.state) is not None:
            self._enter("finished")

    def _outdate_choices(self) -> None:
        for seat in self.table.seats:
            seat.prompt = self.table.step

    def _enter(self, phase: Literal["playing", "finished", "stopped"]) -> None:
        self.ended = self.table.phase == "playing"
        self.table.phase, self.table.page, self.table.stop_votes = phase, "", []
        self.table.undoable, self.table.checkpoint = 0, b""
        self.touch()
        self.table.phase_step = self.table.step
