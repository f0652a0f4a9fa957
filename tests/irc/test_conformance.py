"""The example's own tests, run as its author would run them."""

import re
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow


def test_the_example_passes_the_suite_for_transports(installed):
    tests = [sys.executable, "-m", "pytest", "-q", "tests"]
    source = installed.with_name("source")
    run = subprocess.run(tests, cwd=source, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"^\d+ passed in", run.stdout, re.MULTILINE)
