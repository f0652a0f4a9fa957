"""Ends games, and looks at what the plugin has made of them."""

import itertools
import re
from contextlib import contextmanager
from unittest.mock import patch

import delvebot_ratings
from delvebot import Chat, Ending, Finisher, Player
from delvebot._store.plugin_storage import PluginStorage
from delvebot_ratings._stored import digest
from tests.core.club import begin_game

GROUP = Chat("rich", "g")

_ids = itertools.count()


class Crash(Exception):
    pass


def storage(club):
    return PluginStorage(club.database, "ratings")


def seat(name, won=False, stayed=True):
    return Finisher(name, Player("rich", name.lower()) if name else None, won, stayed)


def ending(*seats, game="grab", chats=(GROUP,), **summary):
    return Ending(f"t{next(_ids)}", game, {}, tuple(chats), seats, summary, False)


def duel(winner, loser, **more):
    return ending(seat(winner, won=True), seat(loser), **more)


async def deliver(club, *endings):
    for each in endings:
        await delvebot_ratings.delvebot_game_ended(each, storage(club))


async def win(club, network, *names, **where):
    """A whole game at a real table, which the first of them wins."""
    people = await begin_game(network, *names, game="grab", **where)
    await people[0].type("grab")
    await club.wait(1)
    return people


async def link(admin, other_admin):
    for person in admin, other_admin:
        person.network.admins.add(person.user.id)
    await admin.type("link")
    code = re.findall(r"\w{4}-\w{4}-\w{4}", admin.screen.last)[-1]
    await other_admin.type(f"link {code}")


async def ask(person, command):
    before = len(person.screen.calls)
    await person.type(command)
    assert len(person.screen.calls) > before
    answer = person.screen.last
    assert "🏆" not in answer
    assert "☠" not in answer
    return answer


async def stored(club):
    keys = await club.redis.keys("delvebot:plugin:ratings:*")
    return {key: await club.redis.hget(key, "data") for key in keys}


async def traces(club, person):
    """The keys that have the person's id, name or digest, in themselves or in their values."""
    user = person.user
    signs = [user.id, user.name, digest(Player(person.chat.network, user.id))]
    kept = await stored(club)
    return [key for key in kept if any(sign.encode() in key + kept[key] for sign in signs)]


@contextmanager
def before_write(number, interruption):
    """Await something just before one of the plugin's writes. Gives a list of those it tried."""
    update, keys = PluginStorage.update, []

    async def interrupted(self, key, change, **how):
        keys.append(key)
        if len(keys) == number + 1:
            await interruption()
        await update(self, key, change, **how)

    with patch.object(PluginStorage, "update", interrupted):
        yield keys


async def crash():
    raise Crash
