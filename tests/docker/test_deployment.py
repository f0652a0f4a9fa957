"""The image and the compose file on a Docker engine, by the manual's own commands."""

import pytest

from tests.deploy.operators_page import scripts
from tests.deploy.test_installs import tap_along
from tests.docker.standin import WEBHOOK_URL
from tests.telegram.party import Party, playing
from tests.web.browser import chromium
from tests.web.deployment import play_welcome

BACKUP, RESTORE = scripts("Backup and restore")
[[SCALE]] = scripts("Several processes")


async def start(project):
    await project.run("docker compose up -d")
    [bot] = await project.bots_ready()
    return bot


async def test_both_games_are_played_and_both_health_checks_pass(project, telegram, people):
    bot = await start(project)

    party = await playing(telegram, people, computers=1)
    assert await party.play_out()
    boards = await tap_along(telegram, "en", "super-fantasy mission=pantry", moves=4)

    assert boards[-1].photo.data.startswith(b"\x89PNG")
    assert telegram.refusals == []
    for container in (bot, *await project.containers("redis")):
        assert (await project.health(container))["Status"] == "healthy"
    assert (await project.run(f"docker exec {bot} id -u")).strip() != "0"


@pytest.mark.parametrize("machine", ["the same", "new"])
async def test_a_game_resumes_where_the_backup_found_it(project, telegram, people, machine):
    await start(project)
    party = await playing(telegram, people)
    group, saved = party.group, await party.play_until("Add")

    for line in BACKUP:
        await project.run(line)
    await party.move(saved)
    later = await party.next_board()
    # Else Telegram would hand that move to the restored bot again.
    await telegram.updates.until(lambda: not telegram.updates.pending)
    if machine == "new":
        await project.remove()
    for line in RESTORE:
        await project.run(line)

    people[0].command(group, "board")
    restored = await group.until(
        lambda: group.newest(lambda post: post.id > later.id and post.keys)
    )
    assert restored.keyboard == saved.keyboard != later.keyboard
    assert await Party(group, people).play_out()


async def test_a_game_goes_on_with_two_replicas_and_then_the_new_one(project, telegram, people):
    first = await start(project)
    party = await playing(telegram, people)
    board = await party.play_until("Add")

    await project.run(SCALE)
    [second] = set(await project.bots_ready()) - {first}
    await party.move(board)
    await party.next_board()
    for bot in (first, second):
        await project.run(f"docker exec {bot} delvebot health")
    await project.run(f"docker stop {first}")

    ending = await party.play_out()
    assert [post for post in party.group.history if "🏆" in post.text] == [ending]
    assert (await project.run(f"docker wait {first}")).strip() == "0"


async def test_a_whole_game_by_webhook_through_the_proxy(project, settings, telegram, people):
    project.configure(
        **settings, DELVEBOT_TELEGRAM_WEBHOOK_URL=WEBHOOK_URL, COMPOSE_PROFILES="webhook"
    )
    await start(project)
    await project.prints("docker compose logs proxy", "certificate obtained successfully")
    port = (await project.run("docker compose port proxy 443")).strip().rpartition(":")[2]
    authority = "docker compose exec -T proxy cat /data/caddy/pki/authorities/local/root.crt"
    telegram.webhook.connect(port, await project.run(authority))

    party = await playing(telegram, people)
    assert await party.play_out()

    assert telegram.webhook.responses[f"{WEBHOOK_URL}:{port}", 200] >= party.moves
    assert telegram.calls["getupdates"] == 0
    assert telegram.refusals == []


async def test_a_whole_game_in_a_browser_through_the_proxy(project, settings, telegram):
    project.configure(**settings, DELVEBOT_WEB_URL="https://localhost", COMPOSE_PROFILES="web")
    await start(project)
    await project.prints("docker compose logs proxy", "certificate obtained successfully")
    port = (await project.run("docker compose port proxy 443")).strip().rpartition(":")[2]

    async with chromium(port) as browser:  # The proxy signs for localhost itself.
        assert "🏆" in await play_welcome(browser, telegram, ignore_https_errors=True)
