import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]


def compose_command():
    search = os.pathsep.join([str(ROOT / ".tools/bin"), os.environ["PATH"]])
    if standalone := shutil.which("docker-compose", path=search):
        return [standalone]
    assert shutil.which("docker"), "The tests need docker-compose: `make test` installs it."
    return ["docker", "compose"]


@pytest.fixture
def compose(tmp_path):
    """What compose makes of the deployment, once these settings are filled into .env.example."""

    def resolve(**settings):
        lines = (ROOT / ".env.example").read_text().splitlines()
        names = [line.removeprefix("#").partition("=")[0] for line in lines]
        for name, value in settings.items():
            lines[names.index(name)] = f"{name}={value}"
        (tmp_path / ".env").write_text("\n".join(lines))
        shutil.copy(ROOT / "docker-compose.yml", tmp_path)
        config = subprocess.run(
            [*compose_command(), "config"], cwd=tmp_path, capture_output=True, text=True
        )
        assert config.returncode == 0, config.stderr
        return yaml.safe_load(config.stdout)

    return resolve


@pytest.fixture
def no_redis_server(redis_server, tmp_path, monkeypatch):
    """Nothing is on PATH. Gives a function that brings it all back."""
    path = os.environ["PATH"]
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    return lambda: monkeypatch.setenv("PATH", path)
