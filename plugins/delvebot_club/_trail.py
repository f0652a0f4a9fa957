"""The campaign as a map, for a browser."""

from collections.abc import Mapping
from dataclasses import replace

from delvebot import Choice, OptionValue, Place, Prize, Text, Trail, join
from delvebot_club import _trail_art as art
from delvebot_club._chapters import (
    CHAPTERS,
    EPILOGUE,
    MISSIONS_FOR_ARMOUR,
    MOST_SAVED_ROUNDS,
    Campaign,
)
from delvebot_club._words import _, ngettext

PLAY = Choice(_("▶ Play the next mission"), "campaign play")
GO_BACK = Choice(_("▶ Back to your game"), "campaign play")


def trail(campaign: Campaign, titles: Mapping[OptionValue, Text], *, is_seated: bool) -> Trail:
    places = [
        _place(campaign, number, mission, titles[mission])
        for number, mission in enumerate(CHAPTERS, 1)
    ]
    if is_seated:
        under_way = replace(places[campaign.cleared], choice=GO_BACK, status=_("Under way"))
        places[campaign.cleared] = under_way
    held = []
    if campaign.saved_rounds and not campaign.is_over:
        held.append(_saved_rounds(campaign.saved_rounds))
    if campaign.armour:
        held.append(_armour(campaign.armour))
    return Trail(places, held)


def _place(campaign: Campaign, number: int, mission: str, title: Text) -> Place:
    picture = art.PLACES[mission]
    story: Text = CHAPTERS[mission]
    prizes = _prizes(campaign, number, mission)
    if number <= campaign.cleared:
        story = join(" ", [story, EPILOGUE if number == len(CHAPTERS) else None])
        replay = Choice(_("🔁 Replay this mission"), f"campaign replay {number}")
        return Place(title, picture, "cleared", story, prizes, replay)
    if number == campaign.cleared + 1:
        return Place(title, picture, "next", story, prizes, PLAY)
    how = _("Clear mission {n} to find out what waits here.", n=number - 1)
    return Place(title, picture, "locked", how, prizes)


def _prizes(campaign: Campaign, number: int, mission: str) -> list[Prize]:
    prizes = []
    if number == len(CHAPTERS):
        prizes.append(Prize(art.STATUE, _("A statue in the village")))
    elif number > campaign.cleared:
        rounds = _("Up to {n} saved rounds", n=MOST_SAVED_ROUNDS)
        prizes.append(Prize(art.HOURGLASS, rounds))
    elif mission in campaign.saved_in:
        prizes.append(_saved_rounds(campaign.saved_in[mission]))
    if number % MISSIONS_FOR_ARMOUR == 0:
        prizes.append(_armour(1))
    return prizes


def _saved_rounds(rounds: int) -> Prize:
    return Prize(art.HOURGLASS, ngettext("{n} saved round", "{n} saved rounds", rounds))


def _armour(armour: int) -> Prize:
    return Prize(art.ARMOUR, _("{n} more armour for each hero", n=armour))
