"""A table, with the steps that lead up to a situation and the checks that follow it."""

from tests.matrix.table import Table


def keycap(number):
    return f"{number}\ufe0f\u20e3"


def in_thread(root):
    return {"m.relates_to": {"rel_type": "m.thread", "event_id": root}}


class Scene(Table):
    async def turn_of(self, person):
        """Who goes first is random, so the others add a monster each."""
        while self.awaited is not person:
            await self.draw_and_add()

    async def draw_and_add(self):
        await self.draw()
        await self.move("!add")

    async def direct_room(self, person):
        """Accept the invite that came with the seat."""
        while person not in self.direct_rooms:
            room = await person.next_invite()
            if room != self.room:
                self.direct_rooms[person] = await person.join(room)
        return self.direct_rooms[person]

    async def admit(self, person):
        """Someone who is in the room, but has no seat."""
        await self.people[0].invite(self.room, person)
        await person.join(self.room)
        return person

    async def react(self, person, event_id, key):
        relation = {"rel_type": "m.annotation", "event_id": event_id, "key": key}
        return await person.post(self.room, "m.reaction", {"m.relates_to": relation})

    async def said_since(self, event_id, witness=None):
        """The bot's messages after an event. A room's answers keep their order, so `!help` shows
        that no more are on their way. The bot repeats no answer, so this works once a move."""
        witness = witness or self.people[0]
        last = await self.ask(witness, "!help", "Commands")
        events = witness.timelines[self.room]
        ids = [event.id for event in events]
        between = events[ids.index(event_id) + 1 : ids.index(last.id)]
        return [e.body for e in between if e.raw["sender"] == self.bot.id and e.body]

    async def secrets_in(self, room, reader):
        bodies = [message.body for message in await reader.messages(room, self.bot)]
        return [body for body in bodies if "You drew" in body or "In your hand" in body]
