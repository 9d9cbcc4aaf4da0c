"""The sides of one game: each a roster, opened and repaired as the command asks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from math import ceil
from typing import NamedTuple

from generator.model.damage import Repair
from generator.model.errors import Place
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.sides import NAMED_COLORS, PATTERNS, SideStyle
from generator.model.text import number_if_taken
from generator.model.unit import ResolvedRoster
from generator.pipeline.conversion.converter import Converted
from generator.pipeline.conversion.job import Job, mark_side
from generator.pipeline.conversion.totals import Totals
from generator.pipeline.files.inputs import Input, OpenRoster
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.rosters.selection import EVERYTHING, Selection, names_in
from generator.rules.profile import Profile


class Side(NamedTuple):
    """One player's units, converted together."""

    name: str
    roster: ResolvedRoster
    converted: list[Converted]
    # Among several sides: its band, and the number of its first counter.
    style: SideStyle | None = None
    first_number: int = 1

    @classmethod
    def of(cls, roster: ResolvedRoster, job: Job) -> "Side":
        """Convert a roster."""
        return cls(roster.side_name, roster, job.convert_side(roster))

    @property
    def profiles(self) -> list[Profile]:
        """The profiles of all its units."""
        return [profile for each in self.converted for profile in each.profiles]

    def marked(self, style: SideStyle | None, first_number: int) -> "Side":
        """Give its units this band, and number their counters from this one."""
        converted = mark_side(self.converted, style, first_number)
        return self._replace(converted=converted, style=style, first_number=first_number)

    @property
    def totals(self) -> Totals:
        """What it adds up to."""
        return Totals.of(self.profiles, self.roster.budget)

    def without_counters(self) -> "Side":
        """Take the numbers of counters off units that are printed one by one, and so are in no force."""
        converted = []
        for unit, profiles in self.converted:
            converted.append(Converted(unit, [replace(profile, counter=None) for profile in profiles]))
        return self._replace(converted=converted)


def tell_apart(sides: Sequence[Side]) -> list[Side]:
    """Give each of several sides a name, a band and numbers for its counters that no other has.

    Each side's numbers start after a full ten, so that a new unit seldom renumbers the next side.
    """
    if len(sides) < 2:
        return list(sides)
    taken = [side.roster.color for side in sides]
    free_colors = cycle([color for color in NAMED_COLORS.values() if color not in taken] or taken)
    names = number_namesakes(side.name for side in sides)
    told, first_number = [], 1
    for side, name, pattern in zip(sides, names, cycle(PATTERNS)):
        style = SideStyle(name, pattern, side.roster.color or next(free_colors))
        told.append(side._replace(name=name).marked(style, first_number))
        last_number = max((profile.counter or 0 for profile in told[-1].profiles), default=0)
        first_number = max(first_number, ceil(last_number / 10) * 10 + 1)
    return told


def total_roster(roster: Roster, file: str, job: Job) -> Totals:
    """Add up a roster as its pack does, and tell nobody of its problems."""
    quiet = job.quietly()
    return Side.of(quiet.resolver.resolve_roster(roster, file), quiet).totals


def open_sides(
    inputs: Sequence[Input], job: Job, repair: Repair | None = None, only: Selection = EVERYTHING
) -> list[Side]:
    """Read and convert each roster. A file that cannot be read is reported, and has no units."""
    check_names(only, inputs, job)
    rosters = []
    for asked in inputs:
        resolved = ResolvedRoster((), file=asked.name)
        with job.report.catching(Place(asked.name)):
            resolved = job.resolver.load(open_roster(asked, job, repair, only) if repair else asked)
        rosters.append(resolved)
    return [Side.of(roster, job) for roster in rosters]


def open_rosters(
    inputs: Sequence[Input], job: Job, repair: Repair | None = None, only: Selection = EVERYTHING
) -> list[OpenRoster]:
    """Read each roster into our own terms. One that cannot be read is reported, and left out."""
    check_names(only, inputs, job)
    opened = []
    for asked in inputs:
        with job.report.catching(Place(asked.name)):
            opened.append(open_roster(asked, job, repair, only))
    return opened


def open_roster(
    asked: Input, job: Job, repair: Repair | None = None, only: Selection = EVERYTHING
) -> OpenRoster:
    """Read any input into our own terms, with the picked units repaired if that is asked for."""
    from generator.pipeline.rosters.repairing import repair_roster
    from generator.pipeline.rosters.saving import import_roster

    if isinstance(asked, Reference):
        return OpenRoster(Roster(entries=(RosterEntry(design=asked, place=Place()),), is_loose=True), "")
    if isinstance(asked, LazyFile):
        asked = OpenRoster(import_roster(asked, job.quietly()), asked.name)
    if repair is None:
        return asked
    if repair == Repair.REBUILD and not only.names:
        # Bringing every wreck of a campaign back at once is never what is meant.
        repair = Repair.ALL
    if only.names and not only.has_any(_known_names([asked], job)):
        return asked
    return asked._replace(roster=repair_roster(asked.roster, asked.name, job, repair, only))


def check_names(only: Selection, inputs: Sequence[Input], job: Job) -> None:
    """Refuse a name that picks nothing in any of these rosters."""
    if only.names:
        only.check(_known_names(inputs, job))


def number_namesakes(names: Iterable[str]) -> list[str]:
    """Give each side a name of its own. A second `Raiders` is `Raiders (2)`."""
    numbered: list[str] = []
    for name in names:
        numbered.append(number_if_taken(name, numbered))
    return numbered


def _known_names(inputs: Sequence[Input], job: Job) -> Iterator[str]:
    """Yield every name that picks something in these rosters."""
    job = job.quietly()
    rosters = [job.resolver.load(asked) for asked in inputs]
    for roster, name in zip(rosters, number_namesakes(each.side_name for each in rosters), strict=True):
        yield from names_in(name, job.prepare_units(roster))
        for pilot, force in roster.spare_pilots:
            yield from (*force, pilot.name, pilot.callsign)
