"""Tables that the release left are finished by this version, from their old buttons."""

import pytest

from tests.upgrade import release
from tests.upgrade.parties import Mission, Welcome

pytestmark = pytest.mark.slow


@pytest.fixture
async def upgrade(telegram, start_old, start_new):
    """The release runs until `await upgrade()`. Neither version may meet an error."""
    bots = [await start_old().ready()]

    async def upgrade():
        await telegram.updates.confirmed()
        await bots[0].stop()
        bots.append(await start_new().ready())

    yield upgrade
    assert telegram.refusals == []
    assert not any("Traceback" in bot.log for bot in bots)


@pytest.mark.parametrize("commit", [release.FIRST, release.LAST])
async def test_both_games_go_on_from_the_boards_that_the_release_posted(
    upgrade, gather, stored, tmp_path
):
    boards, before = {}, {}
    for party in (gather(Welcome), gather(Mission)):
        await party.set_out()
        boards[party] = await party.play(7)
        before[party] = stored.moves(party.table_id)

    await upgrade()

    for party, board in boards.items():
        await party.move(board)
        assert len(stored.moves(party.table_id)) == 8
    for party, moves in before.items():
        record = await party.finish(tmp_path)
        assert record["moves"][:7] == moves


async def test_a_mission_goes_on_from_the_menu_page_that_the_release_left(
    upgrade, gather, stored, tmp_path
):
    party = gather(Mission)
    await party.set_out()
    first_page = await party.play_into_a_turn()
    menu = await party.turn_page(first_page, "More")
    before = stored.moves(party.table_id)
    assert stored.fields(party.table_id)["page"] == "more"

    await upgrade()

    board = await party.turn_page(menu, "Back")
    assert board.keyboard[0][0].label == first_page.keyboard[0][0].label
    record = await party.finish(tmp_path)
    assert record["moves"][: len(before)] == before


async def test_a_hero_pick_that_the_release_began_is_completed(upgrade, gather, stored, tmp_path):
    party = gather(Mission)
    await party.set_out()
    board = await party.play(1)
    [first_pick] = stored.moves(party.table_id)
    assert "Choose a hero: Bob" in board.text

    await upgrade()

    await party.move(board)
    record = await party.finish(tmp_path)
    assert record["moves"][0] == first_pick
    seat, second_pick = record["moves"][1]
    assert seat == 1
    assert second_pick.startswith("hero ")


async def test_a_lobby_that_the_release_opened_is_joined_and_played(upgrade, gather, tmp_path):
    lobbies = {party: await party.open_lobby() for party in (gather(Welcome), gather(Mission))}

    await upgrade()

    for party, lobby in lobbies.items():
        await party.join(lobby)
        await party.begin()
        record = await party.finish(tmp_path)
        assert record["players"] == ["Ann", "Bob"]
