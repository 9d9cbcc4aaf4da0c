"""Files that only save time. One that is damaged, missing or cannot be written costs nothing else."""

import os
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.model.errors import CardwrightError
from generator.pipeline.files.output import Writer

CHECKSUM_BYTES = 8


def write_cached(path: Path, data: bytes) -> None:
    """Save data behind its checksum. The file is replaced in one step, so two runs at once are safe."""
    with suppress(CardwrightError):
        Writer().write(path, _checksum(data) + data)


def read_cached(path: Path) -> bytes | None:
    """Return what `write_cached` saved, or None if the file is missing or damaged."""
    try:
        with path.open("rb", buffering=0) as file:
            checksum, data = file.read(CHECKSUM_BYTES), file.read()
    except OSError:
        return None
    return data if checksum == _checksum(data) else None


def keep_newest(folder: Path, most: int) -> None:
    """Delete all but the newest files of a cache."""
    with suppress(OSError):
        for old in sorted(folder.glob("[!.]*"), key=lambda path: path.stat().st_mtime)[:-most]:
            old.unlink()


def fingerprint_folders(folders: Iterable[Path]) -> int:
    """Make a number that changes with any file of our code or tables in these folders."""
    stamps = []
    waiting = [str(folder) for folder in folders if folder.is_dir()]
    while waiting:
        for entry in os.scandir(waiting.pop()):
            if not entry.is_dir():
                stamps.append((entry.path, entry.stat().st_mtime_ns, entry.stat().st_size))
            elif entry.name != "__pycache__":
                waiting.append(entry.path)
    return zlib.crc32(ascii(sorted(stamps)).encode())


def _checksum(data: bytes) -> bytes:
    return b"%08x" % zlib.crc32(data)
