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
from tests.chaos.stores import STORES
from tests.seed import SEED

USUAL_REDIS = {"polling": "sentinel", "webhook": "cluster"}
MODES = tuple(USUAL_REDIS)


@click.command(context_settings={"show_default": True})
@click.option("--mode", "modes", multiple=True, default=MODES, type=click.Choice(MODES))
@click.option("--redis", type=click.Choice(list(STORES)), help="Or else Sentinels, then a Cluster.")
@click.option("--tables", default=150, type=click.IntRange(1), help="In each mode, as all counts.")
@click.option("--kills", default=100, help="How often to kill -9 a bot.")
@click.option("--terminations", default=5, help="How often to send a bot SIGTERM.")
@click.option("--redis-crashes", default=10, help="How often Redis is killed, or fails over.")
@click.option("--refusals", default=4, help="How often Redis refuses writes for a while.")
@click.option("--clock-steps", default=4, help="How often the clock steps by ten minutes.")
@click.option("--timeouts", default=2, help="How often a call is left to time out.")
@click.option("--processes", default=3, type=click.IntRange(1))
@click.option("--seed", default=SEED, help="TEST_SEED sets it too.")
@click.option("--seconds", default=Scale.seconds, type=float, help="Patience with no progress.")
def main(modes, redis, **scale):
    """Play tables on loopback while things break, and check that nothing was lost."""
    os.environ["no_proxy"] = "127.0.0.1"
    for mode in modes:
        folder = Path(tempfile.mkdtemp(prefix="delvebot-chaos-"))
        store = redis or USUAL_REDIS[mode]
        click.echo(f"With {mode} and {store}, seed {scale['seed']}")
        report = asyncio.run(run(folder, Scale(**scale, redis=store, webhook=mode == "webhook")))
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
