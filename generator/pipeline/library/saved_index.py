"""A folder's index as it is kept between runs."""

import json
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.model.resources import bundled
from generator.pipeline.cache import fingerprint_folders, read_cached, write_cached
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.user_folders import cache_folder

# The code and tables that decide what an index holds. Some kinds of design have their reader in `rules`.
INDEXING_FOLDERS = ("battle_value", "formats", "model", "pipeline/library", "rules")


class IndexedFile(NamedTuple):
    """The entries that a file gave when it had this stamp."""

    stamp: str
    # Whether its designs were read whole and valued.
    in_full: bool
    entries: list[LibraryEntry]

    def fits(self, stamp: str, in_full: bool) -> bool:
        """Tell whether these entries will do for the file as it now is."""
        return self.stamp == stamp and (self.in_full or not in_full)


# By each file's name.
Index = dict[str, IndexedFile]


def load_index(folder: Path) -> Index:
    """Load a folder's index. It is empty if there is none, or if other code made it."""
    saved: dict[str, Any] = json.loads(read_cached(_cache_file(folder)) or "{}")
    if (saved.get("reader"), saved.get("place")) != (_fingerprint_code(), str(folder)):
        return {}
    index: Index = {}
    for name, (stamp, in_full, rows) in saved["files"].items():
        index[name] = IndexedFile(stamp, in_full, [LibraryEntry(name, *row) for row in rows])
    return index


def save_index(folder: Path, index: Index) -> None:
    """Keep a folder's index for the next run."""
    files = {}
    for name, (stamp, in_full, entries) in index.items():
        # An entry's first field is that name again.
        files[name] = stamp, in_full, [entry[1:] for entry in entries]
    saved = {"reader": _fingerprint_code(), "place": str(folder), "files": files}
    write_cached(_cache_file(folder), json.dumps(saved, separators=(",", ":")).encode())


def forget_index(folder: Path) -> None:
    """Delete the saved index of a folder or zip, if there is one."""
    with suppress(OSError):
        _cache_file(folder).unlink()


def _cache_file(folder: Path) -> Path:
    return cache_folder("index") / f"{zlib.crc32(os.fsencode(folder)):08x}.index"


@cache
def _fingerprint_code() -> int:
    package = bundled("generator")
    return fingerprint_folders(package / name for name in INDEXING_FOLDERS)
