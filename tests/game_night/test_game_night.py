"""Ten friends on two networks: a real `delvebot run`, Redis and Synapse, and the stand-in."""

import asyncio
import re

import pytest

from tests.matrix.test_whole_games import EVENTS_A_MOVE, count_events
from tests.telegram.test_whole_games import BUDGET
from tests.waiting import until

MOVES_BEFORE_THE_KILL = 6


async def link(asker, accepter):
    await accepter.sees("!new")  # The bot ignores what was said before it joined.
    await asker.type("link")
    offer = await asker.sees("An admin of the other chat")
    await accepter.type(re.search("Matrix: !(.+)", offer.text)[1])
    await asker.sees("has linked their Matrix chat")


async def open_on_the_board(host, *guests):
    """Gives the host's full lobby. The first guest brings the board to the other chat."""
    await host.choose(await host.group.board("Play Welcome"), "Play Welcome")
    for taken, guest in enumerate(guests, 2):
        heading = "has opened" if taken == 2 else f"Seats taken: {taken - 1}"
        await guest.choose(await guest.sees(heading, host.name), "Join")
        await guest.sees(f"Seats taken: {taken}", guest.name)
    return await host.sees(f"Seats taken: {len(guests) + 1}")


async def open_aside(host, *guests):
    """Gives the host's full lobby. Each guest takes up the invitation in their own group."""
    seen = len(host.posts(in_private=False))
    await host.type("new welcome")
    await host.choose(await host.sees("a table of your own", skipping=seen), "A table of my own")
    await host.sees("Seats taken: 1", in_private=True)
    for taken, guest in enumerate(guests, 2):
        await guest.choose(await guest.sees("side table has opened", host.name), "Join")
        await guest.sees(f"Seats taken: {taken}", guest.name, in_private=True)
    return await host.sees(f"Seats taken: {len(guests) + 1}", in_private=True)


async def winner_of(party, *, in_private):
    """They play their game out, and each reads the same result."""
    async with asyncio.TaskGroup() as players:
        endings = [players.create_task(friend.play(in_private=in_private)) for friend in party]
    (ending,) = {each.result() for each in endings}
    return re.fullmatch(r"🏆 (\w+) wins!", ending)[1]


def moves_of(*parties):
    return sum(friend.moves for party in parties for friend in party)


def uncounted_results(redis_server):
    """Plugins are told of a result beside its announcement."""
    with redis_server.client() as redis:
        return sum(redis.xlen(key) for key in redis.keys("*:endings"))


async def leaderboard(friend):
    """Its lines, best first: a name, a rating, wins and games."""
    await friend.type("top welcome")
    top = await friend.sees("Everyone starts")
    return re.findall(r"(\w+) · (\d+) 🌱 · won (\d+) of (\d+)", top.text)


@pytest.mark.slow
async def test_ten_friends_in_linked_chats_play_three_tables_at_once_through_kill_9(
    process, start, telegram, on_telegram, on_matrix, account, redis_server
):
    tina, tom, tess, ted, tara = on_telegram
    mia, max_, meg, milo, mona = on_matrix
    await link(tina, mia)
    parties = on_the_board, *aside = [tina, mia, tom, max_], [tess, meg, ted], [milo, tara, mona]
    lobbies = [await open_on_the_board(*on_the_board)]
    lobbies += [await open_aside(*party) for party in aside]

    before = len(tina.group.history), len(mia.posts(False)), await count_events(account)
    for party, lobby in zip(parties, lobbies, strict=True):
        await party[0].choose(lobby, "Begin")
    async with asyncio.TaskGroup() as night:
        games = [night.create_task(winner_of(p, in_private=p in aside)) for p in parties]
        await until(
            lambda: min(map(moves_of, parties)) >= MOVES_BEFORE_THE_KILL,
            seen=lambda: moves_of(*parties),
        )
        assert not any(game.done() for game in games)
        process.kill()
        restarted = await start()
    winners = [game.result() for game in games]
    for admin in tina, mia:
        await admin.sees(f"🏆 {winners[0]} wins!")
        for winner in winners[1:]:
            await admin.sees(f"🏁 {winner} has won.")
    after = len(tina.group.history), len(mia.posts(False)), await count_events(account)

    for admin in tina, mia:
        assert sum("🏆" in post.text or "🏁" in post.text for post in admin.posts(False)) == 3
    await until(lambda: not uncounted_results(redis_server))
    top = await leaderboard(tina)
    assert await leaderboard(mia) == top
    assert {name: (won, played) for name, _rating, won, played in top} == {
        friend.name: (str(winners.count(friend.name)), "1") for friend in on_telegram + on_matrix
    }

    in_group, in_room, on_synapse = (
        late - early for early, late in zip(before, after, strict=True)
    )
    print(f"{moves_of(*parties)} moves, {moves_of(on_the_board)} of them on the groups' boards.")
    print(f"Telegram's group: {in_group}. Matrix's room: {in_room}. All its rooms: {on_synapse}.")
    assert in_group <= BUDGET * moves_of(on_the_board) + len(aside)
    assert in_room <= moves_of(on_the_board) + len(aside)
    assert on_synapse <= EVENTS_A_MOVE * moves_of(*parties)
    for admin in tina, mia:
        assert not any("You drew" in post.text for post in admin.posts(False))
    assert "Traceback" not in process.log + restarted.log
