"""The figures of a pack's summary sheet, for any game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from generator.model.battletech import BattleTech
from generator.model.text import format_number, join_with_dots, pluralize
from generator.model.unit import Pilot, Squadron, Unit
from generator.pipeline.pack.condition import condition
from generator.pipeline.squadrons import members_of
from generator.rules.profile import Profile


class PackedUnit(NamedTuple):
    """A unit, and where its cards are."""

    unit: Unit[Any]
    label: str
    pages: range = range(0)
    type_name: str = ""

    @classmethod
    def without_card(cls, unit: Unit[Any]) -> "PackedUnit":
        return cls(unit, Profile(entry=unit, template="").label)


class Totals(NamedTuple):
    """Destroyed units do not count. Battle Value and other games' points are never added together."""

    units: int
    tons: Fraction | None
    battle_value: int | None
    points: int | None

    @classmethod
    def of(cls, units: Sequence[Unit[Any]]) -> "Totals":
        standing = [unit for unit in units if unit.status != "destroyed"]
        values = [(_is_weighed(unit), points) for unit in standing if (points := _points(unit)) is not None]
        craft = [each for unit in standing for each in _counted(unit) if each.status != "destroyed"]
        return cls(
            len(craft),
            sum(Fraction(each.design.tons or 0) for each in craft) or None,
            sum(points for weighed, points in values if weighed) or None,
            sum(points for weighed, points in values if not weighed) or None,
        )

    def __str__(self) -> str:
        amounts = zip(self[1:], ("tons", "BV", "points"), strict=True)
        return join_with_dots(
            [pluralize(self.units, "unit"), *(f"{format_number(n)} {what}" for n, what in amounts if n)]
        )


class SummaryRow(NamedTuple):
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


class Summary(NamedTuple):
    name: str
    rules: str
    house_rules: str
    rows: list[SummaryRow]
    # The fields of a row that any row fills.
    filled: frozenset[str]
    totals: Totals
    forces: int
    destroyed: int
    # How many units have no Battle Value or points, where others have.
    unpriced: int
    # Whether the price of a whole squadron includes a destroyed member.
    losses_priced: bool
    problems: list[str]
    remarks: list[str]
    notes: Sequence[str] = ()
    # The rulesets' own, each as (label, figure).
    other_totals: Sequence[tuple[str, int]] = ()


def summarise(
    name: str,
    listed: Sequence[PackedUnit],
    rules: str,
    house_rules: str,
    problems: list[str],
    remarks: list[str],
) -> Summary:
    units = [item.unit for item in listed]
    forces = {unit.force for unit in units} - {()}
    rows: list[SummaryRow] = []
    for force, items in groupby(listed, lambda item: item.unit.force):
        own = list(items)
        band = f"{' › '.join(force) or 'Other units'} — {Totals.of([item.unit for item in own])}"
        rows += [row for item in own for row in _rows(item, band if forces else "")]
    totals = Totals.of(units)
    standing = [unit for unit in units if unit.status != "destroyed"]
    unpriced = [unit for unit in standing if unit.points is None and (totals.battle_value or totals.points)]
    return Summary(
        name,
        rules,
        house_rules,
        rows,
        frozenset(
            field for row in rows for field, value in zip(SummaryRow._fields, row, strict=True) if value
        ),
        totals,
        len(forces),
        sum(len(_counted(unit)) for unit in units) - totals.units,
        sum(m.points is None and m.status != "destroyed" for unit in unpriced for m in _counted(unit)),
        any(m.status == "destroyed" for u in standing if not _priced_by_members(u) for m in members_of(u)),
        problems,
        remarks,
    )


def _rows(item: PackedUnit, band: str) -> Iterator[SummaryRow]:
    """Points stand on a squadron's own row or on those of its members, so that the column adds up."""
    itemised = _priced_by_members(item.unit)
    yield _row(item._replace(unit=replace(item.unit, points=None)) if itemised else item, band)
    for number, member in enumerate(members_of(item.unit), 1):
        row = _row(PackedUnit.without_card(member if itemised else replace(member, points=None)), band)
        yield row._replace(member=number, destroyed=row.destroyed or item.unit.status == "destroyed")


def _row(item: PackedUnit, band: str) -> SummaryRow:
    unit, pages = item.unit, item.pages
    kind = unit.design.kind
    return SummaryRow(
        force=band,
        name=_name(item),
        kind=item.type_name or kind.short_label,
        member=0,
        pilot=f"{unit.pilot.name} {unit.pilot.callsign and f'“{unit.pilot.callsign}”'}".strip(),
        skills=_skills(unit.pilot),
        tons=None if isinstance(unit.design, Squadron) else unit.design.tons,
        battle_value=unit.points if _is_weighed(unit) else None,
        points=None if _is_weighed(unit) else unit.points,
        condition=condition(unit),
        note="; ".join(unit.damage.notes),
        destroyed=unit.status == "destroyed",
        page="–".join(str(number) for number in dict.fromkeys((*pages[:1], *pages[-1:]))),
    )


def _name(item: PackedUnit) -> str:
    unit = item.unit
    if unit.name in ("", unit.design.name):
        return item.label
    return join_with_dots([f"{unit.name} #{unit.number}" if unit.number else unit.name, unit.design.name])


def _skills(pilot: Pilot) -> str:
    skills = (pilot.gunnery, pilot.piloting)
    return (
        "" if skills == (None, None) else "/".join("–" if skill is None else str(skill) for skill in skills)
    )


def _counted(unit: Unit[Any]) -> tuple[Unit[Any], ...]:
    return members_of(unit) or (unit,)


def _points(unit: Unit[Any]) -> int | None:
    if not _priced_by_members(unit):
        return unit.points
    return sum(member.points or 0 for member in unit.design.members if member.status != "destroyed") or None


def _priced_by_members(unit: Unit[Any]) -> bool:
    members = members_of(unit)
    return bool(members) and unit.points in (None, sum(member.points or 0 for member in members))


def _is_weighed(unit: Unit[Any]) -> bool:
    """Whether its points are Battle Value, as for all that BattleTech measures in tons."""
    return any(isinstance(each.design, BattleTech) or each.design.tons for each in _counted(unit))
