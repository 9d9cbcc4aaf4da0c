"""What a craft can lose besides armor and weapons, and what it carries."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.model import limits
from generator.model.battletech import Craft, Ship
from generator.model.equipment import Gear
from generator.model.kinds import Kind
from generator.model.text import format_number, humanize, join_counts
from generator.model.unit import Unit
from generator.rules.override_space.constants import Constants
from generator.rules.override_space.guns import AID_NAMES
from generator.rules.state import Track
from generator.rules.transport import describe_transports
from generator.rules.working import Working

PEOPLE = ("crew", "officers", "gunners", "passengers", "other_passengers", "marines", "battle_armor")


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
    collars = 0 if design.kind == Kind.DROPSHIP else design.docking_collars
    boxes = {
        "docking_collar": ("Collars", tuple(map(str, range(1, collars + 1)))),
        "grav_deck": ("Grav decks", tuple(f"{size} m" if size else "" for size in design.grav_decks)),
        "lithium_fusion": ("Lithium-fusion battery", ("spent",) if design.lithium_fusion else ()),
        # A roster counts lost doors without saying whose they were.
        "doors": ("Doors lost", ("",) * min(hits.get("doors", 0), sum(t.doors for t in design.transports))),
    }
    return {
        system: Track(label, each, min(hits.get(system, 0), len(each)))
        for system, (label, each) in boxes.items()
        if each
    }


def dissipation(unit: Unit[Craft], working: Working, name: str = "Dissipation:") -> int:
    """Native, of the heat sinks that work."""
    design = unit.design
    sinks = min(unit.damage.left.get("heat_sinks", design.heat_sinks), design.heat_sinks)
    each = 2 if design.double_sinks else 1
    return working.note(
        name, sinks * each, f"{format_number(sinks)} sinks × {each}", "Heat and ranges 1: native"
    )


def spent_supplies(unit: Unit[Craft], placed: Sequence[str]) -> Iterator[str]:
    """In words, what a roster says is left of anything but fuel and the `placed` systems."""
    for key, left in unit.damage.left.items():
        if key == "heat_sinks" and left < unit.design.heat_sinks:
            yield f"{format_number(left)} of {format_number(unit.design.heat_sinks)} heat sinks work"
        elif key not in (*placed, "heat_sinks", "fuel"):
            yield f"{humanize(key)} {format_number(left)} left"


def holds(design: Craft) -> tuple[Track, ...]:
    """Each kind of transport bay, with a box for each of its doors."""
    limits.check(sum(bay.doors for bay in design.transports), limits.ITEMS, "doors", design.place)
    kinds = dict.fromkeys(bay.kind for bay in design.transports)
    alike = ([bay for bay in design.transports if bay.kind == kind and bay.size] for kind in kinds)
    return tuple(
        Track(text, ("",) * sum(b.doors for b in bays))
        for bays in alike
        for text in describe_transports(bays)
    )


def aboard(design: Craft) -> dict[str, int]:
    if not isinstance(design, Ship):
        return {}
    people = {key: design.people.get(key, 0) for key in PEOPLE}
    return people | {"lifeboats": design.life_boats, "escape_pods": design.escape_pods}


def equipment(design: Craft) -> Iterator[str]:
    """Everything but weapons, ammunition and what the weapon rows already name."""
    gear = [m.item for m in design.mounts if isinstance(m.item, Gear) and m.item.flags.isdisjoint(AID_NAMES)]
    for item, count in Counter(gear).items():
        yield item.short_name if "spreadable" in item.flags else join_counts([(item.short_name, count)])
    if isinstance(design, Ship) and design.hpg and not design.with_flag("mobile_hpg"):
        yield "HPG"
