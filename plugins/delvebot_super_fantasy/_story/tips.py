"""What each tip says."""

from delvebot import Text, Typed
from delvebot_super_fantasy._words import _

TIPS: dict[str, Text] = {
    "order": _("Heroes go in any order: whoever is ready takes the turn. Then the monsters act."),
    "clock": _("Finish the job before the rounds run out. There is no time to loot everything."),
    "dice": _(
        "You have 6 dice a turn to split among actions. Each shows 1, 2 or ⭐, and they add up."
    ),
    "stars": _("A ⭐ is worth your attribute: Speed to walk, Strength to smash, Wits to pick."),
    "odds": _("2🎲 67% means: spend 2 dice, for a 67% chance. More dice, better odds."),
    "moving": _("You walk as many squares as you roll. Fall short, and you still get that far."),
    "doors": _(
        "A door needs 6. Picking it (Wits) is quiet; breaking it (Strength) wakes the room."
    ),
    "barrels": _("Smash a barrel with 6 or more (Strength). There is something handy inside."),
    "chests": _("Pick a chest with 6 or more (Wits). There is a magic item inside."),
    "sleepers": _("Step into a room, and its monsters wake in the Monster Phase. So strike first!"),
    "ambush": _("A sleeper 💤 has 2 less Protection, until its room wakes. Pile in together!"),
    "zones": _("Beside a monster you can't walk away, even if it sleeps. Slay it first."),
    "attack": _("To hurt a monster, roll at least its Protection. That takes 1❤️."),
    "multiples": _("Roll twice a monster's Protection to take 2❤️, or three times to take 3."),
    "ranges": _("Melee hits next to you. A bow or a wand hits from afar, but a bow needs a gap."),
    "facing": _("From behind, a monster's Protection is 1 lower. Honour is for real heroes."),
    "shields": _(
        "Spare dice become 🛡 against attacks. "
        "On End turn, 💔 is your risk of a wound, 💀 of falling."
    ),
    "armour": _("When shields fail, a piece of armour 🔩 is lost instead of a ❤️."),
    "charging": _("Every ⭐ that you roll also charges one of your three abilities."),
    "ability": _("A fully charged ability costs no dice and never misses."),
    "recharge": _("Dice to spare? Recharge an ability: each die adds 1 charge, and a ⭐ adds 2."),
    "items": _("Items cost no dice to use, equip or hand over. Your backpack holds 2."),
    "traps": _("A trap fires once, when crossed or opened. Go round, or disarm it with 6 (Wits)."),
    "noise": _("Fighting is noisy. A roll of the fate die decides if the next room wakes up."),
    "portals": _("Each round a portal may spit out a monster, unless a hero stands on it."),
    "statuses": _(
        "🤢 Poison takes 1❤️ as the round ends. 💫 Stun costs you 2 dice, a monster its go."
    ),
    "levels": _("Kills raise the whole party's level, and then each hero improves an ability."),
    "down": _("A hero with no ❤️ comes back healed at the entrance, but the party loses a round."),
    "undo": _(
        "Slip of the thumb? {undo} takes a move back, until dice are rolled.", undo=Typed("undo")
    ),
}
