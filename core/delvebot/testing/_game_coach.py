"""What `review` and a browser's chart rely on in a game's `coach`."""

from typing import Any

from delvebot._contracts.coach import Coach
from delvebot._records.coaching import decisions_of
from delvebot._setup.plugins import Plugins
from delvebot._words.languages import languages
from delvebot.testing._game_play import Playthrough, Position, purely, require
from delvebot.testing._game_showing import reader, wording

_LAST_BOARDS_SIGNS = ("🏆", "☠")


def check_reviews(plugins: Plugins, coach: Coach[Any, Any], played: Playthrough) -> None:
    game = plugins.games[played.record.game]
    last = played.positions[-1]
    for seat in range(played.setup.seats):
        if not (decisions := decisions_of(plugins, played.record, seat)):
            continue
        with played.at(last.number), wording(f"The review of seat {seat}"):
            lessons = purely(coach.review, decisions)
            require(
                lessons == coach.review(decisions),
                "The coach says something else when it is asked again. Use no chance in `review`.",
            )
            require(
                {lesson.number for lesson in lessons} <= {each.number for each in decisions},
                "A lesson is about no decision of its seat. Give it that `Decision`'s `number`.",
            )
            for language in languages():
                say = reader(game, last, language).say
                texts = [say(text) for lesson in lessons for text in (lesson.title, lesson.text)]
                require(all(texts), "Give each lesson a title and a text.")
                require(
                    not any(sign in text for text in texts for sign in _LAST_BOARDS_SIGNS),
                    "A lesson has 🏆 or ☠️. Leave those to the message that ends the game.",
                )


def check_chances(coach: Coach[Any, Any], position: Position) -> None:
    chances = purely(coach.chances, position.state)
    require(
        len(chances) == len(position.moves) and all(0 <= chance <= 1 for chance in chances),
        f"The coach's `chances` are {chances}. Give one for each seat, from 0 to 1.",
    )
