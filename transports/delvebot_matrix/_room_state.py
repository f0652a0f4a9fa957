"""Who may read and who may moderate a room, asked of the homeserver since a sync can lag."""

from dataclasses import dataclass
from typing import Any, Self

import nio

from delvebot_matrix._client import Client, expect
from delvebot_matrix._errors import Refused

_VERSIONS_THAT_LIST_CREATORS = {str(version) for version in range(1, 12)}


@dataclass(frozen=True, slots=True)
class RoomState:
    """A room's state events, as the homeserver gave them just now."""

    events: dict[tuple[str, str], dict[str, Any]]

    @classmethod
    async def fetch(cls, client: Client, room_id: str) -> Self:
        """A room that is closed to the bot has no state, and so no members."""
        try:
            state = expect(nio.RoomGetStateResponse, await client.room_get_state(room_id))
        except Refused:
            return cls({})
        return cls({(event["type"], event["state_key"]): event for event in state.events})

    @property
    def members(self) -> set[str]:
        """Those invited count too, as they can read it all once they accept."""
        return {
            user
            for (kind, user), event in self.events.items()
            if kind == "m.room.member" and event["content"].get("membership") in ("join", "invite")
        }

    def membership(self, user: str) -> object:
        """None for someone who has never been invited."""
        return self.events.get(("m.room.member", user), {}).get("content", {}).get("membership")

    @property
    def admits_guests(self) -> bool:
        return self._content("m.room.guest_access").get("guest_access") == "can_join"

    @property
    def encrypted(self) -> bool:
        return ("m.room.encryption", "") in self.events

    @property
    def predecessor(self) -> object:
        named = self._content("m.room.create").get("predecessor")
        return named.get("room_id") if isinstance(named, dict) else None

    @property
    def replaced(self) -> bool:
        return bool(self._content("m.room.tombstone"))

    def is_only_for(self, *users: str) -> bool:
        history = self._content("m.room.history_visibility").get("history_visibility")
        return (
            self.members == set(users)
            and self._content("m.room.join_rules").get("join_rule") == "invite"
            and history != "world_readable"
        )

    def may_moderate(self, user: str) -> bool:
        if user in self._unlisted_creators():
            return True
        levels = self._content("m.room.power_levels")
        return _level(levels, user) >= int(levels.get("kick", 50))

    def _unlisted_creators(self) -> list[str]:
        """From room version 12 on, creators outrank everyone and have no power level."""
        create = self._content("m.room.create")
        if create.get("room_version", "1") in _VERSIONS_THAT_LIST_CREATORS:
            return []
        return [self.events["m.room.create", ""]["sender"], *create.get("additional_creators", [])]

    def _content(self, kind: str) -> dict[str, Any]:
        content: dict[str, Any] = self.events.get((kind, ""), {}).get("content", {})
        return content


def may_send(levels: dict[str, Any], user: str, kind: str) -> bool:
    needed = levels.get("events", {}).get(kind, levels.get("events_default", 0))
    return _level(levels, user) >= int(needed)


def _level(levels: dict[str, Any], user: str) -> int:
    """Old rooms have levels as strings."""
    return int(levels.get("users", {}).get(user, levels.get("users_default", 0)))
