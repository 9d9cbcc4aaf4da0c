"""What a craft can lose besides armor and weapons, and what it carries."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.model import limits
from generator.model.battletech import Craft, Ship
from generator.model.equipment import Gear
from generator.model.text import figure, spoken
from generator.model.unit import Unit
from generator.rules.arithmetic import up
from generator.rules.override_space.constants import Constants
from generator.rules.override_space.guns import AID_NAMES
from generator.rules.state import Track
from generator.rules.transport import carried
from generator.rules.working import Working

BOOK = "Strategic Operations"
# The share of a ship's mass that is K-F drive.
DRIVE_SHARES = {"standard": Fraction("0.95"), "compact": Fraction("0.4525"), "sub_compact": Fraction("0.5")}
# By kind: K-F integrity at no mass, tons of drive to each further point, and ship tons to a ton of sail.
DRIVE_FIGURES = {"jumpship": (Fraction("1.2"), 60_000, 7_500), "warship": (Fraction(2), 25_000, 20_000)}
PEOPLE = ("crew", "officers", "gunners", "passengers", "other_passengers", "marines", "battle_armor")


class Integrity(NamedTuple):
    """A K-F drive's or a sail's."""

    label: str
    points: int
    lost: int


def critical_tracks(unit: Unit[Craft], rules: Constants) -> dict[str, Track]:
    design, hits = unit.design, dict(unit.damage.criticals)
    hits["crew"] = max(hits.get("crew", 0), unit.pilot.hits)
    absent = "kf_boom" if isinstance(design, Ship) and not design.kf_boom else ""
    return {
        c.system: Track(c.label, c.boxes, min(hits.get(c.system, 0), len(c.boxes)))
        for c in rules.criticals_of(design.kind)
        if c.system != absent
    }


def fitting_tracks(unit: Unit[Craft]) -> dict[str, Track]:
    """A box for each collar and grav deck."""
    design, hits = unit.design, unit.damage.criticals
    if not isinstance(design, Ship):
        return {}
    collars = 0 if design.kind == "dropship" else design.docking_collars
    limits.check(collars + len(design.grav_decks), limits.ITEMS, "collars and grav decks", design.place)
    boxes = {
        "docking_collar": ("Collars", tuple(map(str, range(1, collars + 1)))),
        "grav_deck": ("Grav decks", tuple(f"{size} m" if size else "" for size in design.grav_decks)),
        "lithium_fusion": ("Lithium-fusion battery", ("spent",) * design.lithium_fusion),
        # A roster counts lost doors without saying whose they were.
        "doors": ("Doors lost", ("",) * min(hits.get("doors", 0), sum(t.doors for t in design.transports))),
    }
    return {
        system: Track(label, each, min(hits.get(system, 0), len(each)))
        for system, (label, each) in boxes.items()
        if each
    }


def jump_systems(unit: Unit[Craft], working: Working) -> dict[str, Integrity]:
    design, found = unit.design, {}
    if not isinstance(design, Ship) or design.kind in ("small_craft", "dropship"):
        return {}
    limits.check(int(design.tons), limits.FIGURE, "tons", design.place)
    base, drive_tons, sail_tons = DRIVE_FIGURES.get(design.kind, DRIVE_FIGURES["jumpship"])
    if design.kind in DRIVE_FIGURES and design.kf_core != "none":
        mass = up(design.tons * DRIVE_SHARES.get(design.kf_core, Fraction(5 + 3 * design.jump_range, 100)))
        formula = f"{figure(base)} + {figure(mass)} t of drive / {figure(drive_tons)}"
        points = up(base + Fraction(mass, drive_tons))
        limits.check(points, limits.ARMOR_POINTS, "points of K-F integrity", design.place)
        found["kf_drive"] = (
            "K-F drive",
            working.note("K-F integrity:", points, formula, f"{BOOK}: rounded up"),
        )
    if design.sail:
        formula = f"1 + (30 + {figure(design.tons)} / {figure(sail_tons)}) / 20"
        points = 1 + up(30 + Fraction(design.tons, sail_tons), 20)
        found["sail"] = "Sail", working.note("Sail integrity:", points, formula, f"{BOOK}: rounded up")
    return {
        key: Integrity(label, points, max(points - unit.damage.left.get(key, points), 0))
        for key, (label, points) in found.items()
    }


def holds(design: Craft) -> tuple[Track, ...]:
    """Each kind of transport bay, with a box for each of its doors."""
    limits.check(sum(bay.doors for bay in design.transports), limits.ITEMS, "doors", design.place)
    kinds = dict.fromkeys(bay.kind for bay in design.transports)
    alike = ([bay for bay in design.transports if bay.kind == kind and bay.size] for kind in kinds)
    return tuple(Track(text, ("",) * sum(b.doors for b in bays)) for bays in alike for text in carried(bays))


def aboard(design: Craft) -> dict[str, int]:
    if not isinstance(design, Ship):
        return {}
    people = {spoken(key).capitalize(): design.people.get(key, 0) for key in PEOPLE}
    always = {"Lifeboats": design.life_boats, "Escape pods": design.escape_pods}
    return {label: count for label, count in people.items() if count or label == "Crew"} | always


def equipment(design: Craft) -> Iterator[str]:
    """Everything but weapons, ammunition and what the weapon rows already name."""
    gear = [m.item for m in design.mounts if isinstance(m.item, Gear) and m.item.flags.isdisjoint(AID_NAMES)]
    for item, count in Counter(gear).items():
        yield (
            f"{count}× {item.short_name}" if count > 1 and "spreadable" not in item.flags else item.short_name
        )
    if isinstance(design, Ship) and design.hpg and not design.with_flag("mobile_hpg"):
        yield "HPG"
