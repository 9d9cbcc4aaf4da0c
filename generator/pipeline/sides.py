"""The sides of one game: each a roster, opened and repaired as the command asks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from generator.model.errors import Place
from generator.model.repairs import Repair
from generator.model.roster import Roster
from generator.model.unit import ResolvedRoster
from generator.pipeline.job import Job
from generator.pipeline.selection import EVERYTHING, Selection, names_in
from generator.pipeline.sources import LazyFile

NOTHING_TO_REPAIR = {
    Repair.ARMOR: "There is no armor that can be repaired. Structure, a Gothic ship's hits and criticals "
    'are no armor: repair "all" to restore those.',
    Repair.ALL: "There is no damage that can be repaired.",
}


class Side(NamedTuple):
    """One roster's units, and the file that they came from."""

    roster: ResolvedRoster
    file: str

    @property
    def name(self) -> str:
        """The roster's own name, or else that of its file."""
        return self.roster.name or PurePath(self.file).stem


def open_sides(
    files: Sequence[LazyFile], job: Job, repair: Repair | None = None, only: Selection = EVERYTHING
) -> list[Side]:
    """Read each roster and find its designs. A file that cannot be read is reported, and has no units."""
    check_names(only, files, job)
    sides = []
    for file in files:
        resolved = ResolvedRoster(())
        if repair is None:
            resolved = job.read(file)
        else:
            with job.report.catching(Place(file.name)):
                resolved = job.resolver.resolve_roster(open_roster(file, job, repair, only), file.name)
        sides.append(Side(resolved, file.name))
    return sides


def open_roster(
    file: LazyFile, job: Job, repair: Repair | None = None, only: Selection = EVERYTHING
) -> Roster:
    """Read any roster into our own terms, with the picked units repaired if that is asked for."""
    from generator.pipeline.repairing import repair_roster
    from generator.pipeline.saving import import_roster

    roster = import_roster(file, job.quietly(), keep_waiting=True)
    if repair is None:
        return roster
    repaired = repair_roster(roster, file.name, job, repair, only)
    if repaired == roster and _picks_any(only, roster, file.name, job.quietly()):
        job.report.warn(NOTHING_TO_REPAIR[repair], Place(file.name))
    return repaired


def _picks_any(only: Selection, roster: Roster, file: str, job: Job) -> bool:
    if not only.names:
        return True
    return only.has_any(tuple(_known_names([Side(job.resolver.resolve_roster(roster, file), file)], job)))


def check_names(only: Selection, files: Sequence[LazyFile], job: Job) -> None:
    """Refuse a name that picks nothing in any of these rosters."""
    if only.names:
        job = job.quietly()
        only.check(_known_names([Side(job.resolver.load(file), file.name) for file in files], job))


def name_sides(sides: Sequence[Side]) -> list[str]:
    """Give each side a name of its own. A second `Raiders` is `Raiders (2)`."""
    names, uses = [], Counter[str]()
    for side in sides:
        uses[side.name] += 1
        names.append(side.name if uses[side.name] == 1 else f"{side.name} ({uses[side.name]})")
    return names


def _known_names(sides: Sequence[Side], job: Job) -> Iterator[str]:
    for side, name in zip(sides, name_sides(sides), strict=True):
        yield from names_in(name, job.prepare_units(side.roster))
        for pilot, force in side.roster.spare_pilots:
            yield from (*force, pilot.name, pilot.callsign)
