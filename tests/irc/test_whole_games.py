"""The real `delvebot run` finds the installed example, and plays on a real ngircd."""

import asyncio
import re

import pytest

from tests.irc.channel import CARD, CHANNEL, is_tempting
from tests.telegram.standin import StandIn

pytestmark = pytest.mark.slow

_CODE = re.compile(r"join ([\w-]{8,})")
_VERDICT = re.compile(r"🏆 \S+ wins!")


async def test_a_whole_game_takes_each_card_to_its_owner_alone(start_bot, settings, arrive):
    ann, bob, eve = [await arrive(nick) for nick in ("Ann", "Bob", "Eve")]
    bot = await start_bot(**settings).ready()
    await ann.until(ann.reads)
    await ann.ask("!new welcome", "Seats taken: 1")
    await bob.ask("!join", "Seats taken: 2")
    await ann.ask("!begin", "🏰")
    # The channel gets every board as long as somebody plays there.
    await asyncio.gather(ann.play(), bob.play(adds_in=CHANNEL))
    await eve.until(lambda: _VERDICT.search(eve.reads()))
    print(eve.reads(), ann.reads(private=True), sep="\n\n")

    for player in (ann, bob):
        draws = sum(
            line.startswith(f":{player.nick}!") for line in eve.lines if line.endswith(":!draw")
        )
        assert len(player.cards()) == draws > 0
    assert not CARD.search(eve.reads())
    assert not eve.reads(private=True)
    assert eve.reads().count("🏆") == 1
    assert not CARD.search(bot.log)
    assert "Traceback" not in bot.log


async def play_on_telegram(group, player):
    """Gives the cards that the player's pop-ups showed."""
    cards, answered = [], None

    def my_move_or_the_end():
        board = group.newest(lambda post: post.key("My cards") or "🏆" in post.text)
        mine = board and f"▶ {player.name}" in board.text and board.keyboard != answered
        return board if mine or (board and "🏆" in board.text) else None

    while "🏆" not in (board := await group.until(my_move_or_the_end)).text:
        answered = board.keyboard
        passes = board.key("Draw") and not is_tempting(board.text)
        key = board.key("Pass") if passes else board.keyboard[0][0]
        cards += CARD.findall((await player.press(group, board, key.data)).text)
    return cards


async def test_an_irc_player_and_a_telegram_player_share_a_table(start_bot, settings, arrive):
    ann = await arrive("Ann")
    async with StandIn() as telegram:
        elsewhere = {"telegram_token": telegram.token, "telegram_api_url": telegram.url}
        bot = await start_bot(**settings, **elsewhere).ready()
        await ann.until(ann.reads)
        tina = telegram.person("Tina")
        group = telegram.group(tina)
        await tina.tap(group, "Play Welcome")
        await group.message("Seats taken: 1")
        tina.command(group, "invite")
        invitation = await group.until(lambda: group.newest(lambda post: _CODE.search(post.text)))
        await ann.ask(f"!join {_CODE.search(invitation.text)[1]}", "Seats taken: 2")
        await group.message("Seats taken: 2")
        await tina.tap(group, "Begin")
        tinas, _ = await asyncio.gather(play_on_telegram(group, tina), ann.play())
        ending = await group.message("🏆")

    assert _VERDICT.search(ending.text)[0] == _VERDICT.search(ann.reads())[0]
    assert tinas
    assert ann.cards()
    assert not CARD.search(ann.reads())
    assert not any(CARD.search(post.text) for post in group.history)
    assert "Traceback" not in bot.log
