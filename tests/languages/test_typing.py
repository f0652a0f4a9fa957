"""Moves are typed in the chat's language, or in English."""

import re
from collections import defaultdict
from random import Random

import pytest

import delvebot_super_fantasy
from delvebot._commands.registry import summaries
from delvebot._commands.vocabulary import vocabulary
from delvebot._model.formats import decode
from delvebot._words.matching import fold
from delvebot_super_fantasy._screens import refusals
from tests.core.club import begin_game, open_club
from tests.languages import games
from tests.languages.games import FANTASY, PLUGINS, WELCOME, reader

SQUARE_LETTER_OR_DICE = re.compile(r"[a-z]?[0-9]*")
each_game = pytest.mark.parametrize("game", [WELCOME, FANTASY], ids=lambda game: game.id)


@each_game
def test_every_word_of_a_move_has_a_name(game):
    moves = {move for moment in games.moments(game)[::3] for move in moment.moves}
    unnamed = {word for move in moves for word in move.split()} - set(game.words)
    assert {word for word in unnamed if not SQUARE_LETTER_OR_DICE.fullmatch(word)} == set()


def test_so_has_every_verb_of_super_fantasy_however_rare():
    assert set(refusals._CHECKS) <= set(FANTASY.words)


@each_game
def test_no_word_can_be_taken_for_another_or_for_a_command(game, language):
    meanings = defaultdict(set, {name: {f"/{name}"} for name in summaries(PLUGINS)})
    for word, local in vocabulary(game, language).local.items():
        assert not SQUARE_LETTER_OR_DICE.fullmatch(local), word
        meanings[local].add(word)
        meanings[fold(word)].add(word)
    assert {local: words for local, words in meanings.items() if len(words) > 1} == {}


@each_game
def test_no_legal_move_is_spelled_like_another_or_like_anothers_button(game, translation):
    words = vocabulary(game, translation)
    for moment in games.moments(game)[::25]:
        spelled = {fold(words.translated(move)): move for move in moment.moves}
        assert len(spelled) == len(moment.moves)
        for row in game.board(moment.view, "").choices:
            for choice in (choice for choice in row if choice.move in moment.moves):
                label = fold(reader(translation, game).say(choice.label))
                assert spelled.get(label, choice.move) == choice.move


@each_game
async def test_a_game_is_played_by_typing_in_both_languages(redis_url, game, translation):
    plugins, random = {"super-fantasy": delvebot_super_fantasy}, Random(1)
    async with open_club(redis_url, plugins=plugins, random=Random(1)) as club:
        await club.plain.person("Ann").type(f"language {translation}")
        people = await begin_game(club.plain, "Ann", "Bob", game=game.id)
        for number in range(16):
            state = decode((await club.table(people[0])).state, game.state_type)
            seat = game.awaited(state)[0]
            moves = game.moves(state, seat)
            move = "draw" if "draw" in moves and number < 10 else random.choice(moves)
            typed = reader(translation, game).typed(move) if number % 4 else move
            await people[seat].type(typed)
            assert (await club.table(people[0])).moves[number:] == [(seat, move)], typed
