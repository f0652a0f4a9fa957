"""The board's words. It fills in their placeholders itself, and draws ❤️, ⭐ and 💀 as art."""

from delvebot import Text
from delvebot_welcome._screens.equipment import EFFECTS
from delvebot_welcome._screens.questions import PITCHES, short_name
from delvebot_welcome._words import ADVENTURERS, MONSTERS, TILES, _, pgettext

_PLAYER = "{player}"
_MONSTER = "{monster}"
_TILE = "{tile}"
_HP = "{hp}"
_N = "{n}"

_NAMES: dict[str, Text] = {
    **{f"monster-{monster.value}": look.name for monster, look in MONSTERS.items()},
    **{adventurer.id: look.name for adventurer, look in ADVENTURERS.items()},
    **{f"pitch-{adventurer.id}": pitch for adventurer, pitch in PITCHES.items()},
    **{tile.id: look.name for tile, look in TILES.items()},
    **{f"short-{tile.id}": short_name(tile) for tile in TILES},
    **{f"effect-{tile.id}": effect for tile, effect in EFFECTS.items()},
    "effect-healing-potion": _("Healing Potion revives once, with {hp}", hp=_HP),
}

_LABELS: dict[str, Text] = {
    "deck": _("Deck {n}", n=_N),
    "dungeon": _("Dungeon {n}", n=_N),
    # Translators: a "button" has room for about eight letters.
    "draw": pgettext("button", "Draw"),
    "pass": pgettext("button", "Pass"),
    "add": pgettext("button", "Add"),
    "discard": pgettext("button", "Discard"),
    "name": pgettext("button", "Name it"),
    "fight": pgettext("button", "Fight"),
    "use": pgettext("button", "Use"),
    "choose": pgettext("button", "Choose"),
    "ok": pgettext("button", "OK"),
    "close": pgettext("button", "Close"),
    # Translators: a "tile" says what equipment does, in about ten letters.
    "gist-vorpal-sword": pgettext("tile", "one kind"),
    "gist-vorpal-dagger": pgettext("tile", "one kind"),
    "gist-fire-axe": pgettext("tile", "any, once"),
    "gist-healing-potion": pgettext("tile", "revives"),
    "gist-demonic-pact": pgettext("tile", "+ next"),
    "gist-polymorph": pgettext("tile", "one swap"),
    "gist-omnipotence": pgettext("tile", "if no pair"),
    "you": pgettext("tile", "You"),
    # Translators: who discarded it.
    "by": pgettext("tile", "by {player}", player=_PLAYER),
    "used": pgettext("tile", "used"),
    "broken": pgettext("tile", "broken"),
    "survived": _("Survived!"),
    "died": _("Defeated"),
    "score": _("Survived: {stars} of 2. Died: {skulls} of 2.", stars="{stars}", skulls="{skulls}"),
    "has-passed": _("(passed)"),
    "is-out": _("(out)"),
    "unseen": _("Monsters that you have not seen"),
    "recap": _("🔎 Who put what in"),
    "no-monsters": _("No monsters"),
    "round": _("🏰 Round {round}", round="{round}"),
}

_PROMPTS: dict[str, Text] = {
    "your-bid": _("Your turn: draw or pass"),
    "your-place": _("Add it, or discard it"),
    "your-name": _("Name a monster for your blade"),
    "your-fight": _("Fight, or use your equipment"),
    "your-choose": _("Choose the next adventurer"),
    "their-bid": _("{player} draws or passes", player=_PLAYER),
    "their-place": _("{player} has a card", player=_PLAYER),
    "their-name": _("{player} names a monster", player=_PLAYER),
    "their-fight": _("{player} is in the dungeon", player=_PLAYER),
    "their-choose": _("{player} is choosing", player=_PLAYER),
}

