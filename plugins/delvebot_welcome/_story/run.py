"""Tells a run, monster by monster."""

from collections.abc import Iterator, Sequence

from delvebot import Name, Text, bold, join, lines
from delvebot_welcome._rules.cards import Monster, Tile
from delvebot_welcome._rules.facts import Ran
from delvebot_welcome._rules.state import SUCCESSES_TO_WIN, Clash
from delvebot_welcome._words import ADVENTURERS, MONSTERS, TILES, _, card, cards, hearts, ngettext


def tell_run(ran: Ran) -> Text:
    return lines(
        _entrance(ran),
        tell_clashes(ran.run.clashes),
        _omnipotence(ran),
        _cards_never_met(ran),
        _consequence(ran),
    )


def tell_clashes(clashes: Sequence[Clash]) -> Text:
    return lines(*_clash_lines(clashes))


def _entrance(ran: Ran) -> Text:
    hero = ran.entered
    named = ran.run.hero.named
    monsters = sum(bid.tile is None for bid in ran.result.bids)
    waiting = ngettext("{n} monster waits in the dark.", "{n} monsters wait in the dark.", monsters)
    naming = None
    if hero.blade and named:
        blade = TILES[hero.blade].label
        monster = MONSTERS[named].name
        naming = _("{blade} is sworn against the {monster}.", blade=blade, monster=monster)
    who = join(" ", [ADVENTURERS[hero.adventurer].label, hearts(hero.hp)])
    return lines(
        bold(_("🚪 {player} enters the dungeon!", player=Name(ran.result.runner))),
        join(" · ", [who, waiting if monsters else _("It is empty. Not even a rat.")]),
        naming,
    )


def _clash_lines(clashes: Sequence[Clash]) -> Iterator[Text]:
    for clash in clashes:
        if clash.tile is Tile.POLYMORPH:
            yield _("{monster} is polymorphed into…", monster=card(clash.monster))
        elif clash.revived:
            yield [_outcome(clash), " ", hearts(0)]
            yield [_("🧪 The Healing Potion works: alive again!"), " ", hearts(clash.hp)]
        else:
            yield [_outcome(clash), " ", hearts(clash.hp)]


def _outcome(clash: Clash) -> Text:
    monster = card(clash.monster)
    strength = clash.monster.value
    match clash.tile:
        case None:
            return _("{monster} hits for {damage}! 💥", monster=monster, damage=strength)
        case Tile.TORCH:
            return _("{monster} flees the Torch.", monster=monster)
        case Tile.HOLY_GRAIL:
            return _("{monster} withers before the Grail.", monster=monster)
        case Tile.WAR_HAMMER:
            return _("{monster} cracks under the Hammer.", monster=monster)
        case Tile.RING_OF_POWER:
            return _("{monster} feeds the Ring: +{healed}.", monster=monster, healed=strength)
        case Tile.INVISIBILITY_CLOAK:
            return _("{monster} is fooled by the Cloak.", monster=monster)
        case Tile.DEMONIC_PACT if clash.monster is Monster.DEMON:
            return _("{monster} bows to the Pact.", monster=monster)
        case Tile.DEMONIC_PACT:
            return _("{monster} is dragged off by the Demon.", monster=monster)
        case weapon:
            return _("{monster} falls to the {weapon}.", monster=monster, weapon=TILES[weapon].name)


def _omnipotence(ran: Ran) -> "Text | None":
    hero = ran.run.hero
    if hero.hp > 0 or Tile.OMNIPOTENCE not in hero.tiles:
        return None
    if hero.omnipotent:
        return _("✨ No two monsters were alike: Omnipotence saves the Mage!")
    return _("✨ The same kind came twice, so Omnipotence fails.")


def _cards_never_met(ran: Ran) -> Text:
    ahead = ran.run.ahead
    aside = [bid.monster for bid in ran.result.bids if bid.tile]
    return lines(
        _("Still lurking: {monsters}", monsters=cards(ahead)) if ahead else None,
        _("Discarded: {monsters}", monsters=cards(aside)) if aside else None,
    )


def _consequence(ran: Ran) -> Text:
    player = Name(ran.result.runner)
    if ran.score.successes == SUCCESSES_TO_WIN:
        return bold(_("⭐⭐ {player} survives a second time!", player=player))
    if ran.result.survived:
        return bold(_("⭐ {player} survives! One more ⭐ wins.", player=player))
    if ran.score.out:
        return bold(_("💀💀 {player} dies a second time, and is out.", player=player))
    return bold(_("💀 {player} dies! One more 💀 means out.", player=player))
