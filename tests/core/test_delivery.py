from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from delvebot import Capabilities, Chat, Pace, PictureRefused, RetryLater, Span, Undeliverable
from delvebot._store.errors import Outage
from delvebot._store.outbox import Outbox
from delvebot._store.pacing import Pacer
from delvebot._words import fitting
from tests.core.club import begin_game, open_club
from tests.core.network import RICH, Network, words


async def test_a_game_has_one_live_board(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    for person in (ann, bob):
        await person.tap("draw")
        await person.tap("add")
    assert len(ann.screen.messages) == 1
    assert "Ann added a monster.\nBob added a monster." in ann.screen.last


@pytest.mark.parametrize("fault", [RetryLater(20), TimeoutError(), ConnectionError()])
async def test_boards_that_wait_merge_without_losing_story(club, network, fault):
    ann, bob = await begin_game(network, "Ann", "Bob")
    calls = len(ann.screen.calls)
    network.faults[ann.chat].append(fault)
    for person, tile in [(ann, "torch"), (bob, "grail"), (ann, "spear"), (bob, "sword")]:
        for move in ("draw", f"discard {tile}"):
            await network.host.receive(person.saying(network.can.prefix + move))
    await (other := network.person("Cyd", group="other")).type("new")
    assert other.screen.calls
    await club.wait(21)
    told = "\n".join(words(message) for _how, message in ann.screen.calls[calls:])
    assert all(f"and {tile}" in told for tile in ("🔥 Torch", "🍷 Holy", "🔱 Dragon", "🗡 Vorpal"))
    assert ann.screen.board.awaited == ["ann"]
    assert len(ann.screen.calls) == calls + 1 or not isinstance(fault, RetryLater)


async def test_a_run_stays_in_the_chat_as_a_message_of_its_own(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await ann.type("pass")
    assert "Bob enters the dungeon" in ann.screen.last
    await bob.type("choose mage")
    for person in (bob, ann, bob, ann, bob):
        await person.tap("draw")
        await person.tap("add")
    run, board = ann.screen.messages.values()
    assert "Bob survives" in words(run)
    assert not run.buttons
    assert "survives" not in words(board)


@pytest.mark.parametrize("trouble", ["deleted", "buried"])
async def test_a_deleted_or_buried_board_is_posted_afresh(club, trouble):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    draw = ann.screen.button("draw")
    await ann.tap(draw)
    add = ann.screen.button("add")
    if trouble == "deleted":
        ann.screen.messages.clear()
    else:
        for _line in range(5):
            await ann.say("chatter")
    await ann.tap(add)
    assert ann.screen.calls[-1][0] == "send"
    assert len(ann.screen.messages) == 1


@pytest.mark.parametrize("typed", ["draw", "help", "board", "rules", "new"])
async def test_a_hundred_repeats_get_one_answer(network, typed):
    ann, bob = await begin_game(network, "Ann", "Bob")
    calls = len(ann.screen.calls)
    await bob.type(*[typed] * 100)
    assert len(ann.screen.calls) == calls + 1


async def test_a_repeat_is_answered_again_after_a_quarter_of_a_minute(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    calls = len(ann.screen.calls)
    for seconds, answers in (0, 1), (14, 1), (2, 2):
        await club.wait(seconds)
        await bob.type("help")
        assert len(ann.screen.calls) == calls + answers


async def test_a_message_goes_once_though_redis_is_away_just_after_it(club, monkeypatch):
    release = Outbox.release
    outages = [Outage("failover")] * 2

    async def release_after_outages(*arguments):
        if outages:
            raise outages.pop()
        return await release(*arguments)

    monkeypatch.setattr(Outbox, "release", release_after_outages)
    await (ann := club.plain.person("Ann")).type("help")
    await club.wait(60)
    assert len(ann.screen.calls) == 1


async def test_a_muted_bot_gives_up_and_the_table_resumes_later(club, network):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    network.faults[ann.chat] += [Undeliverable(), Undeliverable()]
    await ann.type("pass")
    await club.wait(30)
    assert len(network.faults[ann.chat]) == 1
    network.faults.clear()
    await ann.type("board")
    assert ann.screen.board.awaited == ["bob"]


async def test_text_stands_in_for_pictures(club):
    (ann,) = await begin_game(club.rich, "Ann", game="relay")
    assert ann.screen.board.picture == b"PNG\0"
    club.rich.faults[ann.chat].append(PictureRefused())
    await ann.tap("run")
    (bob,) = await begin_game(club.plain, "Bob", game="relay")
    for board, track in [(ann.screen.board, "track [1]"), (bob.screen.board, "track [0]")]:
        assert board.picture is None
        assert Span(track, "block") in board.spans


async def test_a_story_too_long_for_a_caption_goes_ahead_of_the_board(club):
    (ann,) = await begin_game(club.rich, "Ann", game="relay")
    await ann.type("ramble")
    assert ann.screen.texts[-2].count("did a ramble") == 100
    assert ann.screen.board.picture == b"PNG\1"


async def test_a_network_of_short_lines_gets_every_word(redis_url):
    tiny = Network("tiny", Capabilities(text=120))
    async with open_club(redis_url, networks=[tiny]) as club:
        whole, _bob = await begin_game(club.plain, "Ann", "Bob")
        ann, _bob = await begin_game(tiny, "Ann", "Bob")
        assert " ".join(ann.screen.texts).split()[-12:] == whole.screen.last.split()[-12:]
        assert len({message.key for _how, message in ann.screen.calls}) == len(ann.screen.calls)
        await ann.say("2")
        assert (await club.table(ann)).moves == [(0, "pass")]


async def test_what_was_stored_but_not_sent_goes_out_after_a_restart(club):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob", bots=["normal"])
    async with club.bot.connected():
        pass  # From here on this bot stores, but starts nothing.
    await ann.type("draw", "add")
    await club.rich.person("Bob").type("draw", "add")
    await club.start()
    await club.wait(6)
    assert "Bob added a monster.\n🤖 Normal" in words(ann.screen.board)


async def test_a_paced_chat_waits_for_its_next_slot(redis_url):
    slow = Network("slow", replace(RICH, paces=[Pace("group", every=100, burst=2)]))
    async with open_club(redis_url, networks=[slow]) as club:
        ann, *_others = await begin_game(slow, "Ann", "Bob", "Cyd")
        assert len(ann.screen.calls) == 2
        await club.wait(100)
        assert len(ann.screen.calls) == 3
        assert ann.screen.board.awaited == ["ann"]


async def test_a_shared_pace_serves_chats_in_turn_and_may_hold_only_on_demand(club):
    pacer, paces = Pacer(club.database), [Pace("network", every=5, burst=10, on_demand=True)]
    chats = [club.plain.person("Ann", group=str(number)).chat for number in range(30)]
    assert [await pacer.book(chat, paces, 1000) for chat in chats] == [(True, 0)] * 30
    await pacer.exhaust(chats[0], paces, 1000, pause=3)
    assert [(await pacer.book(chat, paces, 1000))[1] for chat in chats[:3]] == [3, 8, 13]
    assert [await pacer.book(chat, paces, 1037) for chat in chats] == [(True, 0)] * 30


async def test_a_groups_topics_share_its_pace(club):
    pacer, paces = Pacer(club.database), [Pace("group", every=4)]
    assert await pacer.book(Chat("rich", "g", topic="7"), paces, 1000) == (True, 0)
    assert await pacer.book(Chat("rich", "g", topic="8"), paces, 1000) == (False, 4)


@given(
    st.lists(st.builds(Span, st.text("ab 🐉\n", max_size=40), st.sampled_from(["plain", "bold"]))),
    st.integers(-5, 50),
)
def test_splitting_keeps_every_character_within_the_limit(spans, limit):
    pages = fitting.split(spans, limit)
    assert all(fitting.size(page) <= max(limit, 2) for page in pages)
    kept = "".join(span.text for page in pages for span in page)
    assert kept.replace("\n", "") == "".join(span.text for span in spans).replace("\n", "")


async def test_an_old_board_that_could_not_be_deleted_goes_with_the_next(club, monkeypatch):
    async def busy(_chat, _message_id):
        raise RetryLater(1)

    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    with monkeypatch.context() as patch:
        patch.setattr(club.rich, "delete", busy)
        await ann.type("board")
    assert len(ann.screen.messages) == 2
    await ann.tap("draw")
    assert len(ann.screen.messages) == 1
