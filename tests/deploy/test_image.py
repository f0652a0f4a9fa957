"""The Dockerfile, as far as it can be tried without a Docker engine."""

import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def instructions(kind):
    lines = (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines()
    return [line.split()[1:] for line in lines if line.startswith(f"{kind} ")]


def copies():
    """Each file or folder that comes from the repository, and where it goes."""
    own = [words for words in instructions("COPY") if not words[0].startswith("--from")]
    return [(source, words[-1]) for words in own for source in words[:-1]]


def needed_by(package, extras=()):
    for requirement in map(Requirement, requires(package) or ()):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield canonicalize_name(requirement.name)
            yield from needed_by(requirement.name, requirement.extras)


def test_the_bot_does_not_run_as_root():
    assert instructions("USER")[-1][0] not in ("0", "root")


def test_the_build_sees_what_it_copies_and_nothing_else():
    rules = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if line[0] != "#"]

    assert rules[0] == "*"
    assert {rule[1:] for rule in rules if rule[0] == "!"} == {source for source, _ in copies()}


def test_the_copied_files_are_enough_to_build_every_package(tmp_path):
    for source, target in copies():
        copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
        copy(ROOT / source, tmp_path / target)

    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "."],
        cwd=tmp_path,
        check=True,
    )

    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        built = set(wheel.namelist())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for package in ("delvebot", *project["entry-points"]["delvebot"].values()):
        assert f"{package}/__init__.py" in built
    assert "delvebot_welcome/_computer/trained/prospects.bin" in built


def test_every_dependency_is_pinned_by_name_and_version():
    pins = [Requirement(line) for line in (ROOT / "constraints.txt").read_text().splitlines()]

    assert all(str(pin) == f"{pin.name}{pin.specifier}" and "==" in str(pin) for pin in pins)
    assert set(needed_by("delvebot", ["dev"])) <= {canonicalize_name(pin.name) for pin in pins}
