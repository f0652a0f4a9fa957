"""A network with Discord's limits: five rows of five, 2,000 characters, and private answers."""

from random import Random

import pytest

import delvebot_super_fantasy
from delvebot import Button, Capabilities
from delvebot._delivery.choices import keyboard
from delvebot._model.formats import decode
from tests.core.club import begin_game, open_club
from tests.core.network import Network

DISCORD = Capabilities(
    prefix="/", text=2000, caption=2000, popup=2000, buttons=25, row=5, rows=5, edits=True
)


@pytest.fixture
async def club(redis_url):
    how = {"plugins": {"fantasy": delvebot_super_fantasy}, "random": Random(0)}
    async with open_club(redis_url, networks=[Network("discord", DISCORD)], **how) as club:
        yield club


def moves_on(message):
    return {button.move for row in message.buttons for button in row}


@pytest.mark.parametrize("game", ["welcome", "super"])
async def test_a_whole_game_fits_and_no_first_page_loses_a_choice(club, game):
    people = await begin_game(club.networks[-1], "Ann", "Bob", game=game)
    random = Random(1)
    while (table := await club.table(people[0])).is_open:
        rules = club.plugins.games[table.game]
        state = decode(table.state, rules.state_type)
        seat = rules.awaited(state)[0]
        offered = {c.move for row in rules.board(rules.view(state, None), "").choices for c in row}
        assert offered <= moves_on(people[0].screen.board)
        if pages := sorted(move for move in offered if move.startswith("page ")):
            await people[seat].tap(random.choice(pages))
        choose = club.plugins.computers(rules.id)["normal"].choose
        await people[seat].type(choose(rules.view(state, seat), rules.moves(state, seat), random))

    for screen in club.networks[-1].screens.values():
        for _how, message in screen.calls:
            assert len(message.buttons) <= 5
            assert all(1 <= len(row) <= 5 for row in message.buttons)


@pytest.mark.parametrize("seed", range(30))
def test_too_many_choices_keep_each_rows_first_and_all_of_the_last(seed):
    random = Random(seed)
    sizes = [random.randint(1, 5) for _row in range(random.randint(1, 14))]
    rows = [[Button("", "", f"{r} {n}") for n in range(size)] for r, size in enumerate(sizes)]
    packed = keyboard(rows, [Button("", "", "rules")], DISCORD)
    shown = [button for row in packed for button in row]
    assert len(packed) <= 5
    assert all(1 <= len(row) <= 5 for row in packed)
    assert {*(row[0] for row in rows), *rows[-1]} <= set(shown)
    assert len(shown) == min(25, sum(sizes) + 1)


async def test_a_typed_command_is_answered_to_its_sender_alone(club):
    ann, bob = await begin_game(club.networks[-1], "Ann", "Bob")
    first, second = (ann, bob) if "▶ Ann" in ann.screen.last else (bob, ann)
    refused = await second.do(second.saying("/draw", answerable=True))
    drawn = await first.do(first.saying("/draw", answerable=True))
    assert "Not now" in refused.text
    assert "You drew" in drawn.text
    assert "You drew" not in str(club.networks[-1].screens)
    assert "Not now" not in str(club.networks[-1].screens)
