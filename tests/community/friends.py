"""What friends do at any game's tables, and the four promises that concern every table.

Each draw is a plain number, which picks from what there is at the time.
"""

import asyncio
import re
from collections import Counter
from contextlib import AsyncExitStack
from random import Random

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.community import advice
from tests.community.rights import Rights, state_of
from tests.community.witness import Departure, Witness
from tests.community.world import SETTINGS, World, answer_to, fix_ids, tables_of
from tests.core.club import open_club

ANY = st.integers(0, 59)
COMMANDS = (
    *("new duel", "side duel", "join", "begin", "addbot", "strike", "again", "start", "1"),
    *("tables", "board", "me", "say hello", "leave", "resign", "stop", "kick #1", "kick #2"),
    *("settings clock=day", "pause", "resume", "top", "stats"),
)
WAITS = (30, 6 * 60, 20 * 60, 3 * 3600, 26 * 3600)


def pick(things, number):
    return things[number % len(things)]


class Friends(RuleBasedStateMachine):
    def __init__(self, redis_url, done, tried):
        """`done` counts what is reached, and `tried` has the kinds of advice that have worked."""
        super().__init__()
        self.done = done
        self.runner = asyncio.Runner()
        self.run = self.runner.run
        self.stack = AsyncExitStack()
        self.witness = Witness()
        opening = open_club(redis_url, plugins=self.witness.plugins, random=Random(0), **SETTINGS)
        self.club = self.run(self.stack.enter_async_context(opening))
        fix_ids(self.club.clock.patch)
        self.world = World(self.club, redis_url)
        self.rights = Rights(self.world)
        self.refusals = advice.Refusals(self.club.clock.patch)
        self.tables = []
        self.seating = []
        self.actors = []
        self.read = Counter()
        self.tried = tried

    def teardown(self):
        self.done.update(table.phase for table in self.tables)
        self.run(self.stack.aclose())
        self.runner.close()

    @initialize(linked=st.integers(0, 2), aside=st.booleans())
    def have_a_past(self, linked, aside):
        for step in (2, 1)[:linked]:
            self.link(0, step)
        self.begin_a_game(who=0, where=0, aside=aside, guest=1, guest_from=0)
        self.promises_hold()
        self.play(which=0, moves=4)

    @rule(who=ANY, where=ANY, command=st.sampled_from(COMMANDS))
    def type(self, who, where, command):
        self.run(self.actor(who, where).type(command))

    @rule(who=ANY, where=ANY, back=st.integers(0, 2), which=ANY, twice=st.booleans())
    def follow_a_suggestion(self, who, where, back, which, twice):
        person = self.actor(who, where)
        messages = reversed(person.screen.messages.values())
        offers = [o for m in messages if (o := advice.in_message(person.network, person.chat, m))]
        for _time in range(1 + twice if offers else 0):
            self.run(pick(pick(offers, back), which).follow(self.club, self.actors[-1][0]))
            self.promises_hold()
            self.actor(who, where)

    @rule(who=ANY, where=ANY, aside=st.booleans(), guest=ANY, guest_from=ANY)
    def begin_a_game(self, who, where, aside, guest, guest_from):
        known = {table.id for table in self.tables}
        self.type(who, where, "side duel" if aside else "new duel")
        self.promises_hold()
        for table in (table for table in self.tables if table.id not in known):
            self.type(guest, guest_from, f"join {table.tag}")
            self.promises_hold()
            self.as_player(table, table.host, "begin")

    @rule(which=ANY, who=ANY, where=ANY, command=st.sampled_from(["join", "watch", "stop"]))
    def name_a_table(self, which, who, where, command):
        if self.tables:
            self.type(who, where, f"{command} {pick(self.tables, which).tag}")

    @rule(which=ANY, moves=st.sampled_from([1, 4]))
    def play(self, which, moves):
        playing = [table.id for table in self.tables if table.phase == "playing"]
        if playing:
            self.make_moves(pick(playing, which), moves)

    @rule(who=ANY, where=ANY, guest=ANY, guest_from=ANY, moves=st.sampled_from([0, 4]))
    def invite(self, who, where, guest, guest_from, moves):
        host = self.actor(who, where)
        self.run(host.type("new duel"))
        self.promises_hold()
        for table in self.tables:
            if table.phase == "lobby" and table.is_in(host.chat) and table.home == host.chat:
                self.bring_a_guest(table, guest, guest_from)
                self.as_player(table, table.host, "begin")
                self.promises_hold()
                self.make_moves(table.id, moves)

    @rule(inputs=st.lists(st.tuples(ANY, ANY, st.sampled_from(COMMANDS)), min_size=2, max_size=3))
    def type_at_once(self, inputs):
        async def together():
            await asyncio.gather(*(self.actor(who, where).type(c) for who, where, c in inputs))

        self.run(together())

    @rule(which=ANY, who=ANY, banned=st.booleans())
    def leave_a_group_or_come_back(self, which, who, banned):
        group = pick(self.world.groups, which)
        locals_ = [f for f in self.world.friends if f.network == group.network]
        friend = pick([friend for friend in locals_ if friend.id != group.admin], who)
        if friend.id in group.members:
            self.witness.events.append(Departure(friend, group, banned))
            self.run(self.world.leave(group, friend, banned=banned))
        else:
            self.world.come_back(group, friend)

    @rule(who=ANY, name=st.sampled_from(["Alex", "Sam", "*b* <i>"]))
    def rename(self, who, name):
        pick(self.world.friends, who).name = name

    @rule(which=ANY)
    def upgrade(self, which):
        self.run(self.world.upgrade(pick(self.world.groups, which)))

    @rule(first=ANY, step=st.integers(1, 2))
    def link(self, first, step):
        groups = pick(self.world.groups, first), pick(self.world.groups, first + step)
        if self.may_link(*groups):
            self.run(self.world.link(*groups))

    @rule(which=ANY)
    def unlink(self, which):
        self.run(self.world.unlink(pick(self.world.groups, which)))

    @rule(seconds=st.sampled_from(WAITS), restart=st.booleans())
    def let_time_pass(self, seconds, restart):
        if restart:
            self.run(self.club.start())
        self.run(self.club.wait(seconds, down=restart))

    @invariant()
    def promises_hold(self):
        self.run(self.check())
        self.actors = []
        self.done["checks"] += 1

    async def check(self):
        refused = self.refusals.take()
        self.tables = await tables_of(self.club)
        messages = self.new_messages()
        await self.check_news(messages)
        if not (messages or refused):
            return
        for suggestion, friends in self.suggestions(messages, refused):
            if suggestion.kind not in self.tried:
                await advice.check_works(self.world, self.refusals, suggestion, friends)
                self.tried.add(suggestion.kind)
                self.done["suggestions"] += 1
        self.club.skipped += 16  # A group is not told the same thing twice within 15 seconds.
        if self.has_changed():
            async with self.world.copied() as club:
                await self.check_answers(club)
        self.refusals.take()

    def has_changed(self):
        """By more than moves."""
        before = self.seating
        self.seating = [(t.phase, [*t.members], t.chats, t.settings, t.pause) for t in self.tables]
        self.seating += [(group.chat, [*group.community]) for group in self.world.groups]
        return self.seating != before

    async def check_answers(self, club):
        turn = sum(self.read.values())
        askers = [(pick(self.world.people_in(g.chat), turn), g.chat) for g in self.world.groups]
        await advice.check_can_start(club, askers)

    async def check_news(self, messages):
        self.rights.check(self.tables, self.actors, messages)
        self.rights.check_results(self.tables, self.witness.endings)

    def new_messages(self):
        messages = []
        for network in self.club.networks:
            for chat, screen in network.screens.items():
                messages += [(chat, message) for _how, message in screen.calls[self.read[chat] :]]
                self.read[chat] = len(screen.calls)
        for chat, _message in messages:
            group = self.world.group_of(chat)
            assert not group or group.chat == chat, "A post went to a group's former id."
        return messages

    def suggestions(self, messages, refused):
        """Each with those whom it is meant for. Of several inputs, one may outdate the other's."""
        if len(self.actors) > 1:
            return
        for friend, chat in self.actors:
            for refusal in refused:
                for suggestion in advice.in_refusal(self.network(chat), chat, refusal):
                    yield suggestion, [friend]
        for chat, message in dict(messages).items():
            readers = self.world.people_in(chat)
            if message.awaited is not None and self.only_watches(chat):
                continue
            for suggestion in advice.in_message(self.network(chat), chat, message):
                if advice.is_advice(suggestion, message, readers) and not self.is_late(suggestion):
                    yield suggestion, readers

    def is_late(self, suggestion):
        """In a long wait, a clock can end a table after a message has offered to watch it."""
        ended = (table for table in self.tables if not table.is_open)
        return any(suggestion.move == f"watch {table.tag}" for table in ended)

    def may_link(self, first, second):
        return True

    def only_watches(self, chat):
        """Its board's buttons are then for the players of other chats."""
        shown = (table for table in self.tables if table.is_open and table.is_in(chat))
        return any(all(seat.chat != chat for seat in table.members.values()) for table in shown)

    def network(self, chat):
        return getattr(self.club, chat.network)

    def actor(self, who, where):
        friend = pick(self.world.friends, who)
        chat = pick(self.world.chats_of(friend), where)
        self.actors.append((friend, chat))
        return self.world.person(friend, chat)

    def bring_a_guest(self, table, who, where):
        host = table.host and self.world.friend(table.host.id)
        if not host or table.home not in self.world.chats_of(host):
            return
        command = f"at {table.tag} invite" if table.home.private else "invite"
        answer = self.run(answer_to(self.club, host, table.home, command))
        code = re.findall(r"\w{4}-\w{4}-\w{4}", answer)[-1]
        guest = self.actor(who, where)
        self.rights.invited[table.id].add(self.world.group_of(guest.chat))
        self.run(guest.type(f"join {code}"))
        self.promises_hold()

    def make_moves(self, table_id, moves):
        for _move in range(moves):
            table = next(table for table in self.tables if table.id == table_id)
            if table.phase == "playing":
                state = state_of(table)
                self.as_player(table, table.seats[state.turns % state.seats].player, "strike")
                self.promises_hold()

    def as_player(self, table, player, command):
        """Where their board is."""
        if player not in table.members:
            return
        friend = self.world.friend(player.id)
        sat_in = table.members[player].chat
        chat = sat_in if table.is_in(sat_in) else friend.private
        self.actors.append((friend, chat))
        if chat.private and not command.startswith("tournament"):
            command = f"at {table.tag} {command}"
        self.run(self.world.person(friend, chat).type(command))
