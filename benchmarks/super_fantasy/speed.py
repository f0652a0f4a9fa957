"""What a move and a picture cost with six heroes, against one plain encoding of that picture.

python -m benchmarks.super_fantasy.speed [--mission ID] [--games N] [--level LEVEL]
"""

from collections.abc import Iterator
from io import BytesIO
from random import Random
from statistics import mean, quantiles
from time import process_time
from typing import Any, NamedTuple

import click
from PIL import Image

from delvebot import Computer, Game, Setup, say
from delvebot._records.chance import RecordingChance
from delvebot._setup.plugins import Plugins
from delvebot_super_fantasy._missions.catalogue import missions

HEROES = 6
MOVE_TARGET, PICTURE_TARGET = 1, 2


class Sample(NamedTuple):
    """One position. Times are seconds of process CPU."""

    move: float
    monster_phase: bool
    picture: float
    encoding: float
    file_size: int


def samples(
    game: Game[Any, Any, Any], computer: Computer, mission: str, seed: int
) -> Iterator[Sample]:
    random = Random(seed)
    chance = RecordingChance(random, [])
    state = game.start(Setup(HEROES, {"mission": mission, "difficulty": "normal"}), chance).state
    while awaited := game.awaited(state):
        seat, before = awaited[0], state.round
        move = computer.choose(game.view(state, seat), game.moves(state, seat), random)

        started = process_time()
        step = game.apply(state, seat, move, chance)
        state = step.state
        game.tell([event.fact for event in step.events])
        picture = game.board(game.view(state, None), "").picture
        moved = process_time()
        assert picture
        file = game.draw(picture.scene, say)
        drawn = process_time()

        monster_phase = 0 < before < state.round
        yield Sample(moved - started, monster_phase, drawn - moved, encoding(file), len(file))


def encoding(file: bytes) -> float:
    image = Image.open(BytesIO(file)).convert("RGB")
    started = process_time()
    image.save(BytesIO(), "PNG", compress_level=6)
    return process_time() - started


def report(what: str, pairs: list[tuple[float, float]], target: int) -> None:
    """`pairs` has a cost and its own position's encoding. The target is judged by the totals."""
    costs, encodings = zip(*pairs, strict=True)
    ratio, ratios = sum(costs) / sum(encodings), [cost / base for cost, base in pairs]
    click.echo(
        f"{what:26}{len(pairs):6}{mean(costs) * 1000:9.1f}{ratio:8.2f}"
        f"{quantiles(ratios, n=20, method='inclusive')[-1]:8.2f}{max(ratios):8.2f}"
        f"{target:8}  {'met' if ratio < target else 'MISSED'}"
    )


def largest() -> str:
    return max(missions().values(), key=lambda mission: len("".join(mission.map))).id


@click.command()
@click.option("--mission", default=largest, help="The one with the largest map, unless given.")
@click.option("--games", default=2, type=click.IntRange(1))
@click.option("--level", default="normal", help="Of the computer heroes.")
def main(mission: str, games: int, level: str) -> None:
    plugins = Plugins.installed()
    game, computer = plugins.games["super-fantasy"], plugins.computers("super-fantasy")[level]
    cold, *rest = (one for seed in range(games) for one in samples(game, computer, mission, seed))

    click.echo(f"{mission}: {HEROES} {level} heroes, games: {games}")
    click.echo(f"One encoding: {mean(one.encoding for one in rest) * 1000:.1f} ms")
    click.echo(f"Largest file: {max(one.file_size for one in rest) / 1000:.0f} KB")
    click.echo(f"Cold first picture: {cold.picture * 1000:.0f} ms")
    click.echo(f"\n{'Cost in encodings':26} count  mean ms    mean     p95   worst  target")
    report("Move and next board", [(one.move, one.encoding) for one in rest], MOVE_TARGET)
    phases = [(one.move, one.encoding) for one in rest if one.monster_phase]
    report("  with a Monster Phase", phases, MOVE_TARGET)
    report("Picture", [(one.picture, one.encoding) for one in rest], PICTURE_TARGET)


if __name__ == "__main__":
    main()
