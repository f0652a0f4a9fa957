"""aiogram, in an environment of its own, since it holds back packages that delvebot uses."""

import fcntl
import subprocess
import sys
from pathlib import Path

_HOME = Path(__file__).parents[1] / ".tools" / "aiogram"
_PACKAGES = ["aiogram==3.31.*", "uvloop"]


def aiogram_python():
    """It is installed on first use."""
    stamp = _HOME / "installed"
    _HOME.mkdir(parents=True, exist_ok=True)
    with (_HOME / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not stamp.exists() or stamp.read_text().split() != _PACKAGES:
            subprocess.run([sys.executable, "-m", "venv", "--without-pip", _HOME], check=True)
            pip = [sys.executable, "-m", "pip", "--python", _HOME]
            subprocess.run([*pip, "install", "--quiet", *_PACKAGES], check=True)
            stamp.write_text(" ".join(_PACKAGES))
    return str(_HOME / "bin" / "python")
