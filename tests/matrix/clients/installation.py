"""Real Matrix clients from npm, installed on first use."""

import fcntl
import os
import shutil
import subprocess
from pathlib import Path

from tests.matrix.synapse_install import TOOLS

_HERE = Path(__file__).parent
_HOME = TOOLS / "matrix-clients"


def node_command(script):
    """The command that runs one of this folder's scripts. They are copied beside their packages."""
    path = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
    wanted, stamp = (_HERE / "package.json").read_text(), _HOME / "installed"
    _HOME.mkdir(parents=True, exist_ok=True)
    with (TOOLS / "matrix-clients.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Other pytest workers wait here.
        subprocess.run([TOOLS.parent / "scripts/provide", "nodejs"], check=True)
        for source in _HERE.glob("*.js*"):
            shutil.copy(source, _HOME)
        if not stamp.exists() or stamp.read_text() != wanted:
            install = ["npm", "install", "--no-package-lock", "--ignore-scripts", "--no-audit"]
            subprocess.run(install, cwd=_HOME, env=os.environ | {"PATH": path}, check=True)
            stamp.write_text(wanted)
    return [shutil.which("node", path=path), _HOME / script]
