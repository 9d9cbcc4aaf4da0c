"""The figures of a pack's summary sheet, for any game."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import cached_property

from generator.model.records import record
from generator.model.unit import SparePilot
from generator.pipeline.conversion.totals import ForcePath, Totals, standing_priced_parts, units_within
from generator.pipeline.printing.pack.comparison import Measure, compare
from generator.pipeline.printing.pack.rows import (
    PackedUnit,
    PilotRow,
    SummaryRow,
    force_name,
    pilot_row,
    unit_rows,
)
from generator.rules.profile import Profile

RESERVE_BAND = "In reserve — in no total, and with no card"
MOST_NAMED = 3


@record
class Summary:
    """What the summary's template sees as `roster`, and as each of its `sides`."""

    name: str
    units: Sequence[PackedUnit]
    rules: str = ""
    house_rules: str = ""
    # What kept a unit out of the pack, and the values that were left out of the units in it.
    problems: Sequence[str] = ()
    slips: Sequence[str] = ()
    # What the rulesets say of the whole force.
    remarks: Sequence[str] = ()
    notes: Sequence[str] = ()
    # That of the whole roster is under the empty path.
    budgets: Mapping[ForcePath, int | None] = field(default_factory=dict)
    spare_pilots: Sequence[SparePilot] = ()
    # The names that picked the cards, if not all are printed.
    only: Sequence[str] = ()
    # Each side's own summary, where there are several.
    rivals: Sequence["Summary"] = ()

    @property
    def sides(self) -> Sequence["Summary"]:
        """The summary of each side, even if there is only this one."""
        return self.rivals or [self]

    @cached_property
    def comparison(self) -> list[Measure]:
        """The lines that set several sides beside one another."""
        if not self.rivals:
            return []
        profiles = [[unit.profile for unit in side.units] for side in self.rivals]
        return compare([side.totals for side in self.rivals], profiles)

    @property
    def side_names(self) -> list[str]:
        """The name of each side."""
        return [side.name for side in self.sides]

    @property
    def title(self) -> str:
        """The heading. Many sides' names would fill the page."""
        return self.name if len(self.sides) <= MOST_NAMED else f"A game of {len(self.sides)} sides"

    @cached_property
    def pilot_rows(self) -> list[PilotRow]:
        """The rows of the table of spare pilots."""
        return list(map(pilot_row, self.spare_pilots))

    @cached_property
    def pilots_filled(self) -> set[str]:
        """The fields of such a row that any row fills."""
        return {name for row in self.pilot_rows for name, value in row._asdict().items() if value}

    @property
    def has_unchanged(self) -> bool:
        """Whether any card is left out because an earlier roster has the same."""
        return any(unit.is_unchanged for unit in self.units)

    @cached_property
    def totals(self) -> Totals:
        """The totals of the whole roster."""
        return Totals.of([unit.profile for unit in self.units], self.budgets.get(()))

    @cached_property
    def rows(self) -> list[SummaryRow]:
        """The rows of the table, force by force, and then those of the reserves."""
        rows = []
        for force, units in self._by_force.items():
            # The budget of a force that holds others is for all of them, and is among the `other_totals`.
            budget = self.budgets.get(force) if force and force not in self._nested else None
            totals = Totals.of([unit.profile for unit in units], budget)
            band = f"{force_name(force)} — {totals}" if self.forces else ""
            rows += [row for unit in units for row in unit_rows(unit, band)]
        reserves = (unit for unit in self.units if unit.profile.unit.is_reserve)
        return rows + [row for unit in reserves for row in unit_rows(unit, RESERVE_BAND)]

    @cached_property
    def filled(self) -> set[str]:
        """The fields of a row that any row fills."""
        return {name for row in self.rows for name, value in row._asdict().items() if value}

    @property
    def forces(self) -> int:
        """How many forces have units of their own."""
        return len(self._by_force.keys() - {()})

    @property
    def destroyed(self) -> int:
        """How many units the totals leave out."""
        return self.totals.destroyed

    @property
    def other_totals(self) -> list[tuple[str, int | str]]:
        """The rulesets' own totals, then those of each force that holds other forces."""
        sums = [
            (f"{force_name(force)}, in all", str(Totals.of(units, self.budgets.get(force))))
            for force, units in self._nested.items()
        ]
        return [*self.totals.others, *sums]

    @property
    def unpriced(self) -> int:
        """How many units have no Battle Value or points, where others have."""
        if not (self.totals.battle_value or self.totals.points):
            return 0
        return sum(part.worth.amount is None for part in self._standing_priced_parts())

    @property
    def losses_priced(self) -> bool:
        """Whether the price of a whole squadron includes a destroyed member."""
        members = (member for part in self._standing_priced_parts() for member in part.members)
        return any(member.condition.is_destroyed for member in members)

    @cached_property
    def _by_force(self) -> dict[ForcePath, list[PackedUnit]]:
        forces: dict[ForcePath, list[PackedUnit]] = {}
        for unit in self.units:
            if not unit.profile.unit.is_reserve:
                forces.setdefault(unit.force, []).append(unit)
        return forces

    @cached_property
    def _nested(self) -> dict[ForcePath, list[Profile]]:
        """Each force that holds other forces, with every unit in it."""
        holders = (force[:depth] for force in self._by_force for depth in range(1, len(force)))
        return units_within(holders, ((unit.force, unit.profile) for unit in self.units))

    def _standing_priced_parts(self) -> list[Profile]:
        return standing_priced_parts([unit.profile for unit in self.units])


def join_sides(sides: Sequence[Summary]) -> Summary:
    """Give the summary of a whole game. To a template that knows only one side, each is a force."""
    if len(sides) == 1:
        return sides[0]
    units: list[PackedUnit] = []
    budgets: dict[ForcePath, int | None] = {}
    for side in sides:
        units += [unit._replace(force=(side.name, *unit.force)) for unit in side.units]
        budgets |= {(side.name, *force): budget for force, budget in side.budgets.items()}
    return Summary(
        name=" vs ".join(side.name for side in sides),
        units=units,
        budgets=budgets,
        remarks=[f"{side.name}: {remark}" for side in sides for remark in side.remarks],
        notes=[f"{side.name}: {note}" for side in sides for note in side.notes],
        rivals=sides,
    )
