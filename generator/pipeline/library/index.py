"""The designs in one folder or zip, with an index that is kept between runs."""

import json
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

from generator.model.errors import CardwrightError, Place, Problem
from generator.model.text import name_key
from generator.pipeline.cache import read_cached, write_cached
from generator.pipeline.library.entries import (
    DESIGN_SUFFIXES,
    LibraryEntry,
    entries_in,
    make_placeholder_entry,
)
from generator.pipeline.report import Report
from generator.pipeline.sources import LazyFile, walk
from generator.pipeline.user_folders import cache_folder

NAME_CHANGES = "name_changes.txt"
# Where a MegaMek, MegaMekLab or MekHQ install keeps its designs. The rest of it is not searched.
INSTALL_FOLDERS = ("data/mekfiles", "data/mechfiles", "userdata/data/mekfiles", "userdata/data/mechfiles")
# The code that decides what an index holds.
INDEXING_MODULES = ("pipeline/library/entries.py", "formats/headings.py", "model/text.py")
# Each file's stamp and entries, by its name.
Index = dict[str, tuple[str, list[LibraryEntry]]]


class FolderIndex:
    """The entries of some files. A file whose stamp is in the `known` index is not read again."""

    def __init__(self, found: Iterable[LazyFile], known: Index | None = None) -> None:
        self.files = {file.name: file for file in found}
        self.entries: list[LibraryEntry] = []
        self.problems: list[Problem] = []
        self.index: Index = {}
        for file in self.files.values():
            if known and file.name in known and known[file.name][0] == file.stamp:
                self.index[file.name] = known[file.name]
                self.entries += known[file.name][1]
            elif not file.name.lower().endswith(NAME_CHANGES):
                self._index_file(file)

    @property
    def size(self) -> int:
        """The number of designs that can be printed."""
        return sum(1 for entry in self.entries if entry.kind)

    def find_new_key(self, key: str) -> str | None:
        """Return the `name_key` that MegaMek's list of name changes gives for an old one."""
        return self._name_changes.get(key)

    @cached_property
    def _name_changes(self) -> dict[str, str]:
        changes: dict[str, str] = {}
        for name, file in self.files.items():
            if name.lower().endswith(NAME_CHANGES):
                changes.update(_read_name_changes(file))
        return changes

    def _index_file(self, file: LazyFile) -> None:
        """Add a file's entries. A failure stays out of the index, since its cause may pass."""
        source, report = None, Report()
        with report.catching(Place(file.name)):
            source = file.read()
            self.index[file.name] = file.stamp, entries_in(source)
            self.entries += self.index[file.name][1]
        if report.problems:
            self.problems.append(report.problems[0])
            if source:
                self.entries.append(make_placeholder_entry(source))


def index_folder(place: Path) -> FolderIndex:
    """Index a folder or zip, reading only the files that changed since the last run."""
    if not os.path.exists(place):  # noqa: PTH110 - Path.exists raises for a name that is too long
        raise CardwrightError("There is no such folder or zip.", "Check the name.", Place(str(place)))
    folder = place.resolve()
    known = _load_index(folder)
    folder_index = FolderIndex(_list_files(folder), known)
    if folder_index.index != known:
        saved = {"reader": _reader_version(), "place": str(folder), "files": folder_index.index}
        write_cached(_cache_file(folder), json.dumps(saved, separators=(",", ":")).encode())
    return folder_index


def forget_index(place: Path) -> None:
    """Delete the saved index of a folder or zip, if there is one."""
    with suppress(OSError):
        _cache_file(place).unlink()


def _read_name_changes(file: LazyFile) -> Iterator[tuple[str, str]]:
    for line in file.read().text().splitlines():
        old, _, new = line.partition("|")
        if new and not old.startswith("#"):
            yield name_key(old), name_key(new)


def _list_files(folder: Path) -> list[LazyFile]:
    roots = [folder / name for name in INSTALL_FOLDERS if (folder / name).is_dir()] or [folder]
    if folder.is_file() and folder.with_name(NAME_CHANGES).is_file():
        roots.append(folder.with_name(NAME_CHANGES))
    return [found for root in roots for found in walk(root, (*DESIGN_SUFFIXES, NAME_CHANGES))]


def _cache_file(folder: Path) -> Path:
    return cache_folder("index") / f"{zlib.crc32(os.fsencode(folder)):08x}.index"


def _reader_version() -> int:
    """Fingerprint the indexing code, so that an index made before an upgrade is not trusted."""
    package = files("generator")
    return zlib.crc32(b"".join(package.joinpath(module).read_bytes() for module in INDEXING_MODULES))


def _load_index(folder: Path) -> Index:
    saved: dict[str, Any] = json.loads(read_cached(_cache_file(folder)) or "{}")
    if (saved.get("reader"), saved.get("place")) != (_reader_version(), str(folder)):
        return {}
    index: Index = {}
    for name, (stamp, rows) in saved["files"].items():
        index[name] = stamp, list(map(LibraryEntry._make, rows))
    return index
