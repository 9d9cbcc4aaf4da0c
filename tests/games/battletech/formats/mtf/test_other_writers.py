"""'Mech files as other programs and other years wrote them."""

import json

import pytest

from generator.games.battletech.common.armor import special_armor
from tests.support.megamek_files import carried, from_mtf, mtf, refusal
from tests.support.units import unit_of


@pytest.fixture
def stats(cardwright, tmp_path):
    def figures(text, name):
        (tmp_path / name).write_text(text)
        return json.loads(cardwright("stats", "--json", name).out)

    return figures


def from_text(text):
    return unit_of(text, "design.mtf").design


def item_in_slot(name, keys=None, location="Right Torso"):
    mech = from_mtf(keys, {location: [name]})
    assert not any("Unknown" in warning for warning in mech.warnings)
    return next(mount for mount in mech.mounts if mount.location == location.lower().replace(" ", "_"))


@pytest.mark.parametrize(
    "head",
    [
        "Version:1.1\nGenerator:Drafting Table 2\nBailiff\nT-1\n",
        "Version:1.3\nBailiff\nT-1\nmul id:-1\n",
        "Generator:Drafting Table 2\nVersion:1.0\nBailiff\nsource:Ours\nT-1\n",
    ],
)
def test_keys_may_stand_around_the_bare_chassis_and_model(head):
    assert from_text(head + mtf({"chassis": None, "model": None})) == from_mtf()


def test_a_weapon_list_is_not_taken_for_a_missing_model():
    mech = from_text(
        "Version:1.1\nBailiff\n\n" + mtf({"chassis": None, "model": None, "Weapons": "1\nPPC, Head"})
    )
    assert mech.name == "Bailiff"


@pytest.mark.parametrize(
    ("spelling", "item"),
    [
        ("CLProtoAC4", "CLProtoMechAC4"),
        ("CLImproved Large Laser", "Improved Large Laser"),
        ("CLImproved Gauss Rifle", "Improved Gauss Rifle"),
        ("CLCoolant Pod", "Coolant Pod"),
        ("CLERPPCCapacitor", "PPC Capacitor"),
        ("ISHeavyPPC (T)Capacitor", "PPC Capacitor"),
        ("ISIsiNarc Pods", "ISiNarc Pods"),
        ("CLClImpGaussAmmo", "CLImpGaussAmmo"),
        ("CLISMML5 SRM Ammo (Clan) Artemis-capable", "IS Ammo MML-5 SRM Artemis-capable"),
        ("ISSearchlight", "Searchlight"),
        ("Ablation Armor", "IS Anti-Penetrative Ablation"),
        ("Turret", "ISShoulderTurret"),
        ("Interface", "Cockpit"),
        ("Prototype TSM", "Prototype TSM"),
        ("LAM Fuel Tank", "LAM Fuel Tank"),
        ("Fluid Suction System (Light - Mech)", "Light Fluid Suction System (Mech)"),
    ],
)
def test_other_spellings(spelling, item):
    assert item_in_slot(spelling).item.id == item


def test_a_rear_mark_may_follow_the_tech_base():
    hoist = item_in_slot("IS(R) Lift Hoist")
    assert (hoist.item.id, hoist.rear) == ("Lift Hoist/Arresting Hoist", True)


@pytest.mark.parametrize("name", ["CLHeavyPPC", "Medium Laser (2)"])
def test_a_name_is_not_bent_into_a_weapon_with_other_figures(name):
    assert f'Unknown equipment "{name}"' in from_mtf(slots={"Right Torso": [name]}).warnings[0]


def test_cockpit_equipment_takes_no_slot():
    mech = from_mtf({"nocrit": "EIInterface:None\nnocrit:DamageInterruptCircuit:HD"})
    assert ("Enhanced Imaging Interface", "center_torso") in carried(mech)
    assert ("Damage Interrupt Circuit", "head") in carried(mech)
    assert not mech.warnings


