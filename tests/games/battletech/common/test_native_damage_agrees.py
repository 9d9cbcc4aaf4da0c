"""The same Total Warfare damage gives the same condition, whether it comes as YAML or as a .mul."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator import api
from generator.pipeline.conversion.converter import Converter
from tests.support.megamek_files import BLK_FILES, blk, mtf
from tests.support.units import unit_of

# By MegaMek's numbers for them.
MECH = ["head", "center_torso", "right_torso", "left_torso", "right_arm", "left_arm", "right_leg", "left_leg"]
FIGHTER = ["nose", "left_wing", "right_wing", "aft"]
# Our name for each, and MegaMek's.
CRAFT_SYSTEMS = {"engine": "engine", "avionics": "avionics", "sensors": "sensors", "landing_gear": "gear"}
DESIGNS = {"mech.mtf": mtf(), **{f"{name}.blk": blk(blocks) for name, blocks in BLK_FILES.items()}}
CASES = [(name, None) for name in DESIGNS] + [("fighter.blk", "override-space"), ("dropship.blk", "override")]


def numbered_locations(design):
    if design.kind == "mech":
        return dict(enumerate(MECH))
    if design.kind == "battle_armor":
        return {number: f"trooper_{number}" for number in range(1, design.troopers + 1)}
    if design.kind == "infantry":
        return {0: "squad"}
    if design.kind == "fighter":
        return dict(enumerate(FIGHTER))
    if design.kind == "dropship":
        return dict(enumerate(["nose", "left", "right", "aft"]))
    return dict(enumerate(design.armor, 1 if design.kind == "vehicle" else 0))


def structure_of(design, location):
    if design.kind == "mech":
        return design.structure[location]
    if design.kind == "vehicle":
        return -(-int(design.tons) // 10)
    return (
        design.squads * design.squad_size if design.kind == "infantry" else int(design.kind == "battle_armor")
    )


def draw_location(data, design, location, damage):
    """Adds one location's damage to the YAML, and gives it as the .mul has it."""
    structure, armor = structure_of(design, location), design.armor.get(location, design.armor.get("trooper"))
    if structure and data.draw(st.integers(0, 2)) == 0:
        damage["structure_left"][location] = 0
        return None
    inner = ""
    if armor:
        damage["armor_left"][location] = points = data.draw(st.integers(0, armor))
        inner += f'<armor points="{points or "Destroyed"}"/>'
    if rear := design.armor.get(f"{location}_rear"):
        damage["armor_left"][f"{location}_rear"] = points = data.draw(st.integers(0, rear))
        inner += f'<armor points="{points}" type="Rear"/>'
    if structure:
        damage["structure_left"][location] = points = data.draw(st.integers(1, structure))
        inner += f'<armor points="{points}" type="Internal"/>'
    here = [mount for mount, _ in design.weapons() if mount.location == location and mount.slots]
    if here and design.kind in ("mech", "vehicle", "fighter") and data.draw(st.booleans()):
        weapon, slot = here[0].item, here[0].slots[0][1]
        damage["weapons"].append({"name": weapon.name, "location": location})
        inner += f'<slot index="{slot}" type="{weapon.id}" isHit="true" isDestroyed="true"/>'
    return inner


def draw_systems(data, design, damage):
    if design.kind == "vehicle" and data.draw(st.booleans()):
        damage["criticals"]["motive"] = hits = data.draw(st.integers(1, 2))
        return f'<motive damage="{2 * hits}" penalty="1"/>'
    if not hasattr(design, "structural_integrity"):
        return ""
    hits = data.draw(st.dictionaries(st.sampled_from(list(CRAFT_SYSTEMS)), st.integers(1, 3)))
    damage["criticals"] = hits
    damage["structure_left"]["si"] = left = data.draw(st.integers(0, design.structural_integrity))
    attributes = " ".join(f'{CRAFT_SYSTEMS[system]}="{count}"' for system, count in hits.items())
    return f'<structural integrity="{left}"/><acriticals {attributes}/>'


def figures_of(path, rules):
    loaded = api.load(path, library="designs")
    (unit,) = loaded[0].roster.units
    (profile,) = Converter(rules).convert(unit)
    assert not profile.errors
    return {key: value for key, value in profile.figures().items() if key not in ("notes", "source")}


@pytest.mark.parametrize(("file", "rules"), CASES)
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_yaml_and_mul_give_the_same_condition_and_figures(file, rules, data):
    Path("designs").mkdir(exist_ok=True)
    Path("designs", file).write_text(DESIGNS[file])
    design = unit_of(DESIGNS[file], file).design
    damage = {"armor_left": {}, "structure_left": {}, "criticals": {}, "weapons": []}
    locations, wounds = numbered_locations(design), data.draw(st.integers(0, 6))
    inner = f'<pilot hits="{"Dead" if wounds == 6 else wounds}"/>'
    for number in sorted(data.draw(st.sets(st.sampled_from(list(locations)), min_size=1, max_size=3))):
        left = draw_location(data, design, locations[number], damage)
        mark = ' isDestroyed="true"' if left is None else ""
        inner += f'<location index="{number}"{mark}>{left or ""}</location>'
    inner += draw_systems(data, design, damage)
    entry = {"design": design.name, "pilot": {"hits": wounds}, "damage": damage}
    Path("game.yaml").write_text(json.dumps({"kind": "roster", "units": [entry]}))
    entity = f'<entity chassis="{design.chassis}" model="{design.model}">{inner}</entity>'
    Path("game.mul").write_text(f"<unit>{entity}</unit>")

    assert figures_of("game.mul", rules) == figures_of("game.yaml", rules)
