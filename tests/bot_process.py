"""The real `delvebot` program, as an operator runs it."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

DELVEBOT = str(Path(sys.executable).with_name("delvebot"))


def environment(folder, **settings):
    """This process's environment with only these settings: `redis_url` is DELVEBOT_REDIS_URL."""
    own = ("DELVEBOT_", "LC_ALL", "LC_MESSAGES", "LANG")  # The locale picks a terminal's language.
    inherited = {key: v for key, v in os.environ.items() if not key.startswith(own)}
    settings = {"data_dir": folder / "data", **settings}
    return inherited | {f"DELVEBOT_{key.upper()}": str(v) for key, v in settings.items()}


def delvebot(folder, *arguments, stdin="", **settings):
    """Run a command to its end in `folder`, so that no developer's .env is read."""
    return subprocess.run(
        [DELVEBOT, *map(str, arguments)],
        input=stdin,
        cwd=folder,
        env=environment(folder, **settings),
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


class BotProcess:
    """`delvebot run`, in the background."""

    def __init__(self, folder, name, **settings):
        self._log = folder / f"{name}.log"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [DELVEBOT, "run"],
                cwd=folder,
                env=environment(folder, **settings),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    @property
    def log(self):
        return self._log.read_text()

    async def ready(self):
        while "Ready" not in self.log:
            assert self.process.poll() is None, self.log
            await asyncio.sleep(0.05)
        return self

    async def exit_code(self):
        return await asyncio.to_thread(self.process.wait, 60)

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()
