"""All that a player reads in a game comes from a catalogue."""

import re
from functools import cache

import pytest

from delvebot import Styled, lines
from delvebot._contracts.text import Phrase
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._missions.catalogue import SHIPPED, missions
from delvebot_super_fantasy._missions.generator.recipes import tales
from delvebot_super_fantasy._words import worded
from scripts.translations import extract, packages
from tests.languages import games
from tests.languages.games import FANTASY, WELCOME

WORD = re.compile(r"[A-Za-z][a-z]{2,}")


@cache
def extracted(package):
    return extract(next(folder for folder in packages() if folder.name == package))


def untranslatable(text):
    """Words outside any phrase, and phrases that no translator is given."""
    if isinstance(text, str):
        yield from WORD.findall(text)
    elif isinstance(text, Phrase):
        if not extracted(text.package).get(text.message, text.context or None):
            yield text.message
        yield from untranslatable(list(text.values.values()))
    elif isinstance(text, Styled) and text.style not in ("code", "block"):
        yield from untranslatable(text.text)
    elif isinstance(text, list | tuple):
        for part in text:
            yield from untranslatable(part)


def test_bare_words_and_unknown_phrases_are_noticed():
    text = lines(worded("Wizard"), "b7 3🎲", ["oops"], worded("Never marked"))
    assert list(untranslatable(text)) == ["oops", "Never marked"]


@pytest.mark.parametrize(
    "game", [WELCOME, pytest.param(FANTASY, marks=pytest.mark.slow)], ids=lambda game: game.id
)
def test_no_untranslated_word_is_met_in_play(game):
    texts = [game.title, game.blurb, game.rules, *game.words.values()]
    texts += ([option.title, *option.values.values()] for option in game.options)
    for board in games.boards(game):
        texts += (board.text, board.picture and board.picture.text)
        texts += (choice.label for row in board.choices for choice in row)
    texts += (*games.stories(game), *games.secrets(game), *games.hands(game))
    texts += (why for _moment, _move, why in games.hints(game))
    for moment in games.moments(game)[::50]:
        texts += (game.refusal(moment.view, word) for word in game.words if moment.moves)
    assert set(untranslatable(texts)) == set()


def test_every_name_and_story_that_super_fantasy_ships_is_extracted():
    shipped = [missions()[mission] for mission in SHIPPED]
    texts = [
        text for one in (*shipped, *tales()) for text in (one.title, one.briefing, one.victory)
    ]
    texts += (thing.name for mission in shipped for thing in mission.things)
    texts += (tale.name for tale in tales())
    texts += (hero.blurb for hero in library().heroes)
    assert set(untranslatable([worded(text) for text in texts])) == set()
