"""A design that is written as YAML reads back with the same card and the same Battle Value."""

import random

import pytest
import yaml

from generator.games.battletech.battle_value.design import compute_design_value
from generator.games.battletech.formats.yaml.design_export import write_design
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import BattleTech
from tests.support.megamek_files import (
    FIGHTER,
    SUIT,
    TANK,
    blk,
    equipment,
)
from tests.support.megamek_variants import FILES, mech
from tests.support.paths import MEGAMEK
from tests.support.units import profile_of, unit_at, unit_of

FOLDERS = (
    *("meks", "vehicles", "fighters", "convfighter", "battlearmor", "infantry", "protomeks"),
    *("smallcraft", "dropships", "jumpships", "warship", "spacestation"),
)


def figures_of(unit):
    """The value, and the figures of each card that the unit can have."""
    rulesets = (None, "override-space") if unit.design.kind == BattleTechKind.FIGHTER else (None,)
    cards = [profile_of(unit, name) for name in rulesets]
    return compute_design_value(unit.design).bv, [card.figures() | {"source": ""} for card in cards]


def written(name):
    return write_design(unit_of(FILES[name], name).design)


def value_of(text):
    return compute_design_value(unit_of(text).design).bv


@pytest.mark.parametrize("name", FILES)
def test_a_copy_has_the_same_card_and_value(name):
    original = unit_of(FILES[name], name)
    assert original.design.warnings == ()
    assert figures_of(unit_of(written(name))) == figures_of(original)


@pytest.mark.parametrize("name", FILES)
def test_a_copy_of_a_copy_is_the_same_text(name):
    assert write_design(unit_of(written(name)).design) == written(name)


def test_a_copy_is_written_as_a_player_would():
    assert yaml.safe_load(written("tank.blk")) == {
        **{"kind": "vehicle", "name": "Dray", "model": "T-1", "year": 3040, "motive": "tracked"},
        **{"tons": 50, "cruise": 4, "engine": "ICE", "armor_type": "hardened"},
        "armor": {"front": 40, "right": 31, "left": 30, "rear": 20, "turret": 35},
        "weapons": {"left": ["Machine Gun"], "right": ["SRM 2"], "turret": ["AC/5"]},
        "equipment": {"body": ["AC/5 Ammo"]},
        "transports": [{"type": "troop_space", "size": 2.5}],
    }


def test_like_items_and_like_sides_are_written_once():
    fighter = yaml.safe_load(write_design(unit_of(blk(FIGHTER, armor=[50, 40, 40, 30]), "f.blk").design))
    assert fighter["armor"] == {"nose": 50, "wings": 40, "aft": 30}
    assert fighter["weapons"]["wings"] == ["Medium Laser", "Small Laser (R)"]
    assert fighter["weapons"]["nose"] == [{"name": "AC/10", "ammo": 2}]
    jumper = yaml.safe_load(written("improved jets.mtf"))
    assert jumper["weapons"]["right_arm"] == ["2x ER PPC"]
    assert (jumper["jump_jets"], "equipment" in jumper) == ("improved", False)


def test_quirks_are_copied():
    design = unit_of(written("quirks.mtf")).design
    assert design.quirks == ("command_mech",)
    assert [(m.location, m.quirks) for m in design.mounts if m.quirks] == [("left_arm", ("accurate",))]


def test_unknown_equipment_keeps_its_name_and_its_warning():
    tank = unit_of(blk(TANK | equipment(front=["Gizmo: Mk #2"])), "tank.blk").design
    assert 'Unknown equipment "Gizmo: Mk #2"' in unit_of(write_design(tank)).design.warnings[0]


@pytest.mark.parametrize(
    ("name", "before", "after", "same_refit"),
    [
        ("tank.blk", "front: 40", "front: 60", blk(TANK, armor=[60, 31, 30, 20, 35])),
        ("tank.blk", "[AC/5]", "[AC/5, PPC]", blk(TANK | equipment(turret=["Autocannon/5", "PPC"]))),
        (
            "improved jets.mtf",
            "jump: 2",
            "jump: 3",
            mech({"jump mp": 3}, {"Left Leg": ["Improved Jump Jet"] * 6}),
        ),
        (
            "stealth suit.blk",
            "armor_type: stealth\n",
            "",
            blk(SUIT | equipment(trooper_2=["CLBAFlamer"]), armor_type=28),
        ),
    ],
    ids=["armor", "weapon", "jets", "armor type"],
)
def test_a_refit_has_the_value_of_the_same_refit_in_megamek(name, before, after, same_refit):
    refit = value_of(written(name).replace(before, after))
    assert refit == compute_design_value(unit_of(same_refit, name).design).bv != value_of(written(name))


@pytest.mark.catalogue
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_spread_of_the_catalogue_is_copied_with_the_same_card_and_value(folder):
    paths = sorted(path for path in (MEGAMEK / folder).rglob("*") if path.suffix in (".mtf", ".blk"))
    for path in random.Random(folder).sample(paths, 10 + len(paths) // 20):
        unit = unit_at(path)
        if isinstance(unit.design, BattleTech) and not unit.design.stated_value:
            assert figures_of(unit_of(write_design(unit.design))) == figures_of(unit), path.name
