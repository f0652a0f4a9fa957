import pytest

from tests.welcome.table import GAME, Table, say, steps


def test_the_final_board_shows_who_put_what_in_and_the_boldest_bluff():
    table = Table(deck="dragon orc").add(2).discard("vorpal-sword plate-armor dragon-spear")
    table.add()
    table.play("pass", "choose mage", "pass", "choose mage", "draw", "discard bracelet", "pass")
    assert table.board.split("\n\n")[1:] == [
        "🔎 Who put what in\n"
        "#1 Ann: Dragon · Bo: Orc, Skeleton → Bo 💀\n"
        "#2 No monsters → Ann ⭐\n"
        "#3 No monsters → Ann ⭐",
        "😏 Boldest bluff\n"
        "In round 1, Ann hid 🐉 Dragon (9), then threw away 🔱 Dragon Spear, which beat it.\n"
        "Bo fell for it!",
    ]


def finished(table):
    while not GAME.winners(table.state):
        table.play("choose mage", "pass")
    return table.board


@pytest.mark.parametrize(
    ("moves", "sequel"),
    [
        (["pass"], "It backfired: Ann had to go in!"),
        (["draw", "add", "pass"], "Bo fell for it!"),
    ],
)
def test_a_deadly_card_is_a_bluff_and_the_recap_says_who_paid(moves, sequel):
    table = Table(deck="goblin goblin demon").discard("vorpal-sword plate-armor").add()
    board = finished(table.play(*moves))
    assert board.endswith(f"Ann slipped in 😈 Demon (7) with a straight face.\n{sequel}")


def test_a_game_of_safe_bids_has_no_bluff():
    assert "bluff" not in finished(Table("mage", "goblin vampire").add(2).play("pass", "fight"))


def test_a_card_that_had_to_be_added_is_no_bluff():
    table = Table(deck="goblin goblin orc orc golem golem dragon")
    table.discard("plate-armor knight-shield torch holy-grail dragon-spear vorpal-sword")
    assert "bluff" not in finished(table.play("draw", "pass"))


def test_a_recap_is_short_the_same_for_everyone_and_has_no_sign_of_the_games_end():
    for seed in range(60):
        *_, last = steps(seed)
        seats = (None, *range(last.state.seats))
        (board,) = {say(GAME.board(GAME.view(last.state, seat), "").text) for seat in seats}
        assert len(board) < 1000
        assert not set(board) & {"🏆", "☠"}
