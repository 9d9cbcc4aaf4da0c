"""The inputs of `cards` as rosters, which a tablet file can save."""

from collections.abc import Sequence

from generator.formats.yaml.export import DESIGN_FILES
from generator.model.errors import Place
from generator.model.roster import Reference, Roster, RosterEntry
from generator.pipeline.inputs import Input
from generator.pipeline.job import Job
from generator.pipeline.renderer import TITLE
from generator.pipeline.saving import import_roster
from generator.pipeline.tablet.build import OpenRoster


def as_rosters(inputs: Sequence[Input], job: Job) -> list[OpenRoster]:
    """Keep each roster apart, and put all the loose designs into one more."""
    rosters, loose = [], []
    for asked in inputs:
        if isinstance(asked, Reference):
            loose.append(RosterEntry(design=asked, place=Place()))
            continue
        with job.report.catching(Place(asked.name)):
            roster = import_roster(asked, job.quietly())
            if asked.name.lower().endswith(DESIGN_FILES) and _is_one_design(roster):
                loose.append(RosterEntry(design=Reference(asked.name), place=Place()))
            else:
                rosters.append(OpenRoster(roster, asked.name))
    return [*rosters, OpenRoster(Roster(name=TITLE, entries=tuple(loose)), "")] if loose else rosters


def _is_one_design(roster: Roster) -> bool:
    if roster.forces or len(roster.entries) != 1:
        return False
    (entry,) = roster.entries
    return entry.count == 1 and not entry.is_squadron and not isinstance(entry.design, Reference)
