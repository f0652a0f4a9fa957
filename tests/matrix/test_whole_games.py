"""The real `delvebot run`, with a real Redis and a real Synapse."""

import json

import pytest

from tests.bot_process import delvebot
from tests.matrix.table import Table, choices
from tests.servers import free_port

EVENTS_A_MOVE = 1.2


@pytest.fixture
async def process(start_bot, account):
    return await start_bot(**account.settings).ready()


@pytest.fixture
async def table(process, account, ann, bob):
    return await Table.in_new_room(account, ann, bob)


async def test_a_whole_game_keeps_cards_private_and_exports_its_record(
    process, table, account, ann, bob, tmp_path
):
    await table.begin(computers=1)
    await table.ask(ann, "!export", "once the game is over")
    await table.place(await table.draw())
    await table.play_to_the_end()

    in_group = [message.body for message in await bob.messages(table.room, account)]
    assert not [body for body in in_group if "You drew" in body]
    assert [body for body in in_group if "🏆" in body] == [table.board.body]

    record = await ann.download(await table.ask(ann, "!export", ".json"))
    (tmp_path / "game.json").write_bytes(record)
    (winner,) = json.loads(delvebot(tmp_path, "replay", "game.json", "--json").stdout)["winners"]
    assert f"🏆 {json.loads(record)['players'][winner]}" in table.board.body.replace("🤖 ", "")
    assert account.password not in process.log
    assert "Traceback" not in process.log


async def test_the_same_game_goes_on_after_kill_9(process, start_bot, table, account):
    await table.begin(computers=0)
    drawer = table.awaited
    await table.draw()
    process.kill()

    await drawer.say(table.direct_rooms[drawer], "add")
    restarted = await start_bot(**account.settings).ready()
    await table.next_board()
    assert f"{drawer.name} added a monster" in table.board.body
    assert "Dungeon 1 · Deck 12" in table.board.body

    # This time it dies with a move on its way in, or with the answer on its way out.
    await table.awaited.say(table.room, "!pass")
    restarted.kill()
    await start_bot(**account.settings).ready()
    await table.next_board()
    assert table.board.body.count(" passed.") == 1
    await table.take_turn()


async def test_a_player_is_invited_to_a_direct_room_on_taking_a_seat(table, ann):
    await ann.say(table.room, "!new welcome")
    assert await ann.next_invite() != table.room


async def test_a_game_in_a_thread_stays_there(table, account, ann):
    root = await ann.say(table.room, "Shall we?")
    in_thread = {"m.relates_to": {"rel_type": "m.thread", "event_id": root}}
    for command in ("!new welcome", "!addbot", "!begin"):
        asked = await ann.say(table.room, command, in_thread)
        answer = await ann.sees(table.room, sender=account, after=asked)
        assert answer.content["m.relates_to"]["event_id"] == root
    assert "▶ Ann" in answer.body


async def test_a_player_who_declined_is_told_how_to_get_their_card(table, account):
    await table.begin(computers=0)
    drawer = table.awaited
    await drawer.say(table.room, "!draw")
    await drawer.leave(await drawer.next_invite())
    advice = await table.ask(drawer, "!me", "direct chat")
    assert advice.content["m.mentions"] == {"user_ids": [drawer.id]}

    room = await drawer.create_room(account, is_direct=True)
    hand = await drawer.sees(room, "In your hand", sender=account)
    assert choices(hand)


async def test_whole_games_keep_to_the_event_budget(process, account, ann):
    """The bot's events in all rooms count, from `begin` on. Direct rooms are set up before."""
    table = await Table.in_new_room(account, ann)
    table.in_the_group_alone = True
    games = in_group = 0
    while table.moves < 100:
        lobby = await table.begin(computers=2)
        await table.play_to_the_end()
        ids = [event.id for event in await ann.history(table.room, account)]
        in_group += len(ids[ids.index(lobby.id) + 1 :])
        games += 1
    rooms = (await account.call("GET", "joined_rooms"))["joined_rooms"]
    direct = [
        e for room in rooms if room != table.room for e in await account.history(room, account)
    ]
    setup = sum("state_key" in event.raw for event in direct)
    events = in_group + len(direct) - setup
    print(f"{games} games, {table.moves} moves, {events} events, and {setup} to set up rooms")
    assert events / table.moves <= EVENTS_A_MOVE


@pytest.mark.slow
async def test_a_game_stays_playable_on_stock_rate_limits(process, account, ann):
    table = await Table.in_new_room(account, ann)
    await table.begin(computers=1)
    await table.play_to_the_end()
    while table.moves < 20:  # Well past the burst of 10.
        await table.begin(computers=1)
        await table.play_to_the_end()
    assert "WARNING" not in process.log.upper()


@pytest.mark.parametrize("setting", ["password", "token", "homeserver"])
async def test_a_wrong_setting_gives_one_line_and_no_secret(start_bot, account, setting):
    wrong = {
        "password": {"matrix_password": "hunter2"},
        "token": {"matrix_password": "", "matrix_token": "hunter2"},
        "homeserver": {"matrix_homeserver": f"http://127.0.0.1:{free_port()}"},
    }
    process = start_bot(**account.settings | wrong[setting])
    assert await process.exit_code() != 0
    (line,) = process.log.splitlines()
    assert f"DELVEBOT_MATRIX_{setting.upper()}" in line
    assert "hunter2" not in line
    assert account.password not in line
