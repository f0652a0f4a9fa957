"""An older process must never drop a field, so each new field raises its value's version."""

import msgspec
import pytest
from msgspec import structs

from delvebot import Chat, Ending, Link, Player, Said
from delvebot._model.formats import FORMATS, Unreadable, pack, unpack
from delvebot._model.inputs import ParkedInput
from delvebot._model.posts import Board, Delivered, Draft, Drawing, Envelope, Note, Story
from delvebot._model.table import ChatState, Origin, PrivateBoard, Table, Venue
from delvebot._model.tickets import Ticket
from delvebot._store.keys import table_shard
from tests.core.club import begin_game
from tests.core.relay_game import Relay

FORMAT_1 = {
    "Table": "id game host venues options settings seats phase step phase_step seating_step page "
    "state chance moves undoable checkpoint waiting_since reminded mover covering reach downtime "
    "motions barred invitations",
    "Seat": "name player chat level prompt leaver missed",
    "Venue": "chat lasting language",
    "ChatState": "table previous",
    "GroupState": "settings language former_ids",
    "Envelope": "post",
    "Story": "spans keep",
    "Board": "table step spans choices shortcuts drawing awaited fresh final",
    "Note": "spans kind shortcuts file instead fallback",
    "Drawing": "game scene language instead",
    "Delivered": "live_id live_picture buried litter prompt story held credit rest batch recent "
    "text_only_until booked failures shut_out",
    "Prompt": "table step data shown_at",
    "Draft": "spans buttons drawing file awaited prompt place",
    "Ending": "id game options chats seats summary stopped",
    "Finisher": "name player won stayed",
    "Player": "network id",
    "Chat": "network id private topic",
    "Span": "text style user",
    "Button": "label data move",
    "File": "name media_type data",
    "ParkedInput": "at said tapped arrived left moved",
    "Said": "id chat user text addressed age mentions replies_to",
    "Tapped": "id chat user data",
    "Arrived": "id chat user",
    "Left": "id chat user_id",
    "Moved": "id chat to",
    "User": "id name language",
    "Passage": "chat owner spans",
    "PluginJob": "plugin name opened",
    "OpenedTable": "id game chat place players",
}

CHAT = Chat("net", "g")
TABLE = Table("0" * 11, "relay", None, [Venue(CHAT, CHAT)], {})
WITH_A_PRIVATE_BOARD = structs.replace(TABLE, private_boards=[PrivateBoard(Player("net", "ann"))])
LINKS = [Link("Open", "https://example.org")]
WITH_A_TICKET = structs.replace(TABLE, tickets=[Ticket(b"digest", 1, Player("net", "ann"), CHAT)])
FROM_A_PLUGIN = structs.replace(TABLE, origin=Origin("club", "daily", b"{}", "daily", True))
USING = {
    **dict.fromkeys([f"Ticket.{field}" for field in Ticket.__struct_fields__], WITH_A_TICKET),
    **dict.fromkeys([f"Origin.{field}" for field in Origin.__struct_fields__], FROM_A_PLUGIN),
    "Table.origin": FROM_A_PLUGIN,
    "Ending.tag": Ending(TABLE.id, "relay", {}, (), (), {}, stopped=False, tag="daily"),
    "Said.answerable": ParkedInput.of(Said("1", CHAT, None, "me", answerable=True), 0),
    "Table.tickets": WITH_A_TICKET,
    "Table.spared_since": structs.replace(TABLE, spared_since=0),
    "Board.links": Envelope(Board(TABLE.id, 1, [], links=LINKS)),
    "Table.private_boards": WITH_A_PRIVATE_BOARD,
    "PrivateBoard.player": WITH_A_PRIVATE_BOARD,
    "PrivateBoard.page": WITH_A_PRIVATE_BOARD,
    "Table.state_format": structs.replace(TABLE, state_format=2),
    "Venue.page": structs.replace(TABLE, venues=[Venue(CHAT, CHAT, page="more")]),
    "Story.table": Envelope(Story([], table=TABLE.id)),
    "Board.update_only": Envelope(Board(TABLE.id, 1, [], update_only=True)),
    "Board.optional": Envelope(Board(TABLE.id, 1, [], optional=True)),
    "Board.numbers": Envelope(Board(TABLE.id, 1, [], numbers={"end": 9})),
    "Board.same_question_since": Envelope(Board(TABLE.id, 1, [], same_question_since=1)),
    "Drawing.need": Envelope(Board(TABLE.id, 1, [], drawing=Drawing("a", b"", "en", [], "low"))),
    "Note.links": Envelope(Note([], links=LINKS)),
    "Link.label": Envelope(Note([], links=LINKS)),
    "Link.url": Envelope(Note([], links=LINKS)),
    "Draft.links": Delivered(rest=[Draft([], links=LINKS)]),
    "Delivered.picture_credit": Delivered(picture_credit=1),
    "Table.reusable_invitations": structs.replace(TABLE, reusable_invitations=["digest"]),
}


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


def test_every_field_is_in_the_first_format_or_has_a_sample_here():
    fields = {f"{name}.{field}" for name, field in stored_fields()}
    first = {f"{name}.{field}" for name, listed in FORMAT_1.items() for field in listed.split()}
    assert fields == first | set(USING)


@pytest.mark.parametrize("value", USING.values(), ids=USING)
def test_a_value_that_uses_a_new_field_has_a_higher_version(value):
    assert pack(value)[0] == 2
    assert unpack(pack(value), type(value)) == value


def test_each_kind_has_its_own_newest_version():
    with pytest.raises(Unreadable, match="format 2; this delvebot reads up to 1"):
        unpack(b"\x02" + pack(ChatState())[1:], ChatState)


def test_an_unknown_field_is_refused_and_not_dropped():
    with pytest.raises(Unreadable, match="a field that this delvebot lacks"):
        unpack(b"\x01" + msgspec.msgpack.encode({"table": "a", "later": 1}), ChatState)


async def version_of(club, person):
    key = club.database.keys.table((await club.table(person)).id)
    return (await club.redis.hget(key, "data"))[0]


async def test_a_table_has_the_higher_version_only_while_it_needs_it(club):
    (ann,) = await begin_game(club.rich, "Ann", game="relay")
    await ann.type("run", "more")
    assert await version_of(club, ann) == 1
    await ann.in_private.type("board")
    assert await version_of(club, ann) == 2
    await ann.type("stop")
    assert await version_of(club, ann) == 1


async def test_a_state_that_is_newer_than_its_game_is_left_intact(club, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(Relay, "state_format", 2)
        newer.setattr(Relay, "format_of", lambda _game, laps: 2 if laps[0] else 1)
        (ann,) = await begin_game(club.rich, "Ann", game="relay")
        assert await version_of(club, ann) == 1
        await ann.type("run")
    before = await club.table(ann)
    await ann.type("run")
    assert "needs a newer bot" in ann.screen.last
    assert await club.table(ann) == before


async def test_a_newer_post_stays_queued_for_a_newer_process(club, caplog):
    (ann,) = await begin_game(club.rich, "Ann", game="relay")
    queue = club.database.keys.queue(table_shard((await club.table(ann)).id), ann.chat)
    await club.redis.xadd(queue, {"post": b"\x7flater"})
    await ann.type("run")
    assert "Leaving the posts" in caplog.text
    assert await club.redis.xlen(queue) == 3
