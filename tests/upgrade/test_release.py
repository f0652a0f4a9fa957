"""The release that the other tests here begin with."""

import subprocess

import pytest

from tests.upgrade import release

pytestmark = pytest.mark.slow


async def test_the_release_runs_its_own_files_whatever_is_on_the_path(
    start_old, monkeypatch, tmp_path
):
    monkeypatch.setenv("PYTHONPATH", str(release.ROOT / "core"))
    (tmp_path / "delvebot").symlink_to(release.ROOT / "core" / "delvebot")

    old = await start_old().ready()

    assert f"Running {old.home}" in old.log
    assert str(release.ROOT / "core") not in old.log


def test_a_clone_without_the_release_is_told_how_to_get_it(tmp_path):
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)

    with pytest.raises(AssertionError, match=f"{release.LAST} is not in .* --unshallow"):
        release.unpack(tmp_path, release.LAST, tmp_path)
