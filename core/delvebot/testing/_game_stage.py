"""What the web table relies on in a game's `stage` and `beats`."""

from collections import Counter
from collections.abc import Iterable, Iterator

from delvebot._contracts.game import EVERYONE
from delvebot._contracts.stage import Label, Shape, Stage, Stamp
from delvebot._contracts.text import Text
from delvebot._words.languages import languages
from delvebot.testing._game_play import AnyGame, Position, purely, require
from delvebot.testing._game_secrets import who
from delvebot.testing._game_showing import reader, wording


def check_stages(game: AnyGame, position: Position) -> None:
    for seat in _viewers(game, position):
        view = game.view(position.state, seat)
        for page in ("", "made up"):
            with wording(f"The `stage` of the page {page!r}, for {who(seat)},"):
                if stage := purely(game.stage, view, page):
                    _check_stage(game, position, stage)


def check_beats(game: AnyGame, before: Position, position: Position) -> None:
    for seat in _viewers(game, position):
        facts = [event.fact for event in position.events if event.audience in (EVERYONE, seat)]
        old = game.view(before.state, seat)
        new = game.view(position.state, seat)
        with wording(f"The `beats` for {who(seat)}"):
            for beat in purely(game.beats, old, facts, new):
                require(beat.seconds > 0, "A beat takes no time. Give it some `seconds`.")
                _say(game, position, [beat.caption])
                _check_stage(game, position, beat.stage)


def _check_stage(game: AnyGame, position: Position, stage: Stage) -> None:
    require(stage.width > 0 and stage.height > 0, "A stage has no size. Give it one.")
    twice = [name for name, count in Counter(p.id for p in stage.pieces).items() if count > 1]
    require(not twice, f"Pieces share the ids {twice}, so only one shows. Give each its own.")
    texts = [stage.text or ""]
    for piece in stage.pieces:
        texts += [piece.name, *_labels(piece.parts)]
    _say(game, position, texts)


def _labels(parts: Iterable[Shape | Label | Stamp]) -> Iterator[Text]:
    for part in parts:
        if isinstance(part, Label):
            yield part.text
        elif isinstance(part, Stamp):
            yield from _labels(part.art.parts)
        else:
            require(isinstance(part, Shape), f"{part!r} is no `Shape`, `Label` or `Stamp`.")


def _say(game: AnyGame, position: Position, texts: list[Text]) -> None:
    for language in languages():
        reader(game, position, language).say(texts)


def _viewers(game: AnyGame, position: Position) -> list[int | None]:
    """Without secrets, one seat stands for all."""
    seats = range(len(position.moves)) if game.has_secrets else position.awaited[:1]
    return [None, *seats]
