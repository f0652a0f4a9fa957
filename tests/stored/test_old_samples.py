"""Whatever a delvebot has stored, today's reads in the same way and goes on with."""

import json
import unicodedata

import msgspec
import pytest

from delvebot import Player
from delvebot._records.record import replay
from delvebot._tables.results import record as record_of
from delvebot._tables.session import TableSession
from delvebot_super_fantasy._missions.reader import read
from delvebot_super_fantasy._missions.source import load
from tests.bot_process import delvebot
from tests.stored import samples, write
from tests.stored.playing import figures, play, state_of

GAMES = list(write.PHASES)


FIRST, *LATER = sorted(samples.SETS.iterdir())


@pytest.fixture(
    params=[FIRST, *(pytest.param(each, marks=pytest.mark.slow) for each in LATER)],
    ids=lambda folder: folder.name,
)
def folder(request):
    return request.param


async def test_every_value_means_what_it_meant(club, folder):
    now = samples.meanings(await samples.dump(club.redis), club.plugins.games)
    now["own.toml"] = samples.spelled_out(read(load(folder / "own.toml"), "own"))

    assert list(samples.losses(samples.load(folder / "meanings.msgpack.gz"), now)) == []


def test_a_renamed_field_and_a_changed_default_are_noticed_but_a_new_field_is_fine():
    class Then(msgspec.Struct, omit_defaults=True):
        missed: int = 0
        level: str = ""

    class Now(msgspec.Struct, omit_defaults=True):
        misses: int = 0
        level: str = "easy"

    now = msgspec.msgpack.decode(msgspec.msgpack.encode(Then(2)), type=Now)

    assert list(samples.losses(samples.spelled_out(Then(2)), samples.spelled_out(now))) == [
        ".missed is gone",
        ".level was '', and reads as 'easy'",
    ]


@pytest.mark.parametrize(
    ("game", "name"),
    [
        *((game, name) for game in GAMES for name in write.PHASES[game]),
        ("welcome", "guest"),
        pytest.param("super-fantasy", "guest", marks=pytest.mark.slow),  # It draws every board.
    ],
)
async def test_a_game_is_played_to_its_end(club, find, game, name):
    await assert_is_played_to_its_end(club, *await find(game, name))


@pytest.mark.parametrize("folder", [samples.SETS / "23a6717"], ids=lambda folder: folder.name)
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_in_private_is_played_to_its_end(club, find, game):
    await assert_is_played_to_its_end(club, *await find(game, "private"))


@pytest.mark.parametrize("folder", [samples.SETS / "23a6717"], ids=lambda folder: folder.name)
@pytest.mark.parametrize("game", GAMES)
async def test_an_unused_invitation_seats_a_guest(club, find, folder, game):
    _table, ann = await find(game, "lobby")
    await club.plain.person("Cat", "away").type(
        f"join {samples.expected(folder)['invitations'][game]}"
    )

    assert (await club.table(ann)).seats[-1].name == "Cat"


async def assert_is_played_to_its_end(club, before, ann):
    await play(club, ann)

    table = await club.table(ann)
    assert (before.phase, table.phase, table.id) == ("playing", "finished", before.id)
    assert table.moves[: len(before.moves)] == before.moves
    for chat in table.chats:
        told = "".join(getattr(club, chat.network).screens[chat].texts)
        assert "🏆" in told or "☠" in told
    record = record_of(TableSession(club.bot.environment, table, 0))
    assert replay(record, club.plugins.games) == state_of(club, table)


@pytest.mark.parametrize("game", GAMES)
async def test_a_lobby_begins_with_its_seats_and_settings(club, find, game):
    _table, ann = await find(game, "lobby")
    await ann.type("begin")

    table = await club.table(ann)
    assert (table.phase, table.settings["clock"]) == ("playing", "slow")
    assert [seat.level for seat in table.seats] == ["", "", "easy"]
    assert table.venues[0].language == "hu"


@pytest.mark.parametrize("game", GAMES)
async def test_a_paused_game_resumes(club, find, game):
    table, ann = await find(game, "paused")
    assert table.paused

    await ann.type("join")

    assert Player("plain", ann.user.id) in (await club.table(ann)).people


@pytest.mark.parametrize("game", GAMES)
async def test_a_stopped_game_is_played_again(club, find, game):
    before, ann = await find(game, "stopped")
    await ann.type("again")

    table = await club.table(ann)
    assert (before.phase, table.is_open, table.game) == ("stopped", True, game)


async def test_stats_and_export_give_the_same(club, find, folder):
    club.skipped += 120  # A reply that was given a moment ago is not repeated.
    records = (folder / "records.jsonl").read_bytes().splitlines()
    for game, record in zip(GAMES, records[: len(GAMES)], strict=True):
        _table, ann = await find(game, "finished")
        await ann.type("stats")
        assert figures(ann.screen.last) == figures(samples.expected(folder)["stats"][game])

        await ann.type("export")
        exported = ann.screen.calls[-1][1].file.data
        assert list(samples.losses(json.loads(record), json.loads(exported))) == []


@pytest.mark.parametrize("folder", LATER, ids=lambda folder: folder.name)
async def test_the_club_goes_on(club, find, folder):
    kinds = {key.decode().split(":")[3] for key in await club.redis.keys("*:plugin:club:*")}
    assert {"campaign", "member", "morning", "nextgame", "tournament"} <= kinds <= set(samples.CLUB)
    table, ann = await find("club", "campaign")
    seats_had_tickets = folder.name != "format-3"
    assert len(table.tickets) == (2 if seats_had_tickets else 1)
    await ann.type("begin", "campaign", "tournament")

    assert state_of(club, await club.table(ann)).content.mission.id == "drains"
    assert "✅ The Pantry Job" in ann.screen.texts[-2]
    assert "Round 1" in ann.screen.last


async def test_waiting_endings_posts_and_timers_are_taken_up(club, find):
    assert await club.redis.keys("*:queue:*/queued")
    assert sum([await club.redis.xlen(key) for key in await club.redis.keys("*:endings")]) >= 2
    await club.wait(31)
    for game in GAMES:
        _table, ann = await find(game, "queued")
        assert ann.screen.board.buttons
        _table, ann = await find(game, "unrated")
        await ann.type("stats")
        assert "of 1 game" in ann.screen.last

    before, ann = await find("welcome", "bid")
    await club.wait(600)
    assert len((await club.table(ann)).moves) > len(before.moves)


def test_records_replay_to_their_results(folder, tmp_path):
    printed = delvebot(tmp_path, "replay", folder / "records.jsonl", "--json").stdout
    results = [json.loads(line) for line in printed.splitlines()]

    assert list(samples.losses(samples.expected(folder)["results"], results)) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_mission_with_accents_reads_the_same_however_it_is_saved(folder, tmp_path, encoding):
    text = (folder / "own.toml").read_text().replace('title = "', 'title = "Fő ')
    resaved = unicodedata.normalize("NFD", text).replace("\n", " \r\n")
    (tmp_path / "plain.toml").write_bytes(text.encode())
    (tmp_path / "resaved.toml").write_bytes(resaved.encode(encoding))

    assert read(load(tmp_path / "resaved.toml"), "a") == read(load(tmp_path / "plain.toml"), "a")


def test_a_set_is_never_rewritten(folder):
    with pytest.raises(SystemExit, match="never rewritten"):
        write.main(folder.name)
