"""The rows of a summary's tables: a unit or a spare pilot each."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.model import limits
from generator.model.kinds import Currency
from generator.model.text import capitalize_first, humanize, join_counts, join_with_dots, pluralize
from generator.model.unit import Pilot, SparePilot
from generator.pipeline.conversion.totals import ForcePath, priced_parts
from generator.rules.profile import Profile
from generator.rules.valuation import PointValue

# Stands in place of the page of a card that an earlier pack has.
UNCHANGED = "="


class PackedUnit(NamedTuple):
    """A unit, the force that the roster lists it in, and the pages of its cards."""

    profile: Profile
    force: ForcePath = ()
    pages: range = range(0)
    # Which of the pack's sides it is on, from 0.
    side: int = 0
    # Whether it is left out because an earlier roster's cards are just the same.
    is_unchanged: bool = False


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
    # As text, since 0 is worth printing.
    xp: str = ""
    kills: str = ""
    # The number on its counter.
    counter: str = ""
    turn_order: str = ""


class PilotRow(NamedTuple):
    """A spare pilot."""

    pilot: str
    force: str
    skills: str
    abilities: str
    condition: str
    xp: str
    kills: str
    destroyed: bool


def describe_condition(profile: Profile) -> str:
    """Word a unit's condition for a list. Empty for one that is fit and on the table."""
    whereabouts = {"in_bay": "In bay", "reserve": "Reserve"}.get(profile.unit.status, "")
    return join_with_dots(["" if profile.condition.is_destroyed else whereabouts, profile.condition.summary])


def format_skills(pilot: Pilot) -> str:
    """Write skills as 3/4, with a dash for one that is blank."""
    skills = (pilot.gunnery, pilot.piloting)
    if skills == (None, None):
        return ""
    return "/".join("–" if skill is None else str(skill) for skill in skills)


def force_name(force: ForcePath) -> str:
    """Name a force by its whole path."""
    return " › ".join(force) or "Other units"


def unit_rows(unit: PackedUnit, band: str) -> Iterator[SummaryRow]:
    """Yield a unit's row, and those of its members.

    Only one or the other has points, so the column adds up.
    """
    profile = unit.profile
    priced_whole = priced_parts(profile)[0] is profile
    first_and_last = dict.fromkeys((*unit.pages[:1], *unit.pages[-1:]))
    page = UNCHANGED if unit.is_unchanged else "–".join(map(str, first_and_last))
    row = _row(profile, band, priced_whole)._replace(page=page)
    if profile.unit.is_reserve and unit.force:
        # Reserves are listed together, away from their forces.
        row = row._replace(note=join_with_dots([force_name(unit.force), row.note]))
    yield row
    for number, member in enumerate(profile.members, 1):
        yield _row(member, band, not priced_whole)._replace(member=number)


def pilot_row(spare: SparePilot) -> PilotRow:
    """Describe a pilot who has no unit."""
    pilot = spare.pilot
    is_dead = pilot.hits >= limits.PILOT_HITS
    wounds = pluralize(pilot.hits, "wound") if pilot.hits else ""
    edge = [f"Edge {pilot.edge}"] if pilot.edge else []
    return PilotRow(
        pilot=_pilot_name(pilot),
        force=" › ".join(spare.force),
        skills=format_skills(pilot),
        abilities=", ".join([*map(humanize, pilot.abilities), *edge]),
        condition="Killed" if is_dead else wounds,
        xp=_figure(pilot.xp),
        kills=_figure(pilot.kills),
        destroyed=is_dead,
    )


def _row(profile: Profile, band: str, priced: bool) -> SummaryRow:
    unit, condition = profile.unit, profile.condition
    pilot = unit.pilot if unit.members else profile.pilot
    worth = profile.worth if priced else PointValue(None, None)
    points = {unit.design.kind.currency: worth.amount}
    return SummaryRow(
        force=band,
        name=_unit_name(profile),
        kind=profile.type_name,
        member=0,
        pilot=_pilot_name(pilot),
        skills=format_skills(pilot),
        tons=unit.design.tons,
        battle_value=points.get(Currency.BATTLE_VALUE),
        points=points.get(Currency.POINTS),
        condition=describe_condition(profile),
        note="; ".join(_remarks(profile)),
        destroyed=condition.is_destroyed,
        page="",
        battle_value_left=None if condition.is_destroyed else worth.worn,
        given=worth.is_given,
        short=worth.is_short,
        xp=_figure(pilot.xp),
        kills=_figure(pilot.kills),
        counter="" if unit.is_reserve else _figure(profile.counter),
        turn_order="" if condition.is_destroyed else profile.turn_order,
    )


def _remarks(profile: Profile) -> Iterator[str]:
    unit, reason = profile.unit, profile.condition.reason
    if profile.condition.is_destroyed:
        yield capitalize_first(reason)
    if unit.carrier:
        yield f"Aboard {unit.carrier}"
    if unit.passengers:
        yield "Carries " + join_counts(Counter(each.known_as for each in unit.passengers).items())
    yield from profile.notes


def _unit_name(profile: Profile) -> str:
    unit = profile.unit
    if unit.name in ("", unit.design.name):
        return profile.label
    return join_with_dots([f"{unit.name} #{unit.number}" if unit.number else unit.name, unit.design.name])


def _pilot_name(pilot: Pilot) -> str:
    return f"{pilot.name} “{pilot.callsign}”".strip() if pilot.callsign else pilot.name


def _figure(value: int | None) -> str:
    return "" if value is None else f"{value:,}"
