import subprocess
import sys
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from delvebot import Chat, Finisher, Moved, Player, Span
from delvebot_ratings._skill import Skill, rate
from tests.core.club import begin_game
from tests.ratings.books import ask, deliver, duel, ending, seat, win


def clear(rounds, *seats, mission="pantry", difficulty="normal"):
    summary = {"mission": mission, "difficulty": difficulty, "rounds": rounds}
    return ending(*seats, game="super-fantasy", **summary)


@pytest.mark.parametrize("command", ["stats", "top"])
async def test_before_any_game_both_commands_say_how_to_start(network, command):
    ann, prefix = network.person("Ann"), network.can.prefix
    assert f"{prefix}new" in await ask(ann, command)
    assert f"{prefix}new super-fantasy" in await ask(ann, f"{command} Super  FANTASY")
    assert "don't know that game. Try welcome" in await ask(ann, f"{command} chess")


async def test_a_win_shows_in_the_stats_and_the_top(club, network):
    ann, bob = await win(club, network, "Ann", "Bob")
    assert (await ask(bob, "stats")).splitlines() == [
        "📊 Bob · Grab",
        "⭐ Rating 947, place 2 of 2",
        "📉 −53 in your last rated game",
        "👥 With other people: won 0 of 1 game",
        "",
        f"See the leaders with {network.can.prefix}top grab.",
    ]
    assert (await ask(ann, "top")).splitlines()[:3] == [
        "📊 Grab",
        "🥇 Ann · 1053 🌱 · won 1 of 1",
        "2. Bob · 947 🌱 · won 0 of 1",
    ]


async def test_a_whole_game_of_welcome_is_rated(club):
    people = await begin_game(club.rich, "Ann", "Bob")
    game = club.plugins.games["welcome"]
    while (table := await club.table(people[0])).phase == "playing":
        state = msgspec.msgpack.decode(table.state, type=game.state_type)
        await people[state.turn].type(game.moves(state, state.turn)[-1])
    await club.wait(1)
    (winner,) = game.winners(msgspec.msgpack.decode(table.state, type=game.state_type))
    assert f"Dungeon\n🥇 {people[winner].user.name} · 1053" in await ask(people[0], "top")


async def test_each_game_and_each_chat_has_its_own_results(club):
    ann, _bob = await win(club, club.rich, "Ann", "Bob")
    await deliver(club, duel("Bob", "Ann", game="welcome"))
    assert (await ask(ann, "stats")).count("📊") == 2
    assert "1053" not in await ask(ann, "stats welcome")
    assert "🥇 Bob" in await ask(ann, "top welcome")
    assert "Also played here: /top welcome" in await ask(ann, "top")
    assert "No game has been" in await ask(club.rich.person("Ann", group="other"), "top")
    assert "🥇 Ann" in await ask(club.rich.person("Ann", topic="7"), "top grab")


async def test_results_follow_an_upgraded_group(club):
    ann, _bob = await win(club, club.rich, "Ann", "Bob")
    await ann.do(Moved("up", ann.chat, Chat("rich", "super")))
    ann, _bob = await win(club, club.rich, "Ann", "Bob", group="super")
    assert "won 2 of 2 games\n🔥 2 wins in a row" in await ask(ann, "stats")


async def test_a_table_with_an_invited_chat_counts_at_its_home_alone(club):
    ann, bob = club.rich.person("Ann"), club.plain.person("Bob")
    await ann.type("new grab")
    await bob.type(f"join {await ann.invite()}")
    await ann.type("begin", "grab")
    await club.wait(1)
    assert "2. Bob · 947" in await ask(ann, "top")
    assert "No game has been finished" in await ask(bob, "top")


async def test_a_stopped_game_is_only_mentioned(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="grab")
    await ann.type("stop")
    await bob.type("stop")
    await club.wait(1)
    assert "Grab\n⏹ 1 game stopped, not counted\n\n" in await ask(ann, "stats")
    assert "No game has been finished" in await ask(ann, "top")


@pytest.mark.parametrize("rival", ["addbot", "addseat"])
async def test_one_person_is_never_rated_however_many_seats_they_lead(club, rival):
    await (ann := club.rich.person("Ann")).type("new grab", rival, "begin", "grab")
    await club.wait(1)
    sheet = await ask(ann, "stats")
    assert "Alone or with computers: won 1 of 1 game\nRatings begin when" in sheet
    assert "⭐" not in sheet
    assert "Ann" not in await ask(ann, "top")


async def test_several_seats_are_one_person_and_computers_are_no_rivals(club):
    await deliver(club, ending(seat("Ann"), seat("Ann", won=True), seat("Bob"), seat("")))
    assert "Ann · 1053 🌱 · won 1 of 1\n2. Bob · 947" in await ask(club.rich.person("Ann"), "top")


async def test_when_a_computer_wins_nobody_has_beaten_anybody(club):
    await deliver(club, duel("Ann", "Bob"), ending(seat("Ann"), seat("Bob"), seat("", won=True)))
    assert "Ann · 1053 🌱 · won 1 of 2" in await ask(club.rich.person("Ann"), "top")


