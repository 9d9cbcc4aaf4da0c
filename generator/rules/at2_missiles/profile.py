"""A loadout card's figures."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.model.text import format_range, humanize, join_with_dots, pluralize
from generator.rules.at2_missiles.aim import Aim
from generator.rules.at2_missiles.odds import TABLED_NUMBERS, OddsRow
from generator.rules.at2_missiles.wording import Reminder
from generator.rules.profile import Profile
from generator.rules.state import unplaced_criticals


class Carried(NamedTuple):
    store: str
    name: str
    # On a card to be filled in by hand, as many as would fit.
    boxes: int
    # The rest are for one store.
    slots: int
    load: int
    cost: int
    restrictions: str
    damage: int | None = None
    capital_damage: int | None = None
    override_damage: int | None = None
    bands: tuple[Aim, ...] = ()
    # False while the pilot's Gunnery has still to be added to the bands' numbers.
    finished: bool = True
    # The skill that those numbers include.
    gunnery: int | None = None


class ThrustStep(NamedTuple):
    least_load: int
    most_load: int
    safe: int
    maximum: int

    @property
    def loads(self) -> str:
        return format_range(self.least_load, self.most_load)


@dataclass(frozen=True, kw_only=True)
class Loadout(Profile):
    slots: int
    slots_used: int
    # Both in bombs.
    capacity: int
    load: int
    thrust: int
    max_thrust: int
    cost: int
    # For each missile fired, on a craft that tracks heat.
    heat: int | None
    override_heat: int | None
    counts: Mapping[str, int]
    carried: tuple[Carried, ...]
    thrust_by_load: tuple[ThrustStep, ...]
    sequence: tuple[Reminder, ...]
    odds: tuple[OddsRow, ...]
    # If so, the odds hold for pilots of equal skill.
    odds_by_margins: bool
    readings: str

    @property
    def cue(self) -> str:
        return (
            f"With its stores aboard, thrust is {self.thrust}: see the loadout card." if self.counts else ""
        )

    @property
    def odds_heads(self) -> tuple[int, ...]:
        return TABLED_NUMBERS

    @property
    def armed(self) -> bool:
        return any(row.bands for row in self.carried)

    @property
    def state(self) -> str:
        """What the roster records against the craft, whose own card has the boxes."""
        unit, damage = self.entry, self.entry.damage
        hurt = dict.fromkeys([*(key for key, boxes in damage.boxes.items() if boxes), *self._dented()])
        places = ", ".join("SI" if key == "si" else humanize(key) for key in hurt)
        return join_with_dots(
            [
                humanize(unit.status) if unit.status != "active" else "",
                pluralize(unit.pilot.hits, "pilot hit") if unit.pilot.hits else "",
                *unplaced_criticals(unit, ()),
                pluralize(len(damage.weapons), "weapon") + " lost" if damage.weapons else "",
                f"damage to {places}" if places else "",
            ]
        )

    def _dented(self) -> list[str]:
        craft, damage = self.entry.design, self.entry.damage
        full = {**craft.armor, "si": craft.structural_integrity}
        left = {**damage.armor_left, **damage.structure_left}
        return [key for key, points in left.items() if points < full.get(key, 0)]
