"""Armor and structural integrity: converted boxes, with the native figures beside them."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.games.battletech.kinds import CAPITAL_SHIPS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.arcs import ARCS
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.model.text import humanize
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.zones import Zone

FACINGS = (ARCS[0], "left", "right", *ARCS[1:])


class Facing(NamedTuple):
    """One facing's armor and threshold."""

    key: str
    label: str
    boxes: int
    native: int
    threshold: int


def convert_facings(design: Craft, rules: SpaceConstants, working: CalculationLog) -> tuple[Facing, ...]:
    """Work out each facing's boxes and threshold, from nose to aft."""
    found = []
    for key in sorted(design.armor, key=FACINGS.index):
        label, native = humanize(key).capitalize(), design.armor[key]
        least = min(native, 1) if design.kind == BattleTechKind.FIGHTER else 0
        boxes = working.divide(
            f"{label} armor:", native, rules.divisors.armor, _cite_armor_rule(design), least=least
        )
        threshold = working.divide(
            f"{label} threshold:", native, rules.threshold_divisor, "Strategic Operations", rounding=ceil_div
        )
        found.append(Facing(key, label, boxes, native, threshold))
    return tuple(found)


def _cite_armor_rule(design: Craft) -> str:
    """Name the rule that converts this craft's armor and SI, for the calculation log."""
    if design.kind == BattleTechKind.FIGHTER:
        return "Override's fighter conversion"
    return "Profiles and scales 3" if design.kind in CAPITAL_SHIPS else "Profiles and scales 6"


def compute_current_thresholds(
    facings: tuple[Facing, ...],
    native_left: Mapping[str, int],
    rules: SpaceConstants,
    working: CalculationLog,
) -> dict[str, int]:
    """Give each facing's threshold. A variable one follows the native armor that the roster says is left."""
    thresholds = {facing.key: facing.threshold for facing in facings}
    for key, label, *_ in facings:
        if rules.variable_thresholds and key in native_left:
            name, rule = f"{label} threshold now:", "Armor and critical checks 5"
            left = native_left[key]
            thresholds[key] = working.divide(name, left, rules.threshold_divisor, rule, rounding=ceil_div)
    return thresholds


def convert_si(design: Craft, rules: SpaceConstants, working: CalculationLog) -> int:
    """Work out the boxes of structural integrity."""
    native = design.structural_integrity
    if design.kind == BattleTechKind.SMALL_CRAFT:
        rule = "Profiles and scales 6: a Small Craft keeps its native SI"
        return working.note("SI:", native, "native", rule)
    return working.divide("SI:", native, rules.divisors.si, _cite_armor_rule(design), least=min(native, 1))


def list_hull_zones(design: Craft, armor: tuple[Facing, ...], si: int) -> list[Zone]:
    """List the zones of pips, one for each facing and one for SI, with nothing crossed off."""
    zones = []
    for facing in armor:
        # A sheet has a table for thresholds.
        note = f"Threshold {facing.threshold}" if design.kind is BattleTechKind.FIGHTER else ""
        zones.append(Zone.of(facing.key, facing.label, facing.boxes, 0, note))
    return [*zones, Zone.of("si", "SI", 0, si)]
