"""How figures and the verdict follow damage on the ground.

The 70-ton 'Mech has these armor and structure pips: head 4 and 1, torso 14 and 7, rear 4, each arm 7 and 4,
each leg 9 and 5. The 60-ton tank has 11 and 2 on its front and its turret.
"""

import pytest

from tests.support.cards import cards_of, pips_on, text_of
from tests.support.override_designs import ARM, GUNS, HEAD, LEG, hurt, struck
from tests.support.units import entry_profile, verdict

QUAD_ARMOR = {
    "head": 9,
    "center_torso": 33,
    "side_torsos": 24,
    "center_torso_rear": 10,
    "side_torsos_rear": 6,
}
QUAD_ARMOR |= {"front_legs": 26, "rear_legs": 26}


@pytest.mark.parametrize("damage", [{"right_arm": ARM}, {"RA": ARM}, {"structure_left": {"right_arm": 0}}])
def test_a_lost_arm_takes_its_rows_in_whatever_terms(damage):
    mech = hurt("mech", damage, weapons=GUNS)
    assert struck(mech) == {"PPC"}
    assert mech.condition.marked["right_arm"] == ARM
    assert mech.condition.summary.startswith("Damaged; right arm lost")


def test_an_arm_with_one_pip_left_still_fires():
    assert struck(hurt("mech", {"right_arm": ARM - 1}, weapons=GUNS)) == set()


def test_a_row_in_both_arms_is_worked_out_again_from_what_is_left():
    lasers = {"arms": ["Medium Laser"]}
    assert [row.damage for row in hurt("mech", {}, weapons=lasers).weapons] == ["4"]
    rows = hurt("mech", {"left_arm": ARM}, weapons=lasers).weapons
    assert [(row.location, row.damage, row.destroyed) for row in rows] == [
        ("RA", "2", False),
        ("LA", "2", True),
    ]


@pytest.mark.parametrize(
    ("damage", "melee"), [({"LA": ARM}, "3 / 5"), ({"LA": ARM, "RA": ARM}, "– / 5"), ({"LL": LEG}, "3 / –")]
)
def test_a_punch_needs_an_arm_and_a_kick_both_legs(damage, melee):
    assert hurt("mech", damage).melee == melee


def test_a_melee_weapon_goes_with_its_arm():
    assert struck(hurt("mech", {"LA": ARM}, weapons={"left_arm": ["Hatchet"]})) == {"Hatchet"}


@pytest.mark.parametrize(
    ("figures", "boxes", "state"),
    [
        ({}, 0, "damaged"),
        ({"engine": "XL", "tech": "clan"}, 1, "damaged"),
        ({"engine": "XL"}, 2, "destroyed"),
    ],
)
def test_a_side_torso_takes_its_engine_slots(figures, boxes, state):
    mech = hurt("mech", {"structure_left": {"right_torso": 0}}, **figures)
    assert (mech.condition.crossed("engine"), mech.condition.state) == (boxes, state)


def test_a_side_torso_takes_its_weapons_and_its_arm():
    mech = hurt("mech", {"structure_left": {"right_torso": 0}}, weapons=GUNS)
    assert struck(mech) == {"PPC", "LRM-10"}
    # 37 of 52 points are left, which is 5 of 7 pips.
    assert (mech.condition.crossed("structure.torso"), mech.condition.gone("structure.right_arm")) == (
        2,
        True,
    )


def test_a_clan_xl_engine_does_not_survive_both_side_torsos():
    mech = hurt("mech", {"structure_left": {"left_torso": 0, "right_torso": 0}}, engine="XL", tech="clan")
    assert verdict(mech) == ("destroyed", "engine destroyed")


