"""Reading designs and rosters into units, and converting those into profiles."""

import json
from typing import NamedTuple

from generator.formats import readers
from generator.model.errors import raise_any
from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.report import Report
from tests.support.paths import MEGAMEK


class Read(NamedTuple):
    units: tuple
    name: str
    notes: tuple
    problems: tuple


def resolved(source, report=None):
    """A file's units and problems. Names are looked for among the samples. It raises if no unit is left."""
    job = Job.on_disk(Converter(), (), report or Report())
    roster = job.resolver.load(LazyFile(source.name, lambda: source))
    if not roster.units:
        raise_any(job.report.problems)
    return Read(roster.units, roster.name, roster.notes, tuple(job.report.problems))


def asked(text, name="roster.yaml"):
    """A file's roster, before any design is looked for."""
    return readers.read(Source(name, text if isinstance(text, bytes) else text.encode()))


def read(text, name="design.yaml"):
    data = text if isinstance(text, bytes) else text.encode()
    return resolved(Source(name, data))


def unit_of(text, name="design.yaml"):
    (unit,) = read(text, name).units
    return unit


def unit_at(path):
    return unit_of(path.read_bytes(), str(path))


def catalogue_unit(file_name):
    return unit_at(next(path for path in sorted(MEGAMEK.rglob("*")) if path.name == file_name))


def profile_of(unit, rules=None, **options):
    (profile,) = Converter(rules, **options).convert(unit)
    return profile


def entry_profile(design, rules=None, **entry):
    roster = {"kind": "roster", "units": [{"design": design, **entry}]}
    return profile_of(unit_of(json.dumps(roster)), rules)


def verdict(profile):
    return profile.condition.state, profile.condition.reason
