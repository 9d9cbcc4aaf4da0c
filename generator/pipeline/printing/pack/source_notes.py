"""Which designs, units and pictures have been changed in their own files since a roster was printed.

An earlier roster only names those files, so it cannot tell what they held. Each pack therefore notes their
checksums in the user's cache, under the roster's own.
"""

import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from generator.model import limits
from generator.model.errors import CardwrightError
from generator.model.resources import DESIGNS
from generator.pipeline.files.cache import read_cached, write_cached
from generator.pipeline.files.inputs import Input
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.files.user_folders import cache_folder

# What players edit themselves. Other programs' files mostly come in libraries, whose dates mean nothing.
OWN_SUFFIXES = (".yaml", ".yml")


def note_sources(rosters: Iterable[Input], files: Iterable[str], is_whole: bool) -> None:
    """Note what the files that some rosters lead to hold, as they are printed.

    Unless the pack `is_whole`, older cards are still on the table, and so an older note stands.
    """
    checksums = json.dumps(sorted(set(map(_checksum, files)))).encode()
    for notes in filter(None, map(_find_notes, rosters)):
        if is_whole or read_cached(notes) is None:
            write_cached(notes, checksums)


def find_changed_sources(roster: Input, files: Iterable[str]) -> set[str]:
    """Give those of the files that a roster leads to which have changed since it was printed.

    If it was never printed here, they are the player's own files that were saved later than the roster.
    """
    notes = _find_notes(roster)
    if notes is None:
        return set()
    if noted := read_cached(notes):
        checksums = set(json.loads(noted))
        return {file for file in files if _checksum(file) not in checksums}
    saved = Path(roster.name)
    return {file for file in files if _is_own(Path(file), saved) and _is_newer(Path(file), saved)}


def _find_notes(roster: Input) -> Path | None:
    """Give the file for a roster's note. It goes by content, so a copy that was set aside has it too."""
    if isinstance(roster, LazyFile):
        with suppress(CardwrightError):
            return cache_folder("sources") / sha256(roster.read().data).hexdigest()[:32]
    return None


def _checksum(file: str) -> int:
    """Sum up a file. One within a zip, which nobody edits in place, goes by the size of that zip."""
    for path in (Path(file), *Path(file).parents):
        with suppress(OSError, ValueError):
            if path.is_file():
                size = path.stat().st_size
                is_read = path == Path(file) and size <= limits.FILE_BYTES
                return zlib.crc32(path.read_bytes()) if is_read else size
    return 0


def _is_own(file: Path, roster: Path) -> bool:
    file = file.absolute()
    is_near = roster.absolute().parent in file.parents[:2]
    return (is_near or file.suffix.lower() in OWN_SUFFIXES) and not file.is_relative_to(DESIGNS)


def _is_newer(file: Path, roster: Path) -> bool:
    with suppress(OSError, ValueError):
        return file.stat().st_mtime_ns > roster.stat().st_mtime_ns
    return False
