"""The part of a roster that `--only` picks, as a roster of its own."""

from collections import Counter
from dataclasses import replace

from generator.formats import readers
from generator.model.errors import CardwrightError
from generator.model.roster import Roster, RosterEntry
from generator.model.source import Source
from generator.pipeline.conversion.job import Job
from generator.pipeline.rosters.editing import keep_entries
from generator.pipeline.rosters.selection import Selection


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


def cut_to(picked: Roster, original: Source) -> Source:
    """Give a YAML roster's file without the units that were not picked, nor their comments."""
    if not original.name.lower().endswith(readers.YAML):
        return original
    from generator.formats.yaml.cutting import cut_other_units

    kept = {entry.place.line for entry in picked.all_entries() if entry.place.line}
    text = cut_other_units("\n".join(original.lines()), kept)
    cut = Source(original.name, text.replace("\n", "\r\n" if "\r\n" in original.text() else "\n").encode())
    try:
        readers.read(cut)
    except CardwrightError:
        # A unit that stays refers to an anchor of one that goes.
        return original
    return cut
