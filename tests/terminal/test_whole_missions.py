"""Super Fantasy in `delvebot play`, on its text map."""

import subprocess

from tests.bot_process import environment, program
from tests.newcomer import pick_number


def read_board(chat):
    """Up to the line of commands that ends each board."""
    board = ""
    for line in chat.stdout:
        board += line
        if "`rules`" in line or "`again`" in line:
            return board
    raise AssertionError(f"The chat ended:\n{board}")


def test_a_person_plays_a_whole_mission_alone(tmp_path, redis_url):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    command, settings = [*program(), "play", "super"], environment(tmp_path, redis_url=redis_url)
    with subprocess.Popen(command, cwd=tmp_path, env=settings, text=True, **pipes) as chat:
        assert "Seats taken: 1" in read_board(chat)
        line, boards = "begin", []
        while line:
            print(line, file=chat.stdin, flush=True)
            boards.append(read_board(chat))
            line = "`again`" not in boards[-1] and pick_number(boards[-1])

    assert "🏆" in boards[-1] or "☠" in boards[-1]
    assert all("####" in board for board in boards[:-1])
    assert "Best roll" in boards[-1]
    assert any("💡" in board for board in boards)
