"""One run: inputs in, profiles out, with failures reported on the way."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from generator.model.unit import Unit
from generator.pipeline.convert import Converter
from generator.pipeline.report import Report
from generator.pipeline.sources import Found
from generator.pipeline.units import read_units
from generator.rules.profile import Profile


@dataclass
class Job:
    converter: Converter = field(default_factory=Converter)
    report: Report = field(default_factory=Report)

    def profiles(self, files: Iterable[Found]) -> Iterator[Profile]:
        for found in files:
            for unit in read_units(found, self.report):
                yield from self.convert(unit)

    def convert(self, unit: Unit[Any]) -> list[Profile]:
        profiles = []
        with self.report.catching():
            profiles = self.converter.convert(unit)
        for part in (part for profile in profiles for part in profile.with_supplements()):
            for warning in part.warnings:
                self.report.warn(f"{part.source} ({part.label}): {warning}")
        return profiles
