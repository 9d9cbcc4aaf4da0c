import pytest

from generator.games.battletech.battle_value.design import compute_design_value
from tests.support.battle_value_designs import AC10, AC10_AMMO, LASER, about, at, figure, mech, steps_of

JET, WING = "Jump Jet", "ISPartialWing"
# The sign of a design that lists every slot.
LISTED = at("head", "Cockpit", slots=(("head", 3),))


def speed_mp(design):
    (step,) = [step for step in steps_of(design) if step.figure == "Speed factor"]
    return int(step.formula.split()[2])


def test_a_slow_assault_mech_with_single_sinks():
    design = mech(
        at("left_torso", "LRM 20", "SRM 6", "IS Ammo LRM-20", "IS Ammo LRM-20", "IS Ammo SRM-6"),
        at("right_torso", "Autocannon/20", "IS Ammo AC/20", "IS Ammo AC/20"),
        at("left_arm", LASER, LASER),
        at("center_torso", LASER, LASER, rear=True),
        tons=100,
        walk=3,
        heat_sinks=20,
        armor={"center_torso": 304},
    )
    assert [figure(design, name) for name in ("Defense", "Heat limit", "Weapons", "Offense")] == [
        1155.6,
        24,
        544.5,
        741.5,
    ]
    assert compute_design_value(design).bv == 1897


def test_a_fast_clan_mech_that_runs_hot():
    design = mech(
        at("left_arm", *["CLERLargeLaser", "CLERMediumLaser"] * 2),
        at(
            "left_torso",
            *["CLLRM20", "Clan Ammo LRM-20", "CLMG"] * 2,
            "CLMediumPulseLaser",
            "Clan Machine Gun Ammo - Full",
        ),
        tons=75,
        walk=5,
        heat_sinks=17,
        double_sinks=True,
        armor={"center_torso": 230},
        clan=True,
        engine="xl",
        clan_engine=True,
    )
    assert [figure(design, name) for name in ("Defense", "Weapons", "Offense")] == [962.975, 1165, 1774.15]
    assert compute_design_value(design).bv == 2737


@pytest.mark.parametrize(
    ("items", "changes", "modifier", "mp"),
    [
        ((), {}, 2, 6),
        (("Triple Strength Myomer",), {}, 3, 8),
        (("ISMASC",), {}, 3, 8),
        (("ISMASC", "Supercharger"), {}, 4, 10),
        (("ISMediumShield", "ChainDrapeCape"), {}, 1, 3),
        (("ISModularArmor",), {}, 2, 6),
        ((), {"armor_type": "hardened"}, 2, 5),
        ((), {"armor_type": "patchwork", "armor_types": {"left_leg": "hardened"}}, 2, 5),
        ((), {"armor_type": "patchwork", "armor_types": {"left_arm": "hardened"}}, 2, 6),
        ((JET,) * 5, {}, 3, 9),
        ((JET,) * 5 + (WING,), {}, 4, 10),
        ((JET,) * 5 + (WING,), {"tons": 60}, 3, 9),
        ((WING,), {}, 2, 6),
        ((JET,) * 5 + ("ISMediumShield",), {}, 2, 7),
        ((JET,) * 5 + ("UMU", "ISLargeShield"), {}, 2, 5),
        (("UMU",) * 7, {}, 3, 10),
        (("MechanicalJumpBooster",), {"jump": 5}, 3, 9),
        ((JET,) * 4, {"config": "lam"}, 6, 15),
        ((JET,) * 4, {"config": "lam", "bimodal": True}, 2, 8),
        ((), {"armor_type": "stealth"}, 4, 6),
        (("Mek Null Signature System", "Chameleon Light Polarization Shield"), {}, 6, 6),
        (("Mek Void Signature System",), {"walk": 1}, 3, 2),
        (("Mek Void Signature System",), {"walk": 5}, 4, 8),
        (("Mek Void Signature System",), {"walk": 7}, 4, 11),
    ],
)
def test_movement(items, changes, modifier, mp):
    design = mech(at("left_torso", *items), **changes)
    assert (figure(design, "Target modifier"), speed_mp(design)) == (modifier, mp)


