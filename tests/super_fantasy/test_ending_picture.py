from io import BytesIO
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image

from delvebot import say
from delvebot._words.wording import Reader
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._missions.catalogue import SHIPPED, missions
from delvebot_super_fantasy._picture import Deeds, draw, ending_picture, lettering
from delvebot_super_fantasy._rules.state import Hero, Result
from tests.super_fantasy.test_picture import contrast, position

DEEDS = Deeds(damage=123, kills=14, finds=5, falls=0)


def ended(result=Result.WON, heroes=1, title="Cellar"):
    party = [Hero(seat, kind, 1, ()) for seat, kind in enumerate(library().heroes[:heroes])]
    return replace(position(title), seats=heroes, heroes=party, result=result, round=7)


def grey(state, deeds=DEEDS, wording=say):
    shown = ending_picture(state, [deeds] * len(state.heroes))
    return Image.open(BytesIO(draw(shown.scene, wording))).convert("L")


@pytest.mark.parametrize("language", ["en", "es", "hu"])
@pytest.mark.parametrize("heroes", range(1, 7))
def test_an_ending_has_all_its_words_and_numbers_whole(language, heroes, monkeypatch):
    asked = set()
    drawn = set()
    label = lettering.label

    def wording(text):
        asked.add(words := Reader(language).say(text))
        return words

    monkeypatch.setattr(lettering, "label", lambda *how: drawn.add(how[0]) or label(*how))
    lettering.fitted.cache_clear()
    title = missions()[SHIPPED[heroes - 1]].title
    for result in Result:
        image = grey(ended(result, heroes, title), wording=wording)
        assert image.height <= image.width * 1.3
    assert len(asked) == 1 + 2 * len(Result) + heroes
    assert drawn == asked | {"123", "14", "5", "0"}


def test_results_differ_without_words_or_colour():
    pictures = [grey(ended(result), wording=lambda _text: "") for result in Result]
    assert min(contrast(*pair) for pair in combinations(pictures, 2)) > 3000


def test_the_difficulty_the_round_and_each_heros_own_deeds_show():
    state = ended(heroes=2)
    epic = replace(state, content=replace(state.content, difficulty=library().difficulties[-1]))
    assert contrast(grey(state), grey(epic)) > 100
    assert contrast(grey(state), grey(replace(state, round=2))) > 25
    idle_second = ending_picture(state, [DEEDS, Deeds(0, 0, 0, 0)])
    image = Image.open(BytesIO(draw(idle_second.scene, say))).convert("L")
    first_half = 0, 0, image.width // 2, image.height
    assert contrast(image.crop(first_half), grey(state).crop(first_half)) == 0
    assert contrast(image, grey(state)) > 500


@pytest.mark.parametrize("title", ["W" * 5000, "{n} %s {", "two\nlines\0", "🏆☠", ""])
def test_any_title_keeps_to_its_line_and_out_of_the_text(title):
    state = ended(title=title)
    for rest in (0, 0, 780, 245), (0, 305, 780, 700), (0, 0, 15, 700):
        assert contrast(grey(state).crop(rest), grey(ended()).crop(rest)) == 0
    assert say(ending_picture(state, [DEEDS]).text) == "Victory!"


def test_a_game_that_goes_on_has_no_ending():
    with pytest.raises(ValueError, match="not over"):
        ending_picture(position(), [DEEDS])
