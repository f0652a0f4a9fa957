"""A short `make chaos`, with every kind of blow."""

import pytest

from tests.chaos.run import Scale, run


@pytest.mark.parametrize(
    ("redis", "webhook"),
    [
        ("single", True),
        pytest.param("cluster", False, marks=pytest.mark.slow),
        pytest.param("sentinel", False, marks=pytest.mark.slow),
    ],
)
async def test_nothing_is_lost_while_processes_and_redis_are_killed(tmp_path, redis, webhook):
    blows = {"kills": 2, "terminations": 1, "redis_crashes": 1, "refusals": 1, "clock_steps": 1}
    report = await run(tmp_path, Scale(tables=8, redis=redis, webhook=webhook, **blows))

    print(report)
    assert report.faults == []
    assert report.tally["blows while games were on"] == sum(blows.values())
    assert webhook or report.tally["kill -9s of the leader"]
