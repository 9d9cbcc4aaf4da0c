"""One fighter of a squadron: its own figures, and what it has suffered."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from generator.model.battletech import Craft
from generator.model.house import HouseRules
from generator.model.text import join_with_dots
from generator.model.unit import Damage, Pilot, Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.at2_missiles.figures import figures_for
from generator.rules.at2_missiles.load import load_of
from generator.rules.override_space import hull
from generator.rules.override_space.ammunition import ammunition_faults, supplies, tally
from generator.rules.override_space.constants import Constants, constants
from generator.rules.override_space.guns import magazines, mounted_guns
from generator.rules.override_space.squadron.rules import squadron_rules
from generator.rules.override_space.systems import critical_tracks, dissipation, spent_supplies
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
    design, rules, fatal, who = unit.design, constants(house), squadron_rules().fatal, f"Fighter #{number},"
    native, facings = sum(design.armor.values()), f"({' + '.join(map(str, design.armor.values()))})"
    capital = working.divide(
        f"{who} capital armor:", native, rules.capital_point, "Squadrons 4", shown=facings
    )
    boxes = working.divide(f"{who} armor boxes:", capital, rules.divisors.armor, "Squadrons 4")
    threshold = working.divide(
        f"{who} fatal threshold:", capital, fatal.divisor, "Squadrons 4", rounding=ceil_div, least=fatal.least
    )
    lost, carry, si = _armor_damage(unit, boxes, rules)
    tracks = _criticals(unit, rules)
    load = load_of(unit, house) if unit.stores else None
    made = Fighter(
        number=number,
        name=unit.name or f"{design.title} {design.model}".strip(),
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
        dissipation=dissipation(unit, working, f"{who} dissipation:"),
        criticals=tracks,
        stores=load.counts if load else {},
        remarks="",
    )
    fate = _fate(made, si)
    remarks = join_with_dots(
        [f"Lost: {fate}" if fate else STATUS[unit.status], *_remarks(unit, made, si, house)]
    )
    return made._replace(status="destroyed" if fate else unit.status, remarks=remarks)


def _armor_damage(unit: Unit[Craft], boxes: int, rules: Constants) -> tuple[int, int, Zone]:
    """Capital boxes lost, the carry, and the SI boxes of the fighter's own card.

    A roster may count boxes of this sheet, or those of the fighter's own card, which are standard points.
    """
    design, given = unit.design, unit.damage.boxes
    own = {key: count for key, count in given.items() if key in (*design.armor, "si")}
    here = {key: count for key, count in given.items() if key not in own}
    hulls = hull.facings(design, rules, Working()), hull.integrity(design, rules, Working())
    *facings, si = hull.zones(replace(unit, damage=Damage(boxes=own)), *hulls)
    native = Zone("armor", "", boxes, armor_lost=boxes_lost(boxes, design.armor, unit.damage.armor_left))
    tracks = native, Zone("carry", "", len(rules.carry))
    armor, carried = cross_off(tracks, replace(unit, damage=Damage(boxes=here)))
    whole, carry = divmod(sum(zone.armor_lost for zone in (carried, *facings)), rules.capital_point)
    return min(armor.armor_lost + whole, boxes), carry, si


def _criticals(unit: Unit[Craft], rules: Constants) -> dict[str, Track]:
    tracks = critical_tracks(unit, rules)
    for arc, most in squadron_rules().weapon_criticals.items():
        taken = min(unit.damage.criticals.get(f"{arc}_weapons", 0), most)
        tracks[f"{arc}_weapons"] = Track(arc.title(), ("½",) * (most - 1) + ("D",), taken)
    return tracks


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
        "no SI left": not made.native_si or 0 < si.structure == si.structure_lost,
        "engine destroyed": made.has_lost("engine"),
        "pilot dead": made.has_lost("crew"),
    }
    return next((cause for cause, holds in causes.items() if holds), "")


def _remarks(unit: Unit[Craft], made: Fighter, si: Zone, house: HouseRules) -> list[str]:
    design, magazine = unit.design, magazines(unit.design)[None]
    other = [*unplaced_criticals(unit, list(made.criticals)), *spent_supplies(unit, ())]
    other += [f"{si.structure_lost} of {si.structure} SI boxes"] if si.structure_lost else []
    faults = ammunition_faults([each.gun for each in mounted_guns(unit)], magazine)
    lists = {
        "Stores": ", ".join(f"{n}× {figures_for(house).stores[key].name}" for key, n in made.stores.items()),
        "Rounds": tally(supplies(magazine)),
        "Also damaged": ", ".join(other),
        "Note": " ".join([*unit.damage.notes, *faults]),
    }
    aids = ["Targeting computer"] if design.with_flag("targcomp") else []
    named = [design.name] if unit.name else []
    return [*named, *aids, *(f"{label}: {text}" for label, text in lists.items() if text)]
