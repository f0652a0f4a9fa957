import pytest

from tests.welcome.table import run

NO_SPELLS = "polymorph omnipotence"
BARE_MAGE = "wall-of-fire bracelet"


@pytest.mark.parametrize(
    ("adventurer", "without", "hp"),
    [
        ("warrior", "", 11),
        ("warrior", "plate-armor", 6),
        ("warrior", "plate-armor knight-shield", 3),
        ("barbarian", "chainmail", 7),
        ("barbarian", "chainmail leather-shield", 4),
        ("mage", "wall-of-fire", 5),
        ("mage", "wall-of-fire bracelet", 2),
        ("rogue", "mithril-armor", 6),
        ("rogue", "mithril-armor buckler", 3),
    ],
)
def test_hit_points_are_the_adventurers_own_and_the_bonuses_left(adventurer, without, hp):
    assert run(adventurer, "", without=without).outcome == (True, hp)


def test_an_empty_dungeon_is_a_success_and_needs_no_name_for_the_blade():
    assert run("warrior", "").outcome == (True, 11)


def test_the_last_card_added_is_met_first():
    table = run("barbarian", "dragon lich")
    assert table.view.facing.id == table.state.bids[-1].monster.id == "dragon"


def test_an_unbeaten_monster_costs_its_strength():
    assert run("warrior", "demon", without="vorpal-sword").outcome == (True, 4)


def test_exactly_zero_hit_points_is_a_failure():
    assert run("mage", "dragon goblin goblin", without=NO_SPELLS).outcome == (False, 0)


def test_hit_points_never_end_below_zero():
    assert run("mage", "dragon golem", without=NO_SPELLS).outcome == (False, 0)


def test_the_torch_beats_strength_three_or_less():
    table = run("barbarian", "goblin skeleton orc vampire", without="fire-axe")
    assert table.outcome == (True, 7)


def test_the_grail_beats_even_strength():
    assert run("mage", "skeleton vampire lich orc", without=NO_SPELLS).outcome == (True, 8)


def test_the_spear_beats_the_dragon():
    assert run("warrior", "dragon", without="vorpal-sword").outcome == (True, 11)


def test_the_hammer_beats_golems():
    assert run("barbarian", "golem golem").outcome == (True, 11)


def test_the_cloak_beats_strength_six_or_more():
    assert run("rogue", "lich demon dragon golem", without="vorpal-dagger").outcome == (True, 6)


@pytest.mark.parametrize("adventurer", ["warrior", "rogue"])
def test_a_blade_beats_every_monster_of_the_named_kind(adventurer):
    assert run(adventurer, "golem golem").play("name golem").outcome == (True, 11)


def test_any_of_the_eight_kinds_may_be_named_before_the_first_reveal():
    table = run("warrior", "golem")
    assert (len(table.moves), table.view.facing, table.view.clashes) == (8, None, ())
    assert table.play("name goblin").outcome == (True, 6)


def test_the_ring_heals_by_the_strength_it_beats_with_no_cap():
    assert run("rogue", "goblin skeleton", without="vorpal-dagger").outcome == (True, 14)


def test_the_ring_heals_even_when_the_dagger_named_that_kind():
    assert run("rogue", "skeleton").play("name skeleton").outcome == (True, 13)


def test_the_ring_cannot_heal_a_rogue_who_has_fallen():
    table = run("rogue", "orc skeleton", without="mithril-armor buckler healing-potion")
    assert table.play("name lich").outcome == (False, 0)


def test_the_axe_beats_the_monster_just_revealed_once_a_run():
    assert run("barbarian", "dragon lich").play("axe").outcome == (True, 5)


def test_the_axe_can_be_saved_for_a_later_monster():
    assert run("barbarian", "vampire dragon").play("fight", "axe").outcome == (True, 7)


def test_the_axe_is_offered_only_against_a_monster_that_would_hurt():
    table = run("barbarian", "orc golem lich")
    assert (table.view.facing.id, table.moves) == ("lich", ["axe", "fight"])


