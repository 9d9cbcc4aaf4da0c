"""The designs that were customised in the open lists, which the search finds beside the library's."""

import json
import zlib
from dataclasses import replace

from generator.model.bounded_cache import BoundedCache
from generator.model.design import Design
from generator.model.errors import Place
from generator.model.roster import Embedded, RosterEntry
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.indexing import make_full_entry
from generator.web.work.drafts import open_draft
from generator.web.work.workspace import JOBS, REMEMBERED, Workspace

# What such a design has in place of a file.
CUSTOMISED = "your customised designs"
_DESCRIBED: BoundedCache[str, LibraryEntry] = BoundedCache(REMEMBERED)


def list_customised(work: Workspace) -> dict[LibraryEntry, RosterEntry]:
    """Give each customised design as the search lists it, with an entry that has it."""
    found: dict[LibraryEntry, RosterEntry] = {}
    for job in JOBS:
        for entry in open_draft(work, job).roster.all_entries():
            if entry.original is None or not isinstance(entry.design, Embedded):
                continue
            if isinstance(design := entry.design.entry.design, Design):
                found.setdefault(_describe(design, json.dumps(entry.design.data)), entry)
    return found


def make_fresh(entry: RosterEntry) -> RosterEntry:
    """Make an entry for another unit of a customised design, with no pilot and no damage."""
    fresh = RosterEntry(design=entry.design, place=Place(), original=entry.original)
    return replace(fresh, catalogue=entry.catalogue, groups=entry.groups)


def _describe(design: Design, written: str) -> LibraryEntry:
    if written not in _DESCRIBED:
        _DESCRIBED[written] = make_full_entry(design, CUSTOMISED, checksum=zlib.crc32(written.encode()))
    return _DESCRIBED[written]
