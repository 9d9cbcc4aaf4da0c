"""One run: inputs in, profiles out, with failures reported on the way."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from generator.formats import CATALOGUES
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.messages import MessageCode
from generator.model.text import humanize
from generator.model.unit import ResolvedRoster, Unit
from generator.pipeline.convert import Converter
from generator.pipeline.copies import Conversions
from generator.pipeline.inputs import Input
from generator.pipeline.paths import Disk
from generator.pipeline.report import Report
from generator.pipeline.reserves import bench_members, board_fielded
from generator.pipeline.resolver import Resolver
from generator.pipeline.squadrons import with_members
from generator.pipeline.totals import budget_warnings
from generator.pipeline.valuing import Converted, network_warnings, with_side_bonuses
from generator.rules.profile import Profile
from generator.rules.registry import DEFAULT_RULESETS, RULESETS

if TYPE_CHECKING:
    from generator.pipeline.library.names import Library


@dataclass(frozen=True)
class Job:
    """Reads, resolves and converts. Each failure goes to the report, and costs one unit at most."""

    converter: Converter
    resolver: Resolver
    report: Report
    _conversions: Conversions = field(default_factory=Conversions, init=False, compare=False, repr=False)

    @classmethod
    def on_disk(cls, converter: Converter, folders: Sequence[Path], report: Report) -> "Job":
        """Make a job that may read any path, and finds names in the user's library and in `folders`."""

        def library() -> "Library":
            from generator.pipeline.library.names import open_library

            return open_library(folders, report)

        def library_folders() -> list[Path]:
            from generator.pipeline.library.settings import saved_folders

            # A damaged list is reported once a name needs it.
            with suppress(CardwrightError):
                return [*folders, *saved_folders()]
            return list(folders)

        return cls(converter, Resolver(Disk(), library, report, library_folders), report)

    def quietly(self) -> "Job":
        """Give a job for a first look at a roster, whose problems are not told to anyone."""
        report = Report()
        return Job(self.converter, self.resolver.reporting_to(report), report)

    def profiles(self, inputs: Iterable[Input], to_print: bool = False) -> Iterator[Profile]:
        """Convert every input. With `to_print`, destroyed units and reserves are left out."""
        for asked in inputs:
            yield from self.file_profiles(self.read(asked), asked.name, to_print)

    def file_profiles(self, roster: ResolvedRoster, source: str, to_print: bool = False) -> Iterator[Profile]:
        """Convert one input. A lone design or a catalogue is no force, so is neither numbered nor checked."""
        if (roster.name or len(roster.units) > 1) and not source.lower().endswith(CATALOGUES):
            return self.force_profiles(roster, source, to_print)
        profiles = (profile for unit in bench_members(roster.units) for profile in self.convert(unit))
        return self._printable(profiles) if to_print else profiles

    def force_profiles(
        self, roster: ResolvedRoster, source: str, to_print: bool = False
    ) -> Iterator[Profile]:
        """Convert a force, and then check it as a whole."""
        profiles = [profile for converted in self.convert_side(roster) for profile in converted.profiles]
        yield from self._printable(profiles) if to_print else profiles
        self.force_warnings(profiles, source, roster)

    def convert_side(self, roster: ResolvedRoster) -> list[Converted]:
        """Convert every unit of a roster. They are one side, so each one's value may rest on the others."""
        side = [Converted(unit, self.convert(unit)) for unit in self.prepare_units(roster)]
        return _number_counters(with_side_bonuses(side))

    def read(self, asked: Input) -> ResolvedRoster:
        """Give an input's units, or none if it cannot be read."""
        with self.report.catching(Place(asked.name)):
            return self.resolver.load(asked)
        return ResolvedRoster(())

    def prepare_units(self, roster: ResolvedRoster) -> list[Unit[Design]]:
        """Give a force's units, numbered, boarded, and each under rules that have a card for it."""
        units = bench_members(_number_repeats(roster.units))
        for ruleset in RULESETS.values():
            units = ruleset.prepare_side(units)
        return board_fielded([self._under_fitting_rules(unit) for unit in units])

    def convert(self, unit: Unit[Design]) -> list[Profile]:
        """Give a unit's profiles, or none if it fails, and report its slips and warnings."""
        profiles = []
        with self.report.catching(unit.place):
            profiles = self._conversions.profiles(unit, self._convert_sound_members)
        for profile in profiles:
            for part in profile.with_supplements():
                self.report.fail(*part.slips)
                # A card's warnings, such as a squadron's odd number, mean nothing to a unit without one.
                for warning in unit.warnings if unit.is_reserve else part.warnings:
                    if warning in unit.warnings and unit.place.line:
                        self.report.warn(warning, unit.place, unit.known_as)
                    else:
                        self.report.warn(warning, Place(part.source), part.label)
        return profiles

    def force_warnings(self, profiles: Sequence[Profile], source: str, roster: ResolvedRoster) -> list[str]:
        """Give and report what is amiss with a whole side: its budgets, its networks, and by each ruleset."""
        profiles = [profile for profile in profiles if not profile.unit.is_reserve]
        warnings = [*budget_warnings(profiles, roster), *network_warnings(profiles)]
        for ruleset in RULESETS.values():
            if own := [profile for profile in profiles if profile.rules == ruleset.name]:
                with self.report.catching(Place(source)):
                    warnings += ruleset.force_warnings(own)
        for warning in warnings:
            self.report.warn(warning, Place(source))
        return warnings

    def _convert_sound_members(self, unit: Unit[Design]) -> list[Profile]:
        """Convert a unit. A squadron that fails is tried again without the members that fail alone."""
        try:
            return self.converter.convert(unit)
        except CardwrightError:
            faults, sound = Report(), []
            for member in unit.members:
                with faults.catching(member.place):
                    self.converter.convert(with_members(unit, [member]))
                    sound.append(member)
            if not sound or not faults.problems:
                raise
        self.report.fail(*faults.problems)
        return self.converter.convert(with_members(unit, sound))

    def _printable(self, profiles: Iterable[Profile]) -> Iterator[Profile]:
        for profile in profiles:
            if profile.condition.is_destroyed:
                name, reason = profile.unit.name or profile.name, profile.condition.reason
                self.report.warn(MessageCode.DESTROYED(name=name, reason=reason), profile.unit.place)
                self.report.destroyed.append(profile.label)
            elif profile.unit.is_reserve:
                self.report.warn(f"{profile.label} is in reserve, so it has no card.", profile.unit.place)
            else:
                yield profile

    def _under_fitting_rules(self, unit: Unit[Design]) -> Unit[Design]:
        asked, kind = self.converter.rules, unit.design.kind
        if unit.rules or asked is None or kind in RULESETS[asked].kinds or kind not in DEFAULT_RULESETS:
            return unit
        usual = DEFAULT_RULESETS[kind].name
        self.report.warn(
            f"The {asked} rules have no card for the kind {humanize(kind)}, which stays under {usual}."
        )
        return replace(unit, rules=usual)


def _number_counters(side: list[Converted]) -> list[Converted]:
    """Number the units that have counters. The dead and reserves count too, so that the rest keep theirs."""
    numbers = count(1)

    def numbered(profile: Profile) -> Profile:
        has_counter = profile.rules and RULESETS[profile.rules].numbers_units
        return replace(profile, counter=next(numbers)) if has_counter else profile

    return [Converted(unit, list(map(numbered, profiles))) for unit, profiles in side]


def _number_repeats(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    """Number the units that share a name, through the whole roster."""
    names = [unit.known_as for unit in units]
    counters = {name: count(1) for name, times in Counter(names).items() if times > 1}
    return [
        replace(unit, number=next(counters[name])) if name in counters else unit
        for name, unit in zip(names, units, strict=True)
    ]
