"""One run: inputs in, profiles out, with failures reported on the way."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from generator.games.registry import DEFAULT_RULESETS, RULESETS, games_of
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.messages import MessageCode
from generator.model.sides import PATTERNS, SideStyle
from generator.model.unit import ResolvedRoster, Unit
from generator.pipeline.conversion.converter import Converted, Converter
from generator.pipeline.conversion.profile_cache import ProfileCache
from generator.pipeline.conversion.reserves import board_fielded, separate_reserves
from generator.pipeline.conversion.resolver import Resolver
from generator.pipeline.conversion.squadrons import as_squadrons, with_members
from generator.pipeline.conversion.totals import budget_warnings
from generator.pipeline.files.inputs import Input
from generator.pipeline.files.paths import Disk
from generator.pipeline.report import Report
from generator.pipeline.workers import map_in_workers
from generator.rules.game import Pricing
from generator.rules.profile import Profile

if TYPE_CHECKING:
    from generator.pipeline.library.names import Library


T = TypeVar("T")


@dataclass(frozen=True)
class Job:
    """Reads, resolves and converts. Each failure goes to the report, and costs one unit at most."""

    converter: Converter
    resolver: Resolver
    report: Report
    cache: ProfileCache = field(default_factory=ProfileCache, compare=False, repr=False)
    # Only the commands may: a server has threads, and a script may lack the guard that spawning needs.
    may_use_workers: bool = False
    # Puts a message that is to be printed in the front end's own words.
    word: Callable[[str], str] = str

    @classmethod
    def on_disk(
        cls,
        converter: Converter,
        folders: Sequence[Path],
        report: Report,
        may_use_workers: bool = False,
        in_full: bool = False,
    ) -> "Job":
        """Make a job that may read any path, and finds names in the user's library and in `folders`.

        With `in_full`, the library's entries have their Battle Values.
        """
        library = partial(_open_library, folders, report, in_full)
        resolver = Resolver(Disk(), library, report, partial(_list_folders, folders))
        return cls(converter, resolver, report, may_use_workers=may_use_workers)

    def quietly(self) -> "Job":
        """Give a job for a first look at a roster, whose problems are not told to anyone."""
        report = Report()
        return replace(self, resolver=self.resolver.reporting_to(report), report=report)

    def profiles(self, inputs: Iterable[Input], to_print: bool = False) -> Iterator[Profile]:
        """Convert every input. With `to_print`, destroyed units and reserves are left out."""
        for asked in inputs:
            yield from self.file_profiles(self.read(asked), to_print)

    def file_profiles(self, roster: ResolvedRoster, to_print: bool = False) -> Iterator[Profile]:
        """Convert one input. A lone design or a catalogue is no force, so is neither numbered nor checked."""
        if roster.is_force:
            return self.force_profiles(roster, to_print)
        profiles = (profile for unit in separate_reserves(roster.units) for profile in self.convert(unit))
        return self._printable(profiles) if to_print else profiles

    def force_profiles(self, roster: ResolvedRoster, to_print: bool = False) -> Iterator[Profile]:
        """Convert a force, and then check it as a whole."""
        profiles = [profile for converted in self.convert_side(roster) for profile in converted.profiles]
        yield from self._printable(profiles) if to_print else profiles
        self.force_warnings(profiles, roster)

    def convert_side(self, roster: ResolvedRoster) -> list[Converted]:
        """Convert every unit of a roster. They are one side, so each one's value may rest on the others."""
        side = [Converted(unit, self.convert(unit)) for unit in self.prepare_units(roster)]
        style = SideStyle(roster.side_name, PATTERNS[0], roster.color) if roster.color else None
        return mark_side(_price_side(side), style)

    def read(self, asked: Input) -> ResolvedRoster:
        """Give an input's units, or none if it cannot be read."""
        with self.report.catching(Place(asked.name)):
            return self.resolver.load(asked)
        return ResolvedRoster((), file=asked.name)

    def read_squadrons(self, inputs: Sequence[Input], name: str = "") -> ResolvedRoster:
        """Give the inputs' squadrons, and then one of that name which their other units form."""
        units = [unit for asked in inputs for unit in self.read(asked).units]
        return as_squadrons(units, name)._replace(file=inputs[0].name if inputs else "")

    def map_inputs(
        self,
        work: Callable[[Input], Iterable[T]],
        inputs: Sequence[Input],
        share: int,
        progress: Callable[[Sequence[Input]], Iterable[Input]] = iter,
    ) -> Iterator[T]:
        """Yield the results of the work on each input. `share` of them repay the start of a worker."""
        allowed = share if self.may_use_workers else None
        results = map_in_workers(work, inputs, self.report, allowed, lambda asked: Place(asked.name))
        for _, own in zip(progress(inputs), results, strict=True):
            yield from own

    def prepare_units(self, roster: ResolvedRoster) -> list[Unit[Design]]:
        """Give a force's units, numbered, boarded, and each under rules that have a card for it."""
        units = separate_reserves(_number_repeats(roster.units))
        for ruleset in RULESETS.values():
            if ruleset.prepare_side and any(unit.design.kind in ruleset.kinds for unit in units):
                units = ruleset.prepare_side(units)
        return board_fielded([self._under_fitting_rules(unit) for unit in units])

    def convert(self, unit: Unit[Design]) -> list[Profile]:
        """Give a unit's profiles, or none if it fails, and report its slips and warnings."""
        profiles = []
        with self.report.catching(unit.place):
            profiles = self._convert_sound_members(unit)
        for profile in profiles:
            for part in profile.with_supplements():
                self.report.fail(*part.all_rejections)
                # A card's warnings, such as a squadron's odd number, mean nothing to a unit without one.
                for warning in unit.warnings if unit.is_reserve else part.warnings:
                    if warning in unit.warnings and unit.place.line:
                        self.report.warn(warning, unit.place, unit.known_as)
                    else:
                        self.report.warn(warning, Place(part.source), part.label)
        return profiles

    def force_warnings(self, profiles: Sequence[Profile], roster: ResolvedRoster) -> list[str]:
        """Give and report what is amiss with a whole side: its budgets, its networks, and by each ruleset."""
        profiles = [profile for profile in profiles if not profile.unit.is_reserve]
        warnings = list(budget_warnings(profiles, roster))
        if roster.faction or roster.year:
            from generator.pipeline.conversion.era_warnings import list_era_warnings

            warnings += list_era_warnings(profiles, roster, self.resolver)
        for pricing in _list_pricings(profiles):
            warnings += pricing.check_side(profiles)
        for ruleset in RULESETS.values():
            own = [profile for profile in profiles if profile.rules == ruleset.name]
            if own and ruleset.force_warnings:
                with self.report.catching(Place(roster.file)):
                    warnings += ruleset.force_warnings(own)
        for warning in warnings:
            self.report.warn(warning, Place(roster.file))
        return warnings

    def _convert_sound_members(self, unit: Unit[Design]) -> list[Profile]:
        """Convert a unit. A squadron that fails is tried again without the members that fail alone."""
        try:
            return self.cache.convert(self.converter, unit)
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
        self.report.warn(f"The {asked} rules have no {kind.label} cards, so those use the {usual} rules.")
        return replace(unit, rules=usual)


