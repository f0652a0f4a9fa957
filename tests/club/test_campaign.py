from msgspec.structs import replace

import delvebot_club
from delvebot import Finisher, Player, say
from delvebot._model.formats import decode
from delvebot._records.record import replay
from delvebot._tables import results
from delvebot._tables.session import TableSession
from delvebot.testing.plugins import MemoryActions, MemoryStorage, ask
from delvebot_club import _campaign, _members
from tests.club.playing import ending, play_out

MISSIONS = ["pantry", "drains", "jailbreak", "birthday", "mould", "leftovers"]


async def next_plan(storage):
    actions = MemoryActions()
    await ask(_campaign.COMMAND, "play", storage=storage, actions=actions)
    (plan,) = actions.tables.values()
    return plan


async def end(storage, plan, **how):
    for _delivery in range(2):
        await delvebot_club.delvebot_game_ended(ending(plan.tag, **how), storage, MemoryActions())


async def test_the_six_missions_come_in_order_whoever_plays_them():
    storage = MemoryStorage()
    for number, mission in enumerate(MISSIONS):
        plan = await next_plan(storage)
        await end(storage, plan, won=False)
        assert await next_plan(storage) == plan
        assert plan.options == {"mission": mission}
        assert plan.content == {"rounds": min(2, max(0, number - 1)), "armour": number // 2}
        await end(storage, plan, players=[f"p{number}"], rounds_left=number + 1)
    overview = say((await ask(_campaign.COMMAND, storage=storage)).text)
    assert overview.count("✅") == 6
    assert "statue" in overview
    assert (await _members.read(storage, Player("test", "p5"))).achievements == ["campaign"]


async def test_starting_anew_takes_an_admin_and_a_confirmation_and_outdates_a_running_game():
    storage, actions = MemoryStorage(), MemoryActions()
    first = await next_plan(storage)
    await end(storage, first)
    assert "Only an admin" in say((await ask(_campaign.COMMAND, "restart", storage=storage)).text)
    actions.admins.add("ann")
    (button,) = (await ask(_campaign.COMMAND, "restart", storage=storage, actions=actions)).choices
    assert (await next_plan(storage)).options == {"mission": "drains"}
    await ask(_campaign.COMMAND, button.move.partition(" ")[2], storage=storage, actions=actions)
    await end(storage, first)
    assert (await next_plan(storage)).options == {"mission": "pantry"}


async def test_what_is_earned_reaches_the_next_game_and_its_record(club):
    ann = club.rich.person("Ann")
    await ann.type("campaign")
    await ann.tap("Play the next mission")
    await ann.tap("begin")
    await play_out(club, [ann], "hard")
    assert "Mission 1 of 6 is cleared" in ann.screen.last

    await ann.tap("Next mission")
    assert "2 saved rounds" in ann.screen.last
    await ann.tap("begin")
    table = await club.table(ann)
    state = decode(table.state, club.plugins.games[table.game].state_type)
    assert state.rounds_left == state.content.mission.rounds[0] + 2
    record = results.record(TableSession(club.bot.environment, table, 0))
    assert replay(record, club.plugins.games) == state


async def test_a_mission_that_computers_finish_alone_clears_nothing():
    storage = MemoryStorage()
    plan = await next_plan(storage)
    seats = Finisher("Ann", Player("test", "ann"), True, stayed=False), Finisher("Kim", None, True)
    await _campaign.count(replace(ending(plan.tag), seats=seats), storage)
    assert await next_plan(storage) == plan


async def test_of_two_tables_at_one_mission_the_better_counts_and_the_other_is_told():
    storage = MemoryStorage()
    plan = await next_plan(storage)
    for rounds_left in 2, 3, 1:
        await end(storage, plan, rounds_left=rounds_left)
    assert (await next_plan(storage)).content["rounds"] == 2
    assert "moved on" in say(await _campaign.remark(ending(plan.tag, rounds_left=1), storage))
