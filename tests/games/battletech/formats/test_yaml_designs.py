from dataclasses import replace

import pytest

from generator.games.battletech.kinds import BattleTechKind
from generator.model import limits
from generator.model.errors import Place
from generator.model.resources import TEMPLATES
from tests.support.megamek_files import BLK_FILES, bays, carried, from_blk, from_mtf, refusal
from tests.support.paths import DESIGNS
from tests.support.units import unit_at, unit_of
from tests.support.yaml_designs import (
    DROPSHIP,
    FIGHTER,
    MECH,
    PLATOON,
    SUIT,
    TANK,
    TWINS,
    WARSHIP,
    armed,
    design_of,
)

BATTLETECH_KINDS = [kind for kind in BattleTechKind if kind.schema]
SAMPLES = sorted(path for folder in ("ground", "space") for path in (DESIGNS / folder).glob("*.yaml"))


def essence(design, **blanked):
    """Everything but how and where the file says it."""
    mounts = [m._replace(spelling="", **blanked) for m in design.mounts if "system" not in m.item.flags]
    return replace(design, place=Place(), mounts=tuple(mounts))


@pytest.mark.parametrize("name", TWINS)
def test_yaml_gives_the_design_of_the_equivalent_blk(name):
    ours, theirs = design_of(TWINS[name]), from_blk(BLK_FILES[name])
    assert essence(ours) == essence(theirs)
    assert list(ours.armor) == list(theirs.armor)


def test_yaml_gives_the_design_of_the_equivalent_mtf():
    assert essence(design_of(MECH), slots=()) == essence(from_mtf(), slots=())
    assert list(design_of(MECH).armor) == list(from_mtf().armor)


@pytest.mark.parametrize("kind", BATTLETECH_KINDS)
def test_each_kind_has_a_starter_and_a_sample(kind):
    starter = unit_at(TEMPLATES / "starters" / f"{kind}.yaml").design
    assert (starter.kind, starter.warnings) == (kind, ())
    assert any(f"kind: {kind}\n" in path.read_text("utf-8") for path in SAMPLES)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_samples_name_only_known_items(path):
    assert unit_at(path).design.warnings == ()


@pytest.mark.parametrize(
    "entry",
    [
        "2x PPC",
        "2 x PPC",
        "2\u00d7 PPC",
        "2xPPC",
        "x2 PPC",
        "ppc x2",
        "PPC (x2)",
        "{name: PPC, count: 2}",
        "PPC, PPC",
    ],
)
def test_counts(entry):
    assert carried(design_of(armed(FIGHTER, f"{{nose: [{entry}]}}"))) == [("PPC", "nose")] * 2


def test_ammunition_by_bins_or_shots():
    entries = "{name: LB 10-X, ammo: {standard: 1, cluster: 2}}, {name: SRM-6, shots: 7}, 2x Gauss Ammo"
    design = design_of(armed(FIGHTER, f"{{nose: [{entries}]}}"))
    assert [mount.rounds for mount in design.mounts] == [0, 10, 10, 10, 0, 7, 8, 8]


def test_a_clan_design_has_clan_parts_unless_it_says_otherwise():
    clan = MECH.replace("tons:", "tech: mixed clan\ntons:").replace("280 XL", "IS XL")
    mech = design_of(armed(clan, "{head: [LRM 5, IS LRM 5, AC/2]}"))
    assert [weapon.id for _, weapon in mech.weapons()] == ["CLLRM5", "LRM 5", "Autocannon/2"]
    assert (mech.clan_structure, mech.clan_engine, mech.tech_base) == (True, False, "Mixed (Clan)")


def test_an_unknown_item_is_a_warning_with_the_nearest_name():
    design = design_of(armed(FIGHTER, "\n  nose:\n    - PPC\n    - Meduim Laser"))
    assert [weapon.id for _, weapon in design.weapons()] == ["PPC"]
    assert design.warnings == (
        'Unknown equipment "Meduim Laser" (nose, line 14) has no figures on this card. '
        'Did you mean "Medium Laser"?',
    )


def test_an_unknown_small_arm_is_a_warning():
    platoon = design_of(PLATOON.replace("Laser Rifle", "Lazer Rifle"))
    assert platoon.primary is None
    assert 'Did you mean "Laser Rifle"?' in platoon.warnings[0]


def test_errors_come_together_each_on_its_line():
    text = FIGHTER.replace("thrust: 6", "thrust: fast").replace("fuel", "feul").replace("  aft:", "  atf:")
    problems = refusal(text).problems
    assert [problem.place.line for problem in problems] == [6, 9, 12]
    assert [problem.remedy for problem in problems[1:]] == ['Did you mean "fuel"?', 'Did you mean "aft"?']


