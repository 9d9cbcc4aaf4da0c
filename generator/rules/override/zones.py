"""Armor and structure pips, location by location."""

from bisect import bisect_right
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from generator.model.battletech import Craft, Mech, Vehicle, fighter_integrity
from generator.model.mech_structure import LIMBS, QUAD, TORSOS
from generator.model.text import spoken
from generator.model.unit import Unit
from generator.rules.arithmetic import Exact, up
from generator.rules.override.tables import Tables, constants
from generator.rules.state import Zone, boxes_lost, cross_off
from generator.rules.working import Working

Points = Mapping[str, int]
SHORT_LABELS = {
    **{"front_left_leg": "LF leg", "front_right_leg": "RF leg", "rear_left_leg": "LR leg"},
    **{"rear_right_leg": "RR leg", "torso_rear": "Rear", "si": "SI"},
    **{"front_left": "F left", "front_right": "F right", "rear_left": "R left", "rear_right": "R right"},
    **{"front_turret": "F turret", "rear_turret": "R turret"},
}
# Override has no hit table for these: they share the numbers of the location that they divide.
SHARES_NUMBERS_WITH = {
    **{"front_left": "left", "rear_left": "left", "front_right": "right", "rear_right": "right"},
    **{"front_turret": "turret", "rear_turret": "turret"},
}


def _pips(name: str, points: Points, divisor: Exact, work: Working) -> int:
    shown = f"({' + '.join(map(str, points.values()))})" if len(points) > 1 else ""
    return work.divide(spoken(name), sum(points.values()), divisor, "Pips", least=1, shown=shown)


def _zone(
    unit: Unit[Any], key: str, hits: list[int], armor: tuple[int, Points], structure: tuple[int, Points]
) -> Zone:
    """Each of `armor` and `structure` is the pips, and the native points that they stand for."""
    return Zone(
        key,
        SHORT_LABELS.get(key, spoken(key).capitalize()),
        armor[0],
        structure[0],
        ", ".join(map(str, hits)),
        boxes_lost(*armor, unit.damage.armor_left),
        boxes_lost(*structure, unit.damage.structure_left),
    )


def mech_zones(unit: Unit[Mech], tables: Tables, work: Working) -> tuple[Zone, ...]:
    mech, divisors = unit.design, tables.divisors
    hits = constants()["hit_locations"]["quad" if LIMBS[mech.config] == QUAD else "biped"]

    def armor(key: str, parts: tuple[str, ...], divisor: str) -> tuple[int, Points]:
        points = {part: mech.armor[part] for part in parts}
        return _pips(f"{key} armor", points, divisors[divisor], work), points

    def structure(key: str, parts: tuple[str, ...], divisor: str) -> tuple[int, Points]:
        points = {part: mech.structure[part] for part in parts}
        pips = _pips(f"{key} structure", points, divisors[divisor], work)
        if mech.structure_type == "composite":
            pips = work.divide(f"{spoken(key)} structure", pips, 2, "Composite structure is halved", least=1)
        return pips, points

    native = mech.armor["head"]
    head = 1 + bisect_right(constants()["head_steps"], native)
    work.note(
        "head armor", head, f"{native} on the table", "Head: TW 0–2 is 1, 3–5 is 2, 6–7 is 3, more is 4"
    )
    work.note("head structure", 1, str(mech.structure["head"]), "A head always has one structure pip")
    rear = tuple(f"{torso}_rear" for torso in TORSOS)
    parts = {
        "head": ((head, {"head": native}), (1, {"head": mech.structure["head"]})),
        "torso": (armor("torso", TORSOS, "torso_armor"), structure("torso", TORSOS, "torso_structure")),
        "torso_rear": (armor("torso_rear", rear, "torso_armor"), (0, {})),
        **{
            limb: (armor(limb, (limb,), "limb_armor"), structure(limb, (limb,), "limb_structure"))
            for limb in LIMBS[mech.config]
        },
    }
    zones = [_zone(unit, key, hits.get(key, []), *both) for key, both in parts.items()]
    return cross_off(zones, unit)


def vehicle_zones(unit: Unit[Vehicle], tables: Tables, work: Working) -> tuple[Zone, ...]:
    vehicle = unit.design
    turret = any(key.endswith("turret") for key in vehicle.armor)
    hits = constants()["hit_locations"][
        "vtol" if vehicle.kind == "vtol" else "turret" if turret else "vehicle"
    ]
    native = work.divide("TW structure", vehicle.tons, 10, "A vehicle's structure is its tons", rounding=up)
    structure = _pips("structure in each location", {"": native}, tables.divisors["vehicle_structure"], work)
    zones = []
    for key, points in vehicle.armor.items():
        armor = _pips(f"{key} armor", {key: points}, tables.divisors["vehicle_armor"], work)
        numbers = hits.get(SHARES_NUMBERS_WITH.get(key, key), [])
        zones.append(_zone(unit, key, numbers, (armor, {key: points}), (structure, {key: native})))
    return cross_off(zones, unit)


def craft_zones(unit: Unit[Craft], tables: Tables, work: Working) -> tuple[Zone, ...]:
    craft, hits = unit.design, constants()["hit_locations"]["fighter"]
    zones = []
    for key, points in craft.armor.items():
        armor = _pips(f"{key} armor", {key: points}, tables.divisors["fighter_armor"], work)
        zones.append(_zone(unit, key, hits.get(key) or hits[f"{key}_wing"], (armor, {key: points}), (0, {})))
    native = craft.structural_integrity
    if craft.kind.endswith("fighter"):
        formula = f"the larger of thrust {craft.safe_thrust} and {int(craft.tons)} t / 10"
        native = work.note(
            "TW SI", fighter_integrity(craft.tons, craft.safe_thrust), formula, "A fighter's SI"
        )
    si = _pips("SI", {"si": native}, tables.divisors["fighter_structure"], work)
    zones.append(_zone(unit, "si", [], (0, {}), (si, {"si": craft.structural_integrity})))
    return cross_off(zones, unit, "si")


def threshold_of(craft: Craft, tables: Tables, work: Working) -> int:
    nose, aft = craft.armor["nose"], craft.armor["aft"]
    one, other = (points for key, points in craft.armor.items() if key not in ("nose", "aft"))
    native, shown = nose + aft + Fraction(one + other, 2), f"({nose} + {aft} + ({one} + {other}) / 2)"
    rule = "Damage threshold, from nose, aft and the mean of the sides"
    return work.divide("threshold", native, tables.divisors["threshold"], rule, least=1, shown=shown)
