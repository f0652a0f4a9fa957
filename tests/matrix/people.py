"""People on a homeserver. They speak its HTTP API directly, and share no code with the bot."""

import asyncio
import secrets
from collections import defaultdict
from dataclasses import dataclass

from tests.waiting import patiently


@dataclass
class Event:
    raw: dict

    @property
    def id(self):
        return self.raw["event_id"]

    @property
    def content(self):
        return self.raw["content"]

    @property
    def body(self):
        return self.content.get("body", "")


class Person:
    def __init__(self, http, homeserver, name):
        self._http = http
        self.homeserver = homeserver
        self.name = name
        self.password = f"pass-{secrets.token_hex(8)}"
        self.token = self.id = self._since = ""
        self.timelines = defaultdict(list)
        self.invites = []

    async def register(self):
        username = f"{self.name.lower()}{secrets.token_hex(4)}"
        form = {"username": username, "password": self.password, "auth": {"type": "m.login.dummy"}}
        account = await self.call("POST", "register", form)
        self.id, self.token = account["user_id"], account["access_token"]
        await self.rename(self.name)
        return self

    async def register_as_guest(self):
        account = await self.call("POST", "register", {}, kind="guest")
        self.id, self.token = account["user_id"], account["access_token"]
        await self.rename(self.name)
        return self

    @property
    def settings(self):
        """For a bot that runs as this account."""
        return {
            "matrix_homeserver": self.homeserver,
            "matrix_user": self.id,
            "matrix_password": self.password,
            "matrix_reactions": "off",  # On a server without limits they are most of the events.
        }

    async def call(self, method, path, body=None, **query):
        url = f"{self.homeserver}/_matrix/client/v3/{path}"
        while True:
            request = self._http.request(method, url, json=body, params=query, headers=self._auth)
            async with request as response:
                answer = await response.json()
            if response.status != 429:
                assert response.ok, answer
                return answer
            await asyncio.sleep(answer["retry_after_ms"] / 1000)

    @property
    def _auth(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    async def rename(self, name):
        await self.call("PUT", f"profile/{self.id}/displayname", {"displayname": name})

    async def create_room(self, *guests, **options):
        form = {"preset": "private_chat", "invite": [guest.id for guest in guests], **options}
        return (await self.call("POST", "createRoom", form))["room_id"]

    async def invite(self, room, guest):
        await self.call("POST", f"rooms/{room}/invite", {"user_id": guest.id})

    async def kick(self, room, member):
        await self.call("POST", f"rooms/{room}/kick", {"user_id": member.id})

    async def join(self, room):
        await self.call("POST", f"rooms/{room}/join", {})
        return room

    async def leave(self, room):
        await self.call("POST", f"rooms/{room}/leave", {})

    async def upgrade(self, room, version="12"):
        answer = await self.call("POST", f"rooms/{room}/upgrade", {"new_version": version})
        return answer["replacement_room"]

    async def state(self, room, kind):
        return await self.call("GET", f"rooms/{room}/state/{kind}")

    async def set_state(self, room, kind, content):
        await self.call("PUT", f"rooms/{room}/state/{kind}", content)

    async def set_power(self, room, member, level):
        levels = await self.state(room, "m.room.power_levels")
        levels["users"] = levels.get("users", {}) | {member.id: level}
        await self.set_state(room, "m.room.power_levels", levels)

    async def say(self, room, body, more=None):
        return await self.post(
            room, "m.room.message", {"msgtype": "m.text", "body": body} | (more or {})
        )

    async def post(self, room, kind, content):
        path = f"rooms/{room}/send/{kind}/{secrets.token_hex(8)}"
        return (await self.call("PUT", path, content))["event_id"]

    async def download(self, event):
        media = event.content["url"].removeprefix("mxc://")
        url = f"{self.homeserver}/_matrix/client/v1/media/download/{media}"
        async with self._http.get(url, headers=self._auth, raise_for_status=True) as response:
            return await response.read()

    async def history(self, room, sender):
        """Every event of any kind that `sender` has put in the room, as of now."""
        page = await self.call("GET", f"rooms/{room}/messages", dir="b", limit=1000)
        return [Event(raw) for raw in reversed(page["chunk"]) if raw["sender"] == sender.id]

    async def messages(self, room, sender):
        return [event for event in await self.history(room, sender) if event.body]

    async def sees(self, room, *texts, sender, after=None):
        """Wait for a message with any of these texts, later than the event whose id is `after`."""

        def found():
            events = self.timelines[room]
            ids = [event.id for event in events]
            if after and after not in ids:
                return None
            later = events[ids.index(after) + 1 :] if after else events
            theirs = [event for event in later if event.raw["sender"] == sender.id and event.body]
            return next((e for e in theirs if any(t in e.body for t in texts or [""])), None)

        return await self.until(found, f"a message with any of {texts} in {room}")

    async def next_invite(self):
        await self.until(lambda: self.invites, "an invite")
        return self.invites.pop(0)

    async def until(self, condition, what=None):
        async with patiently(what or condition, self.latest):
            while not (found := condition()):
                await self.sync()
        return found

    def latest(self):
        """The end of each room's timeline."""
        lines = [f"{self.name}, invited to {self.invites}"]
        for room, events in self.timelines.items():
            lines.append(f"== {room}, {len(events)} events")
            lines += (f"-- {e.raw['sender']}: {e.body or e.raw['type']}" for e in events[-4:])
        return "\n".join(lines)

    async def sync(self):
        """Wait for news."""
        query = {"since": self._since} if self._since else {}
        everything = '{"room":{"timeline":{"limit":1000}}}'
        batch = await self.call("GET", "sync", timeout=10_000, filter=everything, **query)
        self._since = batch["next_batch"]
        rooms = batch.get("rooms", {})
        self.invites += rooms.get("invite", {})
        for room, update in rooms.get("join", {}).items():
            self.timelines[room] += map(Event, update["timeline"]["events"])
