"""The example games, for tests that load them without installing them."""

import importlib
import os
import subprocess
import sys
import tomllib
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def folder_of(game):
    return EXAMPLES / f"delvebot-{game}"


def imported(game, monkeypatch):
    """The plugin, for a core in this process: `open_club(url, plugins=imported("pig", ...))`."""
    monkeypatch.syspath_prepend(folder_of(game))
    return {game: importlib.import_module(f"delvebot_{game}")}


def link(game, site, monkeypatch):
    """For the processes that a test starts, as an editable install leaves it, but with no build."""
    project = tomllib.loads((folder_of(game) / "pyproject.toml").read_text())["project"]
    info = site / f"delvebot_{game}-0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0\n")
    points = [f"{name} = {module}" for name, module in project["entry-points"]["delvebot"].items()]
    (info / "entry_points.txt").write_text("\n".join(["[delvebot]", *points]))
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(site), str(folder_of(game))]))


def run_own_tests(game, working_folder):
    folder = folder_of(game)
    command = [sys.executable, "-m", "pytest", "-c", folder / "pyproject.toml", folder]
    command += ["-p", "no:cacheprovider"]
    return subprocess.run(command, cwd=working_folder, capture_output=True, text=True, check=False)