@pytest.mark.parametrize(
    ("kind", "damage", "reason"),
    [
        ("mech", {"structure_left": {"center_torso": 0}}, "torso lost"),
        ("mech", {"torso": 21}, "torso lost"),
        ("mech", {"rear": 11}, "torso lost"),
        ("mech", {"head": HEAD}, "head lost"),
        ("mech", {"criticals": {"cockpit": 1}}, "cockpit destroyed"),
        ("vehicle", {"turret": 13}, "turret lost"),
        ("vehicle", {"structure_left": {"rear": 0}}, "rear lost"),
        ("vtol", {"rotor": 2}, "rotor lost"),
        ("fighter", {"nose": 13}, "no SI left"),
        ("fighter", {"structure_left": {"si": 0}}, "no SI left"),
        ("battle_armor", {f"trooper_{number}": 4 for number in range(1, 6)}, "no trooper left"),
        ("infantry", {"squad": 28}, "no trooper left"),
    ],
)
def test_what_destroys_a_unit(kind, damage, reason):
    profile = hurt(kind, damage)
    assert verdict(profile) == ("destroyed", reason)
    assert f"Destroyed: {reason}" in text_of(cards_of(profile))


def test_a_torso_cockpit_survives_the_head():
    mech = hurt("mech", {"head": HEAD}, cockpit="torso", weapons={"head": ["Medium Laser"]})
    assert (mech.condition.state, struck(mech)) == ("damaged", {"Medium Laser"})


def test_rear_hits_pass_to_the_torsos_structure():
    condition = hurt("mech", {"rear": 6}).condition
    assert [condition.crossed(key) for key in ("torso_rear", "structure.torso", "torso")] == [4, 2, 0]


def test_a_lost_leg_leaves_move_1():
    mech = hurt("mech", {"left_leg": LEG})
    assert (mech.move, mech.tmm, mech.condition.state) == ("1 / 2", "0 / 0", "damaged")


def test_a_quads_lost_leg_changes_no_figure_and_says_so():
    quad = hurt("mech", {"rear_left_leg": LEG}, config="quad", armor=QUAD_ARMOR)
    assert (quad.move, quad.melee) == ("4 / 6", "3 / 5")
    assert "Override rulebook" in quad.caveats[-1]


@pytest.mark.parametrize(
    ("hits", "move", "tmm"),
    [(0, "5 / 8", "2 / 3"), (1, "3 / 5", "1 / 2"), (2, "1 / 2", "0 / 1"), (3, "0 / 0", "0 / 0")],
)
def test_each_leg_or_motive_hit_takes_2_move_and_1_tmm(hits, move, tmm):
    mech, tank = hurt("mech", {"legs": hits}, walk=5), hurt("vehicle", {"motive": hits}, cruise=5)
    assert (mech.move, mech.tmm) == (move, tmm)
    assert (tank.move, tank.tmm) == (f"{move}t", tmm)
    assert ["immobile" in each.condition.highlights for each in (mech, tank)] == [hits == 3] * 2


def test_actuator_hits_leave_jumping_alone():
    mech = hurt("mech", {"criticals": {"left_leg_hip": 1}}, jump=4)
    assert (mech.move, mech.tmm) == ("2 / 3 / 4j", "0 / 1 / 2")


def test_an_engine_hit_stops_a_vehicle_and_is_what_its_motive_boxes_come_from():
    tank = hurt("vehicle", {"criticals": {"engine": 1}})
    assert (tank.move, tank.condition.unboxed) == ("0 / 0t", ("engine × 1",))
    assert ("damage", "criticals", "engine") in tank.condition.marks["motive"].sources


@pytest.mark.parametrize(
    ("damage", "figures", "move", "effect"),
    [
        ({"gyro": 1}, {}, "4 / 6", "piloting checks need 2 more"),
        ({"gyro": 2}, {"jump": 4}, "1 / 2", "falls and cannot stand"),
        ({"criticals": {"gyro": 2}}, {}, "1 / 2", "falls and cannot stand"),
        ({"criticals": {"gyro": 2}}, {"gyro": "heavy duty"}, "4 / 6", "piloting checks need 2 more"),
    ],
)
def test_a_second_gyro_box_fells_but_does_not_kill(damage, figures, move, effect):
    mech = hurt("mech", damage, **figures)
    assert (mech.move, mech.condition.effects, mech.condition.state) == (move, (effect,), "damaged")