def _open_library(folders: Sequence[Path], report: Report, in_full: bool) -> "Library":
    from generator.pipeline.library.names import open_library

    return open_library(folders, report, in_full)


def _list_folders(folders: Sequence[Path]) -> list[Path]:
    """List the library's folders. A damaged list of them is reported only once a name needs it."""
    from generator.pipeline.library.saved_folders import saved_folders

    with suppress(CardwrightError):
        return [*folders, *saved_folders()]
    return list(folders)


def _list_pricings(profiles: Sequence[Profile]) -> list[Pricing]:
    games = games_of(profile.unit.design.kind for profile in profiles)
    return [game.pricing for game in games if game.pricing]


def _price_side(side: list[Converted]) -> list[Converted]:
    """Give a side's profiles again, each with what the rest of the side adds to its value."""
    profiles = [profile for each in side for profile in each.profiles]
    for pricing in _list_pricings(profiles):
        profiles = pricing.price_side(profiles)
    priced = iter(profiles)
    return [Converted(unit, [next(priced) for _ in own]) for unit, own in side]


def mark_side(side: list[Converted], style: SideStyle | None, first_number: int = 1) -> list[Converted]:
    """Give a side's profiles its band, and number those that have counters.

    The dead and reserves count too, so that the rest keep their numbers.
    """
    numbers = count(first_number)

    def marked(profile: Profile) -> Profile:
        has_counter = profile.rules and RULESETS[profile.rules].numbers_units
        if not has_counter and not style:
            return profile
        return replace(profile, counter=next(numbers) if has_counter else None, side_style=style)

    return [Converted(unit, list(map(marked, profiles))) for unit, profiles in side]


def _number_repeats(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    """Number the units that share a name, through the whole roster."""
    names = [unit.known_as for unit in units]
    counters = {name: count(1) for name, times in Counter(names).items() if times > 1}
    return [
        replace(unit, number=next(counters[name])) if name in counters else unit
        for name, unit in zip(names, units, strict=True)
    ]
