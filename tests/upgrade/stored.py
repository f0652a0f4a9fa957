"""Tables as Redis holds them: one byte of format version, then MessagePack."""

import json

import msgspec


class StoredTables:
    """Reads Redis directly, so that neither version vouches for itself."""

    def __init__(self, client):
        self._client = client

    def _key(self, table_id):
        [key] = self._client.keys(f"delvebot:*:table:{table_id}")
        return key

    def data(self, table_id):
        return self._client.hget(self._key(table_id), "data")

    def fields(self, table_id):
        return msgspec.msgpack.decode(self.data(table_id)[1:])

    def moves(self, table_id):
        return self.fields(table_id).get("moves", [])

    def records(self):
        """Every game so far, for `delvebot replay`. The bot exports only a finished one."""
        for key in self._client.keys("delvebot:*:table:*"):
            table = self.fields(key.decode().rpartition(":")[2])
            record = {"format": 1, "game": table["game"], "options": table["options"]}
            record["players"] = [seat["name"] for seat in table.get("seats", [])]
            record["chance"] = table.get("chance", [])
            record["moves"] = table.get("moves", [])
            yield json.dumps(record)
