"""Any roster as our own YAML, to be edited and printed again."""

from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any

from generator import formats
from generator.formats.yaml.export import roster_yaml
from generator.model.errors import raise_any
from generator.model.unit import Reference, Unit
from generator.pipeline.convert import repaired
from generator.pipeline.job import Job
from generator.pipeline.sources import LazyFile
from generator.pipeline.squadrons import members_of, with_members
from generator.rules.registry import DESIGN_SCHEMAS

LOST_STATE = "Any damage that the imported roster recorded is missing: the design was not found."


def as_yaml(found: LazyFile, job: Job, folder: Path | None = None) -> str:
    """Paths in the result start from `folder`. A unit whose design is not found is reported and kept."""
    roster = formats.read(found.read(), DESIGN_SCHEMAS)
    if not roster.units:
        raise_any(roster.problems)
    job.report.fail(*roster.problems)
    units = tuple(_saved(unit, found.name, job) for unit in roster.units)
    return roster_yaml(roster._replace(units=units, name=roster.name or PurePath(found.name).stem), folder)


def _saved(unit: Unit[Any], file: str, job: Job) -> Unit[Any]:
    """What a design's own file says stays in that file, so the design serves only to place damage."""
    if members := members_of(unit):
        unit = with_members(unit, [_saved(member, file, job) for member in members])
    elif isinstance(unit.design, Reference):
        found = job.lookup.resolved((unit,), (file,))
        if found and unit.record:
            unit = unit.with_design(found[0].design)
        elif unit.record:
            unit = replace(unit, record=None, warnings=(*unit.warnings, LOST_STATE))
    return repaired(unit) if job.converter.clean else unit
