"""One fighter of a squadron: its own figures, and what it has suffered."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.model.battletech import Craft
from generator.model.house import HouseRules
from generator.model.text import dotted, spoken
from generator.model.unit import Pilot, Unit
from generator.rules.arithmetic import near, up
from generator.rules.at2_missiles.figures import figures_for
from generator.rules.at2_missiles.load import load_of
from generator.rules.override_space.constants import Constants, constants
from generator.rules.override_space.guns import magazines
from generator.rules.override_space.squadron_rules import squadron_rules
from generator.rules.state import Track, Zone, boxes_lost, cross_off, unplaced_criticals
from generator.rules.working import Working

STATUS = {"active": "", "in_bay": "In bay", "destroyed": "Destroyed"}


class Fighter(NamedTuple):
    number: int
    name: str
    design: str
    source: str
    # active, in_bay or destroyed.
    status: str
    pilot: Pilot
    native_armor: int
    capital_armor: int
    boxes: int
    boxes_lost: int
    carry: int
    fatal_threshold: int
    # These four are what is left after damage, and thrust is under load.
    thrust: int
    native_si: int
    fuel: int
    dissipation: int
    # By the name under which a roster records hits.
    criticals: Mapping[str, Track]
    stores: Mapping[str, int]
    # Its status, ammunition and stores, and the damage that has no boxes.
    remarks: str

    def hits(self, system: str) -> int:
        return self.criticals[system].crossed

    def has_lost(self, system: str) -> bool:
        return self.hits(system) == len(self.criticals[system].boxes)


def fighter(unit: Unit[Craft], number: int, house: HouseRules, working: Working) -> Fighter:
    design, rules, fatal, who = unit.design, constants(house), squadron_rules().fatal, f"Fighter {number},"
    native, facings = sum(design.armor.values()), f"({' + '.join(map(str, design.armor.values()))})"
    capital = working.divide(
        f"{who} capital armor:", native, rules.capital_point, "Squadrons 4", shown=facings
    )
    boxes = working.divide(f"{who} armor boxes:", capital, rules.divisors.armor, "Squadrons 4")
    threshold = working.divide(
        f"{who} fatal threshold:", capital, fatal.divisor, "Squadrons 4", rounding=up, least=fatal.least
    )
    lost, carry, si = _armor_damage(unit, boxes, rules)
    tracks = _criticals(unit, rules)
    load = load_of(unit, house) if unit.stores else None
    sinks = min(unit.damage.left.get("heat_sinks", design.heat_sinks), design.heat_sinks)
    made = Fighter(
        number=number,
        name=unit.name or design.names[bool(design.clan_name)],
        design=design.name,
        source=str(design.place.file),
        status=unit.status,
        pilot=unit.pilot,
        native_armor=native,
        capital_armor=capital,
        boxes=boxes,
        boxes_lost=lost,
        carry=carry,
        fatal_threshold=threshold,
        thrust=_thrust(design, load.thrust if load else design.safe_thrust, tracks["engine"], working, who),
        native_si=min(
            unit.damage.structure_left.get("si", design.structural_integrity), design.structural_integrity
        ),
        fuel=min(unit.damage.left.get("fuel", design.fuel), design.fuel),
        dissipation=sinks * (2 if design.double_sinks else 1),
        criticals=tracks,
        stores=load.counts if load else {},
        remarks="",
    )
    fate = _fate(made, si)
    remarks = dotted([f"Lost: {fate}" if fate else STATUS[unit.status], *_remarks(unit, made, si, house)])
    return made._replace(status="destroyed" if fate else unit.status, remarks=remarks)


def _armor_damage(unit: Unit[Craft], boxes: int, rules: Constants) -> tuple[int, int, Zone]:
    """Capital boxes lost, the carry, and the SI boxes of the fighter's own card.

    A roster may count boxes of this sheet, or those of the fighter's own card, which are standard points.
    """
    design, ten = unit.design, rules.capital_point
    facings = [Zone(key, "", near(points, rules.divisors.armor)) for key, points in design.armor.items()]
    si = Zone("si", "", structure=max(near(design.structural_integrity, rules.divisors.si), 1))
    armor = Zone("armor", "", boxes, armor_lost=boxes_lost(boxes, design.armor, unit.damage.armor_left))
    zones = cross_off([armor, Zone("carry", "", ten - 1), *facings, si], unit)
    whole, carry = divmod(sum(zone.armor_lost for zone in zones[1:]), ten)
    return min(zones[0].armor_lost + whole, boxes), carry, zones[-1]


def _criticals(unit: Unit[Craft], rules: Constants) -> dict[str, Track]:
    tracks = {
        critical.system: Track(critical.label, critical.boxes) for critical in rules.criticals_of("fighter")
    }
    for arc, hits in squadron_rules().weapon_criticals.items():
        tracks[f"{arc}_weapons"] = Track(arc.title(), ("½",) * (hits - 1) + ("D",))
    taken = {**unit.damage.criticals, "crew": max(unit.pilot.hits, unit.damage.criticals.get("crew", 0))}
    return {key: t._replace(crossed=min(taken.get(key, 0), len(t.boxes))) for key, t in tracks.items()}


def _thrust(design: Craft, loaded: int, engine: Track, working: Working, who: str) -> int:
    box = engine.boxes[engine.crossed - 1] if engine.crossed else "0"
    lost = loaded if box == "D" else int(box.lstrip("−"))
    formula = f"{design.safe_thrust} - {design.safe_thrust - loaded} - {lost}"
    rule = "Squadrons 2: safe thrust, less that lost to stores and to engine hits"
    return working.note(f"{who} thrust:", max(loaded - lost, 0), formula, rule)


def _fate(made: Fighter, si: Zone) -> str:
    """Why the recorded damage has put a fighter out of the squadron, if it has."""
    causes = {
        "no armor left": 0 < made.boxes == made.boxes_lost,
        "no SI left": not made.native_si or si.structure_lost == si.structure,
        "engine destroyed": made.has_lost("engine"),
        "pilot dead": made.has_lost("crew"),
    }
    return next((cause for cause, holds in causes.items() if holds), "")


def _remarks(unit: Unit[Craft], made: Fighter, si: Zone, house: HouseRules) -> list[str]:
    design, damage = unit.design, unit.damage
    ammunition = [f"{ammo.short_name} {rounds} ____" for ammo, rounds in magazines(design)[None].items()]
    stores = [f"{count}× {figures_for(house).stores[key].name}" for key, count in made.stores.items()]
    other = [*unplaced_criticals(unit, list(made.criticals))]
    other += [f"{si.structure_lost} of {si.structure} SI boxes"] if si.structure_lost else []
    other += [
        f"{spoken(key)} {left} left" for key, left in damage.left.items() if key not in ("fuel", "heat_sinks")
    ]
    lists = {"Stores": stores, "Rounds": ammunition, "Also damaged": other, "Note": list(damage.notes)}
    aids = ["Targeting computer"] if design.with_flag("targcomp") else []
    named = [design.name] if unit.name else []
    return [*named, *aids, *(f"{label}: {', '.join(items)}" for label, items in lists.items() if items)]
