"""A typed number means what the newest board in its own chat shows beside it, or nothing."""

import asyncio
from random import Random

import pytest

import delvebot_super_fantasy
from delvebot import RetryLater
from delvebot._tables.session import TableSession
from tests.core.club import begin_game, open_club
from tests.core.network import words


async def moves(club, person):
    return [move for _seat, move in (await club.table(person)).moves]


async def test_a_second_1_in_the_group_does_not_add_the_card_unseen(club):
    ann, _bob = await begin_game(club.plain, "Ann", "Bob")
    await ann.say("1")
    assert "Ann, your secret and your choices are in our private chat" in ann.screen.last
    await ann.say("1")
    assert "Your choices are in our private chat. To get them here, type !board." in ann.screen.last
    for said in ann.screen.texts[-2:]:
        assert said.endswith("type a move here, such as !add or !discard vorpal-sword.")
    assert await moves(club, ann) == ["draw"]

    await ann.type("board")
    await ann.say("1")
    assert await moves(club, ann) == ["draw", "add"]


async def test_a_number_under_an_old_private_board_does_not_answer_the_groups(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    await ann.type("draw", "add")
    await bob.type("draw", "add")
    assert "Discard Armor" in ann.in_private.screen.numbered[2]
    await ann.in_private.say("2")
    assert "not on the last board here" in ann.in_private.screen.last
    assert len(await moves(club, ann)) == 4


async def test_two_who_pick_heroes_a_second_apart_each_get_what_they_read(fantasy_club):
    club = fantasy_club
    ann, bob, _cat = await begin_game(club.plain, "Ann", "Bob", "Cat", game="super-fantasy")
    read = ann.screen.numbered
    await club.wait(5)
    await ann.say("1")
    await bob.say("3", age=1)
    assert [move.split()[1].title() for move in await moves(club, ann)] == [
        read[1].split()[1],
        read[3].split()[1],
    ]
    assert ann.screen.numbered == {n: label for n, label in read.items() if n not in (1, 3)}


async def test_the_number_of_a_hero_who_is_taken_picks_no_other(fantasy_club):
    ann, bob = await begin_game(fantasy_club.plain, "Ann", "Bob", game="super-fantasy")
    await ann.say("1")
    await bob.say("1")
    assert bob.screen.last == "Bob: The newest board has no choice 1."
    assert len(await moves(fantasy_club, ann)) == 1


async def test_a_lobbys_numbers_stay_as_its_seats_fill(club):
    ann = club.plain.person("Ann")
    await ann.type("new welcome")
    seen = dict(ann.screen.numbered)
    for _computer in range(3):
        await ann.say("2")
        assert all(seen.setdefault(n, label) == label for n, label in ann.screen.numbered.items())
    assert list(ann.screen.numbered) == [3, 4, 5, 6]


async def test_end_turn_and_more_keep_their_numbers_and_a_menu_reads_as_one(fantasy_club):
    (ann,) = await begin_game(fantasy_club.plain, "Ann", game="super-fantasy")
    await ann.say("1")
    turns = 0
    while (await fantasy_club.table(ann)).is_open and turns < 15:
        board = ann.screen.board
        pages = [b for row in board.buttons for b in row if b.move.startswith("page ")]
        assert [button.label for button in pages] == ["… More"]
        if "End turn" in words(board):
            turns += 1
            assert (ann.screen.number_of("End turn"), max(ann.screen.numbered)) == (9, 10)
        await ann.say("1")
    assert turns


async def test_an_entry_that_opens_a_page_ends_in_dots(fantasy_club):
    (ann,) = await begin_game(fantasy_club.plain, "Ann", game="super-fantasy")
    await ann.say("1")
    await ann.say("10")
    *menus, back = ann.screen.numbered.values()
    assert all("…" in label for label in menus)
    assert (back, ann.screen.number_of("Back")) == ("« Back", 10)


@pytest.mark.parametrize("how", [{"text": "!2"}, {"text": "2", "addressed": True}])
async def test_after_talk_a_move_needs_its_prefix_or_a_reply(club, how):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    await bob.say("How many cats do you have?")
    await ann.say("2")
    assert ann.screen.last == "Ann: If that was your move, type !2."
    assert await moves(club, ann) == []
    await ann.say(**how)
    assert await moves(club, ann) == ["pass"]


async def test_a_command_is_no_talk_and_a_new_board_ends_talk(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    await bob.say("Good luck!")
    await ann.type("draw", "add")
    await ann.type("rules")
    await bob.say("1")
    assert await moves(club, ann) == ["draw", "add", "draw"]


async def test_buttons_show_no_numbers_so_a_bare_one_moves_nothing(club):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    await ann.say("2", addressed=True)
    assert "The buttons have no numbers" in ann.screen.last
    assert await moves(club, ann) == []


async def test_a_number_waits_for_the_board_that_is_being_sent(club, monkeypatch):
    (ann,) = await begin_game(club.plain, "Ann", game="relay")
    send, answers = club.plain.send, []

    async def answered_before_it_returns(chat, message):
        monkeypatch.undo()
        message_id = await send(chat, message)
        answers.append(asyncio.create_task(club.plain.host.receive(ann.saying("1"))))
        await asyncio.sleep(0.05)
        return message_id

    monkeypatch.setattr(club.plain, "send", answered_before_it_returns)
    await ann.say("2")
    await answers[0]
    assert await moves(club, ann) == ["wave"]


@pytest.mark.parametrize("game", ["welcome", "super-fantasy"])
@pytest.mark.parametrize("seed", range(3))
async def test_a_number_only_ever_makes_the_move_that_its_rooms_newest_board_shows(
    redis_url, game, seed
):
    random = Random(seed)
    plugins = {"fantasy": delvebot_super_fantasy}
    how = {"plugins": plugins, "random": Random(seed), "commands_a_minute": 10_000}
    async with open_club(redis_url, **how) as club:
        people = await begin_game(club.plain, "Ann", "Bob", "Cat", game=game)
        made = 0
        for _input in range(250):
            table = await club.table(people[0])
            if not table.is_open:
                await people[0].type("again", "begin")
                continue
            awaited = TableSession(club.bot.environment, table, 0).awaited
            seat = random.choice([*awaited, *awaited, *range(len(people))])
            typist = random.choice([people[seat], people[seat].in_private])
            if random.random() < 0.3:
                await disturb(club, typist, random)
                continue
            number = random.choice([1, 1, 1, 2, 2, 3, 4, 9, 10])
            shown = beside(typist.screen, number)
            await typist.say(random.choice(["{}", "!{}", "{}."]).format(number))
            new = (await club.table(people[0])).moves[len(table.moves) :]
            assert new == [(seat, move) for move in str(shown).split(" + ")][: len(new)]
            made += len(new)
        assert made >= 10


def beside(screen, number):
    """The move whose label the text of the newest board has at this number."""
    if not any(message.awaited is not None for message in screen.messages.values()):
        return None
    label = screen.numbered.get(number)
    button = dict(enumerate((b for row in screen.board.buttons for b in row), 1)).get(number)
    return button.move if label and label.removesuffix("…") == button.label else None


async def disturb(club, person, random):
    match random.randrange(6):
        case 0:
            await person.say("What a nice day")
        case 1:
            club.plain.faults[person.chat].append(RetryLater(20))  # Its next board is held up.
        case 2:
            await club.wait(21)
        case 3 | 4:
            await club.wait(4)
            await person.type("board")
        case 5:
            await person.type(random.choice(["me", "undo", "add", "end", "more"]))
