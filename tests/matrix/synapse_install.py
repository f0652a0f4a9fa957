"""Installs Synapse. It needs only pip, so `make` can run it while the other packages install."""

import fcntl
import subprocess
import sys
from pathlib import Path

VERSION = "1.163.0"
TOOLS = Path(__file__).parents[2] / ".tools"


def installed():
    """The Python that has Synapse. Its dependencies stay apart from the bot's."""
    home = TOOLS / f"synapse-{VERSION}"
    python = home / "bin" / "python"
    TOOLS.mkdir(exist_ok=True)
    with (TOOLS / "synapse.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Other pytest workers wait here.
        if not (home / "installed").exists():
            print("Installing Synapse into .tools/ ...", flush=True)
            for command in _installation(home, python):
                subprocess.run([*command], check=True)
            (home / "installed").touch()
    return python


def _installation(home, python):
    """Nothing is compiled ahead: most of the modules are never imported."""
    uv = Path(sys.executable).with_name("uv")
    package = f"matrix-synapse=={VERSION}"
    if uv.exists():
        yield uv, "venv", "--quiet", "--clear", "--python", sys.executable, home
        yield uv, "pip", "install", "--quiet", "--python", python, package
    else:
        pip = [sys.executable, "-m", "pip", "--python", python, "--disable-pip-version-check"]
        yield sys.executable, "-m", "venv", "--clear", "--without-pip", home
        yield *pip, "install", "--quiet", "--no-compile", package


if __name__ == "__main__":
    installed()
