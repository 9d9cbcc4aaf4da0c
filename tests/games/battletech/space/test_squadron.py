import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.games.battletech.space.squadron.convert import split_into_squadrons
from generator.games.battletech.space.tables.squadron import load_squadron_rules
from generator.model.damage import Damage, LostWeapon
from generator.model.errors import CardwrightError
from generator.model.unit import Pilot
from generator.pipeline.conversion.converter import view_of
from tests.support.cards import cards_of, pdf_pages, pips_on, text_of
from tests.support.paths import DESIGNS
from tests.support.squadrons import fighter, hurt, squadron, squadrons
from tests.support.units import catalogue_unit, unit_at


def group(profile, name, arc):
    (found,) = (each for each in profile.groups if (each.name, each.arc) == (name, arc))
    return found


@pytest.mark.parametrize(
    ("facing", "capital", "boxes", "fatal"),
    [(30, 12, 3, 3), (60, 24, 6, 6), (25, 10, 3, 3), (8, 3, 1, 2), (44, 18, 5, 5)],
)
def test_capital_armor_boxes_and_fatal_threshold(facing, capital, boxes, fatal):
    (made,) = squadron(fighter(armor=facing)).figures()["fighters"]
    assert (made["capital_armor"], made["boxes"], made["fatal_threshold"]) == (capital, boxes, fatal)


def test_figures_come_from_active_fighters_only():
    poor = {"tons": 20, "thrust": 2, "fuel": 80, "pilot": Pilot(gunnery=8, piloting=8)}
    profile = squadron(
        fighter(tons=100, thrust=5, fuel=400, pilot=Pilot(gunnery=3, piloting=4)),
        fighter(tons=50, thrust=7, fuel=240, pilot=Pilot(gunnery=4, piloting=6)),
        fighter(status="in_bay", **poor),
        fighter(status="destroyed", **poor),
    )
    expected = {
        "active": 2,
        "thrust": 5,
        "native_si": 7,
        "fuel": 240,
        "gunnery": 3,
        "piloting": 5,
        "dissipation": 40,
    }
    assert expected.items() <= profile.figures().items()
    lasers = group(profile, "Large Laser", "wing")
    assert (lasers.quantities, lasers.total) == ((4, 4, 4, 0), 8)
    # The fighter in its bay may yet launch.
    assert len(lasers.ladders[0].rungs) == 12


def test_a_squadron_wholly_in_its_bay_prints_as_it_will_launch():
    members = [fighter(pilot=Pilot(gunnery=4, piloting=5))] * 2 + [fighter(thrust=3, status="destroyed")]
    waiting, flying = squadron(*members, status="in_bay"), squadron(*members)
    assert (waiting.active, waiting.thrust, waiting.gunnery, waiting.dissipation) == (0, 5, 4, 40)
    assert (waiting.groups, waiting.heat_totals, waiting.fuel) == (
        flying.groups,
        flying.heat_totals,
        flying.fuel,
    )
    assert "2 of 3 ready to launch" in text_of(cards_of(waiting))


def test_a_skill_that_some_pilots_lack_is_blank_with_a_warning():
    profile = squadron(fighter(pilot=Pilot(gunnery=0, piloting=3)), fighter(pilot=Pilot(gunnery=1)))
    assert (profile.gunnery, profile.piloting) == (0, None)
    assert profile.warnings == ("The squadron's Piloting is blank: none is given for fighter #2.",)


def test_eight_large_lasers_are_added_and_converted_once():
    (ladder,) = group(squadron(fighter(), fighter()), "Large Laser", "wing").ladders
    assert ladder.brackets == ("short", "medium")
    assert [rung.damage for rung in ladder.rungs] == [3, 6, 8, 11, 14, 16, 19, 22]
    assert (ladder.rungs[-1].native_av, ladder.rungs[-1].native_heat) == (64, 64)


def test_missiles_that_hit_add_their_m_dice():
    armed = fighter(weapons="{nose: [{name: LRM-20, ammo: 1}]}")
    ((ladder,),) = (each.ladders for each in squadron(armed, armed).groups)
    assert [rung.damage for rung in ladder.rungs] == ["2+M2 (7)", "4+M4 (14)"]


def test_a_weapon_whose_value_falls_with_range_has_a_ladder_for_each():
    (guns,) = squadron(fighter(weapons="{nose: [{name: Heavy Gauss Rifle, ammo: 1}]}")).groups
    assert [(each.brackets, each.rungs[0].damage) for each in guns.ladders] == [
        (("short",), 9),
        (("medium",), 7),
        (("long",), 4),
    ]


