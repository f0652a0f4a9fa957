"""What a game writes into a group where each board is a new message, as on Matrix."""

import textwrap
from random import Random

import pytest

from delvebot_welcome._rules.cards import HP_BONUS
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._screens.questions import short_name
from tests.core.club import begin_game, open_club
from tests.core.network import words
from tests.welcome.room import MATRIX, NAMES, typed_moves
from tests.welcome.table import GAME, say

LINES_A_MOVE = 5.5
PHONE = 42
"""Characters in a line at a width of 360 pixels."""


@pytest.fixture
async def club(redis_url):
    async with open_club(redis_url) as club:
        club.plain.can = MATRIX
        yield club


@pytest.mark.parametrize("seats", [2, 4])
async def test_a_move_costs_the_room_few_lines(redis_url, seats):
    """From `begin` on. Empty lines count, and a picture counts as one."""
    moves = 0
    texts = []
    for seed in range(6):
        async with open_club(redis_url, random=Random(seed)) as club:
            club.plain.can = MATRIX
            people = await begin_game(club.plain, *NAMES[:seats])
            calls = people[0].screen.calls
            in_the_lobby = len(calls) - 1
            moves += len([view async for view in typed_moves(club, people, seed)])
            texts += (words(message) or "picture" for _how, message in calls[in_the_lobby:])

    lines = [line for text in texts for line in text.splitlines()]
    on_a_phone = sum(len(textwrap.wrap(line, PHONE)) or 1 for line in lines)
    print(
        f"{seats} people, {moves} moves. A move costs {len(lines) / moves:.2f} lines, "
        f"{on_a_phone / moves:.2f} on a phone, and {len(texts) / moves:.2f} messages"
    )
    assert len(lines) / moves <= LINES_A_MOVE


@pytest.mark.parametrize("seats", [2, 3, 4])
async def test_the_last_two_messages_have_all_that_a_choice_needs(redis_url, seats):
    async with open_club(redis_url, random=Random(seats)) as club:
        club.plain.can = MATRIX
        people = await begin_game(club.plain, *NAMES[:seats])
        room = people[0].screen
        async for view in typed_moves(club, people, seats):
            in_sight = "\n".join(room.texts[-2:])
            assert [need for need in needs(view) if need not in in_sight] == []
            if view.phase is not Phase.PLACE:  # Those choices come with the card.
                offered = [choice for row in GAME.board(view, "").choices for choice in row]
                assert len(room.numbered) == len(offered)


def needs(view):
    yield f"▶ {NAMES[view.turn]}"
    for seat, score in enumerate(view.scores):
        has_passed = seat not in view.bidders and not score.out
        signs = "⭐" * score.successes + "💀" * score.failures
        yield " ".join(filter(None, [NAMES[seat], signs, "(passed)" * has_passed]))
    if view.phase is Phase.CHOOSE:
        return
    yield f"❤️ {view.hero.hp}"
    for tile in view.hero.tiles:
        yield say(short_name(tile))
        yield f"+{HP_BONUS[tile]}" if tile in HP_BONUS else ""
    yield from (say(short_name(bid.tile)) for bid in view.bids if bid.tile)
    if view.phase is not Phase.FIGHT:
        yield f"Dungeon {len(view.face_down)} · Deck {view.deck + (view.held is not None)}"


async def test_a_board_after_the_first_gives_the_gist(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    assert "Survive twice ⭐ to win" in ann.screen.last
    await ann.type("draw", "discard torch")
    await bob.type("draw", "add")
    assert ann.screen.last.splitlines() == [
        "Bob added a monster.",
        "🏰 Round 1 · Dungeon 1 · Deck 11",
        "⚔️ Warrior ❤️ 11 · Armor +5 · Shield +3 · Grail beats 2, 4, 6 · Spear beats 9"
        " · Sword beats a kind you name",
        "✖ Torch (Ann)",
        "• Bob  ▶ Ann, draw or pass?",
        "1) 🃏 Draw   2) 🏳 Pass (your rival runs)",
    ]


async def test_the_first_board_teaches_even_if_a_computer_has_moved(club):
    club.random.choice = lambda options: options[-1]
    (ann,) = await begin_game(club.plain, "Ann", bots=["normal"])
    assert "🤖 Normal goes first" in ann.screen.last
    assert "Survive twice ⭐ to win" in ann.screen.last


async def test_a_board_that_is_asked_for_or_private_is_whole(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    await ann.type("draw", "add")
    await bob.type("board", "draw")
    for whole in (bob.screen.texts[-2], bob.in_private.screen.last):
        assert "Holy Grail beats strength 2, 4, 6" in whole
        assert "!rules" in whole


async def test_the_commands_come_again_with_each_run(club):
    ann, _bob = await begin_game(club.plain, "Ann", "Bob")
    await ann.type("pass")
    assert ann.screen.last.endswith("👁 My cards: !me · 💡 Hint: !hint · 📖 Rules: !rules")
