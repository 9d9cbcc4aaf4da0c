"""Any roster as our own YAML, to be edited and printed again."""

from dataclasses import replace
from pathlib import Path, PurePath

from generator import formats
from generator.formats.yaml.export import roster_data
from generator.formats.yaml.writer import to_yaml
from generator.model.damage import NO_DAMAGE, Damage
from generator.model.roster import Reference, Roster, RosterEntry
from generator.pipeline.editing import map_entries, repair
from generator.pipeline.job import Job
from generator.pipeline.library.identifiers import is_identifier
from generator.pipeline.sources import LazyFile

LOST_STATE = (
    "Any damage that the imported roster recorded is missing, as are any munitions and a campaign's skills: "
    "the design was not found."
)


def import_roster(file: LazyFile, job: Job) -> Roster:
    """Read any roster into our own terms. An entry whose design is not found is reported and kept."""
    roster = formats.read(file.read())
    units = job.resolver.resolve_roster(roster, file.name).units
    found = {each.entry_id: each for unit in units for each in (unit, *unit.members)}

    def in_our_terms(entry: RosterEntry) -> RosterEntry:
        unit = found.get(entry.id)
        if not isinstance(entry.damage, Damage):
            if unit is None:
                return replace(entry, damage=NO_DAMAGE, warnings=(*entry.warnings, LOST_STATE))
            entry = entry.damage.applied_to(entry, job.resolver.find_design(entry, file.name))
        if unit and isinstance(entry.design, Reference) and _needs_its_own_name(entry.design):
            entry = replace(entry, design=Reference(unit.design.name))
        return entry

    return replace(map_entries(roster, in_our_terms), name=roster.name or PurePath(file.name).stem)


def _needs_its_own_name(reference: Reference) -> bool:
    """Our YAML has room for only one of two names, and a player cannot read MekBay's keys."""
    return bool(reference.otherwise) or is_identifier(reference.name)


def as_yaml(file: LazyFile, job: Job, folder: Path | None = None) -> str:
    """Write any roster as our YAML. Paths in it start from `folder`."""
    roster = import_roster(file, job)
    return to_yaml(roster_data(repair(roster) if job.converter.clean else roster, folder))
