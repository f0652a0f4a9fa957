"""The example with hidden hands, as its players meet it."""

from tests.kit import examples


def test_its_own_tests_pass_and_so_the_conformance_suite(tmp_path):
    result = examples.run_own_tests("lanterns", tmp_path)
    assert result.returncode == 0, result.stdout
