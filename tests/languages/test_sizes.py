"""No text breaks a limit in any language. Telegram's limits are the tightest."""

from gettext import NullTranslations

import pytest
from msgspec.structs import replace
from PIL import Image
from telegram.constants import BotCommandLimit

from delvebot import Typed, bold, lines, paragraphs, say
from delvebot._commands.registry import summaries
from delvebot._commands.showing import _PAGE_FOOT
from delvebot._words import wording
from delvebot._words.fitting import width
from delvebot._words.wording import _
from delvebot_matrix._connector import CAPABILITIES as MATRIX
from delvebot_super_fantasy._picture import banners, lettering
from delvebot_super_fantasy._picture.canvas import HEADER, WIDTH
from delvebot_super_fantasy._picture.scene import scene_of
from delvebot_super_fantasy._rules.state import Result
from delvebot_telegram._limits import CAPABILITIES as TELEGRAM
from scripts.translations import ROOT, _fields, extract
from tests.languages import games
from tests.languages.games import FANTASY, PLUGINS, WELCOME, reader

pytestmark = pytest.mark.slow

MESSAGE = min(TELEGRAM.text, MATRIX.text)
HEADING = 150  # The core puts the winners, or word of a pause, above a board.
each_game = pytest.mark.parametrize("game", [WELCOME, FANTASY], ids=lambda game: game.id)


def too_long(texts, language, limit, game=WELCOME):
    said = set(map(reader(language, game).say, texts))
    assert said
    return sorted((f"{width(text)}: {text}" for text in said if width(text) > limit), key=len)[-3:]


def test_a_translation_that_is_too_long_is_noticed(monkeypatch):
    wordy = NullTranslations()
    monkeypatch.setattr(wordy, "gettext", lambda message: f"{message} {'🐉' * 20}")
    monkeypatch.setattr(wording, "_translations", lambda *_which: wordy)
    monkeypatch.setattr(wording, "_singular", wording._singular.__wrapped__)  # It has no cache.
    assert too_long(games.secrets(WELCOME), "es", TELEGRAM.popup)


def test_a_drawn_card_and_a_hand_fit_a_pop_up(language):
    assert too_long(games.secrets(WELCOME) + games.hands(WELCOME), language, TELEGRAM.popup) == []


@each_game
def test_a_hint_fits_a_pop_up(game, language):
    def named(moment, move):
        for row in game.board(moment.view, "").choices:
            for choice in row:
                if choice.move == move:
                    return [row[0].label, " ", choice.label][0 if "page" in row[0].move else 2 :]
        return Typed(move)

    hints = [lines(["💡 ", named(moment, move)], why) for moment, move, why in games.hints(game)]
    assert too_long(hints, language, TELEGRAM.popup, game) == []


def test_the_foot_of_a_pop_ups_page_fits_the_room_left_for_it(language):
    foot = _("({page}/{pages}, tap again for more)", page=1, pages=2)
    assert too_long([["\n", foot]], language, _PAGE_FOOT) == []


def test_a_text_of_the_core_that_fits_a_pop_up_in_english_does_so_translated(language):
    """Any refusal may be the answer to a tap. Each placeholder gets a long name."""
    texts = extract(ROOT / "core/delvebot")
    plain = [text.id for text in texts if text.id and not (text.pluralizable or text.context)]
    phrases = [_(text, **dict.fromkeys(_fields(text), games.NAMES[0])) for text in plain]
    short = [phrase for phrase in phrases if width(say(phrase)) <= TELEGRAM.popup]
    assert too_long(short, language, TELEGRAM.popup) == []


def test_a_board_fits_under_its_picture(language):
    captions = [board.text for board in games.boards(FANTASY)]
    openings = [FANTASY.board(state, "").text for state in games.openings()]
    assert too_long(captions, language, TELEGRAM.caption, FANTASY) == []
    ends = [FANTASY.board(game[-1].state, "").text for game in games.played(FANTASY, "normal")]
    assert too_long(openings + ends, language, TELEGRAM.caption - HEADING, FANTASY) == []


def test_a_caption_has_room_for_a_moves_story_99_times_in_100(language):
    """Otherwise the story costs a message of its own."""
    pairs = zip(games.moments(FANTASY), games.boards(FANTASY), strict=False)
    captions = [paragraphs(board.text, FANTASY.tell(moment.public)) for moment, board in pairs]
    fitting = sum(
        width(reader(language, FANTASY).say(each)) <= TELEGRAM.caption for each in captions
    )
    assert fitting >= 0.99 * len(captions)


def test_a_caption_has_room_for_the_story_of_five_computers_9_times_in_10(language):
    captions, facts = [], []
    for moment in (each for game in games.played(FANTASY, "normal") for each in game):
        facts += moment.public
        if moment.seat in (0, None):
            if any(getattr(fact, "hero", None) and fact.hero.seat for fact in facts):
                captions += [paragraphs(FANTASY.board(moment.state, "").text, FANTASY.tell(facts))]
            facts = []
    fitting = sum(
        width(reader(language, FANTASY).say(each)) <= TELEGRAM.caption for each in captions
    )
    assert fitting >= 0.9 * len(captions) > 0


@each_game
def test_the_rules_a_board_and_a_story_each_fit_a_message(game, language):
    rules = paragraphs(bold(game.title), game.rules)
    texts = [rules, *games.stories(game), *(board.text for board in games.boards(game))]
    assert too_long(texts, language, MESSAGE, game) == []


def test_the_menus_entries_and_the_help_fit(language):
    entries = summaries(PLUGINS)
    assert too_long(entries.values(), language, BotCommandLimit.MAX_DESCRIPTION) == []
    listed = lines(*([Typed(name), " · ", summary] for name, summary in entries.items()))
    assert too_long([listed], language, MESSAGE - HEADING) == []


def test_a_pictures_labels_are_drawn_whole(language, monkeypatch):
    asked, drawn, label = set(), set(), lettering.label

    def worded(text):
        asked.add(words := say(text, language))
        return words

    monkeypatch.setattr(lettering, "label", lambda *how: drawn.add(how[0]) or label(*how))
    lettering.fitted.cache_clear()
    for state in games.openings():
        scene = replace(scene_of(state, 0), rounds_left=20)
        for each in (scene, *(replace(scene, result=end, candidates=()) for end in Result)):
            banners.with_banners(Image.new("RGB", (WIDTH, HEADER)), each, worded)
    assert len(asked) > len(games.openings())
    assert asked - drawn == set()


def test_the_typeface_has_the_letters_of_hungarian_and_spanish():
    assert all(map(lettering.has_glyph, "áéíóöőúüűñÁÉÍÓÖŐÚÜŰÑ¿¡„”«»"))
