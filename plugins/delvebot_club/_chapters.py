"""The campaign's story, and how far a chat has come in it."""

from msgspec import Struct

from delvebot_club._words import _

MOST_SAVED_ROUNDS = 2
MISSIONS_FOR_ARMOUR = 2

CHAPTERS = {
    "pantry": _("The village's prize sausage is gone, and you were the cheapest heroes to be had."),
    "drains": _("Tied to the sausage was a shopping list. The rest of it leads down the drains."),
    "jailbreak": _("The list is for a party. To learn whose, you get yourselves arrested."),
    "birthday": _("The cellmates talked: it is the chief's birthday. You have not been invited."),
    "mould": _("The cake came with a card from Granny, who has been feeding something for years."),
    "leftovers": _("Every stolen sausage went to the back of her larder. It has started to move."),
}
EPILOGUE = _("The village eats again, and puts up a small statue. It is of the sausage.")


class Campaign(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """One chat's. It names no player, so anyone may come and go."""

    run: int = 0
    """How often it has been begun anew."""
    cleared: int = 0
    saved_rounds: int = 0
    saved_in: dict[str, int] = {}
    """The rounds that each mission saved. Format 1 did not keep them."""

    @property
    def armour(self) -> int:
        return self.cleared // MISSIONS_FOR_ARMOUR

    @property
    def is_over(self) -> bool:
        return self.cleared == len(CHAPTERS)

    @property
    def tag(self) -> str:
        return f"campaign {self.run} {self.cleared}"
