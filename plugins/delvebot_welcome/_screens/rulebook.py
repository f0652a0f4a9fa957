"""The rules, for someone who reads them on a phone with a game waiting."""

from delvebot import bold, join, lines, paragraphs
from delvebot_welcome._rules.cards import DECK, Monster
from delvebot_welcome._words import _, card

BLURB = _("Fill a dungeon with monsters, strip the hero's gear, and dare your friends to go in.")

RULES = paragraphs(
    _(
        "You all share one adventurer. Each round you make the dungeon deadlier, until only one"
        " player still dares to go in. Survive twice ⭐⭐ to win. Die twice 💀💀 and you're out;"
        " the last player left wins too."
    ),
    lines(
        bold(_("On your turn")),
        _("🏳 Pass: you are safe, but sit out the round."),
        _("🃏 Draw: take a monster that only you see. Then add it or discard it."),
        _("➕ Add: it goes into the dungeon, face down."),
        _("✖ Discard: it stays out, but so does a piece of equipment that you pick."),
    ),
    lines(
        bold(_("The run")),
        _(
            "When everyone else has passed, you run the dungeon with the equipment that is left."
            " Monsters come out newest first. Each one that your equipment does not beat costs its"
            " strength in ❤️. At 0 you die; get past them all and you survive. Then you choose the"
            " next adventurer."
        ),
    ),
    lines(
        bold(_("The 13 monsters, with their strength")),
        *(join(" ", [card(kind), f"×{DECK.count(kind)}"]) for kind in Monster),
    ),
    _(
        "💡 You know only the cards that you drew. Slip in something nasty and pass in time, or"
        " make a safe dungeon look deadly and run it yourself."
    ),
)
