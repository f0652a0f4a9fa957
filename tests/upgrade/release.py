"""The last release, installed from this repository's history on first use."""

import fcntl
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bot_process import BotProcess, environment

COMMIT = "f12c84a"
ROOT = Path(__file__).parents[2]
TOOLS = (ROOT / ".tools").resolve()
HOME = TOOLS / f"delvebot-{COMMIT}"
PYTHON = HOME / "bin" / "python"

# What the `delvebot` program does, after saying where each of its packages comes from.
_LAUNCHER = """
from importlib import import_module, metadata

entries = metadata.distribution("delvebot").entry_points
for entry in entries:
    print("Running", import_module(entry.module).__file__, flush=True)
[program] = entries.select(group="console_scripts")
program.load()()
"""


class ReleaseProcess(BotProcess):
    """The release's `delvebot run`, in the background."""

    def _start(self, folder, seed, settings, **streams):
        return subprocess.Popen(
            [PYTHON, "-I", "-c", _LAUNCHER, "run"],  # -I: no import from the current folder.
            cwd=folder,
            env=_isolated(environment(folder, **settings)),
            **streams,
        )

    async def ready(self):
        await super().ready()
        files = re.findall(r"^Running (.+)", self.log, re.MULTILINE)
        assert files, self.log
        assert all(Path(file).is_relative_to(HOME) for file in files), files
        return self

    async def stop(self):
        """As an operator does before an upgrade."""
        self.process.terminate()
        assert await self.exit_code() == 0, self.log


def install():
    TOOLS.mkdir(exist_ok=True)
    with (TOOLS / "release.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Other pytest workers wait here.
        if (HOME / "installed").exists():
            return
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder)
            unpack(ROOT, source)
            _run(sys.executable, "-m", "venv", "--clear", "--without-pip", HOME)
            pip = [sys.executable, "-m", "pip", "--python", PYTHON]
            _run(*pip, "install", "--quiet", "-c", source / "constraints.txt", source)
        (HOME / "installed").touch()


def unpack(repository, folder):
    """Put the release's files in `folder`."""
    git = ["git", "-C", repository]
    found = subprocess.run([*git, "cat-file", "-e", f"{COMMIT}^{{commit}}"], capture_output=True)
    assert found.returncode == 0, (
        f"Release {COMMIT} is not in this repository's history."
        " If this is a shallow clone, run `git fetch --unshallow`."
    )
    archive = folder / "release.tar"
    _run(*git, "archive", "--output", archive, COMMIT)
    _run("tar", "-xf", archive, "-C", folder)


def _run(*command):
    done = subprocess.run(command, env=_isolated(os.environ), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def _isolated(variables):
    """Without PYTHONPATH and its kin, which could lead to this checkout's code."""
    return {name: value for name, value in variables.items() if not name.startswith("PYTHON")}
