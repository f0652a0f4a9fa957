"""A game that takes more than a week, across a change of the clocks and an outage."""

from dataclasses import dataclass, field
from datetime import timedelta
from random import Random

import pytest

from delvebot._model.formats import decode
from delvebot._store.tables import TableStore
from tests.core.slow_play import (
    HOUR,
    MINUTE,
    begin_aside,
    begin_with,
    go_to,
    local_time,
    next_year,
    own_table,
)

HABITS = {"Ann": (3, 23), "Bob": (12,), "Cat": (21,)}
"""The hours at which each looks at the table."""
CATS_TRIP = range(2, 6)


def is_night():
    return not 8 <= local_time().hour < 22


@dataclass
class Week:
    """Lets time pass, and checks whatever the bot does meanwhile."""

    club: object
    people: list
    table_id: str
    random: Random = field(default_factory=lambda: Random(0))
    warned: set = field(default_factory=set)
    lost_turns: list = field(default_factory=list)
    moves_at_night: int = 0

    async def table(self):
        return (await TableStore(self.club.database).load(self.table_id))[0]

    def mentions(self):
        screens = self.people[0].network.screens.values()
        return sum(len(screen.mentions) for screen in screens)

    def sent(self, person):
        return sum(how == "send" for how, _message in person.in_private.screen.calls)

    async def wait(self, seconds, *, down=False):
        before, mentions = await self.table(), self.mentions()
        calls = [len(person.screen.calls) for person in self.people]
        await self.club.wait(seconds, down=down)
        after = await self.table()
        if is_night():
            assert (after.moves, self.mentions()) == (before.moves, mentions), local_time()
            assert calls == [len(person.screen.calls) for person in self.people], local_time()
        for old, new in zip(before.seats, after.seats, strict=True):
            if new.missed > old.missed:
                assert new.name in self.warned, local_time()
                self.warned.remove(new.name)
                self.lost_turns.append(new.name)
        for person, seen in zip(self.people, calls, strict=True):
            for _how, message in person.screen.calls[seen:]:
                text = "".join(span.text for span in message.spans)
                if f"{person.user.name}, a last reminder" in text:
                    self.warned.add(person.user.name)

    async def play(self, person):
        others = [other for other in self.people if other is not person]
        mentions, sent = self.mentions(), list(map(self.sent, others))
        game = self.club.plugins.games["welcome"]
        seat = self.people.index(person)
        await person.type("board")
        while (table := await self.table()).is_open:
            state = decode(table.state, game.state_type)
            if seat not in game.awaited(state):
                break
            prolonging = [move for move in game.moves(state, seat) if move != "pass"]
            await person.type(self.random.choice(prolonging or ["pass"]))
            assert len((await self.table()).moves) > len(table.moves)
            self.warned.discard(person.user.name)
            self.moves_at_night += is_night()
        if is_night() and table.is_open:
            assert (self.mentions(), list(map(self.sent, others))) == (mentions, sent)


@pytest.mark.parametrize(
    ("kind", "begin", "clock", "month"),
    [
        ("rich", begin_with, "slow", 3),
        pytest.param("plain", begin_with, "8 hours", 10, marks=pytest.mark.slow),
        pytest.param("rich", begin_aside, "8 hours", 3, marks=pytest.mark.slow),
        pytest.param("plain", begin_aside, "slow", 10, marks=pytest.mark.slow),
    ],
)
async def test_for_a_week_nobody_is_mentioned_or_loses_a_turn_at_night(
    club, kind, begin, clock, month
):
    last_day = next_year(month, 31, 9)
    sunday = last_day - timedelta(days=last_day.isoweekday() % 7)
    start = sunday - timedelta(days=3)
    await go_to(club, start + timedelta(minutes=10))
    people = await begin(f"clock={clock} timezone=Madrid", getattr(club, kind), *HABITS)
    week = Week(club, people, (await own_table(club, people[0])).id)
    was_away = False

    while (day := (local_time() - start).days) < 8:
        await week.wait(HOUR)
        hour = local_time().hour
        if (day, hour) == (4, 19):
            await club.start()
            await week.wait(7 * HOUR, down=True)
            await week.wait(MINUTE)
        for person in people:
            is_travelling = person.user.name == "Cat" and day in CATS_TRIP
            if hour in HABITS[person.user.name] and not is_travelling:
                await week.play(person)
        was_away |= (await week.table()).seats[2].away

    table = await week.table()
    assert local_time().utcoffset() != start.utcoffset()
    assert (table.phase, was_away, table.seats[2].away) == ("playing", True, False)
    assert week.moves_at_night > 0
    assert week.mentions() > 7
    assert "Cat" in week.lost_turns
    while (await week.table()).is_open:
        for person in people:
            await week.play(person)
        await club.wait(MINUTE)
    assert (await week.table()).phase == "finished"
