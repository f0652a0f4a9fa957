import asyncio
import re

import pytest

from delvebot import RetryLater, Undeliverable
from tests.core.club import Club, agree, begin_game
from tests.core.network import words


@pytest.mark.parametrize(
    "typed",
    ["discard plate-armor", "DISCARD  Plate Armor ", "plate", "disc pláte", "Discard Armor"],
)
async def test_typing_is_forgiving(club, network, typed):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    await ann.type("draw", typed)
    assert (await club.table(ann)).moves[-1] == (0, "discard plate-armor")


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("discard", "Which one?"), ("discard torhc", "discard torch"), ("pass", "You have drawn")],
)
async def test_a_near_miss_gets_advice_and_changes_nothing(club, network, typed, advice):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    await ann.type("draw", typed)
    assert advice in ann.screen.last
    assert (await club.table(ann)).moves == [(0, "draw")]


async def test_talk_and_other_bots_commands_get_silence(network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    calls = len(ann.screen.calls)
    for person in (ann, bob, network.person("Eve")):
        for talk in ("pass the salt", "draw", "", "99", "x" * 5000):
            await person.say(talk)
        await person.type("weather", "p", "roll 2d6", "", "y" * 5000)
        await person.say("stop bluffing", addressed=True)
    assert len(ann.screen.calls) == calls


async def test_a_reply_to_the_board_is_a_typed_move(club):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    await ann.say("Pass", addressed=True)
    assert (await club.table(ann)).moves == [(0, "pass")]


async def test_nobody_moves_out_of_turn_or_for_another(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    assert "turn of Ann" in (await bob.tap("draw")).text
    assert "no seat" in (await club.rich.person("Eve").tap("draw")).text
    await bob.type("draw")
    assert "turn of Ann" in bob.screen.last
    assert (await club.table(ann)).moves == []


async def test_an_old_button_stays_dead_when_its_move_is_legal_again(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    old = ann.screen.button("draw")
    await ann.type("draw", "add")
    await bob.type("draw", "add")
    assert "earlier board" in (await ann.tap(old)).text
    assert len((await club.table(ann)).moves) == 4


async def test_made_up_button_data_changes_nothing(club):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    before = await club.table(ann)
    made_up = ["", ":", "::", ":: ", "::draw", "draw", "0" * 11 + ":1:draw", "\0", "::\ud800"]
    made_up += [f"{before.id}:{step}:draw" for step in ("-1", "999999", "x", "9" * 40)]
    made_up += [f"{before.id}:{before.step}:{move}" for move in ("dra", " ", "add")]
    for data in made_up:
        assert "went wrong" not in (await ann.do(ann.tapping(data))).text
    assert await club.table(ann) == before


async def test_a_button_works_only_in_its_own_chat(club):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    await club.rich.person("Ann", group="other").tap(ann.screen.button("draw"))
    assert (await club.table(ann)).moves == []


async def test_taps_at_once_in_two_processes_count_once(club):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    other = await Club(club.redis).start()
    data = ann.screen.button("draw").data
    hosts = [club.rich.host, other.rich.host] * 5
    answers = await asyncio.gather(*(host.receive(ann.tapping(data)) for host in hosts))
    await other.rich.host.settle()
    assert sum("Dragon" in answer.text for answer in answers) == 1
    assert (await club.table(ann)).moves == [(0, "draw")]


@pytest.mark.parametrize("privately", [False, True])
async def test_inputs_delivered_again_change_nothing_even_those_that_were_refused(club, privately):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    if privately:
        ann, bob = ann.in_private, bob.in_private
    inputs = [bob.saying("!draw"), ann.saying("!draw"), ann.saying("!add")]
    for incoming in inputs:
        await ann.do(incoming)
    await club.start()
    for incoming in inputs:
        await ann.do(incoming)
    assert (await club.table(club.plain.person("Ann"))).moves == [(0, "draw"), (0, "add")]


async def test_a_tapped_draw_shows_the_card_in_a_popup_alone(club):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    answer = await ann.tap("draw")
    assert answer.alert
    assert "You drew 🐉 Dragon" in answer.text
    assert "Dragon" in (await ann.tap("me")).text
    assert not ann.in_private.screen.calls


async def test_a_number_never_answers_a_board_shown_after_it_was_sent(club):
    ann, _bob = await begin_game(club.plain, "Ann", "Bob")
    await club.wait(5)
    await ann.say("1", age=2)
    await ann.say("1", age=2)
    assert (await club.table(ann)).moves == [(0, "draw")]


async def test_an_undeliverable_secret_goes_nowhere_and_can_be_asked_for_again(network):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    network.faults[ann.in_private.chat].append(Undeliverable())
    await ann.type("draw")
    assert any("to see your cards" in text for text in ann.screen.texts)
    assert not any("You drew" in text for text in ann.screen.texts)
    await ann.type("me")
    assert "In your hand: 🐉 Dragon" in ann.in_private.screen.texts[0]


@pytest.mark.parametrize("slow_chat", ["private", "group"])
async def test_advice_about_a_secret_never_comes_with_or_after_the_last_board(
    club, network, slow_chat
):
    ann, bob = await begin_game(network, "Ann", "Bob")
    network.faults[ann.in_private.chat if slow_chat == "private" else ann.chat] += [RetryLater(20)]
    network.faults[ann.in_private.chat] += [Undeliverable()]
    await ann.type("draw")
    await agree("stop", ann, bob)
    await club.wait(21)
    assert not any(network.faults.values())
    assert "is over" in ann.screen.last
    assert not any("to see your cards" in text for text in ann.screen.texts)


async def test_a_long_hand_comes_a_page_a_tap(club):
    (ann,) = await begin_game(club.rich, "Ann", game="relay")
    pages = [(await ann.tap("My cards")).text for _tap in range(3)]
    assert all(len(page) <= 200 for page in pages)
    assert all(f"number {number} " in "".join(pages) for number in range(15))


async def test_another_seats_free_move_outdates_no_button(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="relay")
    run = ann.screen.button("run")
    await bob.type("wave")
    await ann.tap(run)
    assert "earlier board" in (await bob.tap(run)).text
    assert (await club.table(ann)).moves == [(1, "wave"), (0, "run")]


async def test_turning_a_page_is_no_move(club):
    (ann,) = await begin_game(club.rich, "Ann", game="relay")
    await ann.tap("More")
    await ann.tap("Wave")
    assert (await club.table(ann)).moves == [(0, "wave")]
    assert ann.screen.board.buttons[0][0].label == "Run"


async def test_computers_go_after_people_and_ride_along_on_one_board(club, network):
    (ann,) = await begin_game(network, "Ann", bots=["normal", "normal"])
    await ann.type("draw")
    calls = len(ann.screen.calls)
    await ann.type("add")
    assert len(ann.screen.calls) == calls + 1
    assert ann.screen.board.awaited == ["ann"]
    assert {seat for seat, _move in (await club.table(ann)).moves} == {0, 1, 2}


async def test_a_private_move_goes_to_the_table_that_waits_or_its_maker_is_asked(club, network):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    elsewhere, _cyd = await begin_game(network, "Ann", "Cyd", group="h")
    await ann.in_private.say("pass")
    assert "Which is that for?" in ann.in_private.screen.last
    assert [(await club.table(there)).moves for there in (ann, elsewhere)] == [[], []]
    if network.can.buttons:
        await ann.in_private.tap(button := ann.in_private.screen.button("· Cyd"))
        await ann.in_private.tap(button)
    else:
        await ann.in_private.say(re.search(r"Cyd: (.*)", ann.in_private.screen.last)[1])
    await ann.in_private.say("draw")
    moves = [(await club.table(there)).moves for there in (ann, elsewhere)]
    assert moves == [[(0, "draw")], [(0, "pass")]]


async def test_a_game_alone_in_private_has_no_clock(club, network):
    ann = network.person("Ann").in_private
    await ann.type("new", "addbot", "begin", "draw")
    await club.wait(24 * 3600)
    assert (await club.table(ann)).moves == [(0, "draw")]
    assert any("You drew" in text for text in ann.screen.texts)
    await ann.type("add")
    assert len((await club.table(ann)).moves) > 2


async def test_a_move_that_crashes_the_game_is_reported_and_loses_nothing(club):
    (ann,) = await begin_game(club.rich, "Ann", game="relay")
    await ann.type("crash")
    assert "nothing was changed" in ann.screen.last
    await ann.type("run")
    assert "Laps [1]" in words(ann.screen.board)


async def test_a_page_is_turned_by_typing_its_label(network):
    [ann] = await begin_game(network, "Ann", game="relay")
    await ann.type("more")
    assert ann.screen.board.buttons[0][0].move == "wave"
