"""One run: inputs in, profiles out, with failures reported on the way."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.model.errors import CardwrightError, Place
from generator.model.text import humanize
from generator.model.unit import Roster, Unit
from generator.pipeline.convert import Converter, default_ruleset
from generator.pipeline.inputs import Input
from generator.pipeline.lookup import Lookup
from generator.pipeline.paths import Disk
from generator.pipeline.report import Report
from generator.pipeline.squadrons import members_of, with_members
from generator.rules.profile import Profile
from generator.rules.registry import PRINTABLE_KINDS, RULESETS
from generator.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from generator.pipeline.library.names import Library

CATALOGUES = (".cat", ".catz")


@dataclass(frozen=True)
class Job:
    converter: Converter
    lookup: Lookup
    report: Report

    @classmethod
    def on_disk(cls, converter: Converter, folders: Sequence[Path], report: Report) -> "Job":
        """A job that may read any path, and finds names in the user's library and in `places`."""

        def library() -> "Library":
            from generator.pipeline.library.names import open_library

            return open_library(folders, report)

        return cls(converter, Lookup(Disk(), library, report), report)

    def profiles(self, inputs: Iterable[Input], to_print: bool = False) -> Iterator[Profile]:
        """With `to_print`, destroyed units are left out."""
        for asked in inputs:
            yield from self.file_profiles(self.read(asked), asked.name, to_print)

    def file_profiles(self, roster: Roster, source: str, to_print: bool = False) -> Iterator[Profile]:
        """A lone design or a catalogue is no force, so its units are neither numbered nor reviewed."""
        if (roster.name or len(roster.units) > 1) and not source.lower().endswith(CATALOGUES):
            return self.force_profiles(roster, source, to_print)
        return self._profiles(roster.units, to_print)

    def force_profiles(self, roster: Roster, source: str, to_print: bool = False) -> Iterator[Profile]:
        reviewed = []
        for profile in self._profiles(self.prepare_units(roster), to_print):
            if RULESETS[profile.rules].review:
                reviewed.append(profile)
            yield profile
        self.force_warnings(reviewed, source)

    def read(self, asked: Input) -> Roster:
        with self.report.catching(Place(asked.name)):
            return self.lookup.roster(asked)
        return Roster(())

    def prepare_units(self, roster: Roster) -> list[Unit[Any]]:
        """A force's units, with repeats numbered and each under rules that have a card for it."""
        return [self._under_fitting_rules(unit) for unit in _numbered(roster.units)]

    def printable(self, unit: Unit[Any]) -> list[Profile | Unit[Any]]:
        """A profile for each part that gets a card, and the bare unit for each that is destroyed.

        The roster may say that a unit is destroyed, or its damage may show it once it is converted.
        """
        if self._is_destroyed(unit):
            return [unit]
        return [
            profile.entry if profile.wrecked or self._is_destroyed(profile.entry) else profile
            for profile in self.convert(unit)
        ]

    def convert(self, unit: Unit[Any]) -> list[Profile]:
        profiles = []
        with self.report.catching(unit.place):
            profiles = self._convert_what_is_sound(unit)
        for part in (part for profile in profiles for part in profile.with_supplements()):
            for warning in part.warnings:
                self.report.warn(f"{part.source} ({part.label}): {warning}")
        return profiles

    def force_warnings(self, profiles: Sequence[Profile], source: str) -> list[str]:
        """What each ruleset has to say about a whole force."""
        remarks: list[str] = []
        for ruleset, own in _by_ruleset(profiles):
            if ruleset.review:
                with self.report.catching(Place(source)):
                    remarks += ruleset.load(ruleset.review)(own)
        for remark in remarks:
            self.report.warn(f"{source}: {remark}")
        return remarks

    def totals(self, profiles: Sequence[Profile]) -> dict[str, int]:
        """Each ruleset's own figures for a whole force, by their labels."""
        found = (
            ruleset.load(ruleset.totals)(own) for ruleset, own in _by_ruleset(profiles) if ruleset.totals
        )
        return {label: value for totals in found for label, value in totals.items()}

    def _convert_what_is_sound(self, unit: Unit[Any]) -> list[Profile]:
        """A squadron that fails is tried again without the members that fail on their own."""
        try:
            return self.converter.convert(unit)
        except CardwrightError:
            faults, sound = Report(), []
            for member in members_of(unit):
                with faults.catching(member.place):
                    self.converter.convert(with_members(unit, [member]))
                    sound.append(member)
            if not sound or not faults.problems:
                raise
        self.report.fail(*faults.problems)
        return self.converter.convert(with_members(unit, sound))

    def _profiles(self, units: Iterable[Unit[Any]], to_print: bool) -> Iterator[Profile]:
        for unit in units:
            for part in self.printable(unit) if to_print else self.convert(unit):
                if isinstance(part, Profile):
                    yield part
                else:
                    name = part.name or part.design.name
                    self.report.warn(f"{part.place}: {name} is destroyed, so it has no card without --clean.")

    def _is_destroyed(self, unit: Unit[Any]) -> bool:
        members = members_of(unit)
        wiped_out = bool(members) and all(member.status == "destroyed" for member in members)
        return not self.converter.clean and (unit.status == "destroyed" or wiped_out)

    def _under_fitting_rules(self, unit: Unit[Any]) -> Unit[Any]:
        asked, kind = self.converter.rules, unit.design.kind
        if unit.rules or asked is None or kind in RULESETS[asked].kinds or kind not in PRINTABLE_KINDS:
            return unit
        usual = default_ruleset(kind).name
        self.report.warn(
            f"The {asked} rules have no card for the kind {humanize(kind)}, which stays under {usual}."
        )
        return replace(unit, rules=usual)


def _by_ruleset(profiles: Sequence[Profile]) -> Iterator[tuple[Ruleset, list[Profile]]]:
    for ruleset in RULESETS.values():
        if own := [profile for profile in profiles if profile.rules == ruleset.name]:
            yield ruleset, own


def _numbered(units: Sequence[Unit[Any]]) -> list[Unit[Any]]:
    """Numbers run through the whole roster. Any that it gives are kept."""
    names = [unit.name or unit.design.name for unit in units]
    repeats = Counter(names)
    taken = {(name, unit.number) for name, unit in zip(names, units, strict=True)}
    counters = {name: count(1) for name, times in repeats.items() if times > 1}
    numbered = []
    for name, unit in zip(names, units, strict=True):
        if name in counters and not unit.number:
            free = next(number for number in counters[name] if (name, number) not in taken)
            unit = replace(unit, number=free)
        numbered.append(unit)
    return numbered
