"""A short `make chaos`, with every kind of blow."""

import pytest

from tests.chaos.run import Scale, run


@pytest.mark.parametrize("cluster", [False, True], ids=["one Redis", "a Cluster"])
async def test_nothing_is_lost_while_processes_and_redis_are_killed(tmp_path, cluster):
    scale = Scale(tables=8, kills=2, terminations=1, redis_crashes=1, cluster=cluster)
    report = await run(tmp_path, scale)
    print(report)
    assert report.faults == []
    assert report.tally["blows while games were on"] == 4
    assert report.tally["kill -9s of the leader"]
