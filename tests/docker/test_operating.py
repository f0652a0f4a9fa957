"""The manual's commands for looking after the club, in the bot's container."""

from tests.deploy.operators_page import scripts
from tests.docker.test_deployment import start
from tests.telegram.party import playing

[[TABLES, CHATS, BAR, BARS, LIFT, ANNOUNCE]] = scripts("Looking after the club")


async def test_the_operator_lists_bars_and_announces(project, telegram, people):
    await start(project)
    group = (await playing(telegram, people)).group
    await group.board("My cards")
    guest = people[1]

    assert f'telegram:{guest.id} "{guest.name}"' in await project.run(TABLES)
    assert f"telegram:{group.id} " in await project.run(CHATS)

    await project.run(BAR.replace("7654321", str(guest.id)))
    await group.message(f"{guest.name} was removed")
    assert f"telegram:{guest.id} " in await project.run(BARS)
    assert "may play again" in await project.run(LIFT.replace("7654321", str(guest.id)))

    assert "It has gone out" in await project.run(ANNOUNCE)
    await group.message("Maintenance: Back by 18:00 UTC.")
