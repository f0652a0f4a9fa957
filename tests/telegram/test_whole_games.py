"""The real `delvebot run`, with a real Redis, over HTTP to the stand-in."""

import asyncio
import json

import pytest

from tests.bot_process import delvebot
from tests.telegram.party import playing, seated

BUDGET = 1.2
"""Group messages and edits for each human move."""


@pytest.fixture
def start(start_bot, telegram):
    def start(**settings):
        usual = {"telegram_token": telegram.token, "telegram_api_url": telegram.url}
        return start_bot(**usual | {"pacing": "off"} | settings)

    return start


async def test_a_whole_game_by_buttons_alone_and_its_record(start, telegram, ann, bob, tmp_path):
    bot = await start().ready()
    party = await playing(telegram, [ann, bob], computers=1)
    ending = await party.play_out()
    group = party.group

    assert {"new", "join", "rules", "help"} <= set(telegram.menus[""])
    assert [post for post in group.history if "🏆" in post.text] == [ending]
    drawn = [popup for label, popup in party.popups if "Draw" in label]
    assert drawn
    assert all(popup.alert and "You drew" in popup.text for popup in drawn)
    assert not any("You drew" in post.text for post in group.history)
    for post in group.history:
        assert not post.photo or "enters the dungeon" in post.text

    bob.command(group, "export")
    record = (await group.until(lambda: group.newest(lambda post: post.document))).document
    (tmp_path / record.name).write_bytes(record.data)
    replay = await asyncio.to_thread(delvebot, tmp_path, "replay", record.name, "--json")
    [winner] = json.loads(replay.stdout)["winners"]
    assert f"{json.loads(record.data)['players'][winner]} wins" in ending.text

    assert telegram.refusals == []
    assert telegram.token not in bot.log
    assert "Traceback" not in bot.log


async def test_a_run_and_the_result_are_pictures_with_their_words(start, telegram, ann, bob):
    await start().ready()
    party = await playing(telegram, [ann, bob])
    for label in [*["Draw", "Discard"] * 6, "Pass"]:
        board = await party.next_board()
        await party.tap(board, board.key(label))
    await party.next_board()
    run = await party.group.message("enters the dungeon")
    assert (run.id, bool(run.photo), bool(run.keyboard)) == (board.id, True, False)

    while board := await party.next_board():
        await party.tap(board, board.key("Pass") or board.key("Mage"))
    assert (await party.group.message("🏆")).photo
    assert telegram.refusals == []


async def test_a_wrong_token_gives_one_line_without_the_token(start):
    bot = start(telegram_token="4242:wrongSecret")
    assert await bot.exit_code() != 0
    [line] = bot.log.splitlines()
    assert "DELVEBOT_TELEGRAM_TOKEN" in line
    assert "wrongSecret" not in line


@pytest.mark.slow
async def test_the_message_budget_holds_at_every_kind_of_table(start, telegram, ann, bob):
    async def play(humans, computers, seed):
        party = await seated(telegram, [ann, bob][:humans], computers, seed)
        in_the_lobby = len(party.group.history)
        await party.begin()
        await party.play_out()
        return len(party.group.history) - in_the_lobby, party.moves

    async def cost(humans, computers):
        games = await asyncio.gather(*(play(humans, computers, seed) for seed in range(24)))
        messages, moves = map(sum, zip(*games, strict=True))
        return messages / moves

    await start(commands_a_minute=1000).ready()  # Ann opens every table.
    costs = {table: await cost(*table) for table in [(1, 1), (2, 1), (1, 3)]}
    print("Messages and edits a move, by (humans, computers):", costs)
    assert max(costs.values()) <= BUDGET, costs


@pytest.mark.slow
async def test_a_paced_game_never_earns_a_429(start, telegram, ann):
    telegram.flood.enabled = True
    await start(pacing="on").ready()
    party = await playing(telegram, [ann], computers=1)
    ending = await party.play_out()
    # A short game might end before the limit for a minute could bite.
    while len(party.group.history) <= 25:
        party.group.remove(ending)
        ann.command(party.group, "again")
        ending = await party.play_out()
    assert telegram.refusals == []