@pytest.mark.parametrize("kind", ["mech", "fighter"])
@pytest.mark.parametrize(
    ("damage", "boxes"),
    [
        ({"engine": 1}, 1),
        ({"engine": 2}, 2),
        ({"criticals": {"engine": 1}}, 1),
        ({"criticals": {"engine": 2}}, 1),
        ({"criticals": {"engine": 3}}, 2),
        ({"criticals": {"engine": 2}, "engine": 1}, 2),
    ],
)
def test_the_first_engine_box_adds_heat_and_the_second_kills(kind, damage, boxes):
    condition = hurt(kind, damage).condition
    assert condition.crossed("engine") == boxes
    assert (condition.reason, condition.effects) == (
        ("engine destroyed", ()) if boxes == 2 else ("", ("+1 heat every turn",))
    )


@pytest.mark.parametrize(("kind", "who"), [("mech", "pilot"), ("vehicle", "crew"), ("fighter", "pilot")])
def test_the_sixth_wound_is_fatal(kind, who):
    assert hurt(kind, {}, {"pilot": {"hits": 5}}).condition.effects == ("Gunnery and Piloting +5",)
    assert verdict(hurt(kind, {}, {"pilot": {"hits": 6}})) == ("destroyed", f"{who} killed")
    assert hurt(kind, {"crew": 6}).condition.is_destroyed


@pytest.mark.parametrize(
    ("kind", "damage", "state"),
    [
        ("mech", {"torso": 16}, "damaged"),
        ("mech", {"torso": 17}, "crippled"),
        ("mech", {"torso": 13, "rear": 8}, "damaged"),
        ("mech", {"torso": 14, "rear": 7}, "crippled"),
        ("vehicle", {"front": 10}, "damaged"),
        ("vehicle", {"front": 11}, "crippled"),
        ("vehicle", {"turret": 12}, "damaged"),
        ("fighter", {"nose": 12}, "damaged"),
    ],
)
def test_crippled_is_no_front_armor_and_4_or_less_structure(kind, damage, state):
    assert hurt(kind, damage).condition.state == state


@pytest.mark.parametrize(
    ("more", "roll"),
    [
        ({}, 8),
        ({"RA": ARM}, 9),
        ({"gyro": 1, "legs": 1}, 9),
        ({"crew": 2}, 10),
        ({"weapons": ["PPC", "AC/5"], "engine": 1, "crew": 1}, 11),
    ],
)
def test_the_morale_roll_of_a_crippled_unit(more, roll):
    assert f"morale on {roll}+" in hurt("mech", {"torso": 17, **more}, weapons=GUNS).condition.effects


def test_a_fighters_structure_is_called_si():
    assert hurt("fighter", {"nose": 11}).condition.shares == ("armor 67%", "SI 66%")


def test_heat_is_no_harm():
    mech = hurt("mech", {"heat": 3})
    assert (mech.condition.state, mech.condition.marked) == ("fit", {"heat": 3})


@pytest.mark.parametrize("damage", [{"weapons": ["Jump Jet", "Jump Jet"]}, {"left_leg": LEG}])
def test_each_destroyed_jump_jet_takes_1_from_the_jump(damage):
    mech = hurt("mech", damage, jump=4, equipment={"legs": ["2x Jump Jet"]})
    assert mech.move.endswith(" / 2j")


def test_destroyed_masc_boosts_nothing():
    figures = {"walk": 8, "equipment": {"left_torso": ["MASC"]}}
    assert hurt("mech", {"weapons": ["MASC"]}, **figures).move == "8 / 12"