@pytest.mark.parametrize(
    ("changes", "factor"),
    [
        ({"structure_type": "endo_composite", "engine": "compact"}, 1),
        ({"structure_type": "composite"}, 0.5),
        ({"structure_type": "industrial"}, 0.5),
        ({"structure_type": "reinforced"}, 2),
        ({"engine": "light"}, 0.75),
        ({"engine": "xl", "clan_engine": True}, 0.75),
        ({"engine": "xl"}, 0.5),
        ({"engine": "xxl", "clan_engine": True}, 0.5),
        ({"engine": "xxl"}, 0.25),
        ({"engine": "xl", "tons": 150}, 0.75),
        ({"engine": "light", "tons": 150}, 0.825),
    ],
)
def test_structure_and_engine(changes, factor):
    points = 227 if "tons" in changes else 83
    assert figure(mech(**changes), "Structure value") == pytest.approx(points * 1.5 * factor, abs=0.001)


def test_listed_engine_slots_win_over_the_type():
    assert figure(mech(at("left_torso", "Engine", "Engine"), engine="xl"), "Structure value") == 124.5 * 0.75


@pytest.mark.parametrize(
    ("changes", "value"),
    [({"gyro": "heavy_duty"}, 50), ({"gyro": "none"}, 0), ({"gyro": "none", "cockpit": "interface"}, 25)],
)
def test_the_gyro(changes, value):
    assert figure(mech(**changes), "Defensive rating") == 250 + 124.5 + value


@pytest.mark.parametrize(
    ("items", "value"),
    [
        (("PPC",), 3 * 176 * 0.05),
        (("PPC", "PPC Capacitor"), 4 * 264 * 0.05),
        (("Gyro",) * 4, 4 * 25 * 0.05),
        (("Hip", "Heat Sink"), 10),
        (("Hatchet",), 4 * 15 * 0.05),
    ],
)
def test_armored_components(items, value):
    assert figure(mech(at("left_arm", *items, armored=True)), "Armored components") == about(value)


@pytest.mark.parametrize(
    ("location", "protection", "changes", "exposed"),
    [
        ("left_leg", at("left_leg", "ISCASE"), {"clan": True}, True),
        ("left_leg", at("left_leg", "ISCASEII"), {}, False),
        ("left_torso", [], {}, True),
        ("left_torso", [], {"clan": True}, False),
        ("left_torso", at("left_torso", "ISCASEPrototype"), {"engine": "light"}, False),
        ("left_torso", at("left_torso", "ISCASE"), {"engine": "xl"}, True),
        ("left_arm", at("right_torso", "ISCASE"), {}, True),
        ("left_arm", at("left_torso", "ISCASE"), {}, False),
        ("left_arm", at("left_torso", "ISCASE"), {"engine": "xl"}, True),
        ("left_arm", at("left_arm", "ISCASE"), {"engine": "xl"}, False),
    ],
)
def test_where_ammunition_is_exposed(location, protection, changes, exposed):
    assert figure(mech(at(location, AC10_AMMO), protection, **changes), "Explosives") == 15 * exposed


@pytest.mark.parametrize(
    ("items", "cost"),
    [
        (("ISGaussRifle", "IS Gauss Ammo"), 7),
        (("PPC", "PPC", "PPC Capacitor"), 4),
        (("Hyper Velocity Auto Cannon/10",), 1),
        (("Blue Shield Particle Field Damper",), 7),
        (("Blue Shield Particle Field Damper", "ISCASE"), 5),
    ],
)
def test_other_explosives(items, cost):
    assert figure(mech(at("left_torso", *items)), "Explosives") == cost


def test_a_split_weapon_is_exposed_by_any_slot_and_fires_from_nearest_the_center():
    slots = (*(("left_torso", slot) for slot in range(1, 7)), ("center_torso", 12))
    assert figure(mech(at("left_torso", "ISGaussRifle", slots=slots), clan=True), "Explosives") == 7
    split = at("left_arm", AC10, "ISAES", slots=(("left_arm", 1), ("left_torso", 1)))
    assert figure(mech(split), "Weapons within the heat limit") == 123


def test_a_superheavy_pays_once_for_a_shared_slot():
    shared = at("left_torso", AC10_AMMO, AC10_AMMO, slots=(("left_torso", 1),))
    assert figure(mech(LISTED, shared, tons=150), "Explosives") == 15
    assert figure(mech(at("left_torso", *[AC10_AMMO] * 3), tons=150), "Explosives") == 30


def test_defense_is_at_least_one_before_movement():
    assert figure(mech(at("head", *[AC10_AMMO] * 30)), "Defense") == 1.2


