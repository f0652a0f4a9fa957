"""Every ability at every level, and every item, with the numbers of each rules version."""

import pytest
from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import Attribute, Effect, Harm, Power, Style
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._grid import distance, name, named, square
from delvebot_super_fantasy._rules.facts import Rolled
from delvebot_super_fantasy._rules.moves import offers
from tests.super_fantasy.first_content import FIRST_CONTENT
from tests.super_fantasy.rules.table import Table, snout

HEROES = [*FIRST_CONTENT.heroes.values(), *library().heroes]
ABILITIES = dict.fromkeys(ability for hero in HEROES for ability in hero.abilities)
ITEMS = dict.fromkeys([*FIRST_CONTENT.items.values(), *library().items])
HEARTS = 50
TOUGH = dict.fromkeys("abcdefgh", snout(hearts=HEARTS))


class Trial:
    """Tables on which Ann has one power ready."""

    def __init__(self, word, power, give):
        self.word, self.amount, self.give = word, power.amount, give
        self.reach, self.range = power.reach, min(power.reach, 3)

    def table(self, *rows, **options):
        table = Table(*rows, kinds=TOUGH, **options)
        self.give(table)
        return table

    def line(self, near, far):
        """`near` is at the end of the power's range, and `far` just past it on the other side."""
        return self.table(f"{far}{'.' * self.range}1{'.' * (self.range - 1)}{near}")

    def aims(self, table):
        return [move.removeprefix(f"use {self.word}").strip() for move in table.moves("use")]

    def use(self, table, aim=""):
        """It costs no dice, and works once."""
        dice = table.dice
        table.do(f"use {self.word} {aim}".strip())
        assert table.dice >= dice
        assert (table.charges[0], self.aims(table)) == (0, [])
        return table


def damage(table, letters):
    return [HEARTS - hearts for hearts in table.hearts(letters)]


def strike(trial):
    table = trial.line("a", "b")
    assert trial.aims(table) == ["a"]
    assert damage(trial.use(table, "a"), "ab") == [trial.amount, 0]


def backstab(trial):
    for rows, awake, more in ((("1a",), {0}, 0), (("1", "a"), {0}, 1), (("1a",), (), 1)):
        table = trial.table(*rows)
        table.state.awake = frozenset(awake)
        assert damage(trial.use(table, "a"), "a") == [trial.amount + more]


def blast(trial):
    assert trial.aims(trial.line("a", "b")) == ["a"]
    table = trial.use(trial.table("1abc", ".2.."), "a")
    assert damage(table, "abc") == [trial.amount, trial.amount, 0]
    assert table["bob"].hearts == 5


def cleave(trial):
    assert damage(trial.use(trial.line("a", "b")), "ab") == [trial.amount, 0]
    assert damage(trial.use(trial.table("a1b")), "ab") == [trial.amount] * 2