def test_a_slot_with_only_a_tech_base_is_said_to_be_nameless():
    mech = from_mtf(slots={"Right Torso": ["IS"]})
    assert carried(mech) == carried(from_mtf())
    assert "not its name (right torso, line" in mech.warnings[0]


def test_ablation_armor_is_named_on_the_card():
    mech = from_mtf({"armor": "Ablation Armor"})
    assert (special_armor(mech), mech.warnings) == ("Anti-Penetrative Ablation Armor", ())


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *((key, "Wicker") for key in ("armor", "structure", "gyro", "cockpit", "myomer", "techbase")),
        ("engine", "280 Wicker Engine"),
        ("heat sinks", "12 Wicker"),
        ("LA armor", "Wicker(Clan):20"),
    ],
)
def test_an_unknown_type_is_a_warning(key, value):
    [warning] = from_mtf({key: value}).warnings
    assert f'"{key.lower()}:{value}" (line' in warning


@pytest.mark.parametrize(
    ("tech", "engine", "clan"),
    [
        ("Clan", "280 XL Engine", True),
        ("Mixed (Clan Chassis)", "280 XL Fusion Engine", True),
        ("Mixed (Clan Chassis)", "280 XL Engine(IS)", False),
        ("Mixed (Clan Chassis)", "280 XL Fusion Engine (Inner Sphere)", False),
        ("Mixed (IS Chassis)", "280 XL (Clan) Engine(IS)", True),
        ("Inner Sphere", "280 XL Engine", False),
    ],
)
def test_an_unmarked_engine_has_the_tech_base_of_its_mech(tech, engine, clan):
    assert from_mtf({"techbase": tech, "engine": engine}).clan_engine is clan


@pytest.mark.parametrize(
    ("written", "config"),
    [
        ("Quadruped Omnimech", "quad"),
        ("Quadraped", "quad"),
        ("QuadVee OmniMek", "quadvee"),
        ("BipedOmni", "biped"),
    ],
)
def test_a_config_is_found_within_its_line(written, config):
    assert from_mtf({"Config": written}).config == config


@pytest.mark.parametrize("slot", ["CommsGear:2", "Wireless Set:2"])
def test_a_slot_may_hold_a_colon(slot):
    mech = from_mtf(slots={"Right Torso": [slot, "Flamer"]})
    assert [location for _, location in carried(mech)].count("right_torso") == 2
    assert ("Flamer", "right_torso") in carried(mech)


def test_a_key_may_follow_the_last_slot_directly():
    assert from_text(mtf() + "donor: Wasp\nhistory:Long.\n") == from_mtf()


def test_empty_slots_may_be_left_out():
    text = mtf(slots={"Right Leg": ["Hip", "SRM 2"]})
    assert from_text(text.replace("-Empty-\n", "")) == from_text(text)


def test_a_missing_location_is_still_refused():
    assert "left torso are missing" in str(refusal(mtf(slots={"Left Torso": None}), "a.mtf"))


def test_equipment_in_a_leg_that_the_mech_lacks_is_named():
    mech = from_mtf(slots={"Center Leg": ["Hip", "Flamer"]})
    assert carried(mech) == carried(from_mtf())
    assert "Flamer" in mech.warnings[0]


def test_a_key_given_twice_is_a_warning_only_if_the_values_differ():
    assert from_text(mtf() + "\nWalk MP:4\n") == from_mtf()
    mech = from_text(mtf() + "\nWalk MP:6\n")
    assert mech.walk == 4
    assert "not the other value" in mech.warnings[0]


