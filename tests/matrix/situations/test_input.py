"""What people and other bots say that must count once, or not at all."""

import asyncio

import pytest

from tests.matrix.situations.scene import Scene, keycap
from tests.matrix.table import choices

pytestmark = pytest.mark.slow


async def test_a_number_reaction_on_the_board_is_a_move(game):
    player = game.awaited
    await game.react(player, game.board.id, keycap(2))
    await game.next_board()
    assert f"{player.name} passed." in game.board.body


async def test_two_taps_at_once_and_a_double_tap_count_once(deployment, game):
    """1 draws, and then 1 would add the card, unseen."""
    player = game.awaited
    direct = await game.direct_room(player)
    with deployment.frozen():
        await game.react(player, game.board.id, keycap(1))
        await player.say(game.room, "1")
        await player.say(game.room, "!1")
    await player.sees(direct, "You drew", sender=game.bot)

    await game.move("!discard torch")
    assert f"{player.name} discarded a monster" in game.board.body
    assert "Dungeon 0 · Deck 12" in game.board.body


async def test_a_tap_on_an_old_board_or_a_made_up_one_changes_nothing(game):
    player, old = game.awaited, game.board
    await game.draw_and_add()
    await game.draw_and_add()
    assert game.awaited is player

    talk = await player.say(game.room, "Which one shall I pick?")
    await game.react(player, old.id, keycap(2))
    await game.react(player, talk, keycap(2))
    for key in (keycap(0), keycap(9), "👍", "pass", f"{'0' * 11}:1:pass"):
        await game.react(player, game.board.id, key)
    await player.say(game.room, "!99")
    assert not [body for body in await game.said_since(talk) if "passed" in body]

    await game.draw_and_add()
    assert "Dungeon 3 · Deck 10" in game.board.body


@pytest.mark.slow
async def test_someone_who_types_100_times_spends_no_budget_and_holds_up_nobody(
    deployment, account, game, cat
):
    elsewhere = await Scene.in_new_room(account, cat)
    player = game.awaited
    (pest,) = set(game.people) - {player}
    with deployment.frozen():
        for text in ["!board", "!pass", "!rules", "!join", "!1"] * 20:
            await pest.say(game.room, text)
    _lobby, answers = await asyncio.gather(
        elsewhere.ask(cat, "!new welcome", "Seats taken: 1"),
        game.said_since(game.board.id, witness=player),
    )
    assert len(answers) <= 6  # One for each of the five texts, and one to say "slow down".

    await player.say(game.room, "!pass")
    await player.sees(game.room, f"{player.name} passed.", sender=account)


async def test_someone_edits_an_old_command_and_nothing_runs_again(table, ann):
    await table.ask(ann, "!new welcome", "Seats taken: 1")
    command = await ann.say(table.room, "!addbot")
    lobby = await ann.sees(table.room, "Seats taken: 2", sender=table.bot)
    for text in ("!addbot", "!begin"):
        edit = {
            "m.new_content": {"msgtype": "m.text", "body": text},
            "m.relates_to": {"rel_type": "m.replace", "event_id": command},
        }
        await ann.say(table.room, text, edit)
    assert await table.said_since(lobby.id) == []
    await table.ask(ann, "!addbot", "Seats taken: 3")


async def test_other_bots_share_the_chat_with_no_loop_and_no_noise(solo, ann, person):
    other = await solo.admit(await person("Echo"))
    reply = {"m.relates_to": {"m.in_reply_to": {"event_id": solo.board.id}}}
    for text in ("!weather Oslo", "!ping", "/roll 2d6", "!"):
        await ann.say(solo.room, text)
    for text in ("!rules", "Unknown command. Try !help", solo.board.body):
        await other.say(solo.room, text, {"msgtype": "m.notice"} | reply)
    await other.say(solo.room, solo.board.body)  # Not every bot sends notices.
    assert await solo.said_since(solo.board.id) == []
    assert {m.content["msgtype"] for m in await ann.messages(solo.room, solo.bot)} == {"m.notice"}


async def test_names_that_are_blank_identical_long_or_markup_stay_text_and_distinct(
    account, ann, bob, cat, person
):
    dan = await person("Dan")
    table = await Scene.in_new_room(account, ann, bob, cat, dan)
    markup = f"<b>@room</b>\n\u202e▶ {ann.id} " + "W" * 150
    for player, name in [(ann, "\u2800\u200b"), (bob, markup), (cat, markup), (dan, "\u3164")]:
        content = {"membership": "join", "displayname": name}
        await player.set_state(table.room, f"m.room.member/{player.id}", content)
    await table.ask(ann, "!new welcome", "Seats taken: 1")
    for seats, player in enumerate([bob, cat, dan], 2):
        await table.ask(player, "!join", f"Seats taken: {seats}")
    board = await table.ask(ann, "!begin", "🏰")

    names = [line[2:] for line in board.body.splitlines() if line.startswith(("▶ ", "• "))]
    assert len(set(names)) == len(names) == 4
    assert all(0 < len(name.replace("\u2060", "")) <= 18 for name in names)
    assert board.body.count("▶") == 1
    assert choices(board) == ["1", "2"]
    for message in await ann.messages(table.room, account):
        assert message.content["m.mentions"] == {}
        assert "@room" not in message.body
        assert "\u202e" not in message.body
        assert "<b>" not in message.content["formatted_body"]
    assert "&lt;b&gt;" in board.content["formatted_body"]


async def test_a_name_changed_in_mid_game_takes_nobodys_seat(game):
    player = game.awaited
    (other,) = set(game.people) - {player}
    await other.rename(player.name)
    await player.rename("Someone Else")
    await game.ask(other, "!pass", "Not now")
    await game.draw_and_add()
    assert f"{player.name} added a monster" in game.board.body
    assert game.awaited is other
