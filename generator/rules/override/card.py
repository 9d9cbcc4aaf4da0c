"""The figures of an Override card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.model.battletech import FATAL_ENGINE_HITS, BattleTech
from generator.model.kinds import Kind
from generator.model.text import format_number, humanize, join_with_dots
from generator.model.unit import Unit
from generator.rules.form import Boxes, track_boxes
from generator.rules.override.equipment_line import special_armor
from generator.rules.override.heat import HeatStep, heat_scale
from generator.rules.override.legend import Term, legend_for
from generator.rules.override.rows import WeaponRow
from generator.rules.override.tables import constants
from generator.rules.profile import Profile
from generator.rules.state import Track, Zone, destroyed_zones, unplaced_criticals


@dataclass(frozen=True, kw_only=True)
class OverrideCard(Profile):
    move: str | None = None
    thrust: int | None = None
    tmm: str | None = None
    sinks: int | None = None
    threshold: int | None = None
    melee: str | None = None
    armor: dict[str, int]
    structure: dict[str, int]
    weapons: tuple[WeaponRow, ...]
    equipment: str
    # Transport bays, on a craft whose card lists them apart.
    carried: tuple[str, ...] = ()
    art: str
    art_parts: tuple[str, ...] = ()
    zones: tuple[Zone, ...] = ()
    tracks: tuple[Track, ...] = ()
    caveats: tuple[str, ...] = ()
    # Attacks that every unit of this kind has: a 'Mech's punch and kick, battle armor's small arms.
    innate: tuple[WeaponRow, ...] = ()

    @property
    def table(self) -> tuple[WeaponRow, ...]:
        return (*self.weapons, *self.innate)

    @property
    def brackets(self) -> Sequence[str]:
        return list(constants()["brackets"])

    @property
    def second_skill(self) -> str:
        return "Piloting"

    @property
    def heat_scale(self) -> tuple[HeatStep, ...]:
        return () if self.sinks is None else heat_scale("thrust" if self.move is None else "move")

    @property
    def legend(self) -> tuple[Term, ...]:
        return legend_for(self.weapons, self.move)

    @property
    def special_armor(self) -> str:
        return special_armor(self.entry.design)

    @property
    def other_damage(self) -> str:
        """What the roster records and this card has no boxes, or too few, to show."""
        unit, hits = self.entry, self.entry.damage.criticals
        boxed = [key for key, boxes in self.critical_boxes().items() if hits.get(key, 0) <= boxes.number]
        wounds = [f"crew hits × {unit.pilot.hits}"] if unit.pilot.hits and not self.tracks else []
        left = [
            f"{humanize(supply)} down to {amount}"
            for supply, amount in unit.damage.left.items()
            if supply != "heat_sinks" or self.sinks is None
        ]
        return ", ".join([*wounds, *unplaced_criticals(unit, boxed), *left])

    @property
    def wrecked(self) -> bool:
        lost = destroyed_zones(self.zones)
        if self.kind == Kind.MECH:
            engine_hits = self.entry.damage.criticals.get("engine", 0)
            return bool(lost & {"head", "torso"}) or engine_hits >= FATAL_ENGINE_HITS
        return bool(lost - {"rotor"})

    def critical_boxes(self) -> dict[str, Boxes]:
        """A track with figures in its boxes is the condition monitor."""
        return track_boxes({track.label.lower(): track for track in self.tracks if not any(track.boxes)})


def subtitle(type_line: str, design: BattleTech, mass: str = "") -> str:
    return join_with_dots([type_line, mass or f"{format_number(design.tons or 0)} Tons", design.tech_base])


def condition_monitor(unit: Unit[Any], label: str) -> Track:
    return Track(label, tuple(constants()["condition_monitor"]), unit.pilot.hits)


def pips_of(zones: Sequence[Zone]) -> dict[str, Any]:
    return {
        "zones": tuple(zones),
        "armor": {zone.key: zone.armor for zone in zones if zone.armor},
        "structure": {zone.key: zone.structure for zone in zones if zone.structure},
    }
