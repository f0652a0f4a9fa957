"""Each kind of value is written in its newest format, and a newer one is refused."""

import msgspec
import pytest

from delvebot import Chat, Ending
from delvebot._model.chats import ChatState, Venue
from delvebot._model.formats import FORMATS, Unreadable, pack, unpack
from delvebot._model.seconds import DAY
from delvebot._model.table import Seat, Table
from delvebot._store import endings
from delvebot._store.keys import table_shard
from tests.core.club import begin_game
from tests.core.relay_game import Relay

NUMBERS = {
    "Table": 3,
    "Envelope": 3,
    "ChatState": 1,
    "GroupState": 2,
    "Community": 1,
    "Delivered": 3,
    "Beginning": 1,
    "Ending": 3,
    "ParkedInput": 3,
    "PluginJob": 1,
    "Passage": 2,
    "SignIn": 1,
}
FIELDS = {
    "Table": "id game host venues options settings seats phase step phase_step seating_step "
    "state chance moves undoable checkpoint waiting_since reminded mover covering reach downtime "
    "motions barred invitations private_boards state_format reusable_invitations tickets "
    "spared_since origin opened_in talkers forfeit_winners wait_began_at warned pause "
    "began_at clock_stopped_until spared claimed_at stand_in_moves",
    "Seat": "name player chat level prompt leaver missed language own_name joined_late unconfirmed "
    "helped",
    "Venue": "chat lasting language page",
    "PrivateBoard": "player page watching_from",
    "Origin": "plugin tag content onward refereed solo computers onlookers titles intros "
    "wants_rounds leaving_warnings onward_labels retry_labels",
    "Ticket": "digest expires holder watching_from linked_group",
    "ChatState": "table previous",
    "GroupState": "settings language former_ids successor community language_chosen",
    "Community": "chats codes",
    "LinkedChat": "lasting place admin",
    "Envelope": "post",
    "Story": "spans keep table drawing",
    "Board": "table step spans choices shortcuts drawing awaited fresh final update_only optional "
    "numbers same_question_since links gist",
    "Note": "spans kind shortcuts file instead fallback links table fallback_shortcuts "
    "to_copy picture card",
    "CopyButton": "label text",
    "Card": "name checksum message_id",
    "Drawing": "game scene language instead need names",
    "Delivered": "live_id live_picture buried litter prompt story held credit rest batch recent "
    "text_only_until undrawn_until booked failures shut_out picture_credit resting cards "
    "held_drawing",
    "RestingBoard": "prompt live_id live_picture story",
    "Prompt": "table step data shown_at",
    "Draft": "spans buttons drawing file awaited prompt place links to_copy picture card",
    "Beginning": "id game chat players computers began_at tag listed",
    "Ending": "id game options chats seats summary stopped tag linked forfeited began_at rounds",
    "Finisher": "name player won stayed joined_late helped",
    "Player": "network id",
    "Chat": "network id private topic",
    "Span": "text style user at",
    "Button": "label data move style",
    "Link": "label url",
    "File": "name media_type data",
    "ParkedInput": "at said tapped arrived left moved",
    "Said": "id chat user text addressed age mentions replies_to answerable",
    "Tapped": "id chat user data",
    "Arrived": "id chat user",
    "Left": "id chat user_id removed",
    "Moved": "id chat to",
    "User": "id name language",
    "Passage": "chat owner spans language kind seat",
    "SignIn": "player name chat table is_link",
    "PluginJob": "plugin name opened",
    "OpenedTable": "id game chat place players",
}

CHAT = Chat("net", "g")
TABLE = Table("0" * 11, "relay", None, Venue(CHAT, CHAT), [Venue(CHAT, CHAT)], {})


def stored_fields():
    _schemas, parts = msgspec.json.schema_components(list(FORMATS))
    for name in parts:
        kind = next(kind for kind in subclasses(msgspec.Struct) if is_stored(kind, name))
        yield from ((name, field) for field in kind.__struct_encode_fields__)