@pytest.mark.parametrize(("move", "wins"), [("grab", 1), ("wait", 0)])
async def test_whoever_leaves_loses_even_if_their_computer_wins(club, move, wins):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="grab")
    await bob.type("leave")
    await ann.type(move)
    await club.wait(1)
    assert f"Ann · 1053 🌱 · won {wins} of 1\n2. Bob · 947 🌱 · won 0 of 1" in await ask(ann, "top")
    assert "1 game left early, counted as lost" in await ask(bob, "stats")


async def test_a_guest_who_leaves_in_private_loses_too(club):
    await (ann := club.rich.person("Ann")).type("new grab")
    await (bob := club.plain.person("Bob").in_private).type(f"join {await ann.invite()}")
    await ann.type("begin")
    await bob.type("leave")
    await ann.type("grab")
    await club.wait(1)
    assert "2. Bob · 947 🌱 · won 0 of 1" in await ask(ann, "top")


async def test_a_game_that_all_win_together_is_ranked_by_wins(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="relay")
    for _lap in range(3):
        await ann.type("run")
        await bob.type("run")
    await club.wait(1)
    await deliver(club, ending(seat("Bob"), seat("Cat"), game="relay"))
    rows = ["📊 Relay", "🥇 Ann · won 1 of 1", "🥇 Bob · won 1 of 2", "3. Cat · won 0 of 1"]
    assert (await ask(ann, "top")).splitlines() == rows


async def test_the_fewest_rounds_hold_each_mission_and_difficulty(club):
    ann, bob, cat = (seat(name, won=True) for name in ("Ann", "Bob", "Cat"))
    await deliver(
        club,
        clear(12, cat),
        clear(9, ann, bob, seat("", won=True), seat("Dan", won=True, stayed=False)),
        clear(9, cat),
        clear(2, seat("Cat")),
        clear(3, seat("Cat", won=True, stayed=False)),
        clear(14, cat, difficulty="heroic"),
    )
    top = await ask(player := club.rich.person("Cat"), "top")
    assert "The Pantry Job, Heroic · 14 rounds · Cat\n" in top
    assert "The Pantry Job, Normal · 9 rounds · Ann, Bob 🤖🤖\n" in top
    assert "1 best clear in" in await ask(player, "stats")
    await player.say(top.rpartition(": ")[2])
    options = (await club.table(player)).options
    assert (options["mission"], options["difficulty"]) == ("pantry", "heroic")


async def test_super_fantasys_own_summary_makes_a_clear(club):
    club.random = Random(1)
    await club.start()
    (ann,) = await begin_game(club.rich, "Ann", game="super-fantasy")
    game, table = club.plugins.games["super-fantasy"], await club.table(ann)
    summary = game.summary(msgspec.msgpack.decode(table.state, type=game.state_type))
    await deliver(club, ending(seat("Ann", won=True), game=game.id, **summary))
    assert f"The Pantry Job, Normal · {summary['rounds']} round" in await ask(ann, "top")


async def test_a_long_top_has_the_first_ten_and_the_reader(club):
    await deliver(club, *(duel(f"P{number}", "Zed") for number in range(15)))
    rows = (await ask(club.rich.person("Zed"), "top")).split("\n\n")[0].splitlines()[1:]
    assert len(rows) == 11
    assert rows[-1].startswith("16. Zed")
    assert "🌱" not in rows[-1]


async def test_names_stay_text_follow_changes_and_tell_namesakes_apart(club):
    ann, _other = await win(club, club.rich, "<b>{n}</b>🏆", "Bob")
    await ask(ann, "top")
    assert Span("<b>{n}</b>", "name") in [*ann.screen.messages.values()][-1].spans
    await deliver(club, ending(Finisher("Bob", Player("rich", ann.user.id), True), seat("")))
    top = await ask(ann, "top")
    assert (top.count("Bob"), top.count("Bob (2)")) == (2, 1)


skills = st.builds(Skill, st.floats(0, 50), st.floats(1, 9))


@given(skills, st.lists(skills, min_size=1, max_size=5))
def test_a_win_never_lowers_a_rating_and_a_loss_never_raises_one(winner, losers):
    first, *rest = rate([winner, *losers], [1] + [0] * len(losers))
    assert first.mu > winner.mu
    assert all(after.mu < before.mu for before, after in zip(losers, rest, strict=True))


def test_beating_a_stronger_player_earns_more():
    weak, strong = (rate([Skill(), Skill(mu)], [1, 0])[0].rating for mu in (15, 35))
    assert 1000 < weak < strong


def test_importing_the_plugin_does_not_import_openskill():
    code = "import sys, delvebot_ratings; print('openskill' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


async def test_a_name_that_runs_right_to_left_stays_before_its_rating(club, network):
    sara, _bob = await win(club, network, "שרה", "Bob")
    assert "🥇 \u200eשרה\u200e · 1053" in await ask(sara, "top")