def test_a_targeting_computer_goes_with_its_arm():
    weapons = {"right_arm": ["Medium Laser"], "left_arm": ["Targeting Computer"]}
    assert hurt("mech", {}, weapons=weapons).weapons[0].ranges[:3] == (-1, -1, 1)
    assert hurt("mech", {"LA": ARM}, weapons=weapons).weapons[0].ranges[:3] == (0, 0, 2)


@pytest.mark.parametrize(
    "damage",
    [
        {"LA": ARM},
        {"structure_left": {"left_arm": 0}},
        {"weapons": ["Heat Sink"] * 5},
        {"heat_sinks_left": 10},
    ],
)
def test_lost_heat_sinks_lower_sinks_in_whatever_terms(damage):
    mech = hurt("mech", damage, heat_sinks=15, equipment={"left_arm": ["5x Heat Sink"]})
    assert (mech.sinks, mech.condition.unboxed[-1]) == (2, "10 of 15 heat sinks work")


def test_a_coolant_pod_goes_with_its_arm():
    pod = {"left_arm": ["Coolant Pod"]}
    assert [hurt("mech", damage, equipment=pod).sinks for damage in ({}, {"LA": ARM})] == [3, 2]


@pytest.mark.parametrize("damage", [{"bays": [2]}, {"weapons": ["Large Laser"]}])
def test_a_dropship_loses_a_whole_bay(damage):
    ship = hurt("dropship", damage, weapons={"nose": [{"bay": ["2x PPC"]}, {"bay": ["2x Large Laser"]}]})
    assert [row.destroyed for row in ship.weapons] == [False, True]
    assert ship.condition.marked["bays"] == [2]


def test_a_dropships_engine_hits_cost_thrust():
    assert hurt("dropship", {"engine": 3}).thrust == 1


@pytest.mark.parametrize("damage", [{"trooper_2": 4}, {"structure_left": {"trooper_2": 0}}])
def test_battle_armor_fires_with_the_troopers_that_are_left(damage):
    squad = hurt("battle_armor", damage, weapons={"body": ["Small Laser"]})
    # Four lasers of 3 are 12, over 3.
    assert (squad.troopers, squad.weapons[0].damage, squad.innate[0].damage) == (4, "4", "4d6")
    assert squad.condition.summary.startswith("Damaged; 4 of 5 troopers left")


def test_a_trooper_without_armor_still_fights():
    assert hurt("battle_armor", {"trooper_2": 3}).troopers == 5


@pytest.mark.parametrize(
    ("lost", "squads", "damage"), [(6, 4, "2,2,1"), (7, 3, "2,2"), (14, 2, "2,1"), (27, 1, "2")]
)
def test_a_platoon_fires_its_top_line_that_has_a_trooper(lost, squads, damage):
    platoon = hurt("infantry", {"squad": lost})
    assert (platoon.troopers, platoon.squads, platoon.weapons[0].damage) == (28 - lost, squads, damage)


def test_a_destroyed_platoon_keeps_its_pips():
    whole, wiped_out = (cards_of(hurt("infantry", {"squad": lost})) for lost in (0, 28))
    assert pips_on(wiped_out, square=True) == pips_on(whole, square=True) == 28


def test_a_conventional_fighters_engine_box_speaks_of_no_heat():
    profile = entry_profile("Harrow Strike Fighter", damage={"engine": 1})
    assert [track.boxes for track in profile.tracks if track.key == "engine"] == [("hit", "dead")]
    assert profile.condition.effects == ()


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ({"LL": 99}, "cannot lose 99 boxes in the left leg."),
        (
            {"left_leg": 1, "structure_left": {"left_leg": 0}},
            "1 box in the left leg. That part is already lost",
        ),
    ],
)
def test_too_many_boxes_names_the_location_in_full(damage, said):
    (error,) = entry_profile("Reeve RVE-4M", damage=damage).errors
    assert said in error