def test_rear_wing_weapons_never_merge_with_forward_ones():
    armed = fighter(weapons="{wings: [Medium Laser, {name: Medium Laser, rear: true}], nose: [Medium Laser]}")
    profile = squadron(armed, armed)
    assert [(each.arc, each.quantities) for each in profile.groups] == [
        ("nose", (1, 1)),
        ("wing", (2, 2)),
        ("aft", (2, 2)),
    ]


def test_clan_weapons_of_the_same_name_are_grouped_and_named_apart():
    both = (fighter(weapons=f"{{nose: [{tech}ERLargeLaser]}}") for tech in ("IS", "CL"))
    assert {each.name for each in squadron(*both).groups} == {"ER Large Laser", "ER Large Laser (Clan)"}


def test_weapon_criticals_halve_the_wings_and_silence_the_nose():
    members = [hurt(criticals={"wing_weapons": hits}) for hits in (0, 1, 2)]
    odd = hurt(weapons=(LostWeapon("Large Laser"),))
    profile = squadron(*members, odd, hurt(criticals={"nose_weapons": 1}), hurt(criticals={"fcs": 3}))
    wings = group(profile, "Large Laser", "wing")
    assert (wings.quantities, wings.after_critical) == ((4, 2, 0, 3, 4, 0), (2, 0, 0, 1, 2, 0))
    assert group(profile, "PPC", "nose").quantities == (1, 1, 1, 1, 0, 0)
    assert "4›2 2 0 3›1 4›2 0 13" in text_of(cards_of(profile))


def test_stores_engine_hits_and_spent_supplies_lower_the_figures():
    damage = Damage(criticals={"engine": 1}, left={"fuel": 90, "heat_sinks": 7}, structure_left={"si": 4})
    profile = squadron(fighter(damage=damage, stores={"bomb": 5}), fighter())
    assert (profile.thrust, profile.fuel, profile.dissipation, profile.native_si) == (2, 90, 34, 4)
    assert "unequal stores" in profile.warnings[0]
    assert "Bomb load 1 each #1" in text_of(cards_of(profile))


@pytest.mark.parametrize(
    ("damage", "lost", "carry"),
    [
        ({"marks": {"armor": 2, "carry": 4}}, 2, 4),
        ({"marks": {"nose": 15, "aft": 7}}, 2, 2),
        ({"armor_left": {"nose": 0, "aft": 0}}, 3, 0),
    ],
)
def test_recorded_armor_damage_is_crossed_off(damage, lost, carry):
    (made,) = squadron(hurt(**damage)).fighters
    assert (made.boxes_lost, made.carry, made.status) == (lost, carry, "active")


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ({"damage": Damage(marks={"armor": 6})}, "no armor left"),
        ({"damage": Damage(structure_left={"si": 0})}, "no SI left"),
        ({"damage": Damage(criticals={"engine": 3})}, "engine destroyed"),
        ({"pilot": Pilot(hits=6)}, "pilot killed"),
    ],
)
def test_fatal_damage_takes_a_fighter_out_and_says_why(state, cause):
    profile = squadron(fighter(**state), fighter())
    assert profile.active == 1
    assert f"Destroyed; {cause}" in text_of(cards_of(profile))


def test_damage_without_boxes_is_printed_in_words():
    text = text_of(cards_of(squadron(hurt(criticals={"cargo": 2}, notes=("Canopy cracked",)))))
    assert "cargo × 2" in text
    assert "Canopy cracked" in text


@pytest.mark.parametrize(
    ("boxes", "said", "active", "lost"),
    [({"armour": 1}, 'Did you mean "armor"', 2, 0), ({"armor": 7}, "at most 6", 1, 6)],
)
def test_impossible_damage_is_a_slip_and_too_much_fills_the_track(boxes, said, active, lost):
    profile = squadron(fighter(), hurt(marks=boxes))
    (error,) = profile.errors
    assert said in error and "#2" in error
    assert (profile.active, profile.fighters[1].boxes_lost) == (active, lost)


def test_only_aerospace_fighters_may_join():
    others = (unit_at(DESIGNS / "ground" / f"{name}.yaml") for name in ("harrow-strike-fighter", "sleet"))
    with pytest.raises(CardwrightError) as refused:
        squadron(fighter(), *others)
    jet, mech = (problem.cause for problem in refused.value.problems)
    assert "Harrow Strike Fighter" in jet and "only in an atmosphere" in jet
    assert "Sleet Prime" in mech


def test_a_larger_force_is_split_into_named_squadrons_of_pairs():
    profiles = squadrons(*(fighter(name) for name in "ABCDABCD"), points=1001)
    assert [profile.name for profile in profiles] == ["Gold 1", "Gold 2"]
    assert ["".join(m.design.name for m in p.unit.members) for p in profiles] == ["ABAB", "CDCD"]
    assert sum(profile.unit.points for profile in profiles) == 1001
    (announcement,), no_warnings = (profile.warnings for profile in profiles)
    assert "Gold has 8 fighters" in announcement and "Gold 1 and Gold 2" in announcement
    assert not no_warnings


