"""The operator's page's own lines for backup and restore, with local processes as containers."""

import asyncio
import os
import re
import shutil

import pytest

from tests.deploy.operators_page import scripts
from tests.servers import RedisServer
from tests.telegram.party import Party, playing
from tests.telegram.standin import StandIn

BACKUP, RESTORE = scripts("Backup and restore")
IN_REDIS = re.compile(r"docker compose (exec|run --rm) -T( --user redis)? redis ")


class Deployment:
    def __init__(self, folder, redis_options, start_bot):
        self._folder, self._start_bot = folder, start_bot
        self.volume = folder / "redis-data"
        self.volume.mkdir()
        # A snapshot would wait 5 seconds for other replicas to ask for it too.
        self.redis = RedisServer(self.volume, *redis_options, "--repl-diskless-sync-delay", "0")
        cli = folder / "redis-cli"
        program = shutil.which("redis-cli") or shutil.which("valkey-cli")
        cli.write_text(f'#!/bin/sh\nexec "{program}" -p {self.redis.port} "$@"\n')
        cli.chmod(0o755)

    async def start_bot(self):
        self._bot = await self._start_bot(redis_url=self.redis.url).ready()

    async def follow(self, script):
        for line in script:
            if line == "docker compose stop bot redis":
                self.stop()
            elif line == "docker compose up -d":
                self.redis.start()
                await self.start_bot()
            else:
                await self._run_in_volume(line)

    def stop(self):
        self._bot.kill()
        self.redis.kill()

    async def _run_in_volume(self, line):
        assert IN_REDIS.match(line), line
        shell = await asyncio.create_subprocess_shell(
            'inside() (cd redis-data && "$@"); ' + IN_REDIS.sub("inside ", line),
            cwd=self._folder,
            env={"PATH": f"{self._folder}{os.pathsep}{os.environ['PATH']}"},
        )
        assert await shell.wait() == 0


@pytest.fixture
async def telegram():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
def deployment(compose, start_bot, telegram, tmp_path):
    settings = {"telegram_token": telegram.token, "telegram_api_url": telegram.url, "pacing": "off"}
    options = compose()["services"]["redis"]["command"][1:]
    deployment = Deployment(tmp_path, options, lambda **more: start_bot(**settings, **more))
    yield deployment
    deployment.redis.kill()


@pytest.mark.parametrize("machine", ["the same", pytest.param("new", marks=pytest.mark.slow)])
@pytest.mark.slow
async def test_a_game_resumes_where_the_backup_found_it(deployment, telegram, machine):
    await deployment.start_bot()
    people = [telegram.person("Ann"), telegram.person("Bob")]
    party = await playing(telegram, people)
    group, saved = party.group, await party.play_until("Add")

    await deployment.follow(BACKUP)
    await party.move(saved)
    later = await party.next_board()
    await telegram.updates.confirmed()  # Or Telegram would send the restored bot that move again.
    if machine == "new":
        deployment.stop()
        shutil.rmtree(deployment.volume)
        deployment.volume.mkdir()
    await deployment.follow(RESTORE)

    people[0].command(group, "board")
    restored = await group.until(
        lambda: group.newest(lambda post: post.id > later.id and post.keys)
    )
    assert restored.keyboard == saved.keyboard != later.keyboard
    assert await Party(group, people).play_out()