_EXPLANATIONS: dict[str, Text] = {
    "aim": _("When all the others pass, you run the dungeon."),
    "about-hero": _("{own} of their own, and the rest from equipment.", own="{own}"),
    "about-deck": _("The monsters that nobody has drawn. If it runs out, you must pass."),
    "about-dungeon": _("The runner meets these, newest first. You see only your own."),
    "about-open-dungeon": _("The runner meets these, newest first. A replay shows them all."),
    "about-monster": _("Not yet seen: {n} of {copies}.", n=_N, copies="{copies}"),
    "about-their-card": _("{player} is looking at a monster.", player=_PLAYER),
    "about-bonus": _("{tile} adds {hp}", tile=_TILE, hp=_HP),
    "about-discarded": _("Discarded by {player}.", player=_PLAYER),
    "about-used": _("It has been used up."),
    "missed": _("In the last round:"),
    "about-broken": _("Omnipotence is broken: a kind came twice"),
    "about-choice": _("Tap an adventurer to see their equipment."),
    "about-blade": _(
        "First name a monster: the {blade} will beat every one of that kind.", blade=_TILE
    ),
    "beaten": _("{tile} beats it.", tile=_TILE),
    "hurts": _("It costs {hp}.", hp=_HP),
    "may-hurt": _("It costs {hp}, unless {tile} beats it.", hp=_HP, tile=_TILE),
    "known": _("You put {n} in the dungeon.", n=_N),
    "waiting": _("In the dungeon: {n}.", n=_N),
    "frees": _("Then these get through:"),
    "leaves": _("Without it: {hp}", hp=_HP),
    "draw-stays": _("Draw: peek at a monster and stay in."),
    "draw-last": _("Draw: take the last card, then run the dungeon yourself."),
    "draw-forced": _("Draw: peek at a monster, which must go into the dungeon."),
    "pass-leaves": _("Pass: sit out this round."),
    "pass-sends": _("Pass: {player} runs the dungeon.", player=_PLAYER),
    "how-to-place": _("Or tap equipment, to discard both."),
    "axe-does": _("Axe: beat it unhurt. Works only once."),
    "polymorph-does": _("Polymorph: meet the deck's top card instead. Works only once."),
    "fight-dies": _("Fight: you die."),
    "fight-revived": _("Fight: you fall, and the potion revives you with {hp}.", hp=_HP),
    "fight-repeats": _(
        "Fight: go on with {hp}, but a second {monster} breaks Omnipotence.",
        hp=_HP,
        monster=_MONSTER,
    ),
    "fight-omnipotent": _("Fight: go on with {hp}, kept alive by Omnipotence.", hp=_HP),
    "fight-unhurt": _("Fight: your equipment beats it."),
    "fight-hurt": _("Fight: lose {damage}, leaving {hp}.", damage=_N, hp=_HP),
}

_TIPS: dict[str, Text] = {
    "tip-hero": _(
        "You all share this adventurer. Whoever does not pass takes them into the dungeon."
    ),
    "tip-score": _("Survive twice ⭐ to win. Die twice 💀 and you're out."),
    "tip-equipment": _("Equipment beats the monsters whose numbers it shows. The others cost ❤️."),
    "tip-bid": _("Tap the deck to draw and stay in. Pass when the dungeon looks deadly."),
    "tip-place": _(
        "Only you see this monster. Drag it to the dungeon, or onto equipment to discard both."
    ),
    "tip-unseen": _(
        "Below, a dot is a card that you have not seen. Red monsters hurt. "
        "Tap anything to learn more."
    ),
}

_STORY: dict[str, Text] = {
    "opened": _("{player} goes first.", player=_PLAYER),
    "chose": _("{player} chose the {adventurer}.", player=_PLAYER, adventurer="{adventurer}"),
    "added": _("{player} added a monster.", player=_PLAYER),
    "discarded": _("{player} discarded a monster and {tile}.", player=_PLAYER, tile=_TILE),
    "passed": _("{player} passed.", player=_PLAYER),
    "had-to-pass": _("{player} had to pass: the deck is empty.", player=_PLAYER),
    "enters": _("🚪 {player} enters the dungeon!", player=_PLAYER),
    "empty": _("It is empty. Not even a rat."),
    "sworn": _("{blade} is sworn against the {monster}.", blade=_TILE, monster=_MONSTER),
    "hits": _("{monster} hits for {damage}! 💥", monster=_MONSTER, damage=_N),
    "polymorphed": _("{monster} is polymorphed into…", monster=_MONSTER),
    "revived": _("🧪 The Healing Potion works: alive again!"),
    "omnipotent": _("✨ No two monsters were alike: Omnipotence saves the Mage!"),
    "survives": _("⭐ {player} survives! One more ⭐ wins.", player=_PLAYER),
    "survives-again": _("⭐⭐ {player} survives a second time!", player=_PLAYER),
    "dies": _("💀 {player} dies! One more 💀 means out.", player=_PLAYER),
    "dies-again": _("💀💀 {player} dies a second time, and is out.", player=_PLAYER),
    "bluff": _("😏 Boldest bluff"),
    "bluff-added": _(
        "In round {round}, {player} slipped in {monster} with a straight face.",
        round="{round}",
        player=_PLAYER,
        monster=_MONSTER,
    ),
    "bluff-discarded": _(
        "In round {round}, {player} hid {monster}, then threw away {tile}, which beat it.",
        round="{round}",
        player=_PLAYER,
        monster=_MONSTER,
        tile=_TILE,
    ),
}

WORDS = _NAMES | _LABELS | _PROMPTS | _EXPLANATIONS | _TIPS | _STORY