@pytest.mark.parametrize(
    ("chassis", "sizes"),
    [
        ("A" * 6, [6]),
        ("A" * 7, [4, 3]),
        ("A" * 8, [4, 4]),
        ("A" * 9, [5, 4]),
        ("A" * 10, [6, 4]),
        ("A" * 11, [6, 5]),
        ("A" * 12, [6, 6]),
        ("A" * 13, [5, 4, 4]),
        ("AAAAABBBBB", [5, 5]),
    ],
)
def test_split_sizes(chassis, sizes):
    assert sorted(map(len, split_into_squadrons(chassis, 6)), reverse=True) == sizes


@given(st.text("ABCDEFGH", min_size=1, max_size=40))
def test_a_split_loses_no_fighter_and_breaks_no_pair(chassis):
    parts = split_into_squadrons(chassis, 6)
    sizes = list(map(len, parts))
    assert sorted(index for part in parts for index in part) == list(range(len(chassis)))
    assert len(parts) == -(-len(chassis) // 6)
    assert max(sizes) <= min(6, min(sizes) + 2)
    alone = sum(count % 2 for part in parts for count in Counter(chassis[i] for i in part).values())
    assert alone == sum(count % 2 for count in Counter(chassis).values())


def test_an_unpaired_chassis_is_a_warning_on_the_sheet():
    profile = squadron(fighter("Auk"), fighter("Auk"), fighter("Tern"))
    assert "no partner: Tern." in text_of(cards_of(profile))


def test_six_mixed_fighters_have_one_sheet_six_tracks_and_six_pilots():
    names = ["Ana Weiß", "Bo", "Łucja", "Dmitri", "Eze", "Farah"]
    members = [
        fighter(f"Type {n}", armor=10 * n, pilot=Pilot(name, "", 3, 4)) for n, name in enumerate(names, 1)
    ]
    cards = cards_of(squadron(*members))
    text = text_of(cards)
    assert len(cards) == 1
    assert pips_on(cards) == 1 + 2 + 3 + 4 + 5 + 6
    assert all(f"{n} Type {n} 1 2 3 4 5 6 7 8 9 " in text for n in range(1, 7))
    assert all(name in text for name in names)


def test_the_sheet_looks_up_skills():
    profile = squadron(*(fighter(pilot=Pilot(gunnery=skill, piloting=5)) for skill in (3, 4, 4)))
    text = text_of(cards_of(profile))
    assert "3 6–7 9–11 4 8–9 12–14" in text


def test_skills_that_are_written_in_by_hand_can_be_looked_up_too():
    assert "2 4–5 3 6–7 4 8–9 5 10–11" in text_of(cards_of(squadron(fighter(), fighter())))
    assert view_of(squadron(fighter())).sheet.averages == []


def test_cluster_rows_rise_to_every_weapon():
    for size, hits in load_squadron_rules().cluster.items():
        assert (len(hits), sorted(hits), hits[-1]) == (11, hits, size)


def test_a_group_too_large_to_print_is_refused():
    with pytest.raises(CardwrightError, match="Too many Small Laser weapons"):
        squadron(*[fighter(weapons="{nose: [30x Small Laser]}")] * 6)


def test_the_largest_group_allowed_prints():
    cards = cards_of(squadron(*[fighter(weapons="{nose: [{name: 20x LRM-20, ammo: 1}]}")] * 6))
    assert "240+M240 (800)" in text_of(cards)


def test_the_sample_prints_and_explains(cardwright):
    sample = DESIGNS / "space" / "kestrel-squadron.yaml"
    assert cardwright("squadron", sample, "-o", "sheet.pdf").code == 0
    (page,) = pdf_pages("sheet.pdf")
    assert "5 of 6" in page
    assert json.loads(cardwright("stats", "--json", sample).out)["fuel"] == 310
    assert "(84 + 58 + 58 + 40) / 10 = 24" in cardwright("explain", sample).out


@pytest.mark.catalogue
def test_the_worked_examples_from_design_files():
    stuka, sparrowhawk = (catalogue_unit(f"{name}.blk") for name in ("Stuka STU-K5", "Sparrowhawk SPR-H5"))
    profile = squadron(stuka, stuka, sparrowhawk, sparrowhawk)
    figures = [(each.capital_armor, each.fatal_threshold, each.boxes) for each in profile.fighters]
    assert figures == [(24, 6, 6)] * 2 + [(12, 3, 3)] * 2
    assert group(profile, "Large Laser", "wing").ladders[0].rungs[7][1:3] == (22, 64)