@pytest.mark.parametrize(
    ("line", "slots", "dissipation", "warned"),
    [
        ("13 Single", ["CLLaser Heat Sink"] * 6, 3 * 2 + 10, True),
        ("12 Single", ["ISDoubleHeatSink"] * 3, 1 * 2 + 11, True),
        ("12 Double", ["Heat Sink"] * 2, 2 + 10 * 2, True),
        ("12 Single", ["ISDoubleHeatSinkPrototype"] * 6, 2 * 2 + 10, False),
        ("12 Compact", ["2 Compact Heat Sinks"], 12, False),
        ("12 Double", ["CLLaser Heat Sink"] * 2, 24, False),
    ],
)
def test_mounted_sinks_count_as_what_they_are(line, slots, dissipation, warned):
    mech = from_mtf({"heat sinks": line}, {"Right Torso": slots})
    assert (mech.dissipation, bool(mech.warnings)) == (dissipation, warned)


def test_the_card_counts_mixed_sinks(stats):
    text = mtf({"heat sinks": "14 Single"}, {"Right Torso": ["CLLaser Heat Sink"] * 12})
    assert stats(text, "design.mtf")["sinks"] == (6 * 2 + 8) // 5


def test_jump_boosters_jump_their_size(stats):
    legs = {leg: ["MechanicalJumpBooster:SIZE:3.0"] * 2 for leg in ("Left Leg", "Right Leg")}
    assert stats(mtf({"jump mp": 0}, legs), "design.mtf")["move"] == "4 / 6 / 3j"


def test_jump_boosters_of_no_size_take_the_line_or_else_warn():
    slots = {"Left Leg": ["ISJump Boosters"] * 2}
    assert (from_mtf(slots=slots).jump, from_mtf(slots=slots).warnings) == (2, ())
    assert "how far" in from_mtf({"jump mp": 0}, slots).warnings[0]


def test_jets_are_counted_where_the_line_is_missing():
    assert from_mtf({"jump mp": None}, {"Right Torso": ["Jump Jet"] * 3}).jump == 3


def test_a_frankenmek_has_each_donors_structure():
    parts = {"LA structure": "IS Endo Steel:20", "RL structure": "Standard:100", "CT structure": 70}
    mech = from_mtf({"Config": "Biped FrankenMek", "structure": "Hybrid", **parts})
    assert mech.structure == from_mtf().structure | {"left_arm": 3, "right_leg": 21}
    assert not mech.warnings


def test_a_donor_of_no_real_weight_is_refused_on_its_line():
    text = mtf({"LA structure": 22})
    assert refusal(text, "a.mtf").problems[0].place.line == text.splitlines().index("LA structure:22") + 1


def test_the_facts_of_battle_value_are_kept():
    keys = {"cockpit": "Industrial Cockpit (AFC)", "lam": "Bimodal", "heat sink kit": "RISC", "mul id": 77}
    mech = from_mtf(keys, {"Right Torso": ["PPC (ARMORED)"] * 3})
    assert (mech.cockpit, mech.mul_id) == ("industrial", 77)
    assert all((mech.advanced_fire_control, mech.bimodal, mech.heat_sink_kit))
    assert [mount.item.name for mount in mech.mounts if mount.armored] == ["PPC"]
    plain = from_mtf()
    assert not any((plain.advanced_fire_control, plain.bimodal, plain.heat_sink_kit, plain.mul_id))


def test_quirks_are_kept_and_a_weapons_goes_by_its_slot():
    mech = from_mtf({"quirk": "cowl\nquirk:Obsolete:2780", "weaponquirk": "accurate:RA:4:ISERPPC"})
    assert mech.quirks == ("cowl", "obsolete:2780")
    assert [(m.slots[0], m.quirks) for m in mech.mounts if m.quirks] == [(("right_arm", 5), ("accurate",))]


def test_quirks_with_old_slots_go_to_each_namesake_in_turn():
    mech = from_mtf({"weaponquirk": "accurate:RA:9:ISERPPC\nweaponquirk:accurate:RA:10:ISERPPC"})
    assert [m.quirks for m, _ in mech.weapons() if m.location == "right_arm"] == [("accurate",)] * 2


def test_a_quirk_of_no_weapon_is_a_warning():
    assert "names no weapon" in from_mtf({"weaponquirk": "accurate:LL:0:ISERPPC"}).warnings[0]
