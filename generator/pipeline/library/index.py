"""The designs in one folder or zip. Only the files that changed since the last run are read."""

import os
import zlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.formats.readers import CATALOGUES, COMPANIONS, DESIGN_TEXTS
from generator.model.errors import CardwrightError, Place
from generator.model.text import name_key
from generator.pipeline.files.sources import LazyFile, walk
from generator.pipeline.library.entries import DESIGN_SUFFIXES, LibraryEntry, loose_key
from generator.pipeline.library.saved_index import Index, IndexedFile, load_index, save_index
from generator.pipeline.library.support import Listing, list_supports

# These hold no design, and are listed for what they tell of the others.
NOT_DESIGNS = (*COMPANIONS, *(ending for support in list_supports() for ending in support.name_change_files))
LISTED_ENDINGS = (*DESIGN_SUFFIXES, *NOT_DESIGNS)


class Contents(NamedTuple):
    """Some of a folder's entries, sorted by whether the user's own designs replace them."""

    standing: list[LibraryEntry]
    replaced: list[LibraryEntry]
    # Those of the first layer, whether they stand or not.
    official: list[LibraryEntry]


class FolderIndex:
    """The entries of some files. A file whose stamp is in the `known` index is not read again."""

    def __init__(self, listing: Listing, known: Index, in_full: bool) -> None:
        self.warnings = listing.warnings
        self.files: dict[str, LazyFile] = {}
        self.index: Index = {}
        self._known, self._in_full = known, in_full
        self._layers = [self._index_layer(files) for files in listing.layers]

    @cached_property
    def contents(self) -> Contents:
        """Every entry of every file."""
        return _apply_replacements([_unpack(layer) for layer in self._layers])

    @property
    def entries(self) -> list[LibraryEntry]:
        """The entries that no later one replaces."""
        return self.contents.standing

    @property
    def replaced(self) -> list[LibraryEntry]:
        """The entries that a later one of the same name replaces."""
        return self.contents.replaced

    def find_contents(self, key: str) -> Contents:
        """Give the entries that have a name with this key, without unpacking the others."""
        layers = [_unpack(files.get(key, ())) for files in self._files_by_key]
        return _apply_replacements([[each for each in layer if key in each.keys.split()] for layer in layers])

    def list_unopened(self) -> list[str]:
        """Say why each zip or folder within it could not be opened."""
        nameless = _unpack(file for layer in self._layers for file in layer if not file.keys)
        return [entry.fault for entry in nameless if entry.fault and not entry.loose_keys]

    @cached_property
    def _files_by_key(self) -> list[dict[str, list[IndexedFile]]]:
        layers: list[dict[str, list[IndexedFile]]] = [{} for _ in self._layers]
        for files, layer in zip(layers, self._layers, strict=True):
            for file in layer:
                for key in file.keys.split():
                    files.setdefault(key, []).append(file)
        return layers

    @property
    def size(self) -> int:
        """The number of designs that a search can find."""
        return sum(1 for entry in self.entries if entry.kind)

    @property
    def broken(self) -> list[LibraryEntry]:
        """The entries of the files that cannot be read."""
        return [entry for entry in (*self.entries, *self.replaced) if entry.fault]

    def find_new_name(self, key: str) -> str | None:
        """Return the name that a game's list of name changes gives for the `name_key` of an old one."""
        return self._name_changes.get(key) or self._name_changes.get(loose_key(key))

    @cached_property
    def _name_changes(self) -> dict[str, str]:
        changes: dict[str, str] = {}
        for support in list_supports():
            for name, file in self.files.items():
                if name.lower().endswith(support.name_change_files):
                    renamed = support.read_name_changes(file.read())
                    changes |= {name_key(old): new.strip() for old, new in renamed}
        return {loose_key(old): new for old, new in changes.items()} | changes

    def _index_layer(self, files: list[LazyFile]) -> list[IndexedFile]:
        layer: list[IndexedFile] = []
        catalogues_stamp = 0
        for file in files:
            name, _, stamp = file
            # A user directory may hold the install, or lie within it.
            if name in self.files:
                continue
            self.files[name] = file
            indexed = self._known.get(name)
            # Nearly every file is as it was. A catalogue's own stamp is never the one in the index.
            if indexed and indexed.fits(stamp, self._in_full):
                self.index[name] = indexed
                layer.append(indexed)
            elif name.lower().endswith(CATALOGUES):
                catalogues_stamp = catalogues_stamp or _stamp_catalogues(files)
                layer.append(self._index_file(file._replace(stamp=catalogues_stamp)))
            elif not name.lower().endswith(NOT_DESIGNS):
                layer.append(self._index_file(file))
        return layer

    def _index_file(self, file: LazyFile) -> IndexedFile:
        indexed = self._known.get(file.name)
        if indexed is None or not indexed.fits(file.stamp, self._in_full):
            from generator.pipeline.library.indexing import index_file

            indexed = index_file(file, self._in_full)
        if indexed.stamp:
            self.index[file.name] = indexed
        return indexed


def index_folder(place: Path, in_full: bool = False) -> FolderIndex:
    """Index a folder or zip. Finding a name needs only headings; `in_full` checks and values each design."""
    if not os.path.exists(place):  # noqa: PTH110 - Path.exists raises for a name that is too long
        raise CardwrightError("There is no such folder or zip.", "Check the name.", Place(str(place)))
    folder = place.resolve()
    known = load_index(folder)
    listing = list_files(folder)
    read_ahead = _read_ahead(listing, known) if in_full else {}
    folder_index = FolderIndex(listing, known | read_ahead, in_full)
    if folder_index.index != known:
        save_index(folder, folder_index.index)
    return folder_index


def list_files(folder: Path) -> Listing:
    """List a folder's files as the first game that knows its layout does, or else all alike."""
    for support in list_supports():
        if listing := support.list_files(folder, LISTED_ENDINGS):
            return listing
    return Listing([[], walk(folder, LISTED_ENDINGS)], [])


def _read_ahead(listing: Listing, known: Index) -> Index:
    """Read in full the design files that have changed, all at once, so that the cores can share them."""
    changed = []
    for file in chain.from_iterable(listing.layers):
        indexed = known.get(file.name)
        is_known = indexed and indexed.fits(file.stamp, in_full=True)
        if not is_known and file.name.lower().endswith(DESIGN_TEXTS):
            changed.append(file)
    if not changed:
        return {}
    from generator.pipeline.library.indexing import index_files

    return index_files(changed)


def _unpack(files: Iterable[IndexedFile]) -> list[LibraryEntry]:
    return [entry for file in files for entry in file.unpack()]


def _apply_replacements(layers: Sequence[list[LibraryEntry]]) -> Contents:
    """Sort entries into those that stand, and those whose name a later layer has too."""
    standing: list[LibraryEntry] = []
    replaced: list[LibraryEntry] = []
    for layer in filter(None, layers):
        if standing:
            names = set(map(_full_name, layer))
            replaced += [entry for entry in standing if _full_name(entry) in names]
            standing = [entry for entry in standing if _full_name(entry) not in names]
        standing += layer
    return Contents(standing, replaced, layers[0])


def _full_name(entry: LibraryEntry) -> tuple[str, str]:
    return entry.name.casefold(), entry.catalogue


def _stamp_catalogues(files: list[LazyFile]) -> int:
    """Make one stamp for all catalogues, since each draws on the others and on the game system."""
    suffixes = (*CATALOGUES, *COMPANIONS)
    stamps = [(file.name, file.stamp) for file in files if file.name.lower().endswith(suffixes)]
    return zlib.crc32(ascii(stamps).encode())
