"""Converts a design's armor and structure to zones of pips, each with the rolls that hit it."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.common.native_damage import TONS_A_VEHICLE_STRUCTURE_POINT
from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft, compute_fighter_integrity
from generator.games.battletech.model.designs import Mech, Vehicle
from generator.games.battletech.model.mech_structure import LIMBS, QUAD, TORSOS
from generator.games.battletech.override.tables import Tables, constants, load_labels
from generator.model.text import humanize
from generator.rules.arithmetic import Exact, ceil_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.zones import Points, Zone


class PipCount(NamedTuple):
    """The pips of one zone's armor, or of its structure."""

    number: int
    # The native points that they stand for, by the design's locations.
    points: Points


NO_PIPS = PipCount(0, {})


class ConvertedZone(NamedTuple):
    """An undamaged zone, with the native points that its pips stand for."""

    zone: Zone
    armor: Points
    structure: Points


def convert_mech_zones(mech: Mech, tables: Tables, work: CalculationLog) -> list[ConvertedZone]:
    """Convert a 'Mech's locations. Its three torsos become one."""
    divisors = tables.divisors
    hits = constants()["hit_locations"]["quad" if LIMBS[mech.config] == QUAD else "biped"]

    def armor(key: str, parts: Sequence[str], divisor: str) -> PipCount:
        return _convert_pips(
            f"{key} armor", {part: mech.armor[part] for part in parts}, divisors[divisor], work
        )

    def structure(key: str, parts: Sequence[str], divisor: str) -> PipCount:
        points = {part: mech.structure[part] for part in parts}
        pips = _convert_pips(f"{key} structure", points, divisors[divisor], work)
        if mech.structure_type != "composite":
            return pips
        name, rule = f"{humanize(key)} structure", "Composite structure is halved"
        return pips._replace(number=work.divide(name, pips.number, 2, rule, least=1))

    rear = [f"{torso}_rear" for torso in TORSOS]
    regions = {
        "head": _convert_head(mech, work),
        "torso": (armor("torso", TORSOS, "torso_armor"), structure("torso", TORSOS, "torso_structure")),
        "torso_rear": (armor("torso_rear", rear, "torso_armor"), NO_PIPS),
    }
    for limb in LIMBS[mech.config]:
        regions[limb] = armor(limb, [limb], "limb_armor"), structure(limb, [limb], "limb_structure")
    return [_make_zone(key, hits.get(key, []), *pips) for key, pips in regions.items()]


def convert_vehicle_zones(vehicle: Vehicle, tables: Tables, work: CalculationLog) -> list[ConvertedZone]:
    """Convert a vehicle's locations, which all have the same structure."""
    fixed, rule = constants(), "A vehicle's structure is its tons"
    hits = fixed["hit_locations"][_name_hit_table(vehicle)]
    native = work.divide(
        "TW structure", vehicle.tons, TONS_A_VEHICLE_STRUCTURE_POINT, rule, rounding=ceil_div
    )
    each = _convert_pips(
        "structure in each location", {"": native}, tables.divisors["vehicle_structure"], work
    )
    zones = []
    for key, points in vehicle.armor.items():
        armor = _convert_pips(f"{key} armor", {key: points}, tables.divisors["vehicle_armor"], work)
        numbers = hits.get(fixed["shared_numbers"].get(key, key), [])
        zones.append(_make_zone(key, numbers, armor, PipCount(each.number, {key: native})))
    return zones


def convert_craft_zones(craft: Craft, tables: Tables, work: CalculationLog) -> list[ConvertedZone]:
    """Convert a craft's facings, and the SI that they share."""
    hits = constants()["hit_locations"]["fighter"]
    zones = []
    for key, points in craft.armor.items():
        armor = _convert_pips(f"{key} armor", {key: points}, tables.divisors["fighter_armor"], work)
        # A lander's sides take the numbers of a fighter's wings.
        zones.append(_make_zone(key, hits.get(key) or hits[f"{key}_wing"], armor, NO_PIPS))
    native = craft.structural_integrity
    if craft.kind in FIGHTERS:
        native = compute_fighter_integrity(craft.tons, craft.safe_thrust)
        formula = f"the larger of thrust {craft.safe_thrust} and {int(craft.tons)} t / 10"
        work.note("TW SI", native, formula, "A fighter's SI")
    si = _convert_pips("SI", {"si": native}, tables.divisors["fighter_structure"], work)
    return [*zones, _make_zone("si", [], NO_PIPS, PipCount(si.number, {"si": craft.structural_integrity}))]


def convert_threshold(craft: Craft, tables: Tables, work: CalculationLog) -> int:
    """Work out a craft's damage threshold."""
    nose, aft = craft.armor["nose"], craft.armor["aft"]
    one, other = (points for key, points in craft.armor.items() if key not in ("nose", "aft"))
    native, shown = nose + aft + Fraction(one + other, 2), f"({nose} + {aft} + ({one} + {other}) / 2)"
    rule = "Damage threshold, from nose, aft and the mean of the sides"
    return work.divide("threshold", native, tables.divisors["threshold"], rule, least=1, shown=shown)


def add_rolls(zone: Zone, rolls: Sequence[int]) -> Zone:
    """Give a zone the location rolls that hit it, both as values and as the words of its note."""
    return zone._replace(rolls=tuple(rolls), note=", ".join(map(str, rolls)))


def _convert_pips(name: str, points: Points, divisor: Exact, work: CalculationLog) -> PipCount:
    """Divide the sum of some locations' points into pips, of which there is at least one."""
    shown = f"({' + '.join(map(str, points.values()))})" if len(points) > 1 else ""
    number = work.divide(humanize(name), sum(points.values()), divisor, "Pips", least=1, shown=shown)
    return PipCount(number, points)


def _make_zone(key: str, rolls: list[int], armor: PipCount, structure: PipCount) -> ConvertedZone:
    label = load_labels()["zone_labels"].get(key, humanize(key).capitalize())
    zone = add_rolls(Zone.of(key, label, armor.number, structure.number), rolls)
    return ConvertedZone(zone, armor.points, structure.points)


def _convert_head(mech: Mech, work: CalculationLog) -> tuple[PipCount, PipCount]:
    """Convert a 'Mech's head, whose armor comes from a table and not from a divisor."""
    armor, structure = mech.armor["head"], mech.structure["head"]
    pips = 1 + bisect_right(constants()["head_steps"], armor)
    work.note("head armor", pips, f"{armor} on the table", "Head: TW 0–2 is 1, 3–5 is 2, 6–7 is 3, more is 4")
    work.note("head structure", 1, str(structure), "A head always has one structure pip")
    return PipCount(pips, {"head": armor}), PipCount(1, {"head": structure})


def _name_hit_table(vehicle: Vehicle) -> str:
    if vehicle.kind is BattleTechKind.VTOL:
        return "vtol"
    return "turret" if any(key.endswith("turret") for key in vehicle.armor) else "vehicle"
