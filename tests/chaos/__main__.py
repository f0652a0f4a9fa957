"""`make chaos`. See docs/chaos.md."""

import asyncio
import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

import click

from tests.chaos.run import Scale, run
from tests.seed import SEED


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=200, type=click.IntRange(1))
@click.option("--kills", default=50, help="How often to kill -9 a bot.")
@click.option("--terminations", default=5, help="How often to send a bot SIGTERM.")
@click.option("--redis-crashes", default=5, help="How often to kill -9 Redis.")
@click.option("--processes", default=3, type=click.IntRange(1))
@click.option("--cluster", is_flag=True, help="Use a Redis Cluster of three nodes.")
@click.option("--seed", default=SEED, help="TEST_SEED sets it too.")
@click.option("--seconds", default=Scale.seconds, type=float, help="Patience with no progress.")
def main(**scale):
    """Play tables on loopback while things break, and check that nothing was lost."""
    os.environ["no_proxy"] = "127.0.0.1"
    folder = Path(tempfile.mkdtemp(prefix="delvebot-chaos-"))
    click.echo(f"Seed {scale['seed']}")
    report = asyncio.run(run(folder, Scale(**scale)))
    click.echo(report)
    if report.faults:
        again = shlex.join([sys.executable, "-m", "tests.chaos", *sys.argv[1:]])
        raise click.ClickException(
            f"The logs and Redis's files are in {folder}.\n"
            "This plays the same games again, but the blows will fall at other moments:\n"
            f"PATH=.tools/bin:$PATH TEST_SEED={scale['seed']} {again}"
        )
    shutil.rmtree(folder)


main()
