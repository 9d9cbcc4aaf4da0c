"""What the server remembers between requests, so that an edit works out only what it changed.

Nothing here changes a result. Whatever has a fault is worked out afresh, so that the fault is told again.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from generator.formats import readers
from generator.model.bounded_cache import BoundedCache
from generator.model.design import Design
from generator.model.house import HouseRules
from generator.model.roster import NO_FORCE_CONTEXT, ForceContext, Reference, Roster, RosterEntry
from generator.model.unit import Unit
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.design_finder import Chain
from generator.pipeline.conversion.job import Job
from generator.pipeline.conversion.picture_finder import PictureFinder
from generator.pipeline.conversion.profile_cache import ProfileCache
from generator.pipeline.conversion.resolver import Resolver
from generator.pipeline.files.paths import Uploads
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.names import Library
from generator.pipeline.report import Report
from generator.web.work.workspace import REMEMBERED


class _ReadFile(NamedTuple):
    roster: Roster
    # None for an upload or a file in a zip, which cannot change.
    status: tuple[int, int] | None


class _Resolved(NamedTuple):
    entry: RosterEntry
    posting: ForceContext
    unit: Unit[Design]


class RequestCache:
    """The files, the units and the profiles of recent requests, under one set of house rules."""

    def __init__(self, house: HouseRules) -> None:
        self._house, self._profiles = house, ProfileCache(REMEMBERED)
        self._files: BoundedCache[LazyFile, _ReadFile] = BoundedCache(REMEMBERED)
        # By an entry's id. They hold only for the library and the uploads in which they were found.
        self._resolved: BoundedCache[int, _Resolved] = BoundedCache(REMEMBERED)
        self._library: Library | None = None
        self._uploads: Uploads | None = None
        # It lists MegaMek's art only once.
        self._pictures: PictureFinder | None = None

    def job(
        self, uploads: Uploads, library: Library, folders: Callable[[], Sequence[Path]], rules: str | None
    ) -> Job:
        """Make a job that asks here first. It sees every file of the library as it now stands."""
        changed = [file for file, read in self._files.items() if read.status and read.status != _status(file)]
        for file in changed:
            del self._files[file]
        if changed or library is not self._library or uploads is not self._uploads or self._pictures is None:
            self._resolved, self._library, self._uploads = BoundedCache(REMEMBERED), library, uploads
            self._pictures = PictureFinder(uploads, folders)
        report, read = Report(), partial(self._read, uploads=uploads)
        resolver = _RememberingResolver(
            self._resolved, self._pictures, uploads, lambda: library, report, folders, read
        )
        return Job(Converter(rules, self._house), resolver, report, self._profiles)

    def _read(self, file: LazyFile, uploads: Uploads) -> Roster:
        if file not in self._files:
            status = None if file in uploads.files else _status(file)
            if self._files.is_full:
                # A unit must not outlast the watch on its file.
                self._resolved.clear()
            self._files[file] = _ReadFile(readers.read(file.read()), status)
        return self._files[file].roster


class _RememberingResolver(Resolver):
    def __init__(
        self, resolved: BoundedCache[int, _Resolved], pictures: PictureFinder, *arguments: Any
    ) -> None:
        super().__init__(*arguments)
        self._resolved, self._pictures = resolved, pictures

    def resolve(
        self, entry: RosterEntry, chain: Chain, posting: ForceContext = NO_FORCE_CONTEXT
    ) -> Unit[Design]:
        known = self._resolved.get(entry.id)
        if known and known.entry is entry and known.posting == posting:
            return known.unit
        unit = super().resolve(entry, chain, posting)
        is_sound = not any(each.rejections or each.warnings for each in (unit, *unit.members))
        if is_sound and not any(map(_names_a_file, (entry, *entry.members))):
            self._resolved[entry.id] = _Resolved(entry, posting, unit)
        return unit


def _names_a_file(entry: RosterEntry) -> bool:
    """Tell whether an entry names its design's file, whose own faults must be told at every request."""
    return isinstance(entry.design, Reference) and entry.design.name.lower().endswith(readers.SUFFIXES)


def _status(file: LazyFile) -> tuple[int, int] | None:
    with suppress(OSError):
        status = os.stat(file.name)  # noqa: PTH116 - this is asked of every file at every request
        return status.st_mtime_ns, status.st_size
    return None
