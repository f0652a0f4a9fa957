"""The checks notice each kind of damage, done to the evidence of real games."""

import asyncio
import json
from copy import deepcopy
from dataclasses import replace

import msgspec
import pytest

from delvebot._model.formats import decode
from delvebot_welcome._rules.state import State
from tests.chaos.checks import SECRET, check_log, check_table
from tests.chaos.players import is_claim
from tests.chaos.run import Scale, run


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    report = asyncio.run(run(tmp_path_factory.mktemp("calm"), Scale(tables=3, processes=1)))
    assert report.faults == []
    return report.evidence


@pytest.fixture(params=[0, 1], ids=["Super Fantasy", "Welcome"])
def table(tables, request):
    return deepcopy(tables[request.param])


@pytest.fixture
def welcome(tables):
    """Ann and Bob, in one group."""
    return deepcopy(tables[2])


def faults(table):
    return "\n".join(check_table(table))


def with_moves(table, moves):
    return replace(table, record=json.dumps(json.loads(table.record) | {"moves": moves}))


def test_any_lost_doubled_or_misplaced_move_of_a_person_is_noticed(table):
    moves = json.loads(table.record)["moves"]
    theirs = [at for at, (seat, _move) in enumerate(moves) if table.stored.seats[seat].player]
    theirs = [at for at in theirs if not is_claim(moves[at][1])]
    assert len(theirs) == len(table.moves) > 0
    for at in theirs[:: len(theirs) // 5 + 1]:
        assert "the record has" in faults(with_moves(table, moves[:at] + moves[at + 1 :]))
        assert "the record has" in faults(with_moves(table, moves[: at + 1] + moves[at:]))
    other = next(at for at in theirs if moves[at] != moves[theirs[0]])
    moves[theirs[0]], moves[other] = moves[other], moves[theirs[0]]
    assert "the record has" in faults(with_moves(table, moves))


def test_a_sound_record_of_other_moves_than_were_made_is_noticed(table):
    assert "the record has None" in faults(replace(table, moves=[*table.moves, table.moves[-1]]))
    assert "was None" in faults(replace(table, moves=table.moves[:-1]))


def test_a_game_that_did_not_end_is_noticed(table):
    table.stored.phase = "playing"
    assert "did not end" in faults(table)


def test_a_stored_state_that_the_record_does_not_lead_to_is_noticed(welcome):
    state = decode(welcome.stored.state, State)
    welcome.stored.state = msgspec.msgpack.encode(msgspec.structs.replace(state, turn=9))
    assert "another state" in faults(welcome)


@pytest.mark.parametrize("wrong", [{"keyboard": []}, {"text": "🏆 Nobody"}])
def test_a_wrong_last_board_is_noticed_in_any_chat(table, wrong):
    chat = [chat for chat in table.chats if chat.at_table][-1]
    chat.shown.append(replace([post for post in chat.shown if not post.document][-1], **wrong))
    assert "wrong board" in faults(table)


def test_a_secret_in_a_group_is_noticed(welcome):
    welcome.chats[0].ever_shown.append("You drew 👹 Orc, strength 3.")
    assert "astray, to a group" in faults(welcome)


def test_a_card_that_is_not_the_readers_own_is_noticed(welcome):
    passing = next(at for at, (_name, move) in enumerate(welcome.moves) if move == "pass")
    welcome.popups.append(("Bob", passing, "You drew 👹 Orc, strength 3."))
    welcome.chats[-1].ever_shown.append("In your hand: nothing that Bob drew")
    assert "astray, to Bob in a pop-up" in faults(welcome)
    assert "astray, to Bob: " in faults(welcome)


def test_the_checks_know_a_secret_as_the_bot_words_it(tables):
    assert any(SECRET.match(text) for table in tables for _name, _at, text in table.popups)


@pytest.mark.parametrize("line", ["GET /bot1:abc", "deck=['orc']", "You added: 3", "Traceback"])
def test_a_secret_or_an_error_in_a_log_is_noticed(line):
    assert list(check_log(f"Ready\n{line}\n", ["abc"]))


@pytest.mark.parametrize(("file", "faults"), [("multiprocessing/spawn.py", 0), ("bot.py", 1)])
def test_only_the_last_words_of_a_worker_that_never_started_are_no_error(file, faults):
    log = (
        f'Traceback (most recent call last):\n  File "/lib/{file}", line 1\n    load()\nEOFError\n'
    )
    assert len(list(check_log(log, []))) == faults
