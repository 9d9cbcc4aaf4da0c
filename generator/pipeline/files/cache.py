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
        kept = path.read_bytes()
    except OSError:
        return None
    checksum, data = kept[:CHECKSUM_BYTES], kept[CHECKSUM_BYTES:]
    return data if checksum == _checksum(data) else None


def fingerprint_folders(folders: Iterable[Path]) -> int:
    """Make a number that changes with any file of our code or tables in these folders."""
    fingerprint = 0
    for folder in folders:
        for parent, subfolders, names in os.walk(folder):
            subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
            for name in sorted(names):
                with open(os.path.join(parent, name), "rb", buffering=0) as file:  # noqa: PTH118, PTH123 - speed
                    fingerprint = zlib.crc32(file.read(), fingerprint)
    return fingerprint


def _checksum(data: bytes) -> bytes:
    return b"%08x" % zlib.crc32(data)
