"""The part of a roster that `--only` picks, as a roster of its own."""

from collections import Counter
from dataclasses import replace

from generator.model.roster import Roster, RosterEntry
from generator.pipeline.editing import keep_entries
from generator.pipeline.job import Job
from generator.pipeline.selection import Selection


def pick_entries(roster: Roster, file: str, job: Job, only: Selection) -> Roster:
    """Give the roster with just the picked units, in their forces. A squadron is kept whole."""
    job = job.quietly()
    units = job.prepare_units(job.resolver.resolve_roster(roster, file))
    counts = Counter(unit.entry_id for unit in units if only.picks_card(unit, roster.name))

    def kept(entry: RosterEntry) -> RosterEntry | None:
        # The reserves of a squadron go by the entry of the first of them.
        count = counts[entry.id] or any(counts[member.id] for member in entry.members)
        return replace(entry, count=int(count)) if count else None

    picked = keep_entries(roster, kept)
    return picked if only.has_any([roster.name]) else replace(picked, spare_pilots=())
