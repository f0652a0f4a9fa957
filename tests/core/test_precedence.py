"""While plain tables play, those with pictures or computers take turns."""

import asyncio
from types import SimpleNamespace

import pytest

from delvebot import Chat
from delvebot._background.tasks import Tasks
from delvebot._service import precedence as module
from delvebot._service.precedence import Precedence
from tests.core.club import begin_game
from tests.waiting import until

PLAIN, FIRST, SECOND, THIRD = (Chat("net", name) for name in "abcd")


@pytest.fixture
def clocks(monkeypatch):
    """They stand still until a test moves them."""
    clocks = SimpleNamespace(wall=100.0, cpu=0.0)
    monkeypatch.setattr(module, "monotonic", lambda: clocks.wall)
    monkeypatch.setattr(module, "thread_time", lambda: clocks.cpu)
    return clocks


@pytest.fixture
async def precedence(clocks):
    tasks = Tasks()
    precedence = Precedence(tasks)
    for chat in (PLAIN, FIRST, SECOND, THIRD):
        precedence.note(chat, costly=chat != PLAIN)
    assert precedence.turn_of(FIRST) is None
    yield precedence
    await tasks.close(0)


async def test_a_plain_chat_never_waits(precedence):
    assert precedence.turn_of(SECOND)
    assert precedence.turn_of(PLAIN) is None


async def test_nor_does_a_costly_chat_that_has_no_rival(precedence):
    assert precedence.turn_of(FIRST) is None


async def test_nor_any_once_the_plain_chats_have_gone_quiet(precedence, clocks):
    clocks.wall += 3
    assert [precedence.turn_of(chat) for chat in (SECOND, THIRD)] == [None, None]


@pytest.mark.parametrize(("passed", "used"), [(0.05, 0.01), (0.11, 0.11)], ids=["idle", "overdue"])
async def test_costly_chats_go_one_at_a_time_in_order(precedence, clocks, passed, used):
    second, third = precedence.turn_of(SECOND), precedence.turn_of(THIRD)
    clocks.wall += passed
    clocks.cpu += used
    await until(second.done)
    assert not third.done()


async def test_a_busy_loop_keeps_a_costly_chat_waiting(precedence, clocks):
    clocks.wall += 0.05
    clocks.cpu += 0.04
    assert precedence.turn_of(SECOND)


async def test_a_turn_that_nobody_waits_for_any_more_holds_up_no_other(precedence, clocks):
    precedence.turn_of(SECOND).cancel()
    third = precedence.turn_of(THIRD)

    def goes_in_time():
        clocks.wall += 1
        return third.done()

    assert await until(goes_in_time)


async def test_an_input_that_waits_is_acknowledged_and_then_counts_once(club, clocks):
    [ann] = await begin_game(club.rich, "Ann", bots=["normal"], group="a")
    [bob] = await begin_game(club.rich, "Bob", bots=["normal"], group="b")
    cleo, dan = await begin_game(club.rich, "Cleo", "Dan", group="c")
    for person in (ann, bob, cleo):
        await person.type("draw")
    await ann.type("add")

    answer = await club.rich.host.receive(bob.saying("/add"))
    await club.rich.host.receive(cleo.saying("/add"))
    assert [len((await club.table(person)).moves) for person in (bob, dan)] == [1, 2]
    clocks.wall += 1
    await asyncio.shield(answer.later)
    assert (await club.table(bob)).moves[:2] == [(0, "draw"), (0, "add")]