@pytest.mark.parametrize(
    ("items", "changes", "limit"),
    [
        ((), {"double_sinks": True}, 24),
        (("ISDoubleHeatSinkPrototype",) * 2, {}, 16),
        ((), {"engine": "xxl"}, 10),
        ((), {"engine": "ice"}, 16),
        (("ISSuperCooledMyomer",), {}, 16),
        ((JET,), {}, 13),
        ((JET,) * 5, {}, 11),
        ((JET,) * 5 + (WING,), {}, 14),
        ((JET,) * 5, {"engine": "xxl"}, 6),
        (("Improved Jump Jet",) * 7, {}, 12),
        (("ISPrototypeImprovedJumpJet",) * 2, {}, 10),
        (("MechanicalJumpBooster", "UMU"), {"jump": 5}, 14),
        ((JET,) * 4, {"config": "lam"}, 13),
        (("ISRISCEmergencyCoolantSystem",), {}, 18),
        (("Radical Heat Sink System",), {"heat_sinks": 11}, 20),
        (("Coolant Pod",) * 2, {"heat_sinks": 11}, 20),
        (("Mek Null Signature System", "Chameleon Light Polarization Shield"), {}, -2),
    ],
)
def test_the_heat_limit(items, changes, limit):
    assert figure(mech(at("left_torso", *items), **changes), "Heat limit") == limit


def test_actuator_enhancement_and_myomer():
    arm = mech(at("left_arm", "ISAES", LASER, "Mace"), at("right_arm", LASER))
    assert figure(arm, "Offensive rating") == (46 + 13) * 1.25 + 46 + 55
    assert figure(mech(at("left_leg", "ISAES"), at("right_leg", "ISAES")), "Weight value") == 60
    legs = [at(f"{end}_{side}_leg", "ISAES") for end in ("front", "rear") for side in ("left", "right")]
    assert figure(mech(*legs, config="quad"), "Weight value") == 70
    assert figure(mech(*legs[:3], config="quad"), "Offensive rating") == 50
    assert figure(mech(at("head", "Triple Strength Myomer")), "Weight value") == 75
    assert figure(mech(at("head", "Industrial Triple Strength Myomer")), "Weight value") == 57.5


def test_an_industrial_cockpit_needs_advanced_fire_control():
    assert figure(mech(cockpit="industrial"), "Offense") == about(56 * 0.9)
    assert figure(mech(cockpit="industrial", advanced_fire_control=True), "Offense") == 56


@pytest.mark.parametrize(
    ("items", "changes", "factor"),
    [
        ((), {"cockpit": "small"}, 0.95),
        (("ISDroneOperatingSystem",), {"cockpit": "small"}, 0.95),
        ((), {"cockpit": "interface"}, 1.3),
        ((), {"cockpit": "small", "heat_sink_kit": True}, 0.95 * 1.01),
    ],
)
def test_the_final_factor(items, changes, factor):
    assert compute_design_value(mech(at("head", *items), **changes)).bv == round((399.5 * 1.2 + 56) * factor)


def assumed(design):
    return {step.figure: step.value for step in steps_of(design) if "assumed" in step.rule}


def test_a_design_without_slots_gets_the_ordinary_choices_and_says_so():
    brief = mech(at("left_torso", AC10_AMMO, shots=25), at("left_torso", AC10), jump=4, engine="xl")
    full = mech(
        at("left_torso", AC10, "Engine", "Engine", "Engine", *[JET] * 4, slots=(("left_torso", 1),)),
        *(at("left_torso", AC10_AMMO, slots=(("left_torso", slot),)) for slot in (10, 11, 12)),
        jump=4,
        engine="xl",
    )
    assert compute_design_value(brief) == compute_design_value(full)
    assert assumed(brief) == {"Jump jets": "4", "Engine slots in a side torso": "3", "Explosive slots": "3"}
    assert assumed(full) == {}


def test_jump_mp_stands_for_jets_only_where_the_design_lists_no_slots():
    assert speed_mp(mech(at("head", "Improved Jump Jet"), jump=6)) == 9
    assert speed_mp(mech(at("head", JET, JET, WING), jump=4)) == 8
    assert speed_mp(mech(LISTED, at("head", JET), jump=6)) == 7


def test_the_slots_of_one_split_weapon_leave_the_other_choices_ordinary():
    split = at("left_arm", AC10, slots=(("left_arm", 1), ("left_torso", 1)))
    assert assumed(mech(split, engine="xl", jump=3)) == {
        "Jump jets": "3",
        "Engine slots in a side torso": "3",
    }
