"""Fills a set with what groups build up over days: ratings, streaks, campaigns and tournaments."""

from unittest.mock import patch

from delvebot import Chat, Moved, Player
from delvebot._model import steady_time
from delvebot._model.inputs import ParkedInput
from delvebot._model.seconds import DAY
from delvebot._service.tables import TableService
from delvebot._store.bars import BarStore
from delvebot._store.inbox import Inbox
from delvebot._store.plugin_storage import PluginStorage
from delvebot.testing.plugins import MemoryActions
from delvebot_club._daily import vetting
from delvebot_club._daily.dates import today
from tests.club.playing import move, open_tables, play_out
from tests.community.steps import link
from tests.stored.playing import play
from tests.stored.samples import described
from tests.web.pages import key_of

NAMES = ("Ann", "Bób", "Cat", "Dan", "Eve", "Fay")


class Communities:
    """Each has a name, people, and the answers that they got as the set was written."""

    def __init__(self, club):
        self.club = club
        self.people = {}
        self.answers = {}
        self.web_keys = {}

    def gather(self, name, count, network="plain", topic=""):
        """The first of them is an admin."""
        place = getattr(self.club, network)
        people = [place.person(who, name, f"{who}@{name}", topic) for who in NAMES[:count]]
        place.admins.add(people[0].user.id)
        self.people[name] = [described(person) for person in people]
        return people

    async def note_answers(self, name, person, *commands):
        self.club.skipped += 120  # A reply that was given a moment ago is not repeated.
        for command in commands:
            await person.type(command)
            self.answers.setdefault(name, []).append(
                {"person": described(person), "command": command, "answer": person.screen.last}
            )

    async def three_days_of_the_daily(self):
        """Ann has a streak, Bób has played today in private, and Cat's try is under way."""
        ann, bob, cat = self.gather("daily", 3)
        await ann.type("daily on 6")
        for day in range(3):
            await self.club.wait(DAY if day else 0)
            await ann.type("daily play")
            await play_out(self.club, [ann])
        await bob.in_private.type("daily play")
        await play_out(self.club, [bob])
        await bob.type("daily")
        await self.note_answers("daily", ann, "daily", "stats")
        await cat.type("daily play")
        for _move in range(4):
            await move(self.club, [cat], *await open_tables(self.club, [cat]))

    async def ratings(self):
        """Games in a topic, with another network's chat and in private, and a game under way."""
        ann, bob, cat = self.gather("ratings", 3, "rich", topic="7")
        (guest,) = self.gather("ratings-guests", 1)
        for joining in ([bob, cat], [bob], [cat]):
            await self._welcome(ann, joining)
            await play(self.club, ann, level="normal")
        await ann.type("new welcome")
        await guest.type(f"join {await ann.invite()}")
        await ann.type("begin")
        await play(self.club, ann, level="normal")
        await ann.in_private.type("new welcome", "addbot easy", "begin")
        await play(self.club, ann.in_private, level="normal")
        await self.note_answers("ratings", ann, "top welcome", "stats")
        await self.note_answers("ratings", guest, "top welcome")
        await self.note_answers("ratings", ann.in_private, "stats")
        await self._welcome(ann, [bob])

    async def upgraded_group(self):
        """It has a result and its settings from before it got a new id."""
        ann, bob = self.gather("upgraded", 2)
        await ann.type("settings clock=slow", "settings hints=off")
        await self._welcome(ann, [bob])
        await play(self.club, ann, level="normal")
        await ann.do(Moved("upgrade", ann.chat, new_chat := Chat("plain", "upgraded-new")))
        ann.chat = bob.chat = new_chat
        self.people["upgraded"] = [described(ann), described(bob)]
        await self.note_answers("upgraded", ann, "top welcome", "settings")

    async def web_table(self):
        ann, bob = self.gather("web", 2)
        await self._welcome(ann, [bob])
        await bob.in_private.type("board")
        self.web_keys = {"seat": await key_of(ann), "watch": await key_of(bob, "web watch")}
        site_tables, _http = self.club.bot.site_jobs["the web table"].args
        async with site_tables.open(self.web_keys["seat"]) as window:
            self.web_keys["browser"] = window.greeting.key

    async def evening_daily(self):
        """It is posted at a time with minutes, in a zone. Bób has tried and been forgotten."""
        ann, bob = self.gather("evening", 2)
        await ann.type("settings timezone=Madrid", "daily on 18:30")
        await bob.in_private.type("daily play", "stop", "forgetme yes")

    async def vetted_dailies(self):
        """Of the three days that follow."""
        storage = PluginStorage(self.club.database, "club")
        for day in range(today(), today() + 3):
            while not (await vetting.TRIALS.read(storage, str(day))).passed:
                await vetting.go_on(day, storage, MemoryActions())

    async def par(self):
        ann, _bob = self.gather("par", 2)
        await ann.type("daily")
        await self.note_answers("par", ann, "daily")

    async def unheard_beginning(self):
        """Ann's try at the daily has begun, and no plugin has been told."""
        (ann,) = self.gather("beginning", 1)
        with patch.object(TableService, "wake_endings"):
            await ann.in_private.type("daily play")

    async def next_game(self):
        _ann, *waiting = self.gather("nextgame", 3)
        for person in waiting:
            await person.type("nextgame")

    async def tournaments(self):
        """One is in its sign-up. In the other, one table has a winner and one is under way."""
        await self._enter(self.gather("sign-up", 3))
        people = self.gather("knockout", 6)
        await self._enter(people)
        await people[0].type("tournament begin")
        first, second = await open_tables(self.club, people)
        await move(self.club, people, second)
        while tables := [t for t in await open_tables(self.club, people) if t.id == first.id]:
            await move(self.club, people, tables[0])

    async def parked_input(self):
        """Its process died after acknowledging it."""
        (ann,) = self.gather("parked", 1)
        await Inbox(self.club.database).add(
            ParkedInput.of(ann.saying("!new welcome"), steady_time.now())
        )

    async def linked_groups(self):
        """A second season, and a paused slow game at a side table, with an onlooker."""
        ann, bob, cat = self.gather("linked", 3, "rich")
        (guest,) = self.gather("linked-guests", 1)
        await link(ann, guest)
        await self._welcome(ann, [bob])
        await play(self.club, ann, level="normal")
        await ann.type("season")
        await ann.tap(ann.screen.calls[-1][1].buttons[0][0])
        await ann.type("settings clock=2h timezone=Madrid", "side welcome")
        await guest.type("join")
        await ann.in_private.type("begin", "pause")
        await guest.in_private.type("pause")
        await cat.tap("Watch")
        await self.note_answers("linked", guest, "top welcome", "tables")
        await BarStore(self.club.database).add(Player("plain", "barred"), steady_time.now())

    async def _welcome(self, host, guests):
        await host.type("new welcome")
        for guest in guests:
            await guest.type("join")
        await host.type("begin")

    async def _enter(self, people):
        await people[0].type("tournament")
        for person in people[1:]:
            await person.type("tournament join")