def subclasses(kind):
    for subclass in kind.__subclasses__():
        yield subclass
        yield from subclasses(subclass)


def is_stored(kind, name):
    return kind.__name__ == name and kind.__module__.startswith("delvebot.")


def test_the_stored_fields_change_only_with_their_kinds_format():
    fields = {f"{name}.{field}" for name, field in stored_fields()}
    pinned = {f"{name}.{field}" for name, listed in FIELDS.items() for field in listed.split()}
    assert fields == pinned, "If a release has this format, raise it. Then list the fields here."
    assert {kind.__name__: number for kind, number in FORMATS.items()} == NUMBERS


def test_a_value_is_written_in_the_newest_format_however_little_it_holds():
    assert pack(TABLE)[0] == FORMATS[Table]
    assert unpack(pack(TABLE), Table) == TABLE


@pytest.mark.parametrize("version", [b"\x01", b"\x02"])
def test_an_older_table_keeps_its_home_and_the_page_that_it_was_on(version):
    older = msgspec.to_builtins(TABLE) | {"page": "more"}
    del older["opened_in"]
    table = unpack(version + msgspec.msgpack.encode(older), Table)
    assert (table.home, table.is_side, table.page_of(CHAT)) == (CHAT, False, "more")


def test_no_move_of_an_older_seat_that_a_computer_played_in_counts_as_its_own():
    seats = [Seat("Ann"), Seat("Bob", helped=True)]
    older = msgspec.structs.replace(TABLE, seats=seats, moves=[(0, "run"), (1, "run")] * 2)
    assert unpack(b"\x02" + pack(older)[1:], Table).stand_in_moves == [1, 3]


@pytest.mark.parametrize("body", [None, 7, "text", [], {}, {"venues": []}, {"venues": [1]}])
def test_an_older_table_that_is_damaged_is_refused(body):
    with pytest.raises(Unreadable, match="damaged"):
        unpack(b"\x01" + msgspec.msgpack.encode(body), Table)


def test_each_kind_has_its_own_newest_version():
    with pytest.raises(Unreadable, match="format 2; this delvebot reads up to 1"):
        unpack(b"\x02" + pack(ChatState())[1:], ChatState)


def test_an_unknown_field_is_refused_and_not_dropped():
    with pytest.raises(Unreadable, match="a field that this delvebot lacks"):
        unpack(b"\x01" + msgspec.msgpack.encode({"table": "a", "later": 1}), ChatState)


async def test_a_state_that_is_newer_than_its_game_is_left_intact(club, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(Relay, "state_format", 2)
        (ann,) = await begin_game(club.rich, "Ann", game="relay")
        await ann.type("run")
    before = await club.table(ann)
    await ann.type("run")
    assert "needs a newer bot" in ann.screen.last
    assert await club.table(ann) == before


async def test_a_table_in_a_newer_format_is_left_intact(club):
    (ann,) = await begin_game(club.rich, "Ann", game="relay")
    key = club.database.keys.table((await club.table(ann)).id)
    newer = bytes([FORMATS[Table] + 1]) + (await club.redis.hget(key, "data"))[1:]
    await club.redis.hset(key, "data", newer)
    await ann.type("run")
    assert "needs a newer bot" in ann.screen.last
    assert await club.redis.hget(key, "data") == newer


async def test_a_games_end_that_cannot_be_read_is_logged_and_kept_for_a_day(
    club, caplog, monkeypatch
):
    monkeypatch.setattr(endings, "RETRY_SECONDS", 0)  # Redis counts these by its own clock.
    stream = club.database.keys.endings(table_shard(TABLE.id))
    await club.redis.xadd(stream, {"ratings": bytes([FORMATS[Ending] + 1])})
    await club.wait(31)
    assert "Skipping a game's end for the plugin ratings" in caplog.text
    assert await club.redis.xlen(stream) == 1
    await club.wait(DAY)
    assert await club.redis.xlen(stream) == 0
