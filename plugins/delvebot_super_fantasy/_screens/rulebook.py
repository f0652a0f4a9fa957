"""Enough of the rules to play."""

from delvebot import Typed, bold, lines, paragraphs
from delvebot_super_fantasy._words import _

RULES = paragraphs(
    _(
        "You all win or lose together: meet the mission's goal 🚩 before the rounds ⏳ run out. "
        "Each round, every hero takes a turn, in any order. Then the monsters move by themselves."
    ),
    lines(
        bold(_("Your turn")),
        _(
            "You have 6 dice to share among as many actions as you like. A die gives 1, 2 or a "
            "star, and a star is worth your hero's attribute for that action. More dice are "
            "surer, but leave fewer for the rest."
        ),
        _(
            "The board lists sensible actions, best first. Tap 3🎲 96% to roll three dice with a "
            "96% chance. Tap the action's name for details, and More for everything else."
        ),
        _("👣+ walks and acts in one tap: 2+3🎲 is 2 dice to walk and, if you arrive, 3 to act."),
    ),
    lines(
        bold(_("Actions")),
        _("👣 Walk (Speed): as many squares as you roll. 🧭 can only get nearer."),
        _(
            "⚔️ Attack (Strength up close, Aim or Magic as far as the weapon reaches): reach the "
            "monster's Protection for 1 damage, twice that for 2, three times for 3. Protection "
            "is 1 lower from behind ↩️, and 2 lower for a sleeper 💤."
        ),
        _("🔑 Pick a door or a chest (Wits): roll 6. A chest holds a magic item."),
        _("🔨 Break a door or a barrel (Strength): roll 6. A barrel holds a small item."),
        _("✂️ Disarm a trap (Wits): roll 6. ⚠️ marks an action that would set one off."),
        _("⚡ Recharge an ability: 1 charge a die, 2 for a star."),
        _("🛡 End your turn: each die that you keep is a shield for this round."),
        _("💔 is your chance of losing hearts this round if you end now, and 💀 of falling."),
    ),
    lines(
        bold(_("Monsters")),
        _("📌 A square that touches a monster stops you, and you cannot walk away while it lives."),
        _(
            "💤 Enter a room or hurt a monster in it, and it wakes in the Monster Phase. A broken "
            "door or a sprung trap wakes it at once, and a fight next door may. Portals bring "
            "more monsters, unless a hero stands on them."
        ),
        _(
            "When you are attacked, your shields are rolled (Defence). If they fall short of the "
            "monster's Attack, you lose armour 🔩, or else a heart ❤️. Poison 🤢 costs a heart as "
            "the round ends. Stun 💫 costs a hero 2 dice, and a monster its turn."
        ),
        _(
            "A hero with no hearts comes back at the entrance next round, and the party loses a "
            "round. If a party of two or more is all down at once, the mission is lost."
        ),
    ),
    lines(
        bold(_("Abilities and items")),
        _(
            "Every star that you roll also charges an ability. A full one ✨ costs no dice, and "
            "works once a turn. Items cost no dice either: you can equip 3 and carry 2 more. "
            "Kills raise the party's level, and each level improves one ability of every hero."
        ),
    ),
    lines(
        bold(_("Typing")),
        _(
            "Monsters go by their letters, and things by their squares. The number is the dice: "
            "{attack}, {pick}, {walk}, or {move} and then {go}. {undo} takes back a move that "
            "rolled no dice.",
            attack=Typed("attack b 3"),
            pick=Typed("pick g3 4"),
            walk=Typed("walk g3 2"),
            move=Typed("move 3"),
            go=Typed("go f7"),
            undo=Typed("undo"),
        ),
    ),
)
