"""The releases, each installed from this repository's history on first use."""

import fcntl
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bot_process import BotProcess, environment

FIRST = "f12c84a"
LAST = "23a6717"
ROOT = Path(__file__).parents[2]
TOOLS = (ROOT / ".tools").resolve()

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

    def __init__(self, commit, *arguments, **settings):
        self.home = home_of(commit)
        super().__init__(*arguments, **settings)

    def _start(self, folder, seed, settings, **streams):
        return subprocess.Popen(
            # -I: no import from the current folder.
            [self.home / "bin" / "python", "-I", "-c", _LAUNCHER, "run"],
            cwd=folder,
            env=_isolated(environment(folder, **settings)),
            **streams,
        )

    async def ready(self):
        await super().ready()
        files = re.findall(r"^Running (.+)", self.log, re.MULTILINE)
        assert files, self.log
        assert all(Path(file).is_relative_to(self.home) for file in files), files
        return self

    async def stop(self):
        """As an operator does before an upgrade."""
        self.process.terminate()
        assert await self.exit_code() == 0, self.log


def home_of(commit):
    return TOOLS / f"delvebot-{commit}"


def install(commit):
    home = home_of(commit)
    TOOLS.mkdir(exist_ok=True)
    with (TOOLS / "release.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Other pytest workers wait here.
        if (home / "installed").exists():
            return
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder)
            unpack(ROOT, commit, source)
            _run(sys.executable, "-m", "venv", "--clear", "--without-pip", home)
            pip = [sys.executable, "-m", "pip", "--python", home / "bin" / "python"]
            _run(*pip, "install", "--quiet", "-c", source / "constraints.txt", source)
        (home / "installed").touch()


def unpack(repository, commit, folder):
    """Put the release's files in `folder`."""
    git = ["git", "-C", repository]
    found = subprocess.run([*git, "cat-file", "-e", f"{commit}^{{commit}}"], capture_output=True)
    assert found.returncode == 0, (
        f"Release {commit} is not in this repository's history."
        " If this is a shallow clone, run `git fetch --unshallow`."
    )
    archive = folder / "release.tar"
    _run(*git, "archive", "--output", archive, commit)
    _run("tar", "-xf", archive, "-C", folder)


def _run(*command):
    done = subprocess.run(command, env=_isolated(os.environ), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def _isolated(variables):
    """Without PYTHONPATH and its kin, which could lead to this checkout's code."""
    return {name: value for name, value in variables.items() if not name.startswith("PYTHON")}
