import pytest

from tests.welcome.table import GAME, Table, run, say


def test_the_board_gives_the_aim_the_equipment_the_score_and_the_question():
    table = Table("barbarian", seats=3).add().discard("fire-axe").play("pass")
    assert table.board.splitlines() == [
        "🏰 Welcome to the Dungeon · round 1",
        "When all the others pass, you run the dungeon.",
        "Survive twice ⭐ to win. Die twice 💀 and you're out.",
        "",
        "🐻 Barbarian ❤️ 11",
        "🛡 Chainmail +4 · 🛡 Leather Shield +3",
        "🔥 Torch beats strength 3 or less",
        "🔨 War Hammer beats Golems (5)",
        "🧪 Healing Potion revives once, with ❤️ 4",
        "✖ Fire Axe (discarded by Bo)",
        "",
        "Dungeon 1 · Deck 11",
        "The 13 monster cards have strength 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 9.",
        "An unbeaten monster costs its strength in ❤️.",
        "",
        "▶ Ann",
        "• Bo",
        "• Cy (passed)",
        "",
        "Ann, draw or pass?",
        "Draw: peek at a monster and stay in.",
        "Pass: Bo runs the dungeon.",
    ]


def test_the_board_warns_that_whoever_takes_the_last_card_runs():
    assert "take the last card, then run" in Table().add(12).board


def test_the_board_warns_of_a_draw_that_cannot_be_discarded():
    assert "must go into the dungeon" in Table(first_draw_in=True).board


def test_a_run_is_told_monster_by_monster_then_the_hidden_cards_then_the_consequence():
    table = run("barbarian", "orc dragon golem demon lich vampire", without="fire-axe")
    assert table.told().splitlines() == [
        "Bo passed.",
        "🚪 Ann enters the dungeon!",
        "🐻 Barbarian ❤️ 11 · 6 monsters wait in the dark.",
        "👹 Orc (3) flees the Torch. ❤️ 11",
        "🐉 Dragon (9) hits for 9! 💥 ❤️ 2",
        "🗿 Golem (5) cracks under the Hammer. ❤️ 2",
        "😈 Demon (7) hits for 7! 💥 ❤️ 0",
        "🧪 The Healing Potion works: alive again! ❤️ 4",
        "👻 Lich (6) hits for 6! 💥 ❤️ 0",
        "Still lurking: 🧛 Vampire (4)",
        "Discarded: 👺 Goblin (1)",
        "💀 Ann dies! One more 💀 means out.",
    ]


def test_a_run_says_what_polymorph_and_omnipotence_did():
    told = run("mage", "dragon golem orc", deck="goblin").play("fight", "fight", "polymorph").told()
    assert "👹 Orc (3) is polymorphed into…\n👺 Goblin (1) hits" in told
    assert "Omnipotence saves the Mage" in told


def test_a_paused_run_shows_what_has_happened_and_nothing_that_lies_ahead():
    board = run("barbarian", "orc lich demon").board
    assert "flees the Torch. ❤️ 11\n👻 Lich (6) appears, with 1 more behind it." in board
    assert "Demon" not in board


@pytest.mark.parametrize(
    ("adventurer", "monsters", "without", "warning"),
    [
        ("barbarian", "lich", "", "lose 6, leaving ❤️ 5."),
        ("barbarian", "dragon", "chainmail", "you fall, and the potion revives you with ❤️ 4."),
        ("barbarian", "dragon", "chainmail healing-potion", "you die."),
        ("mage", "dragon", "bracelet", "go on with ❤️ 0, kept alive by Omnipotence."),
        (
            "mage",
            "vampire vampire",
            "",
            "go on with ❤️ 11, but a second Vampire breaks Omnipotence.",
        ),
    ],
)
def test_a_paused_run_says_what_fighting_would_cost(adventurer, monsters, without, warning):
    assert run(adventurer, monsters, without=without).board.endswith(f"Fight: {warning}")


def test_the_final_board_begins_with_the_standings():
    table = Table().play("pass", "choose mage").discard("bracelet").play("pass")
    assert table.board.startswith("• Bo ⭐⭐\n• Ann\n\n")


@pytest.mark.parametrize(
    ("adventurer", "threat"),
    [
        ("warrior", "🔱 Dragon Spear beats it."),
        ("barbarian", "It would cost 9 of the 11 ❤️, unless 🪓 Fire Axe is used on it."),
        ("mage", "No equipment beats it: it would cost 9 of the 11 ❤️."),
    ],
)
def test_a_drawn_card_comes_with_its_strength_and_what_beats_it(adventurer, threat):
    told = Table(adventurer, "dragon").play("draw").told(0)
    assert told.splitlines()[:2] == ["You drew 🐉 Dragon, strength 9.", threat]


def test_a_hand_lists_the_seats_own_cards_of_this_round():
    table = Table(deck="orc lich demon golem dragon").add(2).discard("torch").add().play("draw")
    assert say(GAME.hand(table.view)).splitlines() == [
        "In your hand: 🐉 Dragon (9)",
        "You added: 👹 Orc (3)",
        "You discarded: 😈 Demon (7)",
    ]
    assert say(GAME.hand(Table().view)) == "You have drawn no cards this round."


@pytest.mark.parametrize(
    ("table", "typed", "answer"),
    [
        (Table(), "add", "Draw a card first"),
        (Table(), "discard the torch", "Draw a card first"),
        (Table().play("draw"), "pass", "You have drawn a card"),
        (Table().play("draw"), "discard dragon", "You have drawn a card"),
        (Table().play("draw"), "discard axe", "The Warrior has no such equipment"),
        (Table().discard("torch").play("draw"), "discard torch", "Torch is already gone"),
        (Table().discard("holy-grail").play("draw"), "grail", "Holy Grail is already gone"),
        (run("warrior", "orc"), "fight", "Name a monster"),
        (run("barbarian", "lich"), "polymorph", "/axe or /fight"),
        (run("mage", "orc"), "axe", "/polymorph or /fight"),
        (run("mage", ""), "draw", "First choose an adventurer"),
    ],
)
def test_a_misunderstanding_is_explained(table, typed, answer):
    assert answer in say(GAME.refusal(table.view, typed))


@pytest.mark.parametrize("typed", ["", "the", "hello", "pass the salt", "dragon", "discard tocrh"])
def test_talk_and_slips_of_the_thumb_get_no_refusal(typed):
    assert GAME.refusal(Table().play("draw").view, typed) is None


def test_the_rules_fit_a_phone():
    assert len(say(GAME.rules)) < 1500
