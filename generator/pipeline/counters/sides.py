"""Which of a command's inputs are on which side."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from generator.formats import CATALOGUES, YAML
from generator.model.design import Design
from generator.model.roster import Reference
from generator.model.unit import ResolvedRoster, Unit
from generator.pipeline.inputs import Input
from generator.pipeline.job import Job
from generator.rules.profile import Profile

LOOSE_DESIGNS = "Loose designs"
DESIGN_FILES = (".blk", ".mtf", *CATALOGUES)


class Side(NamedTuple):
    """One player's units, as `Job.convert_side` numbers them."""

    name: str
    profiles: Sequence[Profile]

    @classmethod
    def of(cls, roster: ResolvedRoster, file: str, job: Job) -> "Side":
        """Convert a roster. Without a name of its own, it takes that of its `file`."""
        profiles = [profile for converted in job.convert_side(roster) for profile in converted.profiles]
        return cls(roster.name or PurePath(file).stem, profiles)


def read_sides(inputs: Iterable[Input], job: Job) -> list[Side]:
    """Make a side of each roster, in order, and then one of all the loose designs."""
    sides = []
    loose: list[Unit[Design]] = []
    for asked in inputs:
        roster = job.read(asked)
        if _is_roster(asked, roster):
            sides.append(Side.of(roster, asked.name, job))
        else:
            loose += roster.units
    if loose:
        # Their sheets are printed one by one, so neither those nor their counters have numbers.
        name, profiles = Side.of(ResolvedRoster(tuple(loose)), LOOSE_DESIGNS, job)
        sides.append(Side(name, [replace(profile, counter=None) for profile in profiles]))
    return sides


def _is_roster(asked: Input, roster: ResolvedRoster) -> bool:
    """Tell a roster, even of one unit, from a design: by its file's ending, or by what its YAML holds."""
    name = asked.name.lower()
    if isinstance(asked, Reference) or name.endswith(DESIGN_FILES) or not roster.units:
        return False
    is_listed = any(unit.place.path for unit in roster.units)
    return bool(roster.name) or is_listed or not name.endswith(YAML)
