"""What the web table relies on in a game's `stage` and `beats`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from delvebot._contracts.game import EVERYONE
from delvebot._contracts.stage import Beat, Label, Piece, Shape, Stage, Stamp
from delvebot._contracts.text import Text
from delvebot._words.languages import languages
from delvebot.testing._game_play import AnyGame, Playthrough, Position, purely, require
from delvebot.testing._game_secrets import who
from delvebot.testing._game_showing import reader, wording


def checked_stages(game: AnyGame, position: Position) -> list[Stage]:
    stages = []
    for seat in _viewers(game, position):
        view = game.view(position.state, seat)
        for page in ("", "made up"):
            with wording(f"The `stage` of the page {page!r}, for {who(seat)},"):
                stage = purely(game.stage, view, page)
                if stage is not None:
                    _check_stage(game, position, stage)
                    stages.append(stage)
    return stages


def check_pieces(stages: Sequence[Stage], games: Sequence[Playthrough]) -> None:
    """Random games miss some cards, so moves with one first word stand or fall together."""
    pieces = [piece for stage in stages for piece in stage.pieces]
    require(
        bool(pieces) or not stages,
        "The `stage` never has a piece, so the web table is blank. Add some, or give None.",
    )
    tapped = {piece.move for piece in pieces if piece.move.strip()}
    positions = (position for played in games for position in played.positions)
    legal = {move for position in positions for moves in position.moves for move in moves}
    working = {"page", *(move.split()[0] for move in tapped & legal)}
    dead = sorted(move for move in tapped if move.split()[0] not in working)
    require(
        not dead,
        f"Pieces have moves that were never legal, so a tap does nothing: {dead[:5]}. Spell each "
        "as `moves` does or, if it is rare, give it to its piece only while it is legal.",
    )


def check_beats(game: AnyGame, before: Position, position: Position) -> None:
    for seat in _viewers(game, position):
        facts = [event.fact for event in position.events if event.audience in (EVERYONE, seat)]
        old = game.view(before.state, seat)
        new = game.view(position.state, seat)
        with wording(f"The `beats` for {who(seat)}"):
            beats = purely(game.beats, old, facts, new)
            if not isinstance(beats, Iterable):
                raise AssertionError(
                    f"`beats` gives {beats!r:.80}. Give a list, which may be empty."
                )
            for beat in beats:
                if not isinstance(beat, Beat):
                    raise AssertionError(f"`beats` gives {beat!r:.80}, which is no `Beat`.")
                require(beat.seconds > 0, "A beat takes no time. Give it some `seconds`.")
                _say(game, position, [beat.caption])
                _check_stage(game, position, beat.stage)


def _check_stage(game: AnyGame, position: Position, stage: Stage) -> None:
    if not isinstance(stage, Stage):
        raise AssertionError(f"{stage!r:.80} is no `Stage`. For none, `stage` gives None.")
    for piece in stage.pieces:
        if not isinstance(piece, Piece):
            raise AssertionError(f"A stage holds {piece!r:.80}, which is no `Piece`.")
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
