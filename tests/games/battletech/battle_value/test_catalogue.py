"""Published designs against their published values, and our own samples."""

import csv
import json

import pytest

from generator.formats import readers
from generator.games.battletech.battle_value.design import compute_design_value
from generator.games.battletech.battle_value.force import FieldedUnit, adjust_values
from generator.games.battletech.model.designs import BattleTech
from generator.model.source import Source
from generator.model.unit import Pilot, Unit
from tests.support.paths import DESIGNS, MEGAMEK, ROOT, SHARED


def design_at(path):
    return readers.read(Source(str(path), path.read_bytes())).entries[0].design


@pytest.mark.catalogue
def test_every_line_of_the_key_agrees():
    lines = (SHARED / "data/keys/battle-value.jsonl").read_text(encoding="utf-8").splitlines()
    wrong = {}
    for line in map(json.loads, lines):
        value = compute_design_value(design_at(MEGAMEK / line["file"]))
        if value.bv not in (line["bv"], line.get("computed")) or value.unknown:
            wrong[line["file"]] = value
    assert lines
    assert wrong == {}


@pytest.mark.catalogue
def test_a_lance_from_mekbay_has_mekbays_total():
    side = []
    with (SHARED / "data/rosters/mekbay-force.csv").open(encoding="utf-8-sig") as rows:
        for row in csv.DictReader(rows):
            design = design_at(next(MEGAMEK.rglob(f"{row['chassis']} {row['model']}.mtf")))
            pilot = Pilot(gunnery=int(row["gunnery"]), piloting=int(row["piloting"]))
            side.append(
                FieldedUnit(
                    Unit(design=design, place=design.place, pilot=pilot), compute_design_value(design).bv
                )
            )
    assert sum(adjust_values(side)) == 7915


@pytest.mark.catalogue
@pytest.mark.parametrize(
    ("name", "bv"),
    [
        ("LRM Carrier Primitive", 686),
        ("Union (2708)", 3972),
        ("Invader Jumpship (2631)", 811),
        ("Aegis Heavy Cruiser (2372)", 104_194),
        ("Olympus Recharge Station (2663)", 3772),
        ("Centaur", 192),
    ],
)
def test_the_worked_examples_that_are_too_large_to_invent(name, bv):
    assert compute_design_value(design_at(next(MEGAMEK.rglob(f"{name}.blk")))).bv == bv


def test_every_sample_and_starter_has_a_full_value():
    paths = [*DESIGNS.glob("*/*.yaml"), *(ROOT / "templates/starters").glob("*.yaml")]
    sources = [Source(str(path), path.read_bytes()) for path in paths if path.stem != "house_rules"]
    designs = [entry.design for source in sources for entry in readers.read(source).entries]
    values = {
        design.name: compute_design_value(design) for design in designs if isinstance(design, BattleTech)
    }
    assert len(values) >= 35
    assert [name for name, value in values.items() if value.bv < 50 or value.unknown] == []


def test_the_starter_mech_by_hand():
    # Armor 150, structure 83, gyro 25; its bin has CASE. It runs 8. All its weapons fit in a limit of 24.
    defense = (150 * 2.5 + 83 * 1.5 + 25) * 1.3
    offense = (176 + 90 + 2 * 46 + 9 / 2 + 11 + 50) * 1.37
    assert compute_design_value(design_at(ROOT / "templates/starters/mech.yaml")).bv == round(
        defense + offense
    )
