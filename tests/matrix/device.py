"""A person's encrypting client: stock matrix-nio, with its own handling of keys."""

import aiohttp
import nio
from nio.crypto.attachments import decrypt_attachment
from nio.store import SqliteMemoryStore

from tests.waiting import patiently

ENCRYPTED = [{"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}]


class Device:
    def __init__(self, person):
        self.person = person
        config = nio.AsyncClientConfig(store=SqliteMemoryStore)
        self.client = nio.AsyncClient(person.homeserver, person.id, config=config)
        self.to_device = []

    async def sign_in(self):
        await self.client.login(self.person.password)
        await self.sync()
        return self

    async def sync(self, wait=0):
        batch = await self.client.sync(wait)
        self.to_device += batch.to_device_events
        if self.client.should_upload_keys:
            await self.client.keys_upload()
        if self.client.should_query_keys:
            await self.client.keys_query()

    async def say(self, room, body, more=None, kind="m.room.message"):
        await self.client.sync(0, full_state=True)
        await self.sync()
        content = {"msgtype": "m.text", "body": body} | (more or {})
        sent = await self.client.room_send(room, kind, content, ignore_unverified_devices=True)
        return sent.event_id

    async def say_without_key(self, room, body, more=None):
        await self.sync()
        self.client.olm.create_outbound_group_session(room)
        session = self.client.olm.outbound_group_sessions[room]
        session.shared = True
        await self.say(room, body, more)
        assert not session.users_shared_with

    async def receives(self, kind):
        async with patiently(f"a {kind.__name__}", lambda: str(self.to_device)):
            while not (found := [event for event in self.to_device if isinstance(event, kind)]):
                await self.sync(1000)
        return found[0]

    async def answer_key_request(self):
        asked, olm = await self.receives(nio.RoomKeyRequest), self.client.olm
        device = olm.device_store[asked.sender][asked.requesting_device_id]
        await self.client.keys_claim({device.user_id: [device.id]})
        key = olm.inbound_group_store.get(asked.room_id, asked.sender_key, asked.session_id)
        session = olm.session_store.get(device.curve25519)
        await self.client.to_device(
            olm._encrypt_forwarding_key(asked.room_id, key, session, device)
        )

    async def read(self, room, event_id):
        """The content of an event, which must have been encrypted."""
        raw = await self.person.call("GET", f"rooms/{room}/event/{event_id}")
        return await self.decrypt(room, raw)

    async def decrypt(self, room, raw):
        assert raw["type"] == "m.room.encrypted"
        await self.sync()
        return self.client.olm.decrypt_megolm_event(nio.Event.parse_event(raw), room).source[
            "content"
        ]

    async def download(self, file):
        """As the homeserver has it, and decrypted."""
        url = f"{self.person.homeserver}/_matrix/client/v1/media/download/{file['url'][6:]}"
        auth = {"Authorization": f"Bearer {self.person.token}"}
        async with aiohttp.request("GET", url, headers=auth, raise_for_status=True) as response:
            data = await response.read()
        return data, decrypt_attachment(
            data, file["key"]["k"], file["hashes"]["sha256"], file["iv"]
        )
