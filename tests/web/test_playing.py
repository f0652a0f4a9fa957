"""What a page shows and does."""

import asyncio
import base64
import json

import pytest

from delvebot._store.tables import TableStore
from tests.core.club import begin_game
from tests.web.pages import key_of, plain, replied, second_process


async def test_a_lobby_is_set_up_and_begun_from_the_page(web, network):
    ann = network.person("Ann")
    await ann.type("new welcome")
    page = await web.page_of(ann)
    lobby = page.info["lobby"]
    offered = [offer["move"] for option in lobby["options"] for offer in option["choices"]]
    offered += [offer["move"] for offer in lobby["computers"]]
    for move in "option adventurer=mage", "settings clock=normal", "addbot easy", "begin":
        assert move in [*offered, *page.offers]
        assert not await page.act(move)
        await web.settle(ann, page)
    assert page.moves == ["draw", "pass"]
    assert page.frame["view"]["hero"]["id"] == "mage"
    assert 290 < page.frame["seconds"] <= 300


async def test_a_card_is_face_up_for_its_owner_alone(web):
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob")
    anns, bobs = await web.page_of(ann), await web.page_of(bob)
    assert (anns.moves, bobs.moves) == (["draw", "pass"], [])
    await anns.act("draw")
    await web.settle(ann, anns, bobs)
    assert (anns.frame["view"]["held"], bobs.frame["view"]["held"]) == (9, None)
    assert anns.frame["steps"][0]["facts"] == [{"kind": "drew", "monster": 9}]
    assert not bobs.frame.get("steps")


async def test_a_stage_has_its_own_cards_and_the_beats_of_anothers_move(examples_web):
    web = examples_web
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob", game="lanterns")
    anns, bobs = await web.page_of(ann), await web.page_of(bob)
    assert anns.pieces["jade 2"]["move"] == "play jade 2"
    assert "jade 2" not in bobs.pieces
    await anns.act("play jade 2")
    await web.settle(ann, anns, bobs)
    assert [plain(beat["caption"]) for beat in bobs.screen["beats"]] == ["🏮 Ann hangs 🟢 jade 2."]
    assert bobs.pieces["jade 2"]["move"] == ""


async def test_a_move_that_is_sent_twice_counts_once_also_over_a_new_socket(web):
    (ann,) = await begin_game(web.club.rich, "Ann", game="relay")
    key = await key_of(ann)
    first, second = await web.open(key), await web.open(key)
    await asyncio.gather(first.act("run", id="same"), second.act("run", id="same"))
    await web.settle(ann, first)
    assert not await first.act("run", id="same")
    assert (await web.club.table(ann)).moves == [(0, "run")]


async def test_a_choice_from_an_earlier_frame_changes_nothing(web):
    (ann,) = await begin_game(web.club.rich, "Ann", game="relay")
    page = await web.page_of(ann)
    old = page.frame["step"]
    await page.act("run")
    assert "earlier board" in await page.act("run", step=old)
    assert len((await web.club.table(ann)).moves) == 1


@pytest.mark.parametrize("move", ["x" * 100, "\0", "page more", "RUN!"])
async def test_a_made_up_move_changes_nothing_and_logs_nothing(web, caplog, move):
    (ann,) = await begin_game(web.club.rich, "Ann", game="relay")
    page = await web.page_of(ann)
    assert "earlier board" in await page.act(move)
    assert "earlier board" in replied(await page.command(move))
    assert not (await web.club.table(ann)).moves
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_game_with_no_stage_has_its_picture_pages_hand_and_undo(web):
    ann, bob = await begin_game(web.club.plain, "Ann", "Bob", game="relay")
    anns, bobs = await web.page_of(ann), await web.page_of(bob)
    assert base64.b64decode(anns.screen["picture"]["png"]) == b"PNG\0\0"
    assert "Secret number 14" in plain(anns.screen["hand"])

    await anns.ask("turn", page="more")
    assert anns.screen["picture"]["png"] is None
    assert (anns.moves[0], bobs.moves[0]) == ("wave", "run")
    await anns.act("run")
    await web.settle(ann, anns, bobs)
    assert (anns.frame.get("can_undo"), bobs.frame.get("can_undo")) == (True, None)
    assert "info" not in anns.frame
    await anns.act("undo")
    await web.settle(ann, anns, bobs)
    assert bobs.story.splitlines() == ["Ann did a run.", "↩ Ann took a move back."]


async def test_a_hint_and_the_rules_come_to_the_page_and_to_no_chat(web, network):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    page = await web.page_of(ann)
    before = [len(screen.calls) for screen in network.screens.values()]
    assert (await page.act("hint")).startswith("💡")
    assert (await page.act("rules")).startswith("Welcome to the Dungeon")
    await web.settle(ann)
    assert [len(screen.calls) for screen in network.screens.values()] == before