@pytest.mark.parametrize(
    ("adventurer", "without", "hp"),
    [("barbarian", "fire-axe", 4), ("rogue", "vorpal-dagger invisibility-cloak", 3)],
)
def test_the_potion_revives_by_itself_to_the_adventurers_own_hit_points(adventurer, without, hp):
    assert run(adventurer, "dragon demon", without=without).outcome == (True, hp)


def test_the_potion_works_at_exactly_zero():
    assert run("barbarian", "demon vampire", without="fire-axe").outcome == (True, 4)


def test_the_potion_works_once():
    assert run("barbarian", "dragon demon vampire", without="fire-axe").outcome == (False, 0)


def test_the_pact_beats_the_demon_and_only_the_very_next_monster():
    assert run("mage", "demon dragon orc", without=NO_SPELLS).outcome == (True, 8)


def test_the_pact_is_spent_on_a_next_monster_that_was_harmless_anyway():
    assert run("mage", "demon lich orc", without=NO_SPELLS).outcome == (True, 8)


def test_the_pact_beats_a_demon_that_comes_last():
    assert run("mage", "orc demon", without=NO_SPELLS).outcome == (True, 8)


def test_polymorph_swaps_the_monster_for_the_top_of_the_monster_deck_once_a_run():
    assert run("mage", "dragon golem", deck="orc").play("polymorph").outcome == (True, 3)


def test_polymorph_is_not_offered_with_an_empty_deck():
    everything = (
        "goblin goblin dragon skeleton skeleton orc orc vampire vampire golem golem lich demon"
    )
    assert run("mage", everything).outcome == (False, 0)


def test_polymorph_is_not_offered_against_a_harmless_monster():
    assert run("mage", "lich vampire demon dragon").outcome == (True, 11)


def test_polymorph_is_offered_against_a_harmless_repeat_only_with_omnipotence():
    assert run("mage", "vampire vampire").moves == ["polymorph", "fight"]
    assert run("mage", "vampire vampire", without="omnipotence").outcome == (True, 11)


def test_polymorph_is_offered_against_a_repeat_even_when_omnipotence_is_spoiled():
    table = run("mage", "vampire vampire skeleton skeleton").play("fight")
    assert (table.view.facing.id, table.moves) == ("skeleton", ["polymorph", "fight"])


def test_the_pact_beats_a_replacement_that_follows_the_demon():
    table = run("mage", "vampire demon vampire", deck="dragon")
    assert table.play("polymorph").outcome == (True, 11)


def test_a_demon_that_polymorph_brings_honours_the_pact():
    assert run("mage", "golem dragon", deck="demon").play("polymorph").outcome == (True, 11)


def test_omnipotence_succeeds_at_no_hit_points_when_all_kinds_differ():
    assert run("mage", "dragon golem orc", without="polymorph").outcome == (True, 0)


def test_a_fallen_mage_goes_on_only_until_a_kind_repeats():
    table = run("mage", "dragon golem golem lich", without="polymorph")
    assert table.outcome == (False, 0)
    assert "Still lurking: 👻 Lich" in table.told()


def test_a_repeat_among_beaten_monsters_spoils_omnipotence():
    assert run("mage", "vampire vampire dragon orc", without="polymorph").outcome == (False, 0)


def test_a_repeat_does_not_hurt_a_mage_who_has_hit_points_left():
    assert run("mage", "orc orc", without="polymorph").outcome == (True, 5)


def test_a_fallen_mage_may_polymorph_and_the_removed_card_does_not_count():
    table = run("mage", "golem golem", without=BARE_MAGE, deck="orc")
    assert table.play("fight", "polymorph").outcome == (True, 0)


def test_the_replacement_counts_for_omnipotence():
    table = run("mage", "golem dragon", without=BARE_MAGE, deck="golem")
    assert table.play("fight", "polymorph").outcome == (False, 0)


def test_cards_discarded_in_the_bidding_do_not_count_for_omnipotence():
    table = run("mage", "goblin dragon orc", without="polymorph")
    assert "Discarded: 👺 Goblin" in table.told()
    assert table.outcome == (True, 0)
