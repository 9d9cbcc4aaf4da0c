"""A folder's index as it is kept between runs."""

import marshal
import os
import sys
import zlib
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from generator.model.resources import bundled
from generator.pipeline.files.cache import fingerprint_folders, read_cached, write_cached
from generator.pipeline.files.user_folders import cache_folder
from generator.pipeline.library.entries import LibraryEntry

# The code and tables that decide what an index holds.
INDEXING_FOLDERS = ("formats", "games", "model", "pipeline/library")
# The last of marshal's formats in which equal values always have equal bytes.
PLAIN_FORMAT = 2


class IndexedFile(NamedTuple):
    """The entries that a file gave when it had this stamp."""

    stamp: int
    # Whether its designs were read whole and valued.
    in_full: bool
    # All its entries' `keys`, each once.
    keys: str
    # Its entries, which are unpacked only if they are wanted: most runs want a few of 10,000.
    packed: bytes

    @classmethod
    def of(cls, stamp: int, in_full: bool, entries: list[LibraryEntry]) -> "IndexedFile":
        """Pack a file's entries."""
        keys = " ".join(dict.fromkeys(key for entry in entries for key in entry.keys.split()))
        return cls(stamp, in_full, keys, marshal.dumps(list(map(tuple, entries)), PLAIN_FORMAT))

    def unpack(self) -> list[LibraryEntry]:
        """Give its entries."""
        return list(map(_as_entry, marshal.loads(self.packed)))

    def fits(self, stamp: int, in_full: bool) -> bool:
        """Tell whether these entries will do for the file as it now is."""
        return self.stamp == stamp and (self.in_full or not in_full)


# By each file's name.
Index = dict[str, IndexedFile]
# Like `_make`, but without a call in Python for each of 10,000 designs.
_as_entry, _as_file = partial(tuple.__new__, LibraryEntry), partial(tuple.__new__, IndexedFile)


def load_index(folder: Path) -> Index:
    """Load a folder's index. It is empty if there is none, or if other code made it."""
    saved, heading = read_cached(_cache_file(folder)) or b"", _make_heading(folder)
    if not saved.startswith(heading):
        return {}
    names, files = marshal.loads(memoryview(saved)[len(heading) :])
    return dict(zip(names, map(_as_file, files), strict=True))


def save_index(folder: Path, index: Index) -> None:
    """Keep a folder's index for the next run."""
    files = list(index), list(map(tuple, index.values()))
    # This loads in half the time of JSON.
    write_cached(_cache_file(folder), _make_heading(folder) + marshal.dumps(files))


def forget_index(folder: Path) -> None:
    """Delete the saved index of a folder or zip, if there is one."""
    with suppress(OSError):
        _cache_file(folder).unlink()


def _make_heading(folder: Path) -> bytes:
    """Say what an index is of, and what made it. Another Python may marshal values in another way."""
    return ascii((str(folder), _fingerprint_code(), sys.hexversion)).encode()


def _cache_file(folder: Path) -> Path:
    return cache_folder("index") / f"{zlib.crc32(os.fsencode(folder)):08x}.index"


@cache
def _fingerprint_code() -> int:
    package = bundled("generator")
    return fingerprint_folders(package / name for name in INDEXING_FOLDERS)
