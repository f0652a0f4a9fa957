"""The story that rides under the board, and the first mission's tips."""

from delvebot_super_fantasy._story.teaching import teach
from delvebot_super_fantasy._story.telling import tell

__all__ = ["teach", "tell"]
