"""The squadron's sheet: the figures are from the cluster table and the worked examples of the rules."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from generator.games.battletech.space.squadron.weapons import count_guns_that_hit, split_into_cluster_sizes
from generator.model.damage import Damage
from generator.model.unit import Pilot
from generator.pipeline.conversion.converter import view_of
from generator.render.marks import keyed_boxes
from tests.support.cards import cards_of, text_of
from tests.support.paths import MEGAMEK
from tests.support.squadrons import fighter, hurt, squadron, squadrons
from tests.support.units import catalogue_unit, unit_at


def sections(profile):
    return {section.name: section for section in view_of(profile).weapons}


def thrusts(*members):
    return [(step.value, step.note) for step in view_of(squadron(*members)).thrusts]


def test_2d6_reads_straight_to_damage():
    line = sections(squadron(*[fighter()] * 4))["Large Laser"].lines[0]
    # Of 16 guns, 5, 7, 10, 13 and 16 hit, at 8 points each.
    assert line.results == [
        (2, 14, "AV 40"),
        (1, 19, "AV 56"),
        (4, 27, "AV 80"),
        (2, 35, "AV 104"),
        (2, 43, "AV 128"),
    ]
    assert (line.guns, line.heat, line.current) == (16, 128, True)


def test_there_is_a_line_for_each_number_that_losses_and_criticals_can_leave():
    found = sections(squadron(fighter(), fighter(status="in_bay"), fighter(status="destroyed")))
    assert [(line.guns, line.current) for line in found["Large Laser"].lines] == [
        (8, False),
        (6, False),
        (4, True),
        (2, False),
    ]
    assert found["PPC"].lines[-1].results == [(11, 4, "AV 10")]


def test_one_weapon_in_two_arcs_shares_its_lines_but_not_its_groups():
    armed = fighter(weapons="{nose: [Medium Laser], aft: [2x Medium Laser]}")
    lines = sections(squadron(armed, armed))["Medium Laser"].lines
    assert [(line.guns, line.groups) for line in lines] == [
        (4, [("Aft", ["2", "2"])]),
        (2, [("Nose", ["1", "1"])]),
        (1, []),
    ]


def test_arrows_have_the_weapons_own_modifier_and_a_drop_adds_lines():
    found = sections(
        squadron(fighter(weapons="{nose: [Medium Pulse Laser, {name: Heavy Gauss Rifle, ammo: 1}]}"))
    )
    assert [[arrow[:2] for arrow in section.arrows] for section in found.values()] == [
        [(6, 0)],
        [(12, 2)],
        [(20, 4)],
        [(6, -2)],
    ]


def test_a_number_with_no_cluster_row_adds_rows_that_have_one():
    assert count_guns_that_hit(36) == [12, 12, 15, 21, 22, 22, 22, 29, 29, 36, 36]
    for count in range(2, 121):
        assert sum(split_into_cluster_sizes(count)) == count_guns_that_hit(count)[-1] == count


def test_heat_is_totalled_by_range_with_what_is_carried_over():
    # Each has 42 heat out to 12 hexes and 3 aft, and sheds 20.
    totals = squadron(fighter(), hurt(marks={"heat": 2})).heat_totals
    assert totals == (("forward", 1, 12, 84, 46, 4), ("aft", 1, 6, 6, 0, 0))


def test_stores_are_printed_once_with_boxes_for_each_fighter_and_stay_in_the_json():
    fired = Damage(marks={"fired": {"torpedo": 1}})
    loaded = fighter(stores={"torpedo": 2}, pilot=Pilot(gunnery=4))
    profile = squadron(fighter(), loaded, replace(loaded, damage=fired))
    (sheet,) = cards_of(profile)
    text = text_of([sheet])
    assert text.count("Capital ship 3+ 4+ 6+ 8+ 10+ 12+") == 1
    assert all(words in text for words in ("2 circles and 7 carry", "5 heat per missile", "Froggie"))
    assert [box for box in keyed_boxes(sheet) if "fired" in box[0]] == [
        ("fighters.1.fired.torpedo", 0, False),
        ("fighters.1.fired.torpedo", 1, False),
        ("fighters.2.fired.torpedo", 0, True),
        ("fighters.2.fired.torpedo", 1, False),
    ]
    assert [(each["load"], each["thrust"]) for each in profile.figures()["stores"]] == [(12, 2), (6, 3)]


def test_carriers_of_unequal_skill_get_what_to_add():
    members = [fighter(stores={"torpedo": 1}, pilot=Pilot(gunnery=skill)) for skill in (2, 4)]
    assert "Capital ship −1 +0 +2 +4 +6 +8" in text_of(cards_of(squadron(*members)))


def test_thrust_returns_as_stores_leave():
    loaded = fighter(stores={"torpedo": 2})
    assert thrusts(loaded, loaded, fighter(thrust=6)) == [
        ("2 / 3", "as loaded"),
        ("3 / 5", "#1–2 with 1 store"),
        ("5 / 8", "#1–2 with no stores"),
    ]
    assert thrusts(fighter(stores={"torpedo": 1, "bomb": 1}), fighter(thrust=4)) == [
        ("3 / 5", "as loaded"),
        ("4 / 6", "#1 with a load of 5"),
    ]


def test_thrust_0_is_a_warning_that_names_the_fighter():
    profile = squadron(fighter(thrust=5, stores={"bomb": 16}), fighter(thrust=4, stores={"bomb": 16}))
    assert profile.warnings == ("Thrust is 0 for fighter #2, so a squadron with it cannot maneuver.",)


def test_each_fighter_keeps_its_pilot_its_fuel_and_its_heat():
    damage = Damage(marks={"heat": 7}, left={"fuel": 90})
    text = text_of(cards_of(squadron(fighter(pilot=Pilot("Ada Reyes", "Moth", 3, 4), damage=damage))))
    assert "Ada Reyes “Moth” Gunnery 3 Piloting 4 Fatal threshold 6 Thrust 5 Native SI 10 Cooling 20" in text
    assert "Heat 7 Fuel 90" in text


def test_damage_shows_in_the_rolls_that_it_changes():
    members = hurt(criticals={"avionics": 2, "sensors": 1}), hurt(criticals={"avionics": 1, "fcs": 2})
    text = text_of(cards_of(squadron(*members)))
    assert "control rolls now need 3 more" in text
    assert "(now −3)" in text


def test_the_skills_after_the_next_loss_are_worked_out():
    members = [fighter(pilot=Pilot(gunnery=skill, piloting=5)) for skill in (2, 4, 4)]
    assert "Without #1, use Gunnery 4 and Piloting 5." in text_of(cards_of(squadron(*members)))


def test_the_heading_has_the_counter_and_the_carrier():
    text = text_of(cards_of(replace(squadron(fighter(), carrier="Righteous"), counter=17)))
    assert "17" in text[: text.index("MOVE")]
    assert "aboard Righteous" in text


def test_a_reserve_is_not_on_the_strength_and_forces_no_split():
    reserve = fighter("Tern", thrust=3, status="reserve", pilot=Pilot("Kit"))
    profile = squadron(reserve, *[fighter()] * 6)
    cards = cards_of(profile)
    assert (profile.active, profile.thrust, profile.warnings) == (6, 5, ())
    assert all(words in text_of(cards) for words in ("6 of 6 active", "In reserve: Tern, Kit"))
    assert {key.split(".")[1] for key, _, _ in keyed_boxes(cards[0])} == set("012345")


def test_a_squadron_of_reserves_alone_has_no_strength():
    profile = squadron(*[fighter(status="reserve")] * 7)
    assert (profile.active, profile.groups, len(profile.fighters)) == (0, (), 7)
    assert "0 of 0 active" in text_of(cards_of(profile))


def test_a_slip_after_a_split_names_its_sheet_and_its_number_there():
    first, second = squadrons(*[fighter()] * 7, hurt(marks={"armor": 9}))
    assert not first.errors
    assert second.errors[0].startswith("Gold 2 #4: ")
    assert "Part 2 of 2" in text_of(cards_of(second))


def test_a_large_load_runs_on_and_loses_no_box():
    stores = dict.fromkeys(("dumb_fire", "heat_seeking", "harm", "torpedo", "chaff_pod", "bomb"), 1)
    guns = "{nose: [3x PPC, 5x Small Laser], wings: [2x Large Laser, 3x Medium Laser], aft: [Medium Laser]}"
    cards = cards_of(squadron(*[fighter(weapons=guns, stores=stores)] * 6))
    boxes = [box for card in cards for box in keyed_boxes(card)]
    assert len(cards) == 2
    # Each has 6 stores, 6 pips, 9 carry boxes and 24 for criticals.
    assert len(set(boxes)) == len(boxes) == 6 * 45


@pytest.mark.catalogue
def test_the_worked_squadron_overheats_by_72_on_one_page():
    stuka, corsair = (catalogue_unit(f"{name}.blk") for name in ("Stuka STU-K5", "Corsair CSR-V12"))
    profile = squadron(*[replace(stuka, stores={"torpedo": 2})] * 4, corsair, corsair)
    assert (profile.dissipation, profile.heat_totals[0][3:]) == (152, (224, 72, 5))
    assert len(cards_of(profile)) == 1


@pytest.mark.catalogue
def test_nine_in_ten_pairs_of_designs_with_stores_take_one_page():
    files = sorted(path for path in MEGAMEK.rglob("*.blk") if "fighters" in path.parts)
    fighters = [unit for unit in map(unit_at, files[::10]) if unit.design.kind == "fighter"]
    chooser, pages = random.Random(16), Counter()
    for _ in range(40):
        first, second = chooser.sample(fighters, 2)
        members = [replace(first, stores={"dumb_fire": 2})] * 4 + [replace(second, stores={"bomb": 2})] * 2
        pages[len(cards_of(squadron(*members)))] += 1
    assert pages[1] >= 36
    assert max(pages) <= 2
