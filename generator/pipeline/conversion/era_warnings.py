"""Warnings for the designs that do not fit a roster's `faction` and `year`."""

from collections.abc import Sequence

from generator.games.registry import game_of
from generator.model.errors import CardwrightError
from generator.model.messages import join_sentences
from generator.model.unit import ResolvedRoster
from generator.pipeline.conversion.resolver import Resolver
from generator.pipeline.library.factions import open_factions
from generator.pipeline.report import Report
from generator.rules.profile import Profile


def list_era_warnings(profiles: Sequence[Profile], roster: ResolvedRoster, resolver: Resolver) -> list[str]:
    """Name each design, once, that is from a later year or that the faction does not field."""
    designs = {
        each.unit.design.name: each.unit.design for profile in profiles for each in profile.single_units
    }
    year, warnings = roster.year, []
    for design in list(designs.values()):
        if year and design.year and design.year > year:
            warnings.append(f"The {design.name} is not built until {design.year}, and the year is {year}.")
            del designs[design.name]
    checked = [design for design in designs.values() if game_of(design.kind).factions]
    if not (roster.faction and checked):
        return warnings
    unchecked = f"The designs are not checked against {roster.faction}."
    if not year:
        return [f"{unchecked} Give the roster a year too."]
    report = Report()
    try:
        warnings += open_factions(resolver.library, report).check_designs(roster.faction, year, checked)
    except CardwrightError as error:
        warnings.append(join_sentences(unchecked, error.problems[0].message))
    return [*report.warnings, *warnings]
