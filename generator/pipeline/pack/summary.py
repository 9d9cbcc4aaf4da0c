"""The figures of a pack's summary sheet, for any game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from generator.model.kinds import Currency
from generator.model.text import join_with_dots
from generator.model.unit import Pilot
from generator.pipeline.totals import ForcePath, Totals, priced_parts, standing_priced_parts, units_within
from generator.rules.profile import Profile
from generator.rules.valuation import Worth


class PackedUnit(NamedTuple):
    """A unit, the force that the roster lists it in, and the pages of its cards."""

    profile: Profile
    force: ForcePath = ()
    pages: range = range(0)


class SummaryRow(NamedTuple):
    """A unit, or a member of the squadron above it."""

    # The band above it: its force, and that force's totals.
    force: str
    name: str
    kind: str
    # Its number in the squadron above; 0 for a unit of its own.
    member: int
    pilot: str
    skills: str
    tons: Fraction | None
    battle_value: int | None
    points: int | None
    condition: str
    note: str
    destroyed: bool
    page: str
    # After damage, if that is less.
    battle_value_left: int | None = None
    # Whether the roster gives the Battle Value, and whether unknown equipment leaves it short.
    given: bool = False
    short: bool = False


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What the summary's template sees as `roster`."""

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

    @cached_property
    def totals(self) -> Totals:
        """The totals of the whole roster."""
        return Totals.of([unit.profile for unit in self.units], self.budgets.get(()))

    @cached_property
    def rows(self) -> list[SummaryRow]:
        """The rows of the table, force by force."""
        rows = []
        for force, units in self._by_force.items():
            # The budget of a force that holds others is for all of them, and is among the `other_totals`.
            budget = self.budgets.get(force) if force and force not in self._nested else None
            totals = Totals.of([unit.profile for unit in units], budget)
            band = f"{_force_name(force)} — {totals}" if self.forces else ""
            rows += [row for unit in units for row in _rows(unit, band)]
        return rows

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
            (f"{_force_name(force)}, in all", str(Totals.of(units, self.budgets.get(force))))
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
            forces.setdefault(unit.force, []).append(unit)
        return forces

    @cached_property
    def _nested(self) -> dict[ForcePath, list[Profile]]:
        """Each force that holds other forces, with every unit in it."""
        holders = (force[:depth] for force in self._by_force for depth in range(1, len(force)))
        return units_within(holders, ((unit.force, unit.profile) for unit in self.units))

    def _standing_priced_parts(self) -> list[Profile]:
        return standing_priced_parts([unit.profile for unit in self.units])


def describe_condition(profile: Profile) -> str:
    """Word a unit's condition for a list. Empty for one that is fit and on the table."""
    in_bay = profile.unit.status == "in_bay" and not profile.condition.is_destroyed
    return join_with_dots(["In bay" if in_bay else "", profile.condition.summary])


def format_skills(pilot: Pilot) -> str:
    """Write skills as 3/4, with a dash for one that is blank."""
    skills = (pilot.gunnery, pilot.piloting)
    if skills == (None, None):
        return ""
    return "/".join("–" if skill is None else str(skill) for skill in skills)


def _force_name(force: ForcePath) -> str:
    return " › ".join(force) or "Other units"


def _rows(unit: PackedUnit, band: str) -> Iterator[SummaryRow]:
    """Points stand on a squadron's own row or on those of its members, so that the column adds up."""
    profile = unit.profile
    priced_whole = priced_parts(profile)[0] is profile
    first_and_last = dict.fromkeys((*unit.pages[:1], *unit.pages[-1:]))
    page = "–".join(map(str, first_and_last))
    yield _row(profile, band, priced_whole)._replace(page=page)
    for number, member in enumerate(profile.members, 1):
        yield _row(member, band, not priced_whole)._replace(member=number)


def _row(profile: Profile, band: str, priced: bool) -> SummaryRow:
    unit, condition = profile.unit, profile.condition
    pilot = unit.pilot if unit.members else profile.pilot
    worth = profile.worth if priced else Worth(None, None)
    points = {unit.design.kind.currency: worth.amount}
    why_lost = [condition.reason[:1].upper() + condition.reason[1:]] if condition.is_destroyed else []
    callsign = f"“{pilot.callsign}”" if pilot.callsign else ""
    return SummaryRow(
        force=band,
        name=_unit_name(profile),
        kind=profile.type_name,
        member=0,
        pilot=f"{pilot.name} {callsign}".strip(),
        skills=format_skills(pilot),
        tons=unit.design.tons,
        battle_value=points.get(Currency.BATTLE_VALUE),
        points=points.get(Currency.POINTS),
        condition=describe_condition(profile),
        note="; ".join([*why_lost, *unit.damage.notes]),
        destroyed=condition.is_destroyed,
        page="",
        battle_value_left=None if condition.is_destroyed else worth.worn,
        given=worth.is_given,
        short=worth.is_short,
    )


def _unit_name(profile: Profile) -> str:
    unit = profile.unit
    if unit.name in ("", unit.design.name):
        return profile.label
    return join_with_dots([f"{unit.name} #{unit.number}" if unit.number else unit.name, unit.design.name])
