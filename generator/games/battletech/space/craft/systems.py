"""A craft's systems: its critical tracks, fittings, K-F drive, sail, heat sinks and other equipment."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.common.critical_tracks import list_printed_tracks
from generator.games.battletech.kinds import CAPITAL_SHIPS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.equipment import Gear
from generator.games.battletech.space.tables.constants import JumpRules, SpaceConstants
from generator.games.battletech.space.weapons.guns import AID_NAMES
from generator.model import limits
from generator.model.text import format_number, join_counts
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.zones import Track

INTEGRITY_RULE = "Strategic Operations: rounded up"


class JumpIntegrity(NamedTuple):
    """The pips of a K-F drive or of a sail."""

    label: str
    points: int
    # Its key in the condition.
    key: str
    lost: int = 0


def find_critical_tracks(design: Craft) -> dict[str, Track]:
    """Give the critical tracks that a craft has, by their keys."""
    tracks = dict(list_printed_tracks(design.kind))
    if isinstance(design, Ship) and not design.kf_boom:
        tracks.pop("kf_boom", None)
    return tracks


def build_fitting_tracks(design: Craft) -> dict[str, Track]:
    """Give a box for each collar and grav deck, and for a lithium-fusion battery."""
    if not isinstance(design, Ship):
        return {}
    collars = 0 if design.kind is BattleTechKind.DROPSHIP else design.docking_collars
    tracks = (
        Track("Collars", tuple(map(str, range(1, collars + 1))), key="docking_collar"),
        Track(
            "Grav decks", tuple(f"{size} m" if size else "" for size in design.grav_decks), key="grav_deck"
        ),
        Track("Lithium-fusion battery", ("spent",) if design.lithium_fusion else (), key="lithium_fusion"),
    )
    return {track.key: track for track in tracks if track.boxes}


def convert_jump_systems(
    design: Craft, rules: SpaceConstants, working: CalculationLog
) -> dict[str, JumpIntegrity]:
    """Work out the integrity of a ship's drive and sail, where it has them."""
    if not isinstance(design, Ship) or design.kind not in CAPITAL_SHIPS:
        return {}
    limits.check(int(design.tons), limits.FIGURE, "tons", design.place)
    found = {}
    if design.kind in rules.jump.drive and design.kf_core != "none":
        found["kf_drive"] = JumpIntegrity(
            "K-F drive", _compute_drive_integrity(design, rules.jump, working), "kf_drive_left"
        )
    if design.sail:
        found["sail"] = JumpIntegrity(
            "Sail", _compute_sail_integrity(design, rules.jump, working), "sail_left"
        )
    return found


def _compute_drive_integrity(ship: Ship, jump: JumpRules, working: CalculationLog) -> int:
    percent = Fraction(jump.core_percent[ship.kf_core])
    if ship.kf_core == "primitive":
        percent += jump.primitive_percent_per_light_year * ship.jump_range
    drive, mass = jump.drive[ship.kind], ceil_div(ship.tons * percent, 100)
    points = ceil_div(Fraction(drive["base"]) + Fraction(mass, drive["tons_per_point"]))
    limits.check(points, limits.ARMOR_POINTS, "points of K-F integrity", ship.place)
    formula = f"{drive['base']} + {format_number(mass)} t of drive / {format_number(drive['tons_per_point'])}"
    return working.note("K-F integrity:", points, formula, INTEGRITY_RULE)


def _compute_sail_integrity(ship: Ship, jump: JumpRules, working: CalculationLog) -> int:
    least, per_point = jump.sail["least_tons"], jump.sail["tons_per_point"]
    ratio = jump.ship_tons_per_sail_ton[ship.kind]
    formula = f"1 + ({least} + {format_number(ship.tons)} / {format_number(ratio)}) / {per_point}"
    return working.note(
        "Sail integrity:",
        1 + ceil_div(least + Fraction(ship.tons, ratio), per_point),
        formula,
        INTEGRITY_RULE,
    )


def compute_native_dissipation(
    design: Craft, left: Mapping[str, int], working: CalculationLog, name: str = "Dissipation:"
) -> int:
    """Work out native dissipation, from the heat sinks that are `left`."""
    sinks, each = left.get("heat_sinks", design.heat_sinks), 2 if design.double_sinks else 1
    formula = f"{format_number(sinks)} sinks × {each}"
    return working.note(name, sinks * each, formula, "Heat and ranges 1: native")


def list_equipment(design: Craft) -> Iterator[str]:
    """Name the craft's equipment, but for weapons, ammunition and the aids that weapons' names include."""
    gear = [m.item for m in design.mounts if isinstance(m.item, Gear) and m.item.flags.isdisjoint(AID_NAMES)]
    for item, count in Counter(gear).items():
        yield item.short_name if "spreadable" in item.flags else join_counts([(item.short_name, count)])
    if isinstance(design, Ship) and design.hpg and not design.with_flag("mobile_hpg"):
        yield "HPG"
