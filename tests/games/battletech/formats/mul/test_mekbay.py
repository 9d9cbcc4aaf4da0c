import pytest

from generator.model.damage import Damage
from tests.support.megamek_files import BLK_FILES, CORE, TANK, from_blk, from_mtf
from tests.support.mul_files import armor, entity, hit, on_design
from tests.support.paths import DESIGNS
from tests.support.units import asked, unit_at

MADE_UP = {
    **{name: from_blk(blocks) for name, blocks in BLK_FILES.items()},
    "two turrets": from_blk(TANK, armor=[40, 31, 30, 20, 35, 36]),
}


def sample(name):
    return unit_at(next(DESIGNS.glob(f"*/{name}*.yaml"))).design


def part(text, *inner, index=0, more=""):
    return f'<location index="{index}"{more}> {text}\n{"".join(inner)}</location>'


def from_mekbay(design, *inner):
    (entry,) = asked(f'<unit version="mekbay-1.0">{entity("".join(inner))}</unit>', "force.mul").entries
    return on_design(entry, design)


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("tank", {"FR": "front", "LS": "left", "RS": "right", "RR": "rear", "TU": "turret"}),
        ("two turrets", {"FT": "front_turret", "TU": "rear_turret"}),
        ("fighter", {"AFT": "aft", "LWG": "left_wing", "RWG": "right_wing", "NOS": "nose"}),
        ("dropship", {"LS": "left", "RS": "right"}),
        ("warship", {"FLS": "fore_left", "FRS": "fore_right", "ALS": "aft_left", "ARS": "aft_right"}),
        ("suit", {"T2": "trooper_2", "T5": "trooper_5"}),
    ],
)
def test_a_location_goes_by_its_text(kind, texts):
    unit = from_mekbay(MADE_UP[kind], *(part(text, armor(left)) for left, text in enumerate(texts)))
    assert unit.damage == Damage(armor_left={name: left for left, name in enumerate(texts.values())})


@pytest.mark.parametrize(
    ("kind", "text", "name"), [("fighter", "Structural Integrity", "si"), ("platoon", "Troopers", "squad")]
)
def test_integrity_and_troopers_are_structure(kind, text, name):
    unit = from_mekbay(MADE_UP[kind], part(text, armor(3, "Internal")))
    assert unit.damage == Damage(structure_left={name: 3})


@pytest.mark.parametrize("text", ["Rear Left Leg", ""])
def test_a_quads_legs_are_numbered_from_nine(text):
    unit = from_mekbay(sample("aurochs"), part(text, armor(3), index=12))
    assert unit.damage == Damage(armor_left={"rear_left_leg": 3})


def test_an_unknown_text_is_a_warning_and_never_the_nose():
    unit = from_mekbay(MADE_UP["fighter"], part("TAIL", armor(3)))
    assert (unit.damage, "location TAIL" in unit.warnings[0]) == (Damage(), True)


@pytest.mark.parametrize("design", [from_mtf(slots=CORE), sample("reeve")], ids=["slots", "no slots"])
def test_a_system_is_told_by_its_position_whatever_its_label(design):
    slots = hit(1, "XL Fusion Engine"), hit(5, "Heavy Duty Gyro"), hit(9, "Primitive I.C.E. Engine")
    unit = from_mekbay(design, part("Center Torso", *slots, index=1))
    assert unit.damage == Damage(criticals={"engine": 2, "gyro": 1})
