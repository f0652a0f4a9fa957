"""The helper that the other tests wait with."""

import asyncio
import itertools
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests import waiting
from tests.telegram.standin import StandIn
from tests.waiting import TICK, Patience, WaitedInVain, block_until, patiently


@pytest.fixture
def idle_machine(monkeypatch):
    monkeypatch.setattr(waiting, "_a_child_is_busy", lambda _pid: False)


def ticks_until_it_gives_up(patience, most=1000):
    for ticks in range(most):
        try:
            patience.tick()
        except WaitedInVain:
            return ticks
    return None


def test_a_wait_goes_on_for_as_long_as_something_changes(idle_machine):
    changing = Patience("the end", itertools.count().__next__, seconds=4 * TICK)
    assert ticks_until_it_gives_up(changing) is None
    assert ticks_until_it_gives_up(Patience("the end", seconds=4 * TICK)) == 4


def test_a_busy_process_gets_ten_times_as_long_and_no_more(monkeypatch):
    monkeypatch.setattr(waiting, "_a_child_is_busy", lambda _pid: True)
    assert ticks_until_it_gives_up(Patience("the end", seconds=4 * TICK)) in (40, 41)


def test_a_process_is_busy_while_it_computes_and_not_while_it_waits():
    linux_tells = any(Path("/proc/self/task").glob("*/children"))
    child = "import sys; sys.stdin.read(); print(flush=True); sum(range(10**15))"
    parent = "import subprocess, sys; child = subprocess.Popen(sys.argv[1:]); child.wait()"
    command = [sys.executable, "-c", parent, sys.executable, "-c", child]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            block_until(lambda: not waiting._a_child_is_busy(process.pid))
            process.stdin.close()
            process.stdout.readline()
            block_until(lambda: waiting._a_child_is_busy(process.pid) == linux_tells)
        finally:
            os.killpg(process.pid, signal.SIGKILL)


async def test_a_failure_says_what_was_awaited_and_what_was_last_seen(idle_machine):
    with pytest.raises(WaitedInVain, match=r"(?s)for a board: .*Last seen:\nThe lobby"):
        async with patiently("a board", lambda: "The lobby", seconds=TICK):
            await asyncio.Future()


def test_a_condition_without_a_name_is_named_by_its_place(idle_machine):
    with pytest.raises(WaitedInVain, match=r"test_waiting\.py:\d+"):
        block_until(lambda: False, seconds=TICK)


async def test_another_timeout_passes_through():
    with pytest.raises(TimeoutError):
        async with patiently("a board"):
            raise TimeoutError


async def test_a_tap_that_nobody_answers_shows_its_chat(idle_machine):
    telegram = StandIn()
    ann = telegram.person("Ann")
    ann.private.patience = TICK
    with pytest.raises(WaitedInVain, match=r"(?s)the answer to a tap.*Anyone there"):
        await ann.press(ann.private, ann.say(ann.private, "Anyone there?"), "data")
