import fcntl
import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.irc.channel import CHANNEL, Player
from tests.irc.example import EXAMPLE, ROOT, network


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder with the example and its library. No other test may find them."""
    provide = ROOT / "scripts" / "provide"
    with provide.open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Two workers may get here at once.
        subprocess.run([provide, "ngircd"], check=True)
    folder = tmp_path_factory.mktemp("irc")
    source = shutil.copytree(EXAMPLE, folder / "source")
    needed = tomllib.loads((source / "pyproject.toml").read_text())["project"]["dependencies"]
    needed.remove("delvebot")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*install, "--target", folder / "site", source, *needed], check=True)
    return folder / "site"


@pytest.fixture(autouse=True)
def _paths(installed, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed), prepend=os.pathsep)
    monkeypatch.setenv("PATH", str(ROOT / ".tools" / "bin"), prepend=os.pathsep)


@pytest.fixture
def port(tmp_path):
    with network.ngircd(tmp_path) as port:
        yield port


@pytest.fixture
def settings(port):
    return network.local_settings(port) | {"pacing": "off"}


@pytest.fixture
async def arrive(port):
    """The first to arrive is the channel's operator."""
    people = []

    async def arrive(nick, user=None):
        people.append(await Player(nick).arrive(port, CHANNEL, user))
        return people[-1]

    yield arrive
    for person in people:
        person.hang_up()
