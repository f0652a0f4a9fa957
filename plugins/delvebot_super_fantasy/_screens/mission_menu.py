"""What the lobby says about a mission."""

from delvebot import Text, join, lines
from delvebot_super_fantasy._content.mission import Goal, Mission
from delvebot_super_fantasy._words import _, worded


def mission_details(mission: Mission) -> Text:
    fewest = min(mission.rounds)
    most = max(mission.rounds)
    length = _("⏳ {rounds} rounds", rounds=fewest if fewest == most else f"{fewest}–{most}")
    return lines(worded(mission.briefing), join(" · ", [length, _challenge(mission)]))


def _challenge(mission: Mission) -> Text:
    if mission.teaches:
        return _("🌶 Gentle, with tips")
    return _("🌶🌶🌶 Tough, with a boss") if Goal.BOSS in mission.goals else _("🌶🌶 Tricky")
