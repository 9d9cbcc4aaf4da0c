"""Writing designs into a roster, so that it opens without their files."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath, PurePosixPath

from generator.formats import readers
from generator.formats.embedded import embed_entry
from generator.model import limits
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.roster_tree import map_all_entries, map_entries
from generator.model.source import Source
from generator.pipeline.files.paths import Paths
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.names import Library
from generator.pipeline.library.tier import Tier


def embed_designs(roster: Roster, paths: Paths, library: Library, tiers: int = 1) -> Roster:
    """Embed each design that an entry gives by a path, or by a name from the library's first `tiers`.

    Here and below, what cannot be found or read stays as it was written.
    """
    return _Embedder(paths, library, library.tiers[:tiers]).embed_roster(roster, "")


def embed_every_design(roster: Roster, file: str, paths: Paths, library: Library) -> Roster:
    """Embed every design, so that the roster in `file` needs no library."""
    return _Embedder(paths, library, library.tiers).embed_roster(roster, file)


def embed_named_files(
    roster: Roster, file: str, paths: Paths, entry_ids: Collection[int] | None = None
) -> Roster:
    """Embed the designs, units and squadrons that are given by a path: all, or those of some entries."""
    return _Embedder(paths, Library(()), (), entry_ids).embed_roster(roster, file)


@dataclass
class _Embedder:
    paths: Paths
    library: Library
    # Those whose designs are embedded.
    tiers: Sequence[Tier]
    entry_ids: Collection[int] | None = None
    _files: dict[str, tuple[Source, list[RosterEntry]]] = field(default_factory=dict)

    def embed_roster(self, roster: Roster, file: str) -> Roster:
        catalogues = roster.catalogues_by_id()

        def embedded(entry: RosterEntry) -> RosterEntry:
            is_asked = self.entry_ids is None or entry.id in self.entry_ids
            return self._embed(entry, catalogues[entry.id], (file,)) if is_asked else entry

        return map_entries(roster, embedded)

    def _embed(self, entry: RosterEntry, catalogue: str, chain: tuple[str, ...]) -> RosterEntry:
        catalogue = entry.catalogue or catalogue
        try:
            if isinstance(entry.design, Design) and not entry.is_squadron:
                return self._embed_own_file(entry)
            file, position = self._file_of(entry, catalogue, chain)
            if file is None or len(chain) > limits.NESTING:
                return entry
            source, listed = self._read(file)
            inner = listed[position]
            if isinstance(inner.design, Design) and not inner.is_squadron:
                return _with_design(entry, source, inner)
        except CardwrightError:
            return entry
        if len(listed) != 1 or inner.count != 1:
            return entry
        # A file for one unit or one squadron.
        catalogue = inner.catalogue or catalogue
        inner = map_entries(inner, lambda each: self._embed(each, catalogue, (*chain, file.name)))
        return entry.over(map_all_entries(inner, lambda each: _with_picture_from(entry, each)))

    def _embed_own_file(self, entry: RosterEntry) -> RosterEntry:
        """Embed the design of an entry that came straight from a design's file or a catalogue."""
        file = self.paths.file(PurePath(entry.place.file).name, entry.place.file)
        return _with_design(entry, self._read(file)[0], entry) if file else entry

    def _read(self, file: LazyFile) -> tuple[Source, list[RosterEntry]]:
        """Read a file's entries only once: a catalogue is slow to read, and a whole fleet comes from one."""
        if file.name not in self._files:
            source = file.read()
            self._files[file.name] = source, [entry for entry, _ in readers.read(source).listed()]
        return self._files[file.name]

    def _file_of(
        self, entry: RosterEntry, catalogue: str, chain: tuple[str, ...]
    ) -> tuple[LazyFile | None, int]:
        """Give the file to embed, if any, and which of its designs the entry means."""
        design = entry.design
        if not isinstance(design, Reference):
            return None, 0
        if design.name.lower().endswith(readers.SUFFIXES):
            file = self.paths.file(design.name, chain[-1])
            return None if file is None or file.name in chain else file, 0
        if not any(tier.entries for tier in self.tiers):
            return None, 0
        found = self.library.find(design._replace(catalogue=catalogue), entry.place)
        is_wanted = self.tiers is self.library.tiers or any(found in tier.entries for tier in self.tiers)
        return self.library.file_of(found) if is_wanted else None, found.position


def _with_design(entry: RosterEntry, source: Source, read_as: RosterEntry) -> RosterEntry:
    """Give the entry with its design embedded, and with any warnings that only its catalogue could give."""
    assert isinstance(read_as.design, Design)
    carried = read_as.design.warnings if source.name.lower().endswith(readers.CATALOGUES) else ()
    return replace(
        entry, design=embed_entry(source, read_as), catalogue="", warnings=(*carried, *entry.warnings)
    )


def _with_picture_from(entry: RosterEntry, inner: RosterEntry) -> RosterEntry:
    """Have the path of a picture in the file that `entry` names start from the entry's own file."""
    if not inner.picture or not isinstance(entry.design, Reference):
        return inner
    folder = PurePosixPath(entry.design.name.replace("\\", "/")).parent
    return replace(inner, picture=str(folder / inner.picture), place=entry.place)