async def test_a_page_speaks_its_chats_language_and_follows_a_change(web):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    page = await web.page_of(ann)
    await ann.type("language hu")
    await page.until(lambda: page.info["language"] == "hu")
    assert page.offers["rules"]["label"] == "📖 Szabályok"


async def test_a_late_page_gets_the_story_so_far(web):
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob")
    await ann.type("draw", "add")
    page = await web.page_of(bob)
    assert page.story.splitlines() == ["Ann goes first.", "Ann added a monster."]


async def test_a_finished_game_is_stepped_through_and_its_record_saved(web):
    (ann,) = await begin_game(web.club.rich, "Ann", game="relay")
    await ann.type("run", "gamble", "run")
    page = await web.page_of(ann)
    assert await page.enter((await page.home())["past"][0]["table"])
    assert "🏆" in page.text
    assert page.info["result"]["length"] == 3
    for moves in 0, 1, 2, 1, 3, 99:
        await page.ask("review", moves=moves)
        assert f"Laps [{min(moves, 3)}]" in page.text
        assert not page.moves
    await page.ask("review", moves=None)
    assert "🏆" in page.text

    await page.act("export", id="record")
    _name, data = page.answers["record"]["replies"][0]["file"]
    assert len(json.loads(base64.b64decode(data))["moves"]) == 3


async def test_a_change_is_shown_after_redis_has_dropped_the_subscription(web):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    page = await web.page_of(ann)
    await web.club.redis.client_kill_filter(_type="pubsub")
    await ann.type("draw")
    await web.settle(ann, page)
    assert "add" in page.moves


async def test_a_large_board_gets_its_setting_once_and_then_only_changes(fantasy_web):
    web = fantasy_web
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob", game="super")
    await ann.type("hero wizard")
    await bob.type("hero knight")
    await ann.type("turn wizard")
    anns, bobs = await web.page_of(ann), await web.page_of(bob)
    first = anns.frame
    assert first["setting"]["data"]["heroes"]["wizard"]["name"] == "Wizard"
    assert first["setting"]["names"]["dungeon"] in first["setting"]["art"]
    assert "move #" in first["odds"]["offers"]
    assert not {"odds", "moves", "has_changes"} & set(bobs.frame)

    await anns.act("move 2")
    await web.settle(ann, anns, bobs)
    assert "setting" not in anns.frame
    assert anns.frame["has_changes"]
    assert anns.frame["view"]["turn"]["dice"] == 4
    assert "monsters" not in anns.frame["view"]
    assert anns.frame["odds"]["offers"]["move #"] is None

    await ann.type("language hu")
    await anns.until(lambda: "setting" in anns.frame)
    assert anns.frame["setting"]["data"]["heroes"]["wizard"]["name"] == "Varázsló"


async def test_windows_that_come_during_play_get_each_line_of_the_story_once(web, no_rate_limit):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob", game="relay")
    key = await key_of(ann)
    mover = await web.open(key)

    async def wave(times):
        for _time in range(times):
            step = (await web.club.table(ann)).step
            assert not await mover.act("wave", step=step)

    async def come(process):
        return [await process.open(key) for _page in range(5)]

    async with second_process(web) as other:
        _done, near, far = await asyncio.gather(wave(20), come(web), come(other))
        await web.settle(ann, *near, *far)
    for page in *near, *far:
        assert page.story.splitlines() == ["Ann did a wave."] * 20


async def test_a_window_that_hurries_between_tables_ends_whole_at_the_last(examples_web):
    web = examples_web
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob", game="lanterns")
    there, _cyd = await begin_game(web.club.rich, "Ann", "Cyd", game="relay", group="other")
    here = (await web.club.table(ann)).id
    left = (await web.club.table(there)).id
    page = await web.page_of(ann)
    pieces = set(page.pieces)
    for table in [here, left] * 5:
        await page.send("enter", table=table)
    assert await page.enter(here)
    await there.type("run")
    await page.ping()

    assert page.frame["table"] == here
    assert {piece["id"] for piece in page.screen["stage"]["changed"]} == pieces
    await web.club.wait(6)
    assert not (await TableStore(web.club.database).read(left)).table.spared


async def test_a_move_that_follows_enter_at_once_counts(web):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    table = await web.club.table(ann)
    page = await web.open(await key_of(ann.in_private))
    await page.send("enter", table=table.id)
    assert not replied(await page.command("draw", table=table.id, step=table.step))
    assert (await web.club.table(ann)).moves == [(0, "draw")]
