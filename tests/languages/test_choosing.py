"""Each chat reads its own language."""

import re
import subprocess

import pytest

from delvebot import Chat, User, say
from delvebot._commands.registry import summaries
from delvebot._words.languages import nearest
from delvebot_terminal._players import Players
from delvebot_terminal._words import Words
from tests.bot_process import DELVEBOT, environment
from tests.core.club import begin_game
from tests.core.network import Person, words
from tests.languages.games import PLUGINS, WELCOME

DRAGON = {"en": "Dragon", "es": "Dragón", "hu": "Sárkány"}
WARRIOR = {"en": "Warrior", "es": "Guerrero", "hu": "Harcos"}


def speaker(network, name, tag, group="g"):
    return Person(network, User(name.lower(), name, tag), Chat(network.network, group))


def languages_in(text, names):
    return {language for language, name in names.items() if name.lower() in text.lower()}


async def read_by(person):
    await person.type("help")
    summary = summaries(PLUGINS)["rules"]
    return {code for code in DRAGON if say(summary, code) in person.screen.last}


async def test_one_table_is_read_in_two_languages(club):
    ann, bob = speaker(club.rich, "Ann", "hu"), club.plain.person("Bob", "room")
    await bob.type("language español")
    await ann.type("new welcome")
    await bob.type(f"join {await ann.invite()}")
    await ann.type("begin")

    assert languages_in((await ann.tap("draw")).text, DRAGON) == {"hu"}
    await ann.type(say(WELCOME.words["add"], "hu"))
    await bob.type(say(WELCOME.words["draw"], "es"))
    assert "Orco" in "".join(bob.in_private.screen.texts)
    await bob.type("add")
    await ann.type("pass")
    await bob.type("name golem")

    moves = [move for _seat, move in (await club.table(ann)).moves]
    assert moves == ["draw", "add", "draw", "add", "pass", "name golem"]
    for person, language in ((ann, "hu"), (bob, "es")):
        everything = "\n".join(words(message) for _how, message in person.screen.calls)
        assert languages_in(everything, WARRIOR) == {language}
        assert DRAGON[language] in everything


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("hu", "hu"), ("Magyar", "hu"), ("spanish", "es"), ("espanol", "es"), ("angol", "en")],
)
async def test_a_chat_picks_a_language_by_any_of_its_names(network, typed, expected):
    ann = speaker(network, "Ann", "es" if expected == "en" else "en")
    await ann.type(f"language {typed}")
    assert await read_by(ann) == {expected}
    assert await read_by(network.person("Bob", "elsewhere")) == {"en"}


@pytest.mark.parametrize("typed", ["language", "language klingon"])
async def test_without_a_known_name_the_languages_are_offered(club, typed):
    ann = club.rich.person("Ann")
    await ann.type(typed)
    await ann.tap("Español")
    assert await read_by(ann) == {"es"}


@pytest.mark.parametrize(
    ("tag", "expected"), [("hu", "hu"), ("es-419", "es"), ("pt-br", "en"), ("", "en")]
)
async def test_a_chat_starts_from_its_first_users_language(club, tag, expected):
    assert await read_by(speaker(club.rich, "Ann", tag)) == {expected}


async def test_a_later_user_does_not_change_it(club):
    await speaker(club.rich, "Ann", "hu").type("start")
    assert await read_by(speaker(club.rich, "Bob", "es")) == {"hu"}


async def test_during_a_game_a_player_can_change_it_and_an_onlooker_cannot(network):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    await network.person("Cy").type("language es")
    await ann.type("board")
    assert languages_in(words(ann.screen.board), WARRIOR) == {"en"}
    await ann.type("language hu")
    assert languages_in(words(ann.screen.board), WARRIOR) == {"hu"}


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ({"LANG": "hu_HU.UTF-8"}, "hu"),
        ({"LANG": "hu_HU.UTF-8", "LC_MESSAGES": "es_ES@euro", "LC_ALL": ""}, "es"),
        ({"LC_MESSAGES": "es_ES", "LC_ALL": "C.UTF-8"}, "en"),
    ],
)
def test_the_terminal_reads_the_locale(monkeypatch, locale, expected):
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(variable, locale.get(variable, ""))
    assert nearest(Players().first.language) == expected


def test_the_terminals_own_words_follow_the_chats_language(tmp_path, redis_url):
    result = subprocess.run(
        [DELVEBOT, "play", "welcome"],
        input="language es\njoin Bob\nbegin\nme\n",
        cwd=tmp_path,
        env=environment(tmp_path, redis_url=redis_url) | {"LANG": "hu_HU.UTF-8", "LOGNAME": "ann"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    before, _echo, after = result.stdout.partition("> language es")
    assert say(WELCOME.blurb, "hu") in before
    assert (
        Words("hu").gettext("To seat a friend here, type join NAME. To stop, type quit.") in before
    )
    assert re.search(Words("es").gettext("For {name} only", name="(Ann|Bob)"), after)
    assert "only" not in after
