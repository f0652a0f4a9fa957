"""A newcomer plays against computers in a private chat, by buttons alone."""

import pytest

from tests.telegram.party import Party
from tests.telegram.test_whole_missions import play_out

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_whole_game_and_the_start_of_another(ann):
    ann.follow("https://t.me/DelveBot")
    party = Party(ann.private, [ann])
    await party.sit_down(computers=1)
    await party.begin()
    ending = await party.play_out()
    ann.private.remove(ending)  # Or the party would take it for the next game's.
    assert all("You drew" in popup.text for label, popup in party.popups if "Draw" in label)

    await ann.press(ann.private, ending, ending.key("Play again").data)
    assert await party.next_board()
    assert ann.private.refusals == []


async def test_a_whole_mission(ann):
    ann.follow("https://t.me/DelveBot")
    await ann.tap(ann.private, "Play Super Fantasy")
    await ann.tap(ann.private, "Begin")
    ending, _moves = await play_out(ann.private, [ann])
    assert "🏆" in ending.text or "☠" in ending.text
    assert ann.private.refusals == []