def volley(trial):
    assert damage(trial.use(trial.line("a", "b")), "ab") == [trial.amount, 0]
    table = trial.use(trial.table("a.1b"))
    assert damage(table, "ab") == [trial.amount // 2, (trial.amount + 1) // 2]


def poison(trial):
    table = trial.line("a", "b")
    assert trial.aims(table) == ["a"]
    assert damage(trial.use(table, "a"), "a") == [0]
    assert damage(table.end_round(), "a") == [trial.amount]


def stun(trial):
    table = trial.use(trial.line("a", "b"))
    assert (table["a"].stunned, table["b"].stunned) == (True, False)
    table = trial.use(trial.table("abc", "d1e", "fgh"))
    assert sum(monster.stunned for monster in table.state.monsters) == trial.amount


def lunge(trial):
    assert not trial.aims(trial.table(f"1{'.' * (trial.reach + 1)}a"))
    table = trial.use(trial.table(f"1{'.' * trial.reach}a"), "a")
    assert (table.ann.at, damage(table, "a")) == (square(trial.reach, 0), [trial.amount])


def throw(trial):
    table = trial.use(trial.table("1a...."), "a")
    assert (table["a"].at, damage(table, "a")) == (square(trial.range, 0), [trial.amount])
    table = trial.use(trial.table("=..1a..."), "a")
    assert (table.where("a"), damage(table, "a")) == ("b1", [trial.amount + 1])
    assert not trial.aims(trial.table("...1AA", "....AA"))


def breach(trial):
    assert not trial.aims(trial.table("#1##.", "#####"))
    table = trial.use(trial.table("1#a.b"), "b1")
    assert damage(table, "ab") == [trial.amount, 0]
    assert table.ends("1") == {"b1"}
    assert not trial.use(trial.table("1#..a"), "b1").end_round().asleep("a")
    table = trial.use(trial.table("1+.a", ".+.."), "b1")
    assert table.thing("b1").done
    assert not table.end_round().asleep("a")
    trapped = trial.table("1+.a", ".+..", things={"b1": {"trap": Harm.WOUND}})
    [kick] = (offer for offer in offers(trapped.state, 0) if offer.verb == "use")
    assert kick.trapped


def unlock(trial):
    table = trial.use(trial.table("1+.a", ".+..", things={"b1": {"trap": Harm.WOUND}}), "b1")
    assert (table.thing("b1").done, table.ann.hearts) == (True, 5)
    assert table.end_round().asleep("a")
    assert trial.table("1$").do(f"use {trial.word} b1", "mace").moves("equip") == ["equip mace"]


def slip(trial):
    table = trial.table("1a2" + "." * 15)
    assert trial.aims(table) == [name(square(x, 0)) for x in range(3, trial.amount + 1)]
    assert not trial.aims(trial.table("1#."))
    table = trial.table("1a...")
    assert trial.use(table, "c1").where("ann") == "c1"


def teleport(trial):
    table = trial.table("1#" + "." * 15)
    assert trial.aims(table) == [name(square(x, 0)) for x in range(2, trial.amount + 1)]
    assert trial.use(table, "c1").where("ann") == "c1"
    table = trial.use(trial.table("1.#2a"), "bob")
    assert distance(table["bob"].at, named("a1")) == 1


def leap(trial):
    assert not trial.aims(trial.table("1#..", "##.."))
    assert trial.aims(trial.table("1+..", "=+..")) == []
    table = trial.table("1a" + "." * 15)
    assert trial.aims(table) == [name(square(x, 0)) for x in range(2, trial.amount + 1)]
    assert trial.use(trial.table("1#.", ".#.", ".'."), "c1").where("ann") == "c1"
    table = trial.use(trial.table("1.#2a"), "bob")
    assert distance(table["bob"].at, named("a1")) == 1


def heal(trial):
    table = trial.line("2", "3")
    assert not trial.aims(table)
    for hero in table.state.heroes:
        hero.kind, hero.poison = replace(hero.kind, hearts=HEARTS), 1
    table.ann.hearts = HEARTS - 1
    assert trial.aims(table) == ["ann", "bob"]
    assert table.after(f"use {trial.word} ann").ann.hearts == HEARTS
    bob = trial.use(table, "bob")["bob"]
    assert (bob.hearts, bob.poison) == (5 + trial.amount, 0)


def armour(trial):
    assert trial.use(trial.table("1.")).ann.armour == min(trial.amount, 3)
    table = trial.table("1.")
    table.ann.armour = 3
    assert not trial.aims(table)


def shields(trial):
    assert not trial.aims(trial.table("1#a"))
    table = trial.use(trial.table(f"3{'.' * trial.range}1{'.' * (trial.range - 1)}2a"))
    assert [hero.shields for hero in table.state.heroes] == [trial.amount, trial.amount, 0]


def dice(trial):
    assert trial.use(trial.table("12")).dice == 6 + trial.amount


def feast(trial):
    table = trial.use(trial.line("2", "3"))
    assert table.dice == 6 + trial.amount
    assert table.do("end").do("turn bob").dice == 6 + trial.amount
    assert table.do("end").dice == 6


def charge(trial):
    table = trial.table("1.").do("focus hook")
    assert sum(trial.use(table).charges) == trial.amount


CHECKS = {effect: globals()[effect.value] for effect in Effect}


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("ability", list(ABILITIES), ids=lambda ability: ability.id)
def test_an_ability_has_its_effect_at_each_level(ability, level):
    def give(table):
        assert table.fill(ability, level).charges[0] == ability.charges[level - 1]

    power = Power(ability.effect, ability.amount[level - 1], ability.reach[level - 1])
    CHECKS[ability.effect](Trial(ability.id, power, give))


def items(having):
    chosen = [item for item in ITEMS if getattr(item, having)]
    return pytest.mark.parametrize("item", chosen, ids=lambda item: item.id)


def test_every_item_is_a_power_a_weapon_or_gear():
    assert all(item.power or item.style or item.boosts for item in ITEMS)


@items("power")
def test_an_item_with_a_power_has_its_effect_once(item):
    def give(table):
        table.ann.backpack = (item,)

    CHECKS[item.power.effect](Trial(item.id, item.power, give))


@items("style")
def test_a_weapon_adds_its_bonus_and_its_effect_on_a_star(item):
    row = "1a" if item.style is Style.MELEE else "1.a"
    table = Table(row, strength=2, aim=3, magic=4)
    table.ann.equipped = (item,)
    star = {Style.MELEE: 2, Style.RANGED: 3, Style.MAGIC: 4}[item.style]
    total = table.do("attack a 2", "*2").told(Rolled)[0].roll.total
    assert total == star + 2 + item.bonus + 2 * item.die_bonus
    statuses = (bool(table["a"].poison), table["a"].stunned)
    assert statuses == (item.on_star is Harm.POISON, item.on_star is Harm.STUN)


@items("boosts")
def test_gear_adds_to_its_attribute_while_equipped(item):
    table = Table("1.")
    table.ann.backpack = (item,)
    assert {table.ann.value(attribute) for attribute in Attribute} == {3}
    ann = table.do(f"equip {item.id}").ann
    assert [a for a in Attribute if ann.value(a) != 3] == [item.boosts]
    assert ann.value(item.boosts) == 3 + item.boost