def test_superheavy_sides_and_two_turrets_follow_from_the_armor():
    armor = "front_sides: 9, rear_sides: 8, rear: 7, front_turret: 6, rear_turret: 5"
    tank = design_of(armed(TANK.replace("left: 30, right: 31, rear: 20, turret: 35", armor), "{}"))
    assert list(tank.armor.values()) == [40, 9, 9, 8, 8, 7, 5, 6]


def test_special_myomer_is_carried_as_in_an_mtf():
    assert design_of(MECH + "myomer: Triple-Strength").with_flag("tsm")


def test_patchwork():
    tank = design_of(TANK.replace("Hardened", "{sides: reactive}"))
    assert (tank.armor_type, tank.armor_types) == ("patchwork", {"left": "reactive", "right": "reactive"})


def test_a_pair_of_locations_gives_each_its_own_bays():
    ship = design_of(armed(DROPSHIP, "{sides: [2x PPC, [LRM-5, LRM-10]]}"))
    assert bays(ship) == [["PPC", "PPC"], ["LRM 5", "LRM 10"]] * 2


def test_a_suits_special_mounts():
    suit = design_of(armed(SUIT, "{body: [{name: Flamer, mount: squad support}, {name: SRM-1, trooper: 2}]}"))
    assert [(mount.squad_support, mount.trooper) for mount in suit.mounts] == [(True, None), (False, 2)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (FIGHTER.replace(", aft: 30", ""), "no armor for aft"),
        (FIGHTER.replace("aft: 30", "aft: 30, wings: 3"), "given twice"),
        (FIGHTER.replace("heat_sinks: 12 double\n", ""), '"heat_sinks" is missing'),
        (FIGHTER.replace("12 double", "12 triple"), '"12 double"'),
        (FIGHTER.replace("75", "0"), "weight is 0"),
        (FIGHTER.replace("75", "7,5"), "not a number"),
        (FIGHTER.replace("XL", "warp"), 'Unknown engine "warp"'),
        (armed(FIGHTER, "[PPC]"), "by location"),
        (armed(FIGHTER, "{nose: [0x PPC]}"), '"count" cannot be "0"'),
        (armed(FIGHTER, "{nose: [{name: 2x PPC, count: 3}]}"), "in the name and as a key"),
        (armed(FIGHTER, "{nose: [{name: PPC, ammo: 1}]}"), "PPC takes no ammunition"),
        (armed(FIGHTER, "{nose: [{name: AC/5, ammo: 1, shots: 3}]}"), "has both"),
        (armed(FIGHTER, "{nose: [{name: LB 5-X, ammo: {clutser: 1}}]}"), 'Did you mean "cluster"?'),
        (armed(FIGHTER, f"{{wings: [{limits.ITEMS}x PPC]}}"), "Too many items"),
        (TANK.replace(", turret: 35", ""), "no armor for turret"),
        (TANK.replace("motive: Tracked\n", ""), '"motive" is missing'),
        (TANK.replace("kind: vehicle", "kind: vtol"), "A VTOL cannot be tracked"),
        (TANK + "stores: {bomb: 1}", "Only craft that fly"),
        (MECH.replace("tons: 70", "tons: 72"), "No 'Mech weighs 72 tons"),
        (MECH + "config: quad", 'no location "right_arm"'),
        (SUIT + "vtol: 5", "jump and vtol"),
        (armed(SUIT, "{body: [{name: Flamer, trooper: 6}]}"), "no trooper 6"),
        (PLATOON.replace("squad: 2", "squad: 8"), "cannot carry 8"),
        (armed(DROPSHIP, "{nose: [bay: [PPC, Medium Laser]]}"), "cannot share a bay"),
        (armed(DROPSHIP, "{nose: [AC/5, PPC, AC/5 Ammo]}"), "not in a bay that can fire it"),
        (armed(WARSHIP, "{nose: [4x NAC/20]}"), "Split it in 2"),
        (armed(WARSHIP, "{nose: [{name: AR10, shots: 5}]}"), "killer_whale"),
        (WARSHIP.replace("kind: warship", "kind: jumpship"), 'no location "left_broadside"'),
        (WARSHIP.replace("thrust: 3\n", ""), '"thrust" is missing'),
        (WARSHIP.replace("gunners", "guners"), 'Did you mean "gunners"?'),
    ],
    ids=lambda value: value[-30:],
)
def test_refusals(text, words):
    error = refusal(text)
    assert words in str(error)
    assert all(problem.place.line for problem in error.problems)


def test_listed_sinks_of_the_other_type_are_a_warning():
    text = (DESIGNS / "ground" / "reeve.yaml").read_text("utf-8").replace("sinks: 12", "sinks: 12 double")
    (warning,) = unit_of(text + "equipment: {head: [Heat Sink]}").design.warnings
    assert "1 of them count as single" in warning
