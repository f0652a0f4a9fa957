"""A person whose client is matrix-js-sdk, set to exclude unsigned devices."""

import asyncio
import base64
import json
from asyncio.subprocess import PIPE

from tests.matrix.clients.installation import node_command
from tests.matrix.people import Event, Person
from tests.waiting import patiently


class StrictPerson(Person):
    async def start(self, folder):
        await self.register()
        self._rooms = {}
        self._log = folder / f"{self.name}.log"
        command = *node_command("strict.js"), self.homeserver, self.id, self.token
        with self._log.open("w") as log:
            self._client = await asyncio.create_subprocess_exec(
                *command, stdin=PIPE, stdout=PIPE, stderr=log, limit=2**26
            )
        return self

    async def stop(self):
        self._client.stdin.close()
        await self._client.wait()

    async def be_strict(self):
        await self._ask("beStrict")
        async with patiently(f"{self.name}'s device to be signed"):
            while not await self._ask("isSigned"):  # noqa: ASYNC110 (the client sets no event)
                await asyncio.sleep(0.05)

    async def meets(self, room, *others):
        """Wait until the client knows of these members: it shares keys with no others."""
        ids = {member.id for member in (self, *others)}
        await self.until(lambda: ids <= set(self._rooms.get(room, {}).get("members", ())))

    async def join(self, room):
        await super().join(room)
        await self.meets(room)
        return room

    async def post(self, room, kind, content):
        return await self._ask("send", room, kind, content)

    async def download(self, event):
        file = event.content["file"]
        scrambled = base64.b64encode(await super().download(Event({"content": file})))
        return base64.b64decode(await self._ask("decryptFile", scrambled.decode(), file))

    async def history(self, room, sender):
        await self.sync()
        return [event for event in self.timelines[room] if event.raw["sender"] == sender.id]

    async def sync(self):
        """Timelines are read anew each time, because a key can come after its message."""
        await asyncio.sleep(0.05)
        known, self._rooms = self._rooms, await self._ask("rooms")
        for room, now in self._rooms.items():
            self.timelines[room] = [Event(raw) for raw in now["events"]]
            if now["membership"] == "invite" and room not in known:
                self.invites.append(room)

    async def _ask(self, *request):
        self._client.stdin.write(f"{json.dumps(request)}\n".encode())
        answer = await self._client.stdout.readline()
        assert answer, self._log.read_text()[-4000:]
        return json.loads(answer)
