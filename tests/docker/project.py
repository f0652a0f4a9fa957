"""A copy of the repository, run by `docker compose` as a project of its own."""

import asyncio
import json
import os
import re
import secrets
import shutil
import subprocess
from pathlib import Path

from tests.waiting import QUIET_SECONDS, TICK, patiently

ROOT = Path(__file__).parents[2]
_SILENT_DOWNLOAD = 10 * QUIET_SECONDS
"""The engine is no child of ours, so a wait cannot see that it is busy."""


class Project:
    def __init__(self, folder):
        self._folder = folder
        own = ("COMPOSE_", "DELVEBOT_")  # A developer's would win over the copy's .env.
        self._variables = {key: v for key, v in os.environ.items() if not key.startswith(own)}
        self._variables["COMPOSE_PROJECT_NAME"] = f"delvebot-test-{secrets.token_hex(4)}"
        _copy_tracked_files(folder)
        _publish_on_loopback(folder / "docker-compose.yml")
        self.configure()

    def configure(self, **settings):
        """Fill in .env, as the manual says to."""
        example = (self._folder / ".env.example").read_text()
        for name, value in settings.items():
            example, found = re.subn(rf"(?m)^#?{name}=.*", f"{name}={value}", example)
            assert found == 1, f".env.example lacks {name}."
        (self._folder / ".env").write_text(example)

    async def run(self, line):
        """Run a line of shell in the copy, and give its standard output."""
        output, errors = self._folder / "output.log", self._folder / "errors.log"

        def printed():
            return output.read_text(errors="replace") + errors.read_text(errors="replace")

        with output.open("w") as stdout, errors.open("w") as stderr:
            streams = {"stdin": subprocess.DEVNULL, "stdout": stdout, "stderr": stderr}
            shell = await asyncio.create_subprocess_shell(
                line, cwd=self._folder, env=self._variables, **streams
            )
        try:
            async with patiently(f"the end of `{line}`", printed, _SILENT_DOWNLOAD):
                await shell.wait()
        finally:
            if shell.returncode is None:
                shell.kill()
        assert shell.returncode == 0, f"{line}\n{printed()}"
        return output.read_text()

    async def prints(self, line, text):
        """Repeat a line until its output has this text."""
        output = ""
        async with patiently(f"{text!r} from `{line}`", lambda: output):
            while text not in (output := await self.run(line)):  # noqa: ASYNC110 (no event)
                await asyncio.sleep(TICK)
        return output

    async def containers(self, service):
        return (await self.run(f"docker compose ps --quiet {service}")).split()

    async def bots_ready(self):
        bots = await self.containers("bot")
        for bot in bots:
            await self.prints(f"docker logs {bot} 2>&1", "Ready")
        return bots

    async def health(self, container):
        """The engine's own report, once a check has passed."""
        line = f"docker inspect --format '{{{{json .State.Health}}}}' {container}"
        return json.loads(await self.prints(line, '"healthy"'))

    async def remove(self, *options):
        down = "docker compose --profile webhook down --volumes --remove-orphans"
        await self.run(" ".join([down, *options]))


def _copy_tracked_files(folder):
    names = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")
    for name in names:
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)


def _publish_on_loopback(compose_file):
    """On free ports: a test must neither take 80 and 443 nor open them to other machines."""
    text, found = re.subn(r'"(\d+):\1"', r'"127.0.0.1::\1"', compose_file.read_text())
    assert found, "docker-compose.yml publishes its ports in another way now."
    compose_file.write_text(text)
