"""Moves the tables' time for a real bot process, which reads it from Redis twice a second."""

import time

import redis

from delvebot._store.keys import Keys


def skip_time(redis_url, seconds):
    """As if every table had waited this much longer."""
    with redis.Redis.from_url(redis_url) as client:
        client.hincrbyfloat(Keys().uptime(), "downtime", -seconds)


def fake_outage(redis_url, seconds):
    """As if the bot had been down this long. Call it between a stop and a start.

    No time really passes, so the tables' time goes back: keep it to a few minutes.
    """
    with redis.Redis.from_url(redis_url) as client:
        client.hset(Keys().uptime(), "beat", time.time() - seconds)
