"""A table while one input or timer works on it: the authority between players and rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Literal

import msgspec

from delvebot._contracts.game import (
    EVERYONE,
    Blank,
    Computer,
    Event,
    Game,
    OptionValue,
    Phase,
    Screen,
    Setup,
    Step,
)
from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Name, Text, Typed, join, lines
from delvebot._model.formats import Unreadable, decode
from delvebot._model.table import PrivateBoard, Table, Venue, private_chat
from delvebot._records.chance import RecordingChance
from delvebot._tables import simultaneous
from delvebot._tables.environment import Environment
from delvebot._words.wording import _

OUTAGE_SECONDS = 60
"""After this much downtime, boards are posted afresh."""


@dataclass(frozen=True, slots=True)
class Remark:
    """A public line of the core's own."""

    text: Text


@dataclass
class TableSession:
    """A loaded table, and what has happened at it since. Nothing is stored until the commit."""

    environment: Environment
    table: Table
    revision: int
    on_page: dict[Player, float] = field(default_factory=dict)
    """Those who have their web page open, and until when that holds without a sign of life."""
    last_inputs: dict[Player, float] = field(default_factory=dict)
    """When each player last did anything at the table."""
    news: list[Event[Any] | Remark] = field(default_factory=list)
    asides: dict[Chat, Text] = field(default_factory=dict)
    """A line for one chat, shown once on a fresh board. It is no part of the story."""
    departed: list[Venue] = field(default_factory=list)
    closed_boards: list[Player] = field(default_factory=list)
    """Those whose private board gets its last update."""
    timed_out: set[Player] = field(default_factory=set)
    changed: bool = False
    board: Literal["same", "changed", "fresh"] = "same"
    """What every viewer's board needs."""
    requested: dict[Chat, bool] = field(default_factory=dict)
    """Chats that get a board in any case, and whether it is posted afresh."""
    ended: bool = False
    ending_screen: Screen | None = None
    moves_made: int = 0
    sender: Player | None = None
    """Whose input is being handled."""
    moved_in: Chat | None = None
    """Where they have just made a move."""
    offered_more: set[int] = field(default_factory=set)
    """The seats that were choosing beside a mover, and have gained a move."""
    round_ended: bool = False
    phase_changed: bool = False
    was_hidden: bool = False
    """Whether any of its moves was made in a hidden phase."""
    rematch_of: str = ""
    boards: dict[tuple[object, ...], tuple[Any, Screen]] = field(default_factory=dict)
    """The game's, by the identity of a view. In a game without secrets all viewers share one."""

    def __post_init__(self) -> None:
        if not self.environment.can_play(self.table):
            raise Unreadable(f"its game, {self.table.game}, is not installed, or is too old")
        self.now = self.environment.now()
        self.on_page = {player: until for player, until in self.on_page.items() if until > self.now}
        self.step_at_load = self.table.step
        self.had_tickets = bool(self.table.tickets)
        self.after_outage = self.environment.downtime - self.table.downtime >= OUTAGE_SECONDS

    @cached_property
    def game(self) -> Game[Any, Any, Any]:
        return self.environment.plugins.games[self.table.game]

    @property
    def random(self) -> Random:
        """All the table's luck, and the seeds of its computers."""
        return self.environment.random

    @cached_property
    def state(self) -> Any:
        return decode(self.table.state, self.game.state_type)

    @property
    def is_full(self) -> bool:
        return len(self.table.seats) >= self.game.seats[-1]

    @property
    def awaited(self) -> Sequence[int]:
        return self.game.awaited(self.state) if self.table.phase == "playing" else ()

    @property
    def awaited_people(self) -> list[int]:
        return [seat for seat in self.awaited if not self.table.seats[seat].level]

    @property
    def phase(self) -> Phase | None:
        return self.game.phase(self.state) if self.table.phase == "playing" else None

    @property
    def is_hidden(self) -> bool:
        phase = self.phase
        return bool(phase and phase.hidden)

    @property
    def has_secret_moves(self) -> bool:
        return self.game.has_secrets and not self.game.moves_are_public

    @property
    def openly_awaited(self) -> Sequence[int]:
        return () if self.is_hidden else self.awaited

    @property
    def computer_due(self) -> int | None:
        """The seat that a computer should move now. Computers go after people."""
        if self.table.covering is not None:
            return self.table.covering
        if self.awaited_people or self.table.paused or self._keeps_computers_waiting:
            return None
        return next(iter(self.awaited), None)

    @property
    def is_on_pages(self) -> bool:
        """Whether everyone who is playing does so on a web page."""
        people = self.table.people if self.on_page and self.table.phase == "playing" else []
        return bool(people) and all(player in self.on_page for player in people)

    @property
    def computers(self) -> dict[str, Computer]:
        """The game's computer players by level, weakest first."""
        return self.environment.plugins.computers(self.table.game)

    @property
    def usual_level(self) -> str:
        return "normal" if "normal" in self.computers else "random"

    @property
    def hint_level(self) -> str | None:
        """The level of the computer that gives hints, unless the table has turned them off."""
        levels = [level for level, computer in self.computers.items() if computer.explain]
        return levels[-1] if levels and self.table.settings.get("hints", True) else None

    def awaits(self, player: Player) -> bool:
        return any(self.table.seats[seat].player == player for seat in self.awaited)

    def has_new_choice(self, player: Player) -> bool:
        """Whether the table awaits them, with a prompt that began since it was loaded."""
        seats = (self.table.seats[seat] for seat in self.awaited_people)
        return any(seat.player == player and seat.prompt > self.step_at_load for seat in seats)

    def plays_in_private(self, player: Player) -> bool:
        """Whether each of their prompts comes to their private chat, as a new message."""
        has_board = private_chat(player) in self.table.viewing_chats
        return has_board and not self.environment.can(player.network).edits

    def seat_of(self, player: Player) -> int | None:
        """Of several seats, one that is awaited."""
        seats = self.table.seats_of(player)
        awaited = [seat for seat in seats if seat in self.awaited]
        return next(iter(awaited or seats), None)

    def moves(self, seat: int) -> Sequence[str]:
        return self.game.moves(self.state, seat) if self.table.phase == "playing" else ()

    def blanks(self, seat: int) -> Sequence[Blank]:
        return self.game.blanks(self.state, seat) if self.table.phase == "playing" else ()

    def names(self, seats: Iterable[int]) -> Text:
        """A person with several of these seats is named once."""
        distinct = {self.table.seats[seat].player or seat: Name(seat) for seat in seats}
        return join(", ", distinct.values())

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def begin(self, *, first_time: bool = False) -> None:
        self._enter("playing")
        origin = self.table.origin
        content = msgspec.json.decode(origin.content) if origin and origin.content else None
        setup = Setup(len(self.table.seats), self.table.options, content, first_time)
        self._take(self.game.start(setup, self._chance), None)
        self.table.renew_prompts()
        self.restart_clock()
        self._finish_if_over()

    def move(self, seat: int, move: str, *, by_clock: bool = False) -> None:
        table = self.table
        by_hand = not (by_clock or self._is_computer(seat))
        before = self.state
        phase = self.phase
        self.was_hidden |= self.is_hidden
        outcomes = len(table.chance)

        step = self.game.apply(before, seat, move, self._chance)
        table.moves.append((seat, move))
        self.moves_made += 1
        self.round_ended |= step.ends_round
        self._note_undo(possible=by_hand and len(table.chance) == outcomes)
        self._take(step, seat)

        choosing = self._still_choosing(before, seat, step)
        if not step.free:
            table.renew_prompts(but_for=choosing)
        is_same_phase = (phase and phase.name) == ((new := self.phase) and new.name)
        self.phase_changed |= not is_same_phase
        table.close_pages([seat, *self.awaited])
        if phase and phase.hidden and not is_same_phase:
            self._close_telling_boards()
        if not is_same_phase:
            table.covering = None
            self.restart_clock()
        elif phase and phase.seconds:
            table.covering = None
        elif by_hand:
            self._time_persons_move(step, seat, choosing)
        else:
            self._time_computers_move(step, seat, choosing)
        self._finish_if_over()

    def undo(self) -> None:
        """Make the moves since the checkpoint again, but for the last."""
        table = self.table
        state = decode(table.checkpoint, self.game.state_type)
        for seat, move in table.moves[-table.undoable : -1]:
            state = self.game.apply(state, seat, move, self._chance).state
        seat, move = table.moves.pop()
        table.undoable -= 1
        table.checkpoint = table.checkpoint if table.undoable else b""
        self._take(Step(state), seat)
        if self.game.has_secrets:
            self.remark(_("↩ {player} took a move back.", player=Name(seat)))
        else:
            self.remark(_("↩ {player} took back {move}.", player=Name(seat), move=Typed(move)))
        self.table.renew_prompts()
        table.close_pages([seat, *self.awaited])

    def stop(self, why: Text) -> None:
        self.remark(why)
        self._enter("stopped")

    def change_settings(self, chosen: Mapping[str, OptionValue]) -> None:
        self.table.settings |= chosen
        self.table.set_page(self.table.home, "")
        if "clock" in chosen:
            self.restart_clock()
        self.mark_changed()

    def set_language(self, chat: Chat, language: str) -> None:
        for venue in self.table.venues:
            if venue.chat == chat:
                venue.language = language
                self.changed = True

    def add_invitation(self, digest: str, expires: float, *, reusable: bool) -> None:
        self.table.add_invitation(digest, expires, reusable=reusable)
        self.changed = True
        if self.table.phase == "lobby":
            self.restart_clock()

    def turn_page(self, chat: Chat, page: str) -> None:
        """No other chat's board changes."""
        if self.table.page_of(chat) != page:
            self.table.set_page(chat, page)
            self._count_step()
            self.request_board(chat, fresh=False)

    def request_board(self, chat: Chat, *, fresh: bool) -> None:
        self.requested[chat] = fresh or self.requested.get(chat, False)
        self.changed = True

    def open_private_board(self, player: Player) -> None:
        """From now on, the player's private chat is kept up to date."""
        table = self.table
        chat = private_chat(player)
        if table.seats_of(player) and not (table.is_in(chat) or table.private_board(chat)):
            table.private_boards.append(PrivateBoard(player))
            self.changed = True

    def close_private_board(self, player: Player, *, tell: bool) -> None:
        if board := self.table.private_board(private_chat(player)):
            self.table.private_boards.remove(board)
            self.changed = True
            if tell:
                self.closed_boards.append(player)

    def serve_in_chat(self, player: Player) -> None:
        """They have used the chat, so it answers them although their page is open."""
        self.on_page.pop(player, None)
        self.changed |= self.table.spared_since is not None

    def say_aside(self, chat: Chat, text: Text) -> None:
        self.asides[chat] = lines(self.asides.get(chat), text)

    def remark(self, text: Text) -> None:
        self.news.append(Remark(text))
        self.mark_changed()

    def show_afresh(self) -> None:
        self.mark_changed()
        self.board = "fresh"

    def restart_clock(self) -> None:
        self.table.waiting_since = self.now
        self.table.reminded = False
        self.changed = True

    def mark_changed(self, by: Player | None = None) -> None:
        """Note a change that shows on every board. It outdates only the buttons of its maker."""
        self._count_step()
        for seat in self.table.seats:
            if by and seat.player == by:
                seat.prompt = self.table.step
        if self.board == "same":
            self.board = "changed"

    @property
    def _keeps_computers_waiting(self) -> bool:
        """Or a hidden phase that ends at once would show that only computers had a part in it."""
        phase = self.phase
        if not (phase and phase.hidden and phase.seconds and self.environment.public):
            return False
        return self.now < self.table.waiting_since + phase.seconds

    @property
    def _chance(self) -> RecordingChance:
        return RecordingChance(self.random, self.table.chance)

    def _still_choosing(self, before: Any, mover: int, step: Step[Any, Any]) -> list[int]:
        """The seats that keep their buttons and their clock."""
        beside = simultaneous.choosing_beside(self.game, before, mover, step)
        offered_more = simultaneous.offered_more(self.game, before, step.state, beside)
        self.offered_more.update(offered_more)
        if self.has_secret_moves and not self.is_hidden:
            return beside  # A new clock or a mention would tell the group whose moves have grown.
        return [seat for seat in beside if seat not in offered_more]

    def _close_telling_boards(self) -> None:
        """A group is not asked for those who play in private, which would tell who has done so."""
        for board in list(self.table.private_boards):
            if self.plays_in_private(board.player):
                self.close_private_board(board.player, tell=False)

    def _count_step(self) -> None:
        self.table.step += 1
        if self.table.phase == "lobby":
            self.table.waiting_since = self.now
        self.changed = True

    def _note_undo(self, *, possible: bool) -> None:
        table = self.table
        if possible and self.game.can_undo:
            table.undoable += 1
            table.checkpoint = table.checkpoint or table.state
        else:
            table.undoable = 0
            table.checkpoint = b""

    def _take(self, step: Step[Any, Any], mover: int | None) -> None:
        table = self.table
        self.state = step.state
        table.state = msgspec.msgpack.encode(step.state)
        table.state_format = self.game.state_format
        # What a computer saw for a player is theirs to ask for, with `me`.
        self.news += (
            e for e in step.events if e.audience == EVERYONE or not self._is_computer(e.audience)
        )
        self.mark_changed(None if mover is None else table.seats[mover].player)

    def _time_persons_move(self, step: Step[Any, Any], seat: int, choosing: list[int]) -> None:
        """People who choose at the same time share one clock, so it runs on for the others."""
        seats = self.table.seats
        mover = seats[seat].player
        self.table.mover = mover
        others_wait = any(not seats[n].level and seats[n].player != mover for n in choosing)
        if not (step.free or others_wait):
            self.restart_clock()

    def _time_computers_move(self, step: Step[Any, Any], seat: int, choosing: list[int]) -> None:
        """A clock that has run out stays so for those who have still not chosen."""
        goes_on = step.midway and seat in self.awaited
        if not goes_on:
            self.table.covering = None
        others_wait = any(not self.table.seats[n].level for n in choosing)
        if not (others_wait or (step.free and goes_on)):
            self.restart_clock()

    def _is_computer(self, seat: int) -> bool:
        return bool(self.table.seats[seat].level) or self.table.covering == seat

    def _finish_if_over(self) -> None:
        if self.game.winners(self.state) is not None:
            self._enter("finished")

    def _enter(self, phase: Literal["playing", "finished", "stopped"]) -> None:
        table = self.table
        self.ended = table.phase == "playing"
        table.phase = phase
        table.motions = {}
        table.covering = None
        table.reset_pages()
        table.end_reusable_invitations()
        self._note_undo(possible=False)
        self.mark_changed()
        table.phase_step = table.step
        if not table.is_open:
            for board in list(table.private_boards):
                self.close_private_board(board.player, tell=True)
