"""The web table beside a real Synapse, in real Chromium."""

import asyncio
import json
import re

import pytest

from tests.matrix.table import Table
from tests.matrix.test_across_networks import play_on_matrix, play_on_telegram
from tests.telegram.conftest import telegram  # noqa: F401 (a fixture)
from tests.web.adventurer import Adventurer
from tests.web.browser import Visitor
from tests.web.conftest import browser  # noqa: F401 (a fixture)
from tests.web.deployment import link_for, open_table, web_settings

pytestmark = pytest.mark.slow


class TestWithLiftedLimits:
    @pytest.fixture
    def synapse(self, quick_synapse):
        return quick_synapse

    async def test_a_game_on_a_page_telegram_and_matrix_outlives_a_kill_9(
        self,
        start_bot,
        telegram,  # noqa: F811
        browser,  # noqa: F811
        account,
        ann,
    ):
        settings = account.settings | web_settings(telegram) | {"matrix_encryption": "off"}
        first = await start_bot(**settings).ready()
        tina, wendy = telegram.person("Tina"), telegram.person("Wendy")
        group = await open_table(telegram, tina, "welcome")
        tina.command(tina.private, "help")
        await wendy.tap(group, "Join")
        visitor = await Visitor.opening(browser, await link_for(wendy, group))
        table = await Table.in_new_room(account, ann)
        tina.command(group, "invite")
        code = re.search(r"join ([\w-]{14})", (await group.message("invites you")).text)[1]
        await table.ask(ann, f"!join {code}", "Seats taken: 3")
        await visitor.seats_taken(3)
        await visitor.press("Begin")
        table.board = await ann.sees(table.room, "🏰", sender=account)

        async def play_on_the_page():
            while await visitor.has_a_move():
                if visitor.moves == 2:
                    first.kill()
                    await visitor.finds("#offline:not(:empty)")
                    start_bot(**settings)  # Her tap waits for it.
                await visitor.move()

        await asyncio.gather(
            play_on_the_page(), play_on_telegram(group, tina), play_on_matrix(table, ann)
        )

        record = json.loads(await ann.download(await table.ask(ann, "!export", ".json")))
        assert visitor.moves > 2
        assert sum(seat == 1 for seat, _move in record["moves"]) == visitor.moves
        assert "You drew" not in "".join(post.text for post in group.history)
        assert visitor.errors == []


async def test_two_missions_on_a_stock_synapse_never_wait_for_its_rate_limit(
    start_bot,
    telegram,  # noqa: F811
    browser,  # noqa: F811
    account,
    ann,
    bob,
):
    """Once the set-up has used up the burst, Synapse would allow a move every five seconds."""
    settings = account.settings | web_settings(telegram) | {"matrix_encryption": "off"}
    await start_bot(**settings | {"pacing": "on"}).ready()

    async def play(person):
        table = await Table.in_new_room(account, person)
        await table.ask(person, "!new super mission=drains", "Seats taken: 1")
        await table.ask(person, "!addseat", "Seats taken: 2")
        await person.say(table.room, "!web")
        direct = await person.join(await person.next_invite())
        link = re.search(r"http\S+", (await person.sees(direct, "#", sender=account)).body)[0]
        visitor = await Adventurer.opening(browser, link)
        before = len(await person.history(table.room, account))
        await visitor.press("Begin")
        await visitor.play_out()
        await person.sees(table.room, "🏆", "☠", sender=account)
        return len(await person.history(table.room, account)) - before, visitor.moves

    for events, moves in await asyncio.gather(play(ann), play(bob)):
        print(f"{events} events for {moves} moves")
        assert events <= 0.2 * moves
